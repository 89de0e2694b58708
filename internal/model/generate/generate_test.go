package generate

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

const secret = "hunter2"

type fakeWorld struct {
	questions []string
	err       error
}

func (w *fakeWorld) Clusters(context.Context) ([]Cluster, error) {
	w.questions = append(w.questions, "clusters")
	return []Cluster{
		{Name: "Prod EU", Project: "ops", Labels: map[string]string{"env": "prod"}},
		{Name: "in-cluster", Implicit: true},
	}, w.err
}

func (w *fakeWorld) GitDirectories(_ context.Context, project, repoURL, _ string) ([]string, error) {
	w.questions = append(w.questions, project+"@"+repoURL)
	return []string{"apps", "apps/a", "apps/b", "apps/b/deep"}, w.err
}

func (w *fakeWorld) GitFiles(_ context.Context, _, _, _, pattern string) (map[string][]byte, error) {
	found := map[string][]byte{}
	for name, content := range map[string]string{"a/x.yaml": "id: a", "b/x.yaml": "[{id: b}, {id: c}]", "none.json": "[]", "broken": secret} {
		if match, _ := path.Match(pattern, name); match {
			found[name] = []byte(content)
		}
	}
	return found, w.err
}

func yamlMap(t *testing.T, text string) object {
	t.Helper()
	fields, err := values.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return fields
}

// setOf returns a set whose applications are named by the parameter id, unless the spec says otherwise.
func setOf(t *testing.T, spec string) *kube.Object {
	t.Helper()
	base := yamlMap(t, `{generators: [{list: {elements: [{id: a}]}}], template: {metadata: {name: "{{id}}"}, spec: {project: team}}}`)
	return &kube.Object{Object: object{"metadata": object{"name": "s", "namespace": "argocd"}, "spec": values.Merge(base, yamlMap(t, spec))}}
}

func named(name string) string { return fmt.Sprintf("\ntemplate: {metadata: {name: %q}}\n", name) }

// goValues is the spec of a set with one application, whose Helm values are the Go template.
func goValues(template string) string {
	return fmt.Sprintf(`{goTemplate: true, generators: [{list: {elements: [{password: %s}]}}], template: {metadata: {name: a}, spec: {source: {helm: {values: %q}}}}}`, secret, template)
}

func TestNamesOnEachVersion(t *testing.T) {
	const nested = `generators: [{matrix: {generators: [{list: {elements: [{x: x}]}}, {merge: {mergeKeys: [id], generators: [
  {list: {elements: [{id: a}, {id: b}]}, selector: {matchLabels: {id: a}}}, {list: {elements: []}}]}}]}}]`
	// Each case has the names for 2.12.3, 3.1.9, 3.4.3 and 3.5.3. The last text holds for all later versions.
	for spec, want := range map[string][]string{
		`generators: [{list: {elements: [{id: b}], elementsYaml: "[{id: a}]"}}]`:                                           {"a b"},
		`generators: [{list: {elements: [{id: a, u: "x:/"}, {id: b}]}, selector: {matchLabels: {u: "x:/"}}}]`:              {"a"},
		`generators: [{list: {elements: [{id: a}], template: {metadata: {name: "own-{{id}}"}}}}]`:                          {"own-a"},
		`templatePatch: 'metadata: {name: "patched-{{id}}"}'`:                                                              {"patched-a"},
		`generators: [{clusters: {}}]` + named("{{nameNormalized}}"):                                                       {"in-cluster prod-eu"},
		`generators: [{git: {directories: [{path: apps/b, exclude: true}, {path: apps/*}]}}]` + named("{{path.basename}}"): {"a"},
		`generators: [{git: {files: [{path: b/*, exclude: true}, {path: "*/x.yaml"}]}}]`:                                   {"a b c", "a", "a"},
		`generators: [{git: {files: [{path: none.json}]}}]` + named("{{path.filename}}"):                                   {"none.json", "none.json", ""},
		nested:                                  {"a b", "a", "a"},
		nested + "\napplyNestedSelectors: true": {"a"},

		"goTemplate: true\ngenerators: [{clusters: {selector: {matchExpressions: [{key: x, operator: DoesNotExist}]}}}]" + named(`{{ .project | default "none" }}`): {"none", "ops", "ops"},
		"goTemplate: true\ngenerators: [{clusters: {}, selector: {matchLabels: {metadata.labels.env: prod}}}]" + named("{{ .nameNormalized }}"):                     {"", "", "prod-eu"},
		"goTemplate: true\ngenerators: [{clusters: {flatList: true}}]" + named("{{ range .clusters }}{{ .nameNormalized }}.{{ else }}{{ .nameNormalized }}.{{ end }}x"): {
			"in-cluster.x prod-eu.x", "in-cluster.prod-eu.x", "prod-eu.in-cluster.x"},
		`goTemplate: true
generators: [{matrix: {generators: [{list: {elements: [{id: outer}]}}, {git: {files: [{path: a/*}], values: {v: "{{ .id }}"}}}]}}]` + named("{{ .values.v }}"): {"outer", "outer", "a", "outer"},
		`goTemplate: true
generators: [{matrix: {generators: [{list: {elements: [{x: outer}]}}, {git: {files: [{path: a/*}], values: {v: "{{ .id }}"}}}]}}]` + named(`{{ .values.v | normalize }}`): {"no-value", "no-value", "a"},
	} {
		for i, version := range []string{"2.12.3", "3.1.9", "3.4.3", "3.5.3"} {
			set := setOf(t, spec)
			apps, err := Applications(t.Context(), set, &fakeWorld{}, semver.MustParse(version))
			var names []string
			for _, app := range apps {
				names = append(names, app.GetName())
			}
			if got := strings.Join(names, " "); err != nil || got != want[min(i, len(want)-1)] {
				t.Errorf("%s on %s: got %q and %v, want %q", spec, version, got, err, want[min(i, len(want)-1)])
			}
			if !values.Equal(set.Object, setOf(t, spec).Object) {
				t.Errorf("%s: the set was changed", spec)
			}
		}
	}
}

func refuses[E error](t *testing.T, cases map[string]string) {
	t.Helper()
	for spec, want := range cases {
		_, err := Applications(t.Context(), setOf(t, spec), &fakeWorld{}, nil)
		if _, typed := errors.AsType[E](err); !typed || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), secret) {
			t.Errorf("%.300s: got the %T %v, want %q", spec, err, err, want)
		}
	}
}

func TestFaultsAreNamedWithoutValues(t *testing.T) {
	t.Setenv("PASSWORD", secret)
	two := func(kind, a, b string) string {
		return fmt.Sprintf(`generators: [{%s generators: [{list: {elements: %s}}, {list: {elements: %s}}]}}]`, kind, a, b)
	}
	refuses[*InvalidError](t, map[string]string{
		`generators: [{list: {elements: [{id: a}, {id: a}]}}]`:               `more than one application is named "a"`,
		`generators: [{list: {elements: [{id: hunter2_}]}}]`:                 "spec.template.metadata.name: gives a name",
		`generators: [{list: {elements: [{id: [hunter2]}]}}]`:                "elements[0].id: without goTemplate",
		`generators: [{list: {elements: hunter2}}]`:                          "wrong type",
		`generators: [{list: {elementsYaml: hunter2}}]`:                      "elementsYaml: must be",
		`generators: [{git: {files: [{path: broken}]}}]`:                     `the file "broken"`,
		`generators: [{git: {}}]`:                                            "needs directories or files",
		`generators: [{list: {}, selector: {matchLabels: {"a[0]": b}}}]`:     "selector: each key",
		`generators: [{matrix: {generators: [{list: {}}]}}]`:                 "exactly two",
		`generators: [{matrix: {generators: [{}, {list: {}}]}}]`:             "exactly one generator",
		`{goTemplate: true, goTemplateOptions: [strict]}`:                    "goTemplateOptions",
		`templatePatch: "hunter2: ["`:                                        "templatePatch: does not give",
		`templatePatch: "spec: {revisionHistoryLimit: hunter2}"`:             "spec.revisionHistoryLimit: must be a whole number",
		`templatePatch: "metadata: {labels: {a: [hunter2]}}"`:                "does not fit",
		named("{{id}}{{hunter2"):                                             "no }} closes",
		two("matrix: {", "[{id: a}]", "[{id: hunter2}]"):                     `parameter "id"`,
		two("merge: {mergeKeys: [p],", "[{p: hunter2}, {p: hunter2}]", "[]"): "generators[0]: the mergeKeys",

		`{goTemplate: true, generators: [{merge: {mergeKeys: [name], generators: [
  {clusters: {values: {a: b}}}, {list: {elements: [{name: in-cluster, values: {a: hunter2}}]}}]}}]}`: "cannot be merged",

		goValues("a: b\n{{ fail .password }}"):                                           "helm.values: the template fails in line 2: error calling fail",
		goValues("{{ range .password }}{{ end }}"):                                       "the template fails in line 1",
		goValues("{{ fromYaml .password }}"):                                             "error calling fromYaml",
		goValues("{{ hunter2 }}"):                                                        "unknown function",
		goValues("{{ slugify 1 }}"):                                                      "error calling slugify",
		goValues(`{{ env "PASSWORD" }}`):                                                 `"env" not defined`,
		goValues(`{{ expandenv "$PASSWORD" }}`):                                          `"expandenv" not defined`,
		goValues(`{{ if false }}{{ getHostByName "" }}{{ end }}`):                        `"getHostByName" not defined`,
		"goTemplate: true\ngoTemplateOptions: [missingkey=error]" + named("{{ .typo }}"): `no entry for key "typo"`,
	})
}

func TestWhatCannotBeToldIsUnsupported(t *testing.T) {
	refuses[*UnsupportedError](t, map[string]string{
		`generators: [{scmProvider: {}}]`:             `"scmProvider"`,
		`generators: [{pullRequest: {}}]`:             `"pullRequest"`,
		`generators: [{clusterDecisionResource: {}}]`: `"clusterDecisionResource"`,
		`generators: [{clusters: {newer: true}}]`:     `unknown field "newer"`,
		`newer: true`:                          `unknown field "newer"`,
		`templatePatch: "spec: {newer: true}"`: "spec.newer",
		goValues("{{ randAlphaNum 5 }}"):       "the function randAlphaNum",
		goValues(`{{ now | date "2006" }}`):    "the function now",

		`generators: [{merge: {mergeKeys: [a], generators: [{list: {}}, {plugin: {}}]}}]`: `merge.generators[1]: Slipway cannot preview the generator "plugin"`,
	})
}

func TestCostlySetsAreRefused(t *testing.T) {
	square := func(n int) string {
		list := func(key string) string {
			return fmt.Sprintf(`{list: {elements: [%s]}}`, strings.Repeat("{"+key+": x},", n))
		}
		return fmt.Sprintf(`generators: [{matrix: {generators: [%s, %s]}}]`, list("a"), list("b"))
	}
	const large, long = "so much data", "for so long"
	refuses[*UnsupportedError](t, map[string]string{
		square(71):  "more than 5000 applications",
		square(300): "more than 50000 combinations",

		goValues(`{{ until 1000000000 }}`):                                                             large,
		goValues(`{{ seq -1000000000 }}`):                                                              large,
		goValues(`{{ repeat 1000000000 "xx" }}`):                                                       large,
		goValues(`{{ indent 1000000 (repeat 1000 "\n") }}`):                                            large,
		goValues(`{{ $s := repeat 100000 "x" }}{{ replace "x" $s $s }}`):                               large,
		goValues(`{{ printf (repeat 10000 "%999999[1]d") 1 }}`):                                        large,
		goValues(`{{ printf "%999999d" (until 10000) }}`):                                              large,
		goValues(`{{ until 100000 | uniq }}`):                                                          large,
		goValues(`{{ $s := "x" }}{{ range 64 }}{{ $s = print $s $s }}{{ end }}`):                       large,
		goValues(`{{ $l := list }}{{ range 64 }}{{ $l = list $l $l }}{{ end }}`):                       large,
		goValues(`{{ $s := repeat 1000000 "x" }}{{ range 100 }}{{ $s }}{{ end }}`):                     large,
		goValues(`{{ $_ := set . "self" . }}{{ . }}`):                                                  large,
		goValues(`{{ range 1000000000000 }}{{ end }}`):                                                 long,
		goValues(`{{ define "a" }}{{ template "a" }}{{ end }}{{ template "a" }}`):                      long,
		goValues(strings.Repeat("{{ if 1 }}", 200) + strings.Repeat("{{ end }}", 200)):                 "nest more than 100",
		goValues(`{{ printf "a: &a %s\nb: [%s]" (repeat 10000 "x") (repeat 1000 "*a,") | fromYaml }}`): "aliases expand",
	})
}

func TestOrdinaryUseStaysWithinTheLimits(t *testing.T) {
	spec := goValues(`{{ $d := dict }}{{ range until 500 }}{{ $_ := set $d (printf "key-%03d" .) (repeat 200 "x") }}{{ end }}
{{ toYaml $d | replace "key" "name" | nindent 8 }}{{ keys $d | uniq | sortAlpha | join ", " }}{{ merge $d (dict "self" $d) $d | len }}
{{ printf "123456789012.dkr.ecr.%s.amazonaws.com/%s:%s" "eu-west-1" "web" "1" }}`)
	if _, err := Applications(t.Context(), setOf(t, spec), &fakeWorld{}, nil); err != nil {
		t.Fatal(err)
	}
}

func TestTheWorldIsAskedOnceAndItsErrorsPassThrough(t *testing.T) {
	set := setOf(t, `generators: [{matrix: {generators: [{clusters: {}}, {git: {repoURL: repo, directories: [{path: apps}]}}]}}]`+named("{{nameNormalized}}"))
	world := &fakeWorld{}
	if _, err := Applications(t.Context(), set, world, nil); err != nil || fmt.Sprint(world.questions) != "[clusters team@repo]" {
		t.Errorf("asked %v, and got %v", world.questions, err)
	}
	world.err = errors.New("forbidden")
	if _, err := Applications(t.Context(), set, world, nil); !errors.Is(err, world.err) {
		t.Errorf("got %v, want the world's error", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Applications(ctx, set, &fakeWorld{}, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}
