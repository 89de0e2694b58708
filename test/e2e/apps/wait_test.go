package apps_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-cd/slipway/test/harness"
)

func TestRetriesAfterATimeoutOrAnInterruptDeleteNothing(t *testing.T) {
	pool := harness.Name("pool")
	f := parallel(t, map[string]string{"web/web.yaml": gated("web", pool), "next/web.yaml": gated("web", pool+"-next")})
	ws := f.workspace(app{})
	f.timesOut(ws, app{}, "Timed out", "marked unfinished")
	workload, application := f.workload("web"), f.application().GetUID()

	ws.Write(f.hcl(app{more: `labels = { attempt = "2" }`}))
	proxy := f.Proxy(t)
	ws.UseKubeconfig(proxy.Kubeconfig)
	apply := ws.StartApply()
	// The write is stored a moment before the provider learns so. Only the watch shows that the wait has begun.
	awaitRequests(t, proxy, "watch", 1)
	harness.Equal(t, "the label", harness.Field(f.application(), "metadata", "labels", "attempt"), "2")
	harness.Says(t, apply.Interrupt(), "Interrupted", "marked unfinished")

	f.openGate(pool)
	ws.Apply()
	ws.AssertEmptyPlan()

	// An update that is killed saves no state, and the live spec already matches the configuration.
	ws.Write(f.hcl(app{path: "next", more: `labels = { attempt = "2" }`}))
	apply = ws.StartApply()
	f.await("next", "spec", "source", "path")
	apply.Kill()
	harness.Says(t, ws.Plan(), "An update is pending", "1 to change, 0 to destroy")
	f.openGate(pool + "-next")
	ws.Apply()
	ws.AssertEmptyPlan()

	f.assertUntouched("web", workload)
	harness.Equal(t, "the application's UID", string(f.application().GetUID()), string(application))
}

// Argo CD does not compare an application again when only one of its CRDs changes.
func TestAWaitNoticesThatACRDHasBecomeEstablished(t *testing.T) {
	group := harness.Name("late") + ".example.com"
	definition := func(kind string) string {
		return fmt.Sprintf(`---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[2]s.%[3]s}, spec: {
  group: %[3]s, scope: Namespaced, names: {kind: %[1]s, plural: %[2]s, shortNames: [contested]},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}`, kind, strings.ToLower(kind)+"s", group)
	}
	f := parallel(t, map[string]string{"web/crd.yaml": definition("Thing")})
	f.Apply(t, "", definition("Holder"))
	f.applied(app{more: "wait = false"})
	f.await("Succeeded", "status", "operationState", "phase")

	wait := f.StartSlipway(t, "wait", f.name)
	harness.Eventually(t, "the wait to see the contested name", func() bool { return strings.Contains(wait.Output(), "it is Degraded") })
	f.Delete(t, schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"}, "", "holders."+group)
	wait.MustSucceed()
}

func TestOneWaitCoversAFleetAndRunsAgainAfterAnUpdate(t *testing.T) {
	f := parallel(t, map[string]string{"a/a.yaml": configMap("a", "1"), "b/b.yaml": configMap("b", "1"), "c/c.yaml": configMap("c", "1"), "d/d.yaml": configMap("d", "1")})
	fleet := func(pathA, pathB string) string {
		return f.hcl(app{label: "a", name: f.name + "-a", path: pathA, more: "wait = false"}) +
			f.hcl(app{label: "b", name: f.name + "-b", path: pathB, more: "wait = false"}) +
			f.hcl(app{label: "c", name: f.name + "-c", path: "c", policy: manual, more: "wait = false\nsync = \"always\""}) +
			f.set("d", folders("d"), "wait = false") + `
resource "slipway_wait" "all" {
  applications     = [slipway_application.a.ref, slipway_application.b.ref, slipway_application.c.ref]
  application_sets = [slipway_application_set.d.ref]
  timeouts         = { create = "3m", update = "3m" }
}`
	}
	proxy := f.Proxy(t)
	ws := f.Terraform(t, fleet("a", "b"))
	ws.UseKubeconfig(proxy.Kubeconfig)
	ws.Apply()
	for _, name := range []string{"a", "b", "c", "d"} {
		f.Get(t, harness.ConfigMaps, f.name, name)
	}
	if counts := proxy.Requests().Counts(); counts["watch applications"] != 1 || counts["watch applicationsets"] != 1 {
		t.Errorf("want one watch a kind, got %v", counts)
	}
	ws.AssertEmptyPlan()

	ws.Write(fleet("later-a", "later-b"))
	failsEarly(t, ws, f.name+"-a is not ready", f.name+"-b is not ready", "of 4 applications are not ready", "The next apply waits again")
	f.repo.Commit(t, map[string]string{"later-a/a.yaml": configMap("a", "2"), "later-b/b.yaml": configMap("b", "2")})
	harness.Says(t, ws.Apply(), "0 added, 1 changed, 0 destroyed")
	harness.Equal(t, "the updated value", harness.Field(f.Get(t, harness.ConfigMaps, f.name, "b"), "data", "value"), "2")

	before := len(proxy.Requests())
	ws.Destroy("-target=slipway_wait.all")
	for _, request := range proxy.Requests()[before:] {
		if request.IsWrite() {
			t.Errorf("destroying the wait wrote %s", request.URI)
		}
	}
}

func TestAWaitTakesASelectorNamesAndCriteria(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web") + "  paused: true\n"})
	f.Apply(t, argocd, strings.Replace(f.child(f.name, argocd, "default", "web"), "metadata:\n", "metadata:\n  labels: {team: "+f.name+"}\n", 1))
	wait := func(timeout, more string) string {
		return fmt.Sprintf("resource \"slipway_wait\" \"this\" {\nselector = { team = %q }\ntimeouts = { create = %q }\n%s\n}", f.name, timeout, more)
	}
	f.await("Suspended", "status", "health", "status")
	ws := f.Terraform(t, "")
	ws.ApplyTimesOut(3*time.Second, func(timeout string) { ws.Write(wait(timeout, "min_count = 2\nnames = [\""+f.name+"-c\"]")) },
		"Timed out", "matches 1 application", "at least 2", "it is Suspended", f.name+"-c is not ready: it does not exist yet")
	ws.Write(wait("3m", "wait_for = { allow_suspended = true }"))
	ws.Apply()
}
