package bench_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/slipway-cd/slipway/test/harness"
)

func BenchmarkFleet(b *testing.B) {
	const size, readySeconds = 100, 10
	destroy := newTable(b, "Destroy 100 applications, with cascade", "kubectl_manifest")
	apply := newTable(b, "Apply 100 applications that each need 10 s to be ready", "kubectl_manifest")
	run := func(name string, work func(b *testing.B, env *harness.Env, f fleet)) {
		b.Run(name, func(b *testing.B) {
			env := harness.Fresh(b, harness.Options{})
			work(b, env, newFleet(b, env, size, readySeconds))
		})
	}

	plainly := func(b *testing.B, env *harness.Env, f fleet) {
		apply.add(floor, f.plainly(b, env, func(i int) error {
			_, err := applications(env).Create(b.Context(), f.application(i), metav1.CreateOptions{})
			return err
		}, turnedHealthy))
		destroy.add(floor, f.plainly(b, env, func(i int) error {
			return applications(env).Delete(b.Context(), appName(i), metav1.DeleteOptions{})
		}, func(event watch.Event) bool { return event.Type == watch.Deleted }))
	}
	runTerraform := func(c contender) {
		run(c.name, func(b *testing.B, env *harness.Env, f fleet) {
			ws := c.workspace(b, env, f)
			apply.add(c.name, timeTerraform(b, env, ws, c.args("apply", "-auto-approve")...))
			assertWorkloads(b, env, size)
			destroy.add(c.name, timeTerraform(b, env, ws, c.args("destroy", "-auto-approve")...))
			assertWorkloads(b, env, 0)
		})
	}
	up := func(b *testing.B, env *harness.Env, f fleet) {
		dir := b.TempDir()
		f.each(b, func(i int) error {
			text, _ := json.Marshal(f.application(i))
			return os.WriteFile(filepath.Join(dir, appName(i)+".json"), text, 0o600)
		})
		apply.add("slipway up", timeSlipway(b, env, env.Admin, "up", "--skip-install", dir))
		assertWorkloads(b, env, size)
	}

	// These three differ by little more than two runs of one do, so they take turns.
	for range 3 {
		run(floor, plainly)
		run("slipway_up", up)
		runTerraform(slipwayWait)
	}
	for _, c := range []contender{slipwayApplication(true), kubectlManifest, kubectlManifest.atParallelism(size), kubernetesManifest} {
		runTerraform(c)
	}
}

// assertWorkloads keeps a contender from winning by returning early.
func assertWorkloads(b *testing.B, env *harness.Env, want int) {
	b.Helper()
	list, err := env.Kube.AppsV1().Deployments(workloads).List(b.Context(), metav1.ListOptions{})
	harness.Check(b, err)
	available := 0
	for _, deployment := range list.Items {
		available += int(deployment.Status.AvailableReplicas)
	}
	if len(list.Items) != want || available != want {
		b.Errorf("there are %d Deployments, of which %d are available; want %d", len(list.Items), available, want)
	}
}

func BenchmarkLatency(b *testing.B) {
	table := newTable(b, "From Argo CD turning healthy to the apply returning, median of 9", "kubectl_manifest")
	for _, c := range []contender{slipwayApplication(true), kubectlManifest} {
		b.Run(c.name, func(b *testing.B) {
			env := harness.Fresh(b, harness.Options{})
			ws := c.workspace(b, env, newFleet(b, env, 1, 3))
			events := watchApplications(b, env)
			table.add(c.name, median(9, func() result {
				apply := ws.StartApply()
				for event := range events {
					if turnedHealthy(event) {
						break
					}
				}
				healthy := time.Now()
				apply.MustSucceed()
				late := time.Since(healthy)
				ws.Destroy()
				for event := range events {
					if event.Type == watch.Deleted {
						break
					}
				}
				return result{wall: late}
			}))
		})
	}
}

func BenchmarkFailure(b *testing.B) {
	table := newTable(b, "How soon an apply ends, median of 3", "")
	env := harness.Fresh(b, harness.Options{})
	f := newFleet(b, env, 1, 500)

	table.add("after Ctrl-C during a wait", median(3, func() result {
		ws, events := slipwayApplication(true).workspace(b, env, f), watchApplications(b, env)
		seen := func(app *unstructured.Unstructured) string {
			return harness.Field(app, "metadata", "annotations", "slipway-cd.io/write")
		}
		before := seen(env.Find(b, harness.Applications, argocd, appName(0)))
		apply := ws.StartApply()
		for event := range events {
			if app := event.Object.(*unstructured.Unstructured); seen(app) != before && harness.Field(app, "metadata", "annotations", "argocd.argoproj.io/refresh") == "" {
				break
			}
		}
		pressed := time.Now()
		if output := apply.Interrupt(); !output.Contains("marked unfinished") {
			b.Fatal(output.Output)
		}
		return result{wall: time.Since(pressed)}
	}))
	f.repo += "-missing"
	table.add("with a repository that does not exist", median(3, func() result {
		return result{wall: slipwayApplication(true).workspace(b, env, f).ApplyFails("repository not found").Duration}
	}))
}
