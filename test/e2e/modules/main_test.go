// Package modules_test applies the modules under modules/, afresh and over the state of those that they replace.
// Each module meets both CLIs: one applies it afresh, and the other over the old state.
package modules_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

const argocd = harness.ArgoCDNamespace

func TestMain(m *testing.M) { harness.Main(m) }

// source is an absolute path, which both CLIs treat as a package of its own, as they do a Git address.
func source(dir, module string) string {
	path, err := filepath.Abs(filepath.Join(dir, module))
	if err != nil {
		panic(err)
	}
	return path
}

// A caller writes a module block.
type caller func(label, module string, inputs ...string) string

func from(dir string) caller {
	return func(label, module string, inputs ...string) string {
		return fmt.Sprintf("module %q {\nsource = %q\n%s\n}\n", label, source(dir, module), strings.Join(inputs, "\n"))
	}
}

// call calls one of the project's modules, and callOld the likeness of the one that it replaces.
var call, callOld = from("../../../modules"), from("testdata")

// outputs passes on outputs of the module "this".
func outputs(names ...string) string {
	var config string
	for _, name := range names {
		config += fmt.Sprintf("output %q {\nvalue = module.this.%[1]s\nsensitive = true\n}\n", name)
	}
	return config
}

// inTurn is harness.OneCLI for a test that needs the sandbox's one Argo CD to itself, and so cannot be parallel.
// A failure stops the caller, since what it left behind would fail the next test too.
func inTurn(t *testing.T, env *harness.Env, name string, usual tools.Tool, test func(*testing.T, *harness.Env, tools.Tool)) {
	for _, cli := range harness.CLIs(usual) {
		if !t.Run(name+"/"+cli.Name, func(t *testing.T) { test(t, env, cli) }) {
			t.FailNow()
		}
	}
}

// webChart has a Deployment named after the release. Its pods restart when the values change.
func webChart(version string) map[string]string {
	return map[string]string{
		"Chart.yaml": "apiVersion: v2\nname: web\nversion: " + version,
		"templates/web.yaml": strings.Replace(harness.Deployment(`"{{ .Release.Name }}"`), "    spec:\n",
			"      annotations: {values: {{ toJson .Values | quote }}, version: {{ .Chart.Version }} }\n    spec:\n", 1),
	}
}

func chartRepo(t *testing.T, env *harness.Env, versions ...string) string {
	t.Helper()
	var charts []sandbox.Chart
	for _, version := range versions {
		chart, err := env.NewChart(t.Context(), webChart(version))
		harness.Check(t, err)
		charts = append(charts, chart)
	}
	return env.ChartRepo(t, sandbox.ServerOptions{}, charts...).URL
}

// rendered returns the "values" or the "version" with which webChart was deployed.
func rendered(t *testing.T, env *harness.Env, namespace, name, what string) string {
	t.Helper()
	return harness.Field(env.Get(t, harness.Deployments, namespace, name), "spec", "template", "metadata", "annotations", what)
}

func awaitHealthy(t *testing.T, env *harness.Env, name string) {
	t.Helper()
	harness.Eventually(t, name+" to be synced and healthy", func() bool {
		app := env.Get(t, harness.Applications, argocd, name)
		return harness.Field(app, "status", "sync", "status") == "Synced" && harness.Field(app, "status", "health", "status") == "Healthy" &&
			harness.Field(app, "metadata", "annotations", "argocd.argoproj.io/refresh") == ""
	})
}

// running describes a namespace's workloads and pods. It changes if any is replaced or starts to roll.
func running(t *testing.T, env *harness.Env, namespace string) string {
	t.Helper()
	var lines []string
	for _, resource := range []schema.GroupVersionResource{harness.Deployments, harness.Deployments.GroupVersion().WithResource("statefulsets"), harness.Pods} {
		list, err := env.Dynamic.Resource(resource).Namespace(namespace).List(t.Context(), metav1.ListOptions{LabelSelector: "!job-name"})
		harness.Check(t, err)
		for _, obj := range list.Items {
			if obj.GetDeletionTimestamp() == nil {
				lines = append(lines, fmt.Sprintln(obj.GetName(), obj.GetUID(), harness.Field(&obj, "spec", "template")))
			}
		}
	}
	if len(lines) < 2 {
		t.Fatalf("no pod runs in %s", namespace)
	}
	return strings.Join(lines, "")
}

func uid(t *testing.T, env *harness.Env, resource schema.GroupVersionResource, namespace, name string) string {
	t.Helper()
	return string(env.Get(t, resource, namespace, name).GetUID())
}

func gone(t *testing.T, env *harness.Env, resource schema.GroupVersionResource, namespace, name string) {
	t.Helper()
	if env.Find(t, resource, namespace, name) != nil {
		t.Errorf("%s %s/%s still exists", resource.Resource, namespace, name)
	}
}

// hasAt compares the whole value at a dotted path with one written in YAML.
func hasAt(t *testing.T, obj *unstructured.Unstructured, path, want string) {
	t.Helper()
	value, _, err := unstructured.NestedFieldNoCopy(obj.Object, strings.Split(path, ".")...)
	harness.Check(t, err)
	text, err := json.Marshal(value)
	harness.Check(t, err)
	var got, wanted any
	harness.Check(t, json.Unmarshal(text, &got))
	harness.Check(t, yaml.Unmarshal([]byte(want), &wanted))
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("%s of %s %s is\n%s\nwant\n%s", path, obj.GetKind(), obj.GetName(), text, want)
	}
}

func inOrder(t *testing.T, result harness.Result, texts ...string) {
	t.Helper()
	rest := result.Output
	for _, text := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("the output lacks %q in that order:\n%s", texts, result.Output)
		}
	}
}
