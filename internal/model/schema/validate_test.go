package schema

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

type object = map[string]any

// parse reads YAML in which the string UNKNOWN stands for an unknown value.
func parse(t *testing.T, text string) object {
	t.Helper()
	m, err := values.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	var mark func(v any) any
	mark = func(v any) any {
		switch v := v.(type) {
		case object:
			for key := range v {
				v[key] = mark(v[key])
			}
		case []any:
			for i := range v {
				v[i] = mark(v[i])
			}
		case string:
			if v == "UNKNOWN" {
				return values.Unknown{}
			}
		}
		return v
	}
	return mark(m).(object)
}

func paths(t *testing.T, texts string) []fieldpath.Path {
	t.Helper()
	parsed, err := fieldpath.ParseAll(strings.Fields(texts))
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// expect wants exactly one finding that starts with want, or none if want is empty.
func expect(t *testing.T, input string, findings []Finding, want string) {
	t.Helper()
	var lines []string
	for _, f := range findings {
		line := f.Path.String() + ": " + f.Message
		if f.Warning {
			line = "warning: " + line
		}
		lines = append(lines, line)
	}
	got := strings.Join(lines, "\n")
	if len(lines) > 1 || !strings.HasPrefix(got, want) || want == "" && got != "" || strings.Contains(got, "hunter2") {
		t.Errorf("%s\n got: %s\nwant: %s", input, got, want)
	}
}

const validApplication = "{project: p, source: {repoURL: r, path: .}, destination: {name: in-cluster}}"

func TestValidateApplication(t *testing.T) {
	for change, want := range map[string]string{
		"{}":                                            "",
		"syncPolicy: {automated: {selfheal: y}}":        `syncPolicy.automated.selfheal: unknown field; did you mean "selfHeal"?`,
		"source: {repoURL: null, repo_url: r}":          `source.repo_url: unknown field; did you mean "repoURL"?`,
		"syncPolicy: {prune: true}":                     "syncPolicy.prune: unknown field; it belongs under automated",
		"destination: {cluster: a}":                     "warning: destination.cluster: unknown field; the fields here are name, namespace, server",
		"nonsense: null":                                "",
		"nonsense: UNKNOWN":                             "warning: nonsense: unknown field",
		"source: {targetRevision: 1.2}":                 "source.targetRevision: must be a string, not a number; put it in quotes",
		"syncPolicy: {automated: true}":                 "syncPolicy.automated: must be a map, not a boolean",
		"revisionHistoryLimit: hunter2":                 "revisionHistoryLimit: must be a whole number, not a string",
		"revisionHistoryLimit: 1.5":                     "revisionHistoryLimit: must be a whole number",
		"revisionHistoryLimit: 3.0":                     "",
		"syncPolicy: {syncOptions: [a, null, 1]}":       "syncPolicy.syncOptions[2]: must be a string",
		"source: {helm: {values: {a: 1}}}":              "source.helm.values: must be a string, not a map",
		"source: {helm: {valuesObject: 'a: 1'}}":        "source.helm.valuesObject: must be a map",
		"source: {helm: {valuesObject: {a: [1]}}}":      "",
		"source: {kustomize: {commonLabels: {a.b: 1}}}": `source.kustomize.commonLabels["a.b"]: must be a string`,
		"source: {kustomize: {replicas: [{name: a, count: 1}, {name: b, count: '2'}], patches: [{target: {kind: K, name: a}}]}}": "",

		"project: null":                    "project: required field is missing",
		"destination: null":                "destination: required field is missing",
		"destination: {server: s}":         "destination: give server or name, not both",
		"destination: {name: ''}":          "destination: needs server or name",
		"source: null":                     "source: an application needs source",
		"source: {repoURL: ''}":            "source.repoURL: must not be empty",
		"source: {path: null}":             "source: needs path or chart",
		"source: {path: '', chart: c}":     "source.targetRevision: a chart needs a version",
		"sources: [{repoURL: r, path: .}]": "warning: source: Argo CD ignores source",

		"source: {helm: {version: v3}, plugin: {}}":                        "source: has helm and plugin, but only one",
		"source: {helm: {version: v3}, directory: {recurse: false}}":       "",
		"source: {helm: {version: v3}, directory: {recurse: UNKNOWN}}":     "",
		"source: {helm: {values: 'a: *hunter2'}}":                          "source.helm.values: Helm cannot read it: line 1",
		"source: {helm: {values: 'a: 12345678901234567'}}":                 "source.helm.values: a: Helm would round this number",
		"source: {helm: {valuesObject: {a: [123456789012345678]}}}":        "source.helm.valuesObject: a[0]: Helm would round this number",
		"source: {helm: {values: 'a: 1', valuesObject: {}}}":               "warning: source.helm.values: Argo CD ignores values",
		"source: {helm: {parameters: [{name: a, value: $2a$hunter2}]}}":    "warning: source.helm.parameters[0].value: Argo CD replaces $NAME",
		"source: {helm: {parameters: [{value: $$a $ARGOCD_APP_NAME}]}}":    "",
		"source: {repoURL: 'oci://h/charts', chart: c, targetRevision: v}": "warning: source.repoURL: Argo CD does not add chart",

		"source: {helm: {releaseName: " + strings.Repeat("a", 54) + "}}": "source.helm.releaseName: Helm allows at most 53",

		"source: UNKNOWN":                                      "",
		"{source: null, sources: UNKNOWN}":                     "",
		"{source: null, sources: [UNKNOWN], project: UNKNOWN}": "",
		"destination: {server: UNKNOWN}":                       "",
		"source: {path: UNKNOWN, repoURL: UNKNOWN}":            "",
	} {
		expect(t, change, Validate(Application, "", values.Merge(parse(t, validApplication), parse(t, change)), nil), want)
	}
}

func TestValidateSeveralSources(t *testing.T) {
	const user = "{repoURL: r, path: ., helm: {valueFiles: [$v/a.yaml]}}"
	const dry = "drySource: {repoURL: r, path: ., targetRevision: HEAD}"
	for change, want := range map[string]string{
		"sources: [" + user + ", {repoURL: r, ref: v}]":                              "",
		"sources: [" + user + ", {repoURL: r, ref: UNKNOWN}]":                        "",
		"sources: [" + user + ", {repoURL: r, ref: w}]":                              "sources[0].helm.valueFiles[0]: starts with a $ref that no source has",
		"sources: [" + user + ", {repoURL: r, ref: v, chart: c, targetRevision: v}]": "sources[0].helm.valueFiles[0]: refers to a chart source",
		"sources: [{repoURL: r, ref: v}, {repoURL: r, ref: v}]":                      "sources[1].ref: another source has the same ref",
		"sources: [{repoURL: r, ref: v}, {repoURL: r, ref: a.b}]":                    "sources[1].ref: may hold only",
		"sources: [{repoURL: r}]":                                                    "sources[0]: needs path, chart or ref",
		"sources: [{repoURL: r, path: ., helm: {}, directory: {}}]":                  "sources[0]: has helm and directory",
		"sourceHydrator: {" + dry + ", syncSource: {targetBranch: b, path: p}}":      "",
		"sourceHydrator: {" + dry + ", syncSource: {targetBranch: b, path: .}}":      "sourceHydrator.syncSource.path: must be a folder below",
		"sourceHydrator: {" + dry + ", syncSource: {targetBranch: '', path: p}}":     "sourceHydrator.syncSource.targetBranch: must not be empty",
	} {
		expect(t, change, Validate(Application, "", values.Merge(parse(t, validApplication), object{"source": nil}, parse(t, change)), nil), want)
	}
}

func TestAllowUnknownLetsOnlyThoseFieldsThrough(t *testing.T) {
	for _, c := range [][3]string{
		{"source: {future: {a: 1}}", "source.future", ""},
		{"source: {future: v}", "source", ""},
		{"info: [{name: a, value: b, link: c}]", "info[*].link", ""},
		{"source: {future: v, unheardOf: 1}", "source.future", "warning: source.unheardOf: unknown field"},
		{"source: {chart: 1, targetRevision: v}", "source", "source.chart: must be a string"},
	} {
		expect(t, c[0], Validate(Application, "", values.Merge(parse(t, validApplication), parse(t, c[0])), paths(t, c[1])), c[2])
	}
}

func TestValidateApplicationSet(t *testing.T) {
	const valid = `
generators: [{clusters: {}}]
template:
  metadata: {name: '{{.name}}'}
  spec:
    project: '{{.project}}'
    source: {repoURL: '{{.url}}', helm: {values: '{{ toYaml .values }}', releaseName: '{{ .name | trunc 53 | trimSuffix "-" | lower | replace "_" "-" }}'}}
    destination: {name: '{{.name}}', server: '{{.server}}'}`
	const two = "generators: [{clusters: {}}, {list: {elements: [{a: 1}]}}]"
	for change, want := range map[string]string{
		"{}":                                                      "",
		"template: {spec: {source: null}}":                        "",
		"template: {spec: {sorce: {}}}":                           `template.spec.sorce: unknown field; did you mean "source"?`,
		"template: {metadata: null}":                              "template.metadata: required field is missing",
		"generators: [{clusters: null}]":                          "generators[0]: names no generator",
		"generators: [UNKNOWN]":                                   "",
		"generators: [{list: {elements: [a]}}]":                   "generators[0].list.elements[0]: must be a map",
		"generators: [{list: {elementsYaml: '{{ .a }}'}}]":        "",
		"generators: [{git: {repoURL: r}}]":                       "generators[0].git.revision: required field is missing",
		"syncPolicy: {applicationsSync: never}":                   "syncPolicy.applicationsSync: must be one of",
		"generators: [{matrix: {" + two + "}}]":                   "",
		"generators: [{matrix: {generators: [{list: {}}]}}]":      "generators[0].matrix.generators: a matrix takes exactly two",
		"generators: [{merge: {mergeKeys: [], " + two + "}}]":     "generators[0].merge.mergeKeys: a merge needs",
		"generators: [{merge: {mergeKeys: [a], generators: []}}]": "generators[0].merge.generators: a merge takes at least two",

		"generators: [{matrix: {generators: [{list: {}}, {matrix: {extra: 1, " + two + "}}]}}]": "generators[0].matrix.generators[1].matrix.extra: unknown field",
	} {
		expect(t, change, Validate(ApplicationSet, "", values.Merge(parse(t, valid), parse(t, change)), nil), want)
	}
}
