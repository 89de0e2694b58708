package changes

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// parse reads YAML in which the text UNKNOWN stands for a value that Terraform does not know yet.
func parse(t *testing.T, yaml string) map[string]any {
	t.Helper()
	parsed, err := values.Parse(yaml)
	if err != nil {
		t.Fatal(err)
	}
	var walk func(node any) any
	walk = func(node any) any {
		switch node := node.(type) {
		case map[string]any:
			for key, value := range node {
				node[key] = walk(value)
			}
		case []any:
			for i, value := range node {
				node[i] = walk(value)
			}
		case string:
			if node == "UNKNOWN" {
				return values.Unknown{}
			}
		}
		return node
	}
	walk(parsed)
	return parsed
}

func spec(repo, path, namespace string) string {
	return fmt.Sprintf("{source: {repoURL: %q, path: %q}, destination: {name: in-cluster, namespace: %q}}", repo, path, namespace)
}

func TestWhichCreateRedeploysADestroyedApplication(t *testing.T) {
	argocd := Exactly("argocd")
	gone := OfApplication(argocd, Exactly("web"), parse(t, spec("https://git/shop", "web", "shop")))
	other := spec("https://git/shop", "cart", "shop")
	application := func(namespace, name Pattern, spec string) []Footprint {
		return []Footprint{OfApplication(namespace, name, parse(t, spec))}
	}
	set := func(generator, name, path string) []Footprint {
		return OfSet(argocd, parse(t, fmt.Sprintf("{goTemplate: true, generators: [%s], template: {metadata: {name: %q}, spec: %s}}", generator, name, spec("https://git/shop", path, "shop"))))
	}
	for name, c := range map[string]struct {
		fresh []Footprint
		want  bool
	}{
		"the same name":                     {application(argocd, Exactly("web"), other), true},
		"an unknown name":                   {application(argocd, Unknown, other), true},
		"an unknown namespace":              {application(Unknown, Exactly("web"), other), true},
		"that, but another name":            {application(Unknown, Exactly("cart"), other), false},
		"the name in another namespace":     {application(Exactly("tenant"), Exactly("web"), other), false},
		"the source, spelt differently":     {application(argocd, Exactly("new"), spec("https://Git/shop.git", "./web/", "shop")), true},
		"the source, somewhere else":        {application(argocd, Exactly("new"), spec("https://git/shop", "web", "stage")), false},
		"an unknown destination":            {application(argocd, Exactly("new"), spec("https://git/shop", "web", "UNKNOWN")), true},
		"one of several sources":            {application(argocd, Exactly("new"), "{sources: [{repoURL: x, ref: v}, {repoURL: 'https://git/shop', path: web}], destination: {server: 'https://kubernetes.default.svc', namespace: shop}}"), true},
		"another cluster":                   {application(argocd, Exactly("new"), strings.Replace(spec("https://git/shop", "web", "shop"), "in-cluster", "far", 1)), false},
		"a list with its name":              {set("{list: {elements: [{a: web}]}}", "{{ .a }}", "cart"), true},
		"a list with its folder":            {set("{list: {elements: [{a: web}]}}", "new-{{.a}}", "{{.a}}"), true},
		"a list of others":                  {set("{list: {elements: [{a: cart}]}}", "{{.a}}", "{{.a}}"), false},
		"a glob that may have it":           {set("{git: {}}", "{{.path.basename}}", "{{.path.path}}"), true},
		"a template for another folder":     {set("{git: {}}", "{{.path.basename}}", "addons/{{.path.basename}}"), false},
		"a list that is not known yet":      {set("{list: {elements: UNKNOWN}}", "{{.a}}", "{{.a}}"), true},
		"a generator's template of its own": {set("{list: {elements: [{a: cart}], template: {}}}", "{{.a}}", "{{.a}}"), true},
	} {
		if got := slices.ContainsFunc(c.fresh, gone.Overlaps); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestNamesAreReadFromTheSpecOnlyWhereThatIsExact(t *testing.T) {
	for yaml, want := range map[string]string{
		`goTemplate: true, generators: [{list: {elements: [{a: one}]}}, {list: {elements: [{a: two}]}}], template: {metadata: {name: "x-{{ .a }}"}}`: "x-one x-two",
		`generators: [{list: {elements: [{a: one}]}}], template: {metadata: {name: "{{a}}"}}`:                                                        "one",
		`generators: [{list: {elements: []}}], template: {metadata: {name: "{{a}}"}}`:                                                                "",
		`generators: [{list: {elements: [{a: one}]}}], template: {metadata: {name: "{{.a}}"}}`:                                                       "?",
		`goTemplate: true, generators: [{list: {elements: [{a: One}]}}], template: {metadata: {name: "{{ .a | lower }}"}}`:                           "?",
		`generators: [{list: {elements: [{a: one}]}, selector: {}}], template: {metadata: {name: "{{a}}"}}`:                                          "?",
		`generators: [{list: {elements: [{a: one}]}}], template: {metadata: {name: x}}, templatePatch: "metadata: {name: z}"`:                        "?",
		`generators: [{clusters: {}}], template: {metadata: {name: fixed}}`:                                                                          "?",
	} {
		names, known := GeneratedNames(parse(t, "{"+yaml+"}"))
		if got := strings.Join(names, " "); (known && got != want) || known == (want == "?") {
			t.Errorf("%s: got %q (known: %t), want %q", yaml, got, known, want)
		}
	}
}

func TestWhatASetsWriteMayDo(t *testing.T) {
	app := func(name, metadata string) *kube.Object {
		return &kube.Object{Object: parse(t, fmt.Sprintf("{metadata: {name: %s, namespace: argocd, %s}}", name, metadata))}
	}
	const own, rival = "ownerReferences: [{kind: ApplicationSet, name: s}]", "ownerReferences: [{kind: ApplicationSet, name: other}]"
	apps := []*kube.Object{app("one", own), app("two", own), app("loose", ""), app("theirs", rival)}
	for _, c := range []struct {
		names        string
		adopt, allow bool
		want         string
	}{
		{"one two three", false, false, ""},
		{"one", false, false, "two"},
		{"", false, false, "wipe"},
		{"uno dos", false, false, "wipe"},
		{"uno", false, true, "one two"},
		{"one loose", false, true, "overwrite"},
		{"one two loose", true, false, ""},
		{"one theirs", true, false, "overwrite"},
	} {
		dropped, err := SetEffect{Own: []kube.Key{kube.ApplicationSet.Key("argocd", "s")}, Apps: apps, Adopt: c.adopt, AllowDeleteAll: c.allow}.Judge(strings.Fields(c.names))
		var got []string
		for _, app := range dropped {
			got = append(got, app.GetName())
		}
		if _, ok := errors.AsType[*WipeError](err); ok {
			got = append(got, "wipe")
		}
		if _, ok := errors.AsType[*OverwriteError](err); ok {
			got = append(got, "overwrite")
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestAProbeKeepsNothingThatCouldDeploy(t *testing.T) {
	const risky = "{metadata: {name: real, finalizers: [f], labels: {team: shop}}, spec: {project: p, source: {repoURL: r}, syncPolicy: {automated: {}}, destination: {name: c}}}"
	original := "{generators: [{list: {template: " + risky + "}}], template: " + risky + ", templatePatch: 'spec: {syncPolicy: {}}', strategy: {type: RollingSync}}"
	spec := parse(t, original)
	probe := ProbeSpec(spec, "probe", nil)
	encoded, err := values.Encode(probe)
	for _, word := range []string{"finalizers", "team", "repoURL", "automated", "templatePatch", "strategy", " name: real"} {
		if err != nil || strings.Contains(encoded, word) {
			t.Errorf("the probe has %q (%v):\n%s", word, err, encoded)
		}
	}
	if !values.Equal(spec, parse(t, original)) {
		t.Error("the set's own spec was changed")
	}
}

func TestWhichRenamesWouldRenderOtherObjects(t *testing.T) {
	for name, c := range map[string]struct{ old, status, spec, want string }{
		"plain manifests":          {"source: {path: web}", "sourceType: Directory", "source: {path: web}", ""},
		"a chart":                  {"source: {chart: web}", "", "source: {chart: web}", "source=old"},
		"a folder that is a chart": {"source: {path: web}", "sourceType: Helm", "source: {path: web}", "source=old"},
		"pinned now":               {"source: {chart: web}", "", "source: {chart: web, helm: {releaseName: old}}", ""},
		"pinned by an unknown":     {"source: {chart: web}", "", "source: {chart: web, helm: {releaseName: UNKNOWN}}", ""},
		"a pin that is dropped":    {"source: {chart: web, helm: {releaseName: first}}", "", "source: {chart: web}", "source=first"},
		"named after its pin":      {"source: {chart: web, helm: {releaseName: new}}", "", "source: {chart: web}", ""},
		"one of several":           {"sources: [{path: a}, {path: b}]", "sourceTypes: [Helm, Directory]", "sources: [{path: b}, {path: a}]", "sources[1]=old"},
		"the name in a variable":   {"source: {path: web}", "", "source: {path: web, kustomize: {namePrefix: '${ARGOCD_APP_NAME}-'}}", "ARGOCD_APP_NAME"},
		"the namespace in one":     {"source: {path: web}", "", "source: {path: web, kustomize: {namePrefix: $ARGOCD_APP_NAMESPACE}}", ""},
	} {
		old := &kube.Object{Object: parse(t, "{metadata: {name: old, namespace: argocd}, spec: {"+c.old+"}, status: {"+c.status+"}}")}
		err, got := CheckRename(old, kube.Application.Key("argocd", "new"), parse(t, "{"+c.spec+"}")), ""
		if release, ok := errors.AsType[*ReleaseNameError](err); ok {
			got = release.Source + "=" + release.Release
		} else if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestWhatAMoveCosts(t *testing.T) {
	const from = "destination: {name: in-cluster, namespace: a}"
	app, err := readiness.ReadApp(&kube.Object{Object: parse(t, "{spec: {"+from+"}, status: {resources: [{kind: PersistentVolumeClaim, namespace: a, name: data}, {kind: ClusterRole, name: r}]}}")})
	if err != nil {
		t.Fatal(err)
	}
	for to, want := range map[string]string{
		"destination: {server: 'https://kubernetes.default.svc', namespace: a}":                 "",
		"destination: {name: in-cluster, namespace: UNKNOWN}":                                   "",
		"destination: {name: in-cluster, namespace: b}":                                         "left behind in the old one until a sync prunes them: PersistentVolumeClaim a/data",
		"destination: {name: in-cluster, namespace: b}, syncPolicy: {automated: {prune: true}}": "names its namespace: PersistentVolumeClaim a/data",
		"destination: {name: far, namespace: a}, syncPolicy: {automated: {prune: true}}":        "nothing to manage them: PersistentVolumeClaim a/data, 1 ClusterRole",
	} {
		got := DescribeMove(app, parse(t, "{"+to+"}"))
		if !strings.HasSuffix(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q", to, got)
		}
	}
}

func TestWhichChangesOfASetMoveAnApplication(t *testing.T) {
	app, err := readiness.ReadApp(&kube.Object{Object: parse(t, "{metadata: {name: web}, spec: {destination: {name: in-cluster, namespace: a}}, status: {resources: [{kind: Service, namespace: a}]}}")})
	if err != nil {
		t.Fatal(err)
	}
	set := func(generator, namespace string) map[string]any {
		return parse(t, fmt.Sprintf("{generators: [%s], template: {metadata: {name: '{{app}}'}, spec: {destination: {name: in-cluster, namespace: %q}}}}", generator, namespace))
	}
	list := func(elements string) map[string]any { return set("{list: {elements: ["+elements+"]}}", "{{ns}}") }
	for name, c := range map[string]struct {
		from, to map[string]any
		want     string
	}{
		"its element":     {list("{app: web, ns: a}"), list("{app: web, ns: b}"), "from the namespace a to b"},
		"another element": {list("{app: web, ns: a}, {app: cart, ns: a}"), list("{app: web, ns: a}, {app: cart, ns: b}"), ""},
		"the template":    {set("{git: {}}", "{{ns}}"), set("{git: {}}", "new-{{ns}}"), "from the namespace a to new-{{ns}}"},
		"the generator":   {set("{git: {}}", "{{ns}}"), set("{clusters: {}}", "{{ns}}"), ""},
	} {
		got := DescribeMove(app, NextSpec(c.from, c.to, app))
		if !strings.Contains(got, c.want) || (got == "") != (c.want == "") || (got != "" && !SetMayMove(c.from, c.to)) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAHydratorOverlapsWithWhatDeploysItsOutput(t *testing.T) {
	footprintOf := func(name, source string) Footprint {
		return OfApplication(Exactly("argocd"), Exactly(name), parse(t, "{destination: {name: in-cluster, namespace: web}, "+source+"}"))
	}
	hydrator := footprintOf("old", "sourceHydrator: {drySource: {repoURL: dry, path: web}, syncSource: {repoURL: live, path: out}}")
	for source, want := range map[string]bool{"{repoURL: live, path: out}": true, "{repoURL: dry, path: web}": true, "{repoURL: dry, path: out}": false} {
		if got := hydrator.Overlaps(footprintOf("new", "source: "+source)); got != want {
			t.Errorf("%s: got %t", source, got)
		}
	}
}
