// Package apps_test drives applications, sets, projects and waits against Argo CD's real controllers.
package apps_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/test/harness"
)

// No commit server runs, so every real hydration fails.
func TestMain(m *testing.M) {
	harness.Main(m, harness.Options{Values: `
controller: {extraArgs: [--hydrator-enabled, "--commit-server=127.0.0.1:1"]}
applicationSet: {extraArgs: [--enable-progressive-syncs]}
`})
}

const (
	argocd = harness.ArgoCDNamespace

	selfHealing = `{ automated = { prune = true, selfHeal = true } }`
	automated   = `{ automated = { prune = true } }`
	noRetries   = `{ automated = { prune = true }, retry = { limit = 0 } }`
	manual      = `{}`
)

// A fixture is one test's corner of a sandbox: a namespace, whose name is also
// that of the test's main application, and a repository.
type fixture struct {
	*harness.Env
	t    *testing.T
	name string
	repo harness.GitRepo
	// shared is the workspace of a story.
	shared *harness.Workspace
}

// parallel returns a fixture in the shared sandbox for a test that disturbs no other.
func parallel(t *testing.T, files map[string]string) *fixture {
	t.Helper()
	t.Parallel()
	return newFixture(t, harness.Shared(t), files)
}

func newFixture(t *testing.T, env *harness.Env, files map[string]string) *fixture {
	t.Helper()
	harness.Eventually(t, "the default project", func() bool { return env.Find(t, harness.Projects, argocd, "default") != nil })
	if files == nil {
		files = map[string]string{"web/web.yaml": harness.Deployment("web")}
	}
	return &fixture{Env: env, t: t, name: env.Namespace(t, "app"), repo: env.GitRepo(t, files)}
}

// An app describes a slipway_application. The zero value is the fixture's main
// one, self-healing, from the folder web.
type app struct {
	label, name, namespace string
	// project and policy are HCL expressions.
	project, policy string
	repo, path      string
	revision        string
	destination     string
	// source and more are further attributes of spec.source and of the resource.
	source, more string
	// timeout is for the create and the update.
	timeout, deleteTimeout string
}

func (f *fixture) hcl(a app) string {
	return fmt.Sprintf(`
resource "slipway_application" %q {
  name      = %q
  namespace = %q
  spec = {
    project     = %s
    destination = { name = "in-cluster", namespace = %q }
    syncPolicy  = %s
    source = {
      repoURL        = %q
      path           = %q
      targetRevision = %q
      %s
    }
  }
  timeouts = { create = %[11]q, update = %[11]q, delete = %[12]q }
  %[13]s
}
`, cmp.Or(a.label, "this"), cmp.Or(a.name, f.name), cmp.Or(a.namespace, argocd), cmp.Or(a.project, `"default"`), cmp.Or(a.destination, f.name),
		cmp.Or(a.policy, selfHealing), cmp.Or(a.repo, f.repo.URL), cmp.Or(a.path, "web"), cmp.Or(a.revision, "main"), a.source,
		cmp.Or(a.timeout, "3m"), cmp.Or(a.deleteTimeout, "3m"), a.more)
}

func (f *fixture) workspace(a app) *harness.Workspace { return f.Terraform(f.t, f.hcl(a)) }

// applied returns a workspace whose application is deployed.
func (f *fixture) applied(a app) *harness.Workspace {
	f.t.Helper()
	ws := f.workspace(a)
	ws.Apply()
	return ws
}

// project returns a slipway_project "this" that allows everything but what the spec's further attributes forbid.
func project(name, more string) string {
	return fmt.Sprintf(`
resource "slipway_project" "this" {
  name = %q
  spec = merge({ sourceRepos = ["*"], destinations = [{ name = "*", namespace = "*" }], sourceNamespaces = ["*"] }, { %s })
}
`, name, more)
}

const inProject = "slipway_project.this.name"

// child returns the manifest of an automated Application for a folder of the repository.
func (f *fixture) child(name, namespace, project, path string) string {
	return fmt.Sprintf(`apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: %s
  namespace: %s
  finalizers: [resources-finalizer.argocd.argoproj.io]
spec:
  project: %s
  source: {repoURL: %q, path: %s, targetRevision: main}
  destination: {name: in-cluster, namespace: %s}
  syncPolicy: {automated: {prune: true, selfHeal: true}}
`, name, namespace, project, f.repo.URL, path, f.name)
}

func (f *fixture) application() *unstructured.Unstructured {
	return f.Find(f.t, harness.Applications, argocd, f.name)
}

func (f *fixture) patchApplication(patch string) {
	f.t.Helper()
	f.Patch(f.t, harness.Applications, argocd, f.name, patch)
}

// await waits until a field of the main application has a value.
func (f *fixture) await(value string, path ...string) {
	f.t.Helper()
	harness.Eventually(f.t, fmt.Sprintf("%s to be %q", strings.Join(path, "."), value), func() bool { return harness.Field(f.application(), path...) == value })
}

// workload waits for a Deployment and returns its UID.
func (f *fixture) workload(name string) string {
	f.t.Helper()
	var uid string
	harness.Eventually(f.t, "Deployment "+name, func() bool {
		uid = harness.Field(f.Find(f.t, harness.Deployments, f.name, name), "metadata", "uid")
		return uid != ""
	})
	return uid
}

// assertUntouched fails unless the Deployment is the same one and is not being deleted.
func (f *fixture) assertUntouched(name, uid string) {
	f.t.Helper()
	live := f.Find(f.t, harness.Deployments, f.name, name)
	if live == nil || string(live.GetUID()) != uid || live.GetDeletionTimestamp() != nil {
		f.t.Fatalf("Deployment %s was deleted or replaced", name)
	}
}

func (f *fixture) assertDeleted(workloads ...string) {
	f.t.Helper()
	for _, name := range workloads {
		if f.Find(f.t, harness.Deployments, f.name, name) != nil {
			f.t.Errorf("Deployment %s is still there", name)
		}
	}
	if f.application() != nil {
		f.t.Error("the application is still there")
	}
}

// setFate decides what becomes of the pods of a workload, once they exist.
func (f *fixture) setFate(workload, fate string) {
	f.t.Helper()
	harness.Eventually(f.t, "a pod of "+workload, func() bool { return f.SetPodFate(f.t.Context(), f.name, "app="+workload, fate) == nil })
}

// timesOut applies a, which must fail with the texts once a short timeout has run out.
func (f *fixture) timesOut(ws *harness.Workspace, a app, texts ...string) {
	f.t.Helper()
	ws.ApplyTimesOut(3*time.Second, func(timeout string) {
		a.timeout = timeout
		ws.Write(f.hcl(a))
	}, texts...)
}

// failsEarly applies, which must fail with the texts and before its timeout.
func failsEarly(t *testing.T, ws *harness.Workspace, texts ...string) harness.Result {
	t.Helper()
	result := ws.ApplyFails(texts...)
	harness.Omits(t, result, "Timed out")
	return result
}

// stuck is a Deployment that turns Degraded within seconds, and recovers if a
// node gets the label pool=<pool>.
func stuck(name, pool string) string {
	manifest := strings.Replace(harness.Deployment(name), "spec:\n  selector:", "spec:\n  progressDeadlineSeconds: 1\n  selector:", 1)
	return manifest + "      nodeSelector: {" + pool + ": \"yes\"}\n"
}

// gated is a Deployment that stays Progressing until openGate.
func gated(name, pool string) string {
	return harness.Deployment(name) + "      nodeSelector: {" + pool + ": \"yes\"}\n"
}

// openGate lets the pods that stuck and gated hold back be scheduled.
func (f *fixture) openGate(pool string) {
	f.t.Helper()
	_, err := f.Kubectl(f.t.Context(), "", "label", "nodes", "--all", pool+"=yes")
	harness.Check(f.t, err)
}

var hook = harness.Hook

func configMap(name, value string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: %q}\ndata: {value: %q}\n", name, value)
}
