package schema

import (
	"fmt"
	"reflect"
	"testing"
)

type pair struct {
	kind Kind
	a, b string
}

func TestArgoCDsRewritesAreNoDifference(t *testing.T) {
	const stub = "template: {metadata: {}, spec: {destination: {}, project: ''}}"
	for _, c := range []pair{
		{Application, "project: ''", "project: default"},
		{Application, "{syncPolicy: {syncOptions: []}, info: [], sources: null}", "{}"},
		{Application, "syncPolicy: {automated: {prune: false, selfHeal: false, enabled: true}}", "syncPolicy: {automated: {}}"},
		{Application, "syncPolicy: {retry: {limit: 0}}", "syncPolicy: {retry: {}}"},
		{Application, "source: {repoURL: r, helm: {values: ''}, directory: {recurse: false}, kustomize: {forceCommonLabels: true}}", "source: {repoURL: r}"},
		{Application, "source: {directory: {recurse: true}}", "source: {directory: {recurse: true, jsonnet: {}}}"},
		{Application, "sources: [null, {helm: {parameters: [{name: a, value: '', forceString: false}]}}]", "sources: [{helm: {parameters: [{name: a}]}}]"},
		{Application, "source: {plugin: {parameters: [{string: a}]}}", "source: {plugin: {parameters: [{name: '', string: a}]}}"},
		{Application, "source: {helm: {valuesObject: {a: 1.0}}}", "source: {helm: {valuesObject: {a: 1}}}"},
		{Application, "source: {kustomize: {commonLabels: {a: b, c: null}}}", "source: {kustomize: {commonLabels: {a: b}}}"},
		{AppProject, "{clusterResourceWhitelist: [], description: ''}", "{}"},
		{AppProject, "roles: [{name: a, policies: ['p,a ,  b']}]", "roles: [{name: a, policies: ['p, a, b'], jwtTokens: [{iat: 1}]}]"},
		{AppProject, "syncWindows: [{kind: deny, manualSync: false}]", "syncWindows: [{kind: deny, timeZone: UTC}]"},
		{ApplicationSet, "generators: [{clusters: {}}]", "generators: [{clusters: {selector: {}, " + stub + "}}]"},
		{ApplicationSet, "generators: [{list: {elementsYaml: a}}]", "generators: [{list: {elementsYaml: a, elements: null, " + stub + "}}]"},
	} {
		if diff := Diff(c.kind, parse(t, c.a), parse(t, c.b)); diff != nil {
			t.Errorf("%s and %s differ at %v", c.a, c.b, diff)
		}
	}
}

func TestMeaningfulZerosAreADifferenceAndAreSent(t *testing.T) {
	for want, c := range map[string]pair{
		"syncPolicy.automated":                  {Application, "syncPolicy: {automated: {}, syncOptions: [a]}", "syncPolicy: {syncOptions: [a]}"},
		"syncPolicy.automated.enabled":          {Application, "syncPolicy: {automated: {enabled: false}}", "syncPolicy: {automated: {}}"},
		"syncPolicy":                            {Application, "syncPolicy: {retry: {}}", "{}"},
		"syncPolicy.retry.backoff.factor":       {Application, "syncPolicy: {retry: {backoff: {factor: 0}}}", "syncPolicy: {retry: {backoff: {}}}"},
		"revisionHistoryLimit":                  {Application, "revisionHistoryLimit: 0", "{}"},
		"source.plugin":                         {Application, "source: {repoURL: r, plugin: {}}", "source: {repoURL: r}"},
		"sources[0].directory":                  {Application, "sources: [{directory: {}}]", "sources: [{}]"},
		"source.directory":                      {Application, "source: {repoURL: r, directory: {exclude: a}}", "source: {repoURL: r}"},
		"source.helm.valuesObject":              {Application, "source: {helm: {values: a, valuesObject: {}}}", "source: {helm: {values: a}}"},
		"source.helm.valuesObject.a":            {Application, "source: {helm: {valuesObject: {a: null}}}", "source: {helm: {valuesObject: {}}}"},
		"source.helm.valuesObject.a.b":          {Application, "source: {helm: {valuesObject: {a: {b: false}}}}", "source: {helm: {valuesObject: {a: {}}}}"},
		"source.kustomize.commonLabels.a":       {Application, "source: {kustomize: {commonLabels: {a: '', b: c}}}", "source: {kustomize: {commonLabels: {b: c}}}"},
		"source.plugin.parameters[0].array":     {Application, "source: {plugin: {parameters: [{array: []}]}}", "source: {plugin: {parameters: [{}]}}"},
		"newer":                                 {Application, "newer: false", "{}"},
		"namespaceResourceWhitelist":            {AppProject, "namespaceResourceWhitelist: []", "{}"},
		"orphanedResources":                     {AppProject, "orphanedResources: {}", "{}"},
		"generators[0].clusters":                {ApplicationSet, "generators: [{clusters: {}}]", "generators: [{}]"},
		"generators[0].git.requeueAfterSeconds": {ApplicationSet, "generators: [{git: {requeueAfterSeconds: 0}}]", "generators: [{git: {}}]"},
		"generators[0].list.elements[0].a":      {ApplicationSet, "generators: [{list: {elements: [{a: ''}]}}]", "generators: [{list: {elements: [{}]}}]"},
		"template":                              {ApplicationSet, "template: {spec: {project: default}}", "{}"},
	} {
		if got := fmt.Sprint(Diff(c.kind, parse(t, c.a), parse(t, c.b))); got != "["+want+"]" {
			t.Errorf("%s and %s differ at %s, want %s", c.a, c.b, got, want)
		}
		if got := Clean(c.kind, parse(t, c.a)); !reflect.DeepEqual(got, parse(t, c.a)) {
			t.Errorf("%s is sent as %v", c.a, got)
		}
	}
}

func TestCleanKeepsWhatTheCRDRequires(t *testing.T) {
	for _, c := range []pair{
		{AppProject, "clusterResourceWhitelist: [{group: '', kind: K, name: ''}, null]", "clusterResourceWhitelist: [{group: '', kind: K}]"},
		{AppProject, "roles: [{name: a, jwtTokens: [{iat: 1}], groups: null}]", "roles: [{name: a, jwtTokens: [{iat: 1}]}]"},
		{Application, "{project: '', info: [{name: a, value: ''}], newer: {a: null}, syncPolicy: {}}", "{project: '', info: [{name: a, value: ''}], newer: {}}"},
		{ApplicationSet, "{generators: [], template: {metadata: {}, spec: {project: '', destination: {name: ''}}}}", "{generators: [], template: {metadata: {}, spec: {project: '', destination: {}}}}"},
	} {
		if got := Clean(c.kind, parse(t, c.a)); !reflect.DeepEqual(got, parse(t, c.b)) {
			t.Errorf("%s is sent as %v", c.a, got)
		}
	}
}

func TestSpecsAgainstWhatTheStatusRecords(t *testing.T) {
	for _, c := range []struct {
		spec, status    string
		sources, target bool
	}{
		{"{project: p, syncPolicy: {automated: {}}, source: {repoURL: r, helm: {}}}", "source: {repoURL: r}", true, true},
		{"sources: [{repoURL: r}]", "{source: {repoURL: ''}, sources: [{repoURL: r}]}", true, true},
		{"sources: [{repoURL: r}]", "{source: {repoURL: r}, sources: [{repoURL: old}]}", false, false},
		{"sources: [{repoURL: a}, {repoURL: b}]", "sources: [{repoURL: b}, {repoURL: a}]", false, false},
		{"source: {helm: {valuesObject: {a: {b: null}}}}", "source: {helm: {valuesObject: {a: {}}}}", true, true},
		{"source: {helm: {valuesObject: {a: false}}}", "source: {helm: {valuesObject: {}}}", false, false},
		{"source: {helm: {valuesObject: {a: null}}}", "source: {helm: {valuesObject: {a: 1}}}", false, false},
		{"source: {repoURL: r}", "{}", false, false},
		{"{source: {repoURL: r}, destination: {namespace: a}}", "{source: {repoURL: r}, destination: {namespace: b}}", true, false},
		{"{source: {repoURL: r}, ignoreDifferences: [{kind: K}]}", "source: {repoURL: r}", true, false},
		{"sourceHydrator: {drySource: {repoURL: r, path: dry}, syncSource: {path: p, targetBranch: b}}", "source: {repoURL: r, path: p, targetRevision: b}", true, true},
	} {
		spec, status := parse(t, c.spec), parse(t, c.status)
		if SameSources(spec, status) != c.sources || SameTarget(spec, status) != c.target {
			t.Errorf("%s against %s: want same sources %v, same target %v", c.spec, c.status, c.sources, c.target)
		}
	}
}

func TestReconcileShowsOnlyWhatDrifted(t *testing.T) {
	const parameters = "sources[*].helm.parameters source.helm.parameters"
	for name, c := range map[string]struct {
		kind                           Kind
		configured, live, ignore, want string
	}{
		"a rewrite": {Application, "{project: '', syncPolicy: {automated: {prune: false}}, info: null}", "{project: default, syncPolicy: {automated: {}}}", "", ""},
		"an edit keeps the user's zeros": {
			Application, "{source: {repoURL: r, path: a, chart: '', helm: null}, info: []}", "source: {repoURL: r, path: b}", "",
			"{source: {repoURL: r, path: b, chart: '', helm: null}, info: []}",
		},
		"automated removed":   {Application, "{project: p, syncPolicy: {automated: {}}}", "project: p", "", "project: p"},
		"automated added":     {Application, "syncPolicy: {automated: null, syncOptions: []}", "syncPolicy: {automated: {}}", "", "syncPolicy: {automated: {}, syncOptions: []}"},
		"valuesObject added":  {Application, "source: {helm: {values: a}}", "source: {helm: {values: a, valuesObject: {b: null}}}", "", "source: {helm: {values: a, valuesObject: {b: null}}}"},
		"source into sources": {Application, "source: {repoURL: r}", "sources: [{repoURL: r}]", "", "sources: [{repoURL: r}]"},
		"a null element":      {Application, "sources: [null, {path: a, ref: ''}]", "sources: [{path: b}, {path: c}]", "", "sources: [null, {path: b, ref: ''}, {path: c}]"},
		"a required zero":     {AppProject, "clusterResourceWhitelist: [{group: a, kind: K}]", "clusterResourceWhitelist: [{group: '', kind: K}]", "", "clusterResourceWhitelist: [{group: '', kind: K}]"},
		"an import":           {AppProject, "{}", "{roles: [{name: a, jwtTokens: [{iat: 1}]}], clusterResourceWhitelist: [{group: '', kind: K}]}", "", "{roles: [{name: a}], clusterResourceWhitelist: [{group: '', kind: K}]}"},

		"an image updater":         {Application, "sources: [{path: a}]", "sources: [{path: a, helm: {parameters: [{name: tag}]}}]", parameters, ""},
		"and an edit beside it":    {Application, "sources: [{path: a}]", "sources: [{path: b, helm: {parameters: [{name: tag}]}}]", parameters, "sources: [{path: b}]"},
		"behind a null element":    {Application, "sources: [null, {path: a}]", "sources: [{path: a, helm: {parameters: [{name: tag}]}}]", parameters, ""},
		"an ignored field is gone": {Application, "source: {path: a, helm: {parameters: [{name: tag}]}}", "source: {path: a}", parameters, ""},
		"with its neighbour":       {Application, "source: {path: a, helm: {version: v3, parameters: [{name: tag}]}}", "source: {path: a}", parameters, "source: {path: a, helm: {parameters: [{name: tag}]}}"},
		"an ignored field's block": {Application, "syncPolicy: {automated: {prune: true}}", "{}", "syncPolicy.automated.prune", "{}"},
	} {
		configured, live, ignore := parse(t, c.configured), parse(t, c.live), paths(t, c.ignore)
		want := configured
		if c.want != "" {
			want = parse(t, c.want)
		}
		if got := Reconcile(c.kind, configured, live, ignore); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
		if drift := Drift(c.kind, configured, live, ignore); (drift == nil) != (c.want == "") {
			t.Errorf("%s: drift at %v", name, drift)
		}
	}
}
