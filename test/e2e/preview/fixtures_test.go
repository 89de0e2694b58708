package preview_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"testing"

	"github.com/Masterminds/semver/v3"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/test/harness"
)

// secretText is in the Secrets of the scenarios, and may be in no output. Its length keeps its base64 form whole when more follows.
const secretText = "swordfish-42"

// appSpec lays YAML over the spec of an application that deploys the scenario's folder to its namespace, and prunes.
// It tries no sync twice, so one that fails is soon over. A null removes a key of the spec or of its syncPolicy.
func appSpec(layers ...string) string {
	spec := mustParse(`
project: default
source: {repoURL: $REPO, targetRevision: $REV, path: $ID}
destination: {name: in-cluster, namespace: $ID}
syncPolicy: {automated: {prune: true}, retry: {limit: 0}, syncOptions: [CreateNamespace=true]}`)
	for _, layer := range layers {
		spec = values.Merge(spec, mustParse(layer))
	}
	for at, value := range fieldpath.Leaves(spec) {
		if value == nil {
			spec = fieldpath.Without(spec, []fieldpath.Path{at})
		}
	}
	return inline(spec)
}

func mustParse(text string) (parsed map[string]any) {
	if err := yaml.Unmarshal([]byte(text), &parsed); err != nil {
		panic(fmt.Sprintf("%v in:\n%s", err, text))
	}
	return parsed
}

func inline(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// app is the application $ID.
func app(layers ...string) string { return namedApp("$ID", layers...) }

func namedApp(name string, layers ...string) string {
	return object("argoproj.io/v1alpha1", "Application", name+", namespace: argocd, finalizers: [resources-finalizer.argocd.argoproj.io]", "spec: "+appSpec(layers...))
}

func syncOptions(options ...string) string {
	return "syncPolicy: {syncOptions: " + inline(append([]string{"CreateNamespace=true"}, options...)) + "}"
}

// object is one YAML document. More of its metadata may follow the name, after a comma.
func object(apiVersion, kind, name, body string) string {
	return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {name: %s}\n%s\n", apiVersion, kind, name, body)
}

func annotated(name, key, value string) string {
	return fmt.Sprintf("%s, annotations: {%s: %q}", name, key, value)
}

func withOption(name, option string) string {
	return annotated(name, "argocd.argoproj.io/sync-options", option)
}

func namespace(name string) string { return object("v1", "Namespace", name, "") }

func configMap(name, data string) string { return object("v1", "ConfigMap", name, "data: {"+data+"}") }

// deployment has no pods unless spec asks for some, because they only cost time. spec and container are entries of flow mappings.
func deployment(name, spec, container string) string {
	return object("apps/v1", "Deployment", name, fmt.Sprintf(`spec: {%s, selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, %s}]}}}`, cmp.Or(spec, "replicas: 0"), container))
}

// hook is a ConfigMap, which unlike a Job is done at once.
func hook(name, phase, data string) string {
	return configMap(annotated(name, "argocd.argoproj.io/hook", phase), data)
}

// webChart has a Deployment, a ConfigMap and a worker that values can turn on.
func webChart(version string) files {
	return files{
		"Chart.yaml":  "{apiVersion: v2, name: web, version: " + version + "}",
		"values.yaml": "{tag: '1', greeting: hello, worker: true, cache: false}",
		"templates/all.yaml": deployment("web", "", `image: "web:{{ .Values.tag }}"`) +
			configMap("settings", `greeting: {{ .Values.greeting }}, release: {{ .Release.Name }}, chart: "{{ .Chart.Version }}"`) +
			"{{ if .Values.worker }}\n" + deployment("worker", "", "image: worker") + "{{ end }}\n" +
			"{{ if .Values.cache }}\n" + configMap("cache", "size: small") + "{{ end }}\n",
	}
}

// newValues add, change and prune in webChart, as newValuesDo says.
const newValues = "{tag: '2', worker: false, cache: true}"

var newValuesDo = []string{
	"add ConfigMap $ID/cache", "prune Deployment.apps $ID/worker", "change Deployment.apps $ID/web: spec.template.spec.containers[main].image",
}

// under moves files into a folder.
func (f files) under(dir string) files {
	moved := files{}
	for name, text := range f {
		moved[path.Join(dir, name)] = text
	}
	return moved
}

func (f files) and(more files) files {
	both := maps.Clone(f)
	maps.Copy(both, more)
	return both
}

// since reports whether the sandbox's Argo CD is that version or a later one.
func since(t *testing.T, version string) bool {
	t.Helper()
	return !semver.MustParse(harness.Shared(t).ArgoCDVersion()).LessThan(semver.MustParse(version))
}
