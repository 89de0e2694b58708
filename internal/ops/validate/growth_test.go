package validate

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// times joins n copies of format, in each of which %[1]d is its number.
func times(n int, format string) string {
	var out strings.Builder
	for i := range n {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

func object(kind, metadata, spec string) string {
	return fmt.Sprintf("---\n{apiVersion: argoproj.io/v1alpha1, kind: %s, metadata: {%s}, spec: {%s}}\n", kind, metadata, spec)
}

// app is a valid application with more in its source.
func app(metadata, project, namespace, source string) string {
	return object("Application", metadata, fmt.Sprintf(
		"project: %s, destination: {name: in-cluster, namespace: %s}, source: {repoURL: 'https://h/%[2]s', path: web, %s}", project, namespace, source))
}

// nestedAliases is some hundred bytes that stand for about 130,000 entries.
func nestedAliases() string {
	text := "a0: &a0 {k: v}"
	for i := 1; i <= 5; i++ {
		text += fmt.Sprintf(", a%d: &a%[1]d [%s]", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	return "{" + text + "}"
}

// longList is about 2 KiB of text that stands for 160,000 entries, which are quicker to walk than those of nestedAliases.
var longList = "{a: &a [" + strings.Repeat("1,", 400) + "], b: [" + strings.Repeat("*a,", 400) + "]}"

func readAndCheck(text string) []Finding {
	set, findings := readStdin(text)
	return append(findings, new(Request).checkObjects(set.Objects)...)
}

// allocated returns how many bytes work allocates. No other test may be running.
func allocated(work func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

func TestTenTimesTheInputCostsTenTimesAsMuch(t *testing.T) {
	const open = "sourceRepos: ['*'], destinations: [{name: '*', namespace: '*'}]"
	for name, c := range map[string]struct {
		text func(n int) string
		// faulty says that each of the n parts is a finding.
		faulty bool
	}{
		"projects and applications": {text: func(n int) string {
			return times(n, object("AppProject", "name: p%[1]d", open)+app("name: a%[1]d", "p%[1]d", "web", ""))
		}},
		"projects with scoped Secrets": {text: func(n int) string {
			return times(n, object("AppProject", "name: p%[1]d", open)+"---\n"+strings.Replace(secret, "name: repo", "name: r%[1]d", 1)+"  project: p%[1]d\n")
		}},
		"namesake projects": {text: func(n int) string {
			return times(n, object("AppProject", "name: p, namespace: n%[1]d", open)+app("name: a, namespace: n%[1]d", "p", "web", ""))
		}},
		"entries and applications of one project": {text: func(n int) string {
			rules := "sourceRepos: [" + times(n, "'https://h/n%d',") + "], destinations: [" + times(n, "{name: in-cluster, namespace: n%d},") + "]"
			return object("AppProject", "name: p", rules) + times(n, app("name: a%[1]d", "p", "n%[1]d", ""))
		}},
		"finalizers":   {text: func(n int) string { return app("name: a, finalizers: ["+times(n, "f%d,")+"]", "p", "web", "") }},
		"unknown keys": {faulty: true, text: func(n int) string { return app("name: a", "p", "web", times(n, "key%d: 1,")) }},
		"bad labels":   {faulty: true, text: func(n int) string { return app("name: a, labels: {"+times(n, "key%d: 1,")+"}", "p", "web", "") }},
	} {
		cost := func(n int) float64 {
			text, want := c.text(n), 0
			if c.faulty {
				want = n
			}
			return allocated(func() {
				if findings := readAndCheck(text); len(findings) != want {
					t.Fatalf("%s: %d findings, want %d: %.300v", name, len(findings), want, fmt.Sprint(findings))
				}
			})
		}
		cost(1) // Tables are built on first use.
		if ratio := cost(1000) / cost(100); ratio > 13 {
			t.Errorf("%s: ten times the input allocates %.0f times as much", name, ratio)
		}
	}
}

func TestAliasesAreNotCopied(t *testing.T) {
	for name, text := range map[string]string{
		"in another kind": "{kind: Other, data: " + nestedAliases() + "}",
		"in helm.values":  app("name: a", "p", "web", "helm: {values: '"+nestedAliases()+"'}"),
	} {
		readAndCheck(text)
		if bytes := allocated(func() { expect(t, name, readAndCheck(text)) }); bytes > 1<<20 {
			t.Errorf("%s: %d bytes of text allocate %.0f", name, len(text), bytes)
		}
	}
}

func TestLimitsOnARun(t *testing.T) {
	long := "helm: {valuesObject: {a: &a " + kibibyte + ", b: [" + strings.Repeat("*a,", 2<<10) + "]}}"
	for want, c := range map[string]struct {
		files int
		text  string
	}{
		"limit of 2,000,000 entries":           {13, app("name: a%[1]d", "p", "web", "helm: {valuesObject: "+longList+"}")},
		"limit of 64 MiB":                      {40, app("name: a%[1]d", "p", "web", long)},
		"limit of 250,000 documents":           {3, "[&a [" + strings.Repeat("%[1]d,", 300) + "]" + strings.Repeat(",*a", 300) + "]"},
		"limit of 100,000 faults and warnings": {101, app("name: a%[1]d", "p", "web", "helm: {parameters: [&p {name: 1, value: 1, forceString: 1}"+strings.Repeat(",*p", 333)+"]}")},
	} {
		files := map[string]string{}
		for i := range c.files {
			files[fmt.Sprint(i, ".yaml")] = fmt.Sprintf(c.text, i)
		}
		t.Run(want, func(t *testing.T) {
			inFolder(t, files)
			set, findings := readObjects([]string{"."}, nil, "argocd")
			findings = append(findings, new(Request).checkObjects(set.Objects)...)
			if n := len(findings); n == 0 || findings[n-1].Warning || !strings.Contains(findings[n-1].Message, want) {
				t.Errorf("the findings end with %v", findings[max(n-1, 0):])
			}
		})
	}
}

func TestFindingsOfOneObjectAreCut(t *testing.T) {
	findings := readAndCheck(app("name: a", "p", "web", times(3000, "key%d: 1,")))
	if len(findings) != 1001 || !strings.HasSuffix(findings[1000].Message, "With 1000 before this one, no more are shown") {
		t.Errorf("got %d findings, the last being %v", len(findings), findings[len(findings)-1])
	}
}

func TestValuesFilesShareOneLimit(t *testing.T) {
	inFolder(t, map[string]string{"v.yaml": longList})
	if _, findings := readValues("", "v.yaml", "v.yaml", "v.yaml"); findings != nil {
		t.Error(findings)
	}
	_, findings := readValues("", slices.Repeat([]string{"v.yaml"}, 100)...)
	expect(t, "100 files", findings, "v.yaml: with the values before it and its aliases expanded, longer than the limit of 500,000 entries")
}
