package bench_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// A releasedFleet is a fleet that Terraform has deployed at a commit, and takes to others.
type releasedFleet struct {
	fleet
	env *harness.Env
	git harness.GitRepo
	ws  *harness.Workspace
	// first is the commit that it began with.
	first    string
	releases int
}

// newReleasedFleet lets a single application wait for itself, and puts more under one slipway_wait.
func newReleasedFleet(b *testing.B, size int) *releasedFleet {
	b.Helper()
	env := harness.Fresh(b, harness.Options{})
	f := &releasedFleet{fleet: newFleet(b, env, 0, 0), env: env, git: env.GitRepo(b, nil)}
	f.size, f.repo = size, f.git.URL
	f.ws = contender{config: fmt.Sprintf(`
variable "revision" {}
variable "on_failure" { default = "rollback" }
resource "slipway_application" "app" {
  for_each   = local.apps
  name       = each.key
  spec       = merge(each.value, { source = merge(each.value.source, { targetRevision = var.revision }) })
  wait       = %t
  on_failure = var.on_failure
}`, size == 1) + when(size > 1, waitForAll)}.workspace(b, env, f.fleet)
	f.first = f.commit(b, "")
	f.ws.Apply("-var=revision=" + f.first)
	return f
}

// commit gives each application a new image, and the manifests in more.
func (f *releasedFleet) commit(b *testing.B, more string) string {
	b.Helper()
	f.releases++
	files := map[string]string{}
	for i := range f.size {
		files[appName(i)+"/web.yaml"] = harness.Deployment(appName(i), fmt.Sprint("app:", f.releases)) + "---\n" + more
	}
	return f.git.Commit(b, files)
}

func BenchmarkRollback(b *testing.B) {
	for _, phase := range []string{"PostSync", "PreSync"} {
		b.Run(phase, func(b *testing.B) {
			table := newTable(b, "From the first failure of a "+phase+" hook to ready again, median of 9", "")
			f, hook := newReleasedFleet(b, 1), harness.Hook("check", phase, sandbox.PodFail)
			for range 9 {
				least := f.rollBackPlainly(b, f.commit(b, hook))
				ready, ended := f.rollBack(b, f.commit(b, hook))
				table.add(floor, result{wall: least})
				table.add("rollback, until Argo CD says so", result{wall: ready})
				table.add("rollback, until the apply ends", result{wall: ended})
				table.add("what that adds to the floor", result{wall: ended - least})
			}
		})
	}
}

// rollBackPlainly is the floor. One write drops the failing sync, restores the spec and asks for a sync without hooks.
func (f *releasedFleet) rollBackPlainly(b *testing.B, bad string) time.Duration {
	b.Helper()
	events := watchApplications(b, f.env)
	const source = `{"op": "replace", "path": "/spec/source/targetRevision", "value": %[1]q}`
	patch := func(operations, revision string) {
		_, err := applications(f.env).Patch(b.Context(), appName(0), types.JSONPatchType, fmt.Appendf(nil, "["+operations+"]", revision), metav1.PatchOptions{})
		harness.Check(b, err)
	}
	patch(source, bad)
	failed := timeOf(b, events, hookFailedAt(bad))
	patch(source+`, {"op": "remove", "path": "/status/operationState"},
		{"op": "add", "path": "/operation", "value": {"sync": {"revision": %[1]q, "prune": true, "syncStrategy": {"apply": {}}}}}`, f.first)
	took := timeOf(b, events, readyAt(f.first)).Sub(failed)
	f.assertRunsTheFirst(b)
	return took
}

// rollBack returns the times from the failure until the Application is ready again, and until the apply ends.
func (f *releasedFleet) rollBack(b *testing.B, bad string) (ready, ended time.Duration) {
	b.Helper()
	events := watchApplications(b, f.env)
	apply := f.ws.StartApply("-var=revision=" + bad)
	failed := timeOf(b, events, hookFailedAt(bad))
	ready = timeOf(b, events, readyAt(f.first)).Sub(failed)
	apply.MustFail("was rolled back, and is ready again")
	ended = time.Since(failed)
	f.assertRunsTheFirst(b)
	return ready, ended
}

func (f *releasedFleet) assertRunsTheFirst(b *testing.B) {
	b.Helper()
	harness.Says(b, harness.Result{Output: harness.Field(f.env.Get(b, harness.Deployments, workloads, appName(0)), "spec", "template")}, "image:app:1 ")
	assertWorkloads(b, f.env, 1)
}

// timeOf returns when an event comes that meets the condition.
func timeOf(b *testing.B, events <-chan watch.Event, condition func(watch.Event) bool) time.Time {
	b.Helper()
	for limit := time.After(2 * time.Minute); ; {
		select {
		case event, open := <-events:
			if !open {
				b.Fatal("the watch ended early")
			}
			if condition(event) {
				return time.Now()
			}
		case <-limit:
			b.Fatal("the application did not get there")
		}
	}
}

func hookFailedAt(revision string) func(watch.Event) bool {
	return func(event watch.Event) bool {
		synced, _, _ := unstructured.NestedMap(event.Object.(*unstructured.Unstructured).Object, "status", "operationState", "syncResult")
		resources, _ := synced["resources"].([]any)
		return synced["revision"] == revision && slices.ContainsFunc(resources, func(r any) bool { return r.(map[string]any)["hookPhase"] == "Failed" })
	}
}

// readyAt also asks that automated sync is on and that the last sync has succeeded, so that nothing is left to mend.
func readyAt(revision string) func(watch.Event) bool {
	return func(event watch.Event) bool {
		app := event.Object.(*unstructured.Unstructured)
		return turnedHealthy(event) && harness.Field(app, "status", "sync", "revision") == revision &&
			harness.Field(app, "status", "operationState", "phase") == "Succeeded" && harness.Field(app, "spec", "syncPolicy", "automated") != ""
	}
}

func BenchmarkUpdate(b *testing.B) {
	for _, c := range []struct{ size, pairs int }{{1, 21}, {100, 5}} {
		b.Run(fmt.Sprint(c.size), func(b *testing.B) {
			table := newTable(b, fmt.Sprintf("A successful update of %d applications, median of %d", c.size, c.pairs), "keep")
			f, order := newReleasedFleet(b, c.size), []string{"keep", "rollback"}
			for range c.pairs {
				took := map[string]result{}
				for _, onFailure := range order {
					took[onFailure] = timeTerraform(b, f.env, f.ws, "apply", "-auto-approve", "-var=revision="+f.commit(b, ""), "-var=on_failure="+onFailure)
					assertWorkloads(b, f.env, c.size)
					table.add(onFailure, took[onFailure])
				}
				table.add("what rollback adds", took["rollback"].minus(took["keep"]))
				slices.Reverse(order) // So that neither always finds what the other has left.
			}
		})
	}
}
