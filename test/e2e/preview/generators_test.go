package preview_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/generate"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/test/harness"
)

// The test is not parallel, because its clusters would reach the sets of other tests.
func TestGeneratedApplicationsAreTheSetControllers(t *testing.T) {
	w := newGeneratorWorld(t)
	text, err := os.ReadFile("testdata/generators.yaml")
	harness.Check(t, err)
	specs, err := values.Parse(strings.ReplaceAll(string(text), "$REPO", w.repo))
	harness.Check(t, err)
	sets := map[string]*kube.Object{}
	for name, spec := range specs {
		sets[name] = w.createSet(t, name, spec.(map[string]any))
	}
	for name, set := range sets {
		t.Run(name, func(t *testing.T) {
			generated, err := generate.Applications(t.Context(), set, w, w.version)
			if strings.HasPrefix(name, "invalid-") {
				_, invalid := errors.AsType[*generate.InvalidError](err)
				if refusal := w.settled(t, set); !invalid || refusal == "" {
					t.Fatalf("Slipway says %v, and the controller %q", err, refusal)
				}
				return
			}
			if err != nil || len(generated) == 0 {
				t.Fatalf("Slipway generates nothing: %v", err)
			}
			harness.Equal(t, "the controller's error", w.settled(t, set), "")
			live := w.applicationsOf(t, set)
			harness.Equal(t, "the applications", decidedBySet(t, generated), decidedBySet(t, live))
			harness.Check(t, generate.Reproduces(set, generated, live))
		})
	}
	t.Run("update", w.checkUpdate)
}

// checkUpdate holds Plan to what the controller makes of applications that someone has edited.
func (w *generatorWorld) checkUpdate(t *testing.T) {
	spec, err := values.Parse(`
generators: [{list: {elements: [{id: a}, {id: b}, {id: c}]}}]
preservedFields: {labels: [kept]}
ignoreApplicationDifferences:
  - {jsonPointers: [/spec/source/targetRevision], jqPathExpressions: [".spec.sources[].path"]}
  - {name: gen-update-a, jqPathExpressions: ['.spec.source.helm.parameters[] | select(.name == "tag")']}
  - {name: gen-update-b, jqPathExpressions: ['.spec.info[] | select(.name == "edited")']}
template:
  metadata: {name: "{{id}}"}
  spec: {info: [{name: release, value: "1"}], source: {helm: {parameters: [{name: size, value: s}]}}}`)
	harness.Check(t, err)
	set := w.createSet(t, "update", spec)
	harness.Equal(t, "the controller's error", w.settled(t, set), "")
	w.Patch(t, harness.Applications, argocd, "gen-update-a", `
metadata: {labels: {kept: x}}
spec: {source: {targetRevision: edited, helm: {parameters: [{name: size, value: s}, {name: tag, value: edited}]}}}`)
	w.Patch(t, harness.Applications, argocd, "gen-update-b", `spec: {info: [{name: release, value: "1"}, {name: edited, value: x}]}`)
	live := w.applicationsOf(t, set)
	generated, err := generate.Applications(t.Context(), set, w, w.version)
	harness.Check(t, err)
	harness.Check(t, generate.Reproduces(set, generated, live))

	w.Patch(t, harness.ApplicationSets, argocd, set.GetName(), `spec:
  generators: [{list: {elements: [{id: a}, {id: b}, {id: d}]}}]
  template: {spec: {info: [{name: release, value: "2"}], source: {targetRevision: next}}}`)
	set = w.Get(t, harness.ApplicationSets, argocd, set.GetName())
	generated, err = generate.Applications(t.Context(), set, w, w.version)
	harness.Check(t, err)
	steps, err := generate.Plan(set, generated, live, nil)
	harness.Check(t, err)
	var planned []*kube.Object
	for _, step := range steps {
		if step.Next != nil {
			planned = append(planned, step.Next)
		}
	}
	// The controller deletes last.
	harness.Eventually(t, "the controller to delete an application", func() bool {
		return !slices.ContainsFunc(w.applicationsOf(t, set), func(app *kube.Object) bool { return app.GetName() == "gen-update-c" })
	})
	harness.Equal(t, "the applications", decidedBySet(t, planned), decidedBySet(t, w.applicationsOf(t, set)))
}

// generatorWorld answers from the test's own files and the sandbox's Secrets.
type generatorWorld struct {
	*harness.Env
	version *semver.Version
	repo    string
	files   map[string]string
}

func newGeneratorWorld(t *testing.T) *generatorWorld {
	w := &generatorWorld{Env: harness.Shared(t), files: map[string]string{
		"apps/Web_1/config.yaml": "id: web\nsize: 10000000\nnone: null\ndb: {hosts: [a, b], tls: yes}\n",
		"apps/many/config.yaml":  "[{id: first}, {id: second, path: own}]",
		"apps/old/config.yaml":   "id: old",
		"Empty.json":             "",
		"none.json":              "[]",
	}}
	w.version, w.repo = semver.MustParse(w.ArgoCDVersion()), w.GitRepo(t, w.files).URL
	harness.Eventually(t, "the default project", func() bool { return w.Find(t, harness.Projects, argocd, "default") != nil })
	for _, c := range []struct{ id, name, folder string }{{"one", "Gen One", "Web_1"}, {"two", "gen-two", "many"}} {
		w.Apply(t, argocd, fmt.Sprintf(`
apiVersion: v1
kind: Secret
metadata:
  name: gen-%[1]s
  labels: {argocd.argoproj.io/secret-type: cluster, gen: %[1]s}
  annotations: {region: north, folder: %[3]s}
stringData: {name: %[2]s, server: "%[4]s/%[1]s", project: default}`, c.id, c.name, c.folder, w.Host))
		t.Cleanup(func() { w.Delete(t, harness.Secrets, argocd, "gen-"+c.id) })
	}
	t.Cleanup(func() { w.removeApplications(t) })
	// The controller's first verdict on a set is final only once its cache holds the clusters.
	spec, err := values.Parse(`{generators: [{clusters: {selector: {matchExpressions: [{key: gen, operator: Exists}]}}}], template: {metadata: {name: "{{nameNormalized}}"}}}`)
	harness.Check(t, err)
	probe := w.createSet(t, "probe", spec)
	harness.Eventually(t, "the controller to see both clusters", func() bool { return len(w.applicationsOf(t, probe)) == 2 })
	return w
}

// removeApplications takes the finalizers off the test's applications, as no controller will, and deletes them.
func (w *generatorWorld) removeApplications(t *testing.T) {
	ctx, client := context.WithoutCancel(t.Context()), w.Dynamic.Resource(harness.Applications).Namespace(argocd)
	harness.Eventually(t, "the generated applications to go", func() bool {
		list, err := client.List(ctx, metav1.ListOptions{})
		harness.Check(t, err)
		left := slices.DeleteFunc(list.Items, func(app kube.Object) bool {
			return fieldpath.Keys("spec", "source", "repoURL").Text(app.Object) != w.repo
		})
		for _, app := range left {
			// What fails here is tried again.
			_, _ = client.Patch(ctx, app.GetName(), types.MergePatchType, []byte(`{"metadata": {"finalizers": null}}`), metav1.PatchOptions{})
			_ = client.Delete(ctx, app.GetName(), metav1.DeleteOptions{})
		}
		return len(left) == 0
	})
}

func (w *generatorWorld) Clusters(ctx context.Context) ([]generate.Cluster, error) {
	secrets, err := w.Kube.CoreV1().Secrets(argocd).List(ctx, metav1.ListOptions{LabelSelector: "argocd.argoproj.io/secret-type=cluster"})
	if err != nil {
		return nil, err
	}
	clusters := []generate.Cluster{{Name: "in-cluster", Server: "https://kubernetes.default.svc", Implicit: true}}
	for _, s := range secrets.Items {
		clusters = append(clusters, generate.Cluster{
			Name: string(s.Data["name"]), Server: string(s.Data["server"]), Project: string(s.Data["project"]), Labels: s.Labels, Annotations: s.Annotations,
		})
	}
	return clusters, nil
}

func (w *generatorWorld) GitDirectories(context.Context, string, string, string) ([]string, error) {
	return []string{"apps", "apps/Web_1", "apps/many", "apps/old"}, nil
}

func (w *generatorWorld) GitFiles(_ context.Context, _, _, _, pattern string) (map[string][]byte, error) {
	found := map[string][]byte{}
	for name, content := range w.files {
		if match, _ := path.Match(pattern, name); match {
			found[name] = []byte(content)
		}
	}
	return found, nil
}

// createSet returns the set as it is stored, without the fields that this Argo CD lacks.
// The application controller skips its applications, so they cost next to nothing.
func (w *generatorWorld) createSet(t *testing.T, name string, spec map[string]any) *kube.Object {
	t.Helper()
	name = "gen-" + name
	base, err := values.Parse(fmt.Sprintf(`template:
  metadata: {annotations: {argocd.argoproj.io/skip-reconcile: "true"}}
  spec: {project: default, destination: {name: in-cluster, namespace: default}, source: {repoURL: %q, path: apps}}`, w.repo))
	harness.Check(t, err)
	spec = values.Merge(base, spec)
	namePath := []string{"template", "metadata", "name"}
	harness.Check(t, unstructured.SetNestedField(spec, name+"-"+fieldpath.Keys(namePath...).Text(spec), namePath...))
	set, err := w.Dynamic.Resource(harness.ApplicationSets).Namespace(argocd).Create(t.Context(), &kube.Object{Object: map[string]any{
		"apiVersion": kube.ApplicationSet.APIVersion(), "kind": kube.ApplicationSet.Name, "metadata": map[string]any{"name": name}, "spec": spec,
	}}, metav1.CreateOptions{})
	harness.Check(t, err)
	t.Cleanup(func() { w.Delete(t, harness.ApplicationSets, argocd, name) })
	return set
}

// settled waits for the controller's first verdict on a set, and returns its error or "".
func (w *generatorWorld) settled(t *testing.T, set *kube.Object) (refusal string) {
	t.Helper()
	harness.Eventually(t, "the controller to act on "+set.GetName(), func() bool {
		conditions, _, _ := unstructured.NestedSlice(w.Get(t, harness.ApplicationSets, argocd, set.GetName()).Object, "status", "conditions")
		return slices.ContainsFunc(conditions, func(item any) bool {
			condition := item.(map[string]any)
			if condition["type"] == "ErrorOccurred" && condition["status"] == "True" {
				refusal = fmt.Sprint(condition["message"])
			}
			return refusal != "" || condition["type"] == "ResourcesUpToDate" && condition["status"] == "True"
		})
	})
	return refusal
}

// applicationsOf lists a set's applications that are not being deleted.
func (w *generatorWorld) applicationsOf(t *testing.T, set *kube.Object) (apps []*kube.Object) {
	t.Helper()
	list, err := w.Dynamic.Resource(harness.Applications).Namespace(argocd).List(t.Context(), metav1.ListOptions{})
	harness.Check(t, err)
	for _, app := range list.Items {
		if owner, _ := graph.GeneratedBy(&app); owner.Name == set.GetName() && app.GetDeletionTimestamp() == nil {
			apps = append(apps, &app)
		}
	}
	return apps
}

// decidedBySet returns, as YAML, all that a set decides about its applications.
func decidedBySet(t *testing.T, apps []*kube.Object) string {
	t.Helper()
	all := map[string]any{}
	for _, app := range apps {
		metadata := maps.Clone(app.Object["metadata"].(map[string]any))
		for _, key := range []string{"uid", "resourceVersion", "generation", "creationTimestamp", "managedFields"} {
			delete(metadata, key)
		}
		all[app.GetName()] = []any{metadata, schema.Clean(schema.Application, app.Object["spec"].(map[string]any))}
	}
	text, err := yaml.Marshal(all)
	harness.Check(t, err)
	return string(text)
}
