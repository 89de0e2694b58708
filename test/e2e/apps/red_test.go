package apps_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// These tests are about a failure that must come early, name its cause, or not come at all.

// withMetadata adds to the metadata of a configMap.
func withMetadata(manifest, more string) string {
	return strings.Replace(manifest, "metadata: {", "metadata: {"+more+", ", 1)
}

func TestAPruneMayBeSlowOrNeedConfirmation(t *testing.T) {
	stays, slow := configMap("stays", "1"), withMetadata(configMap("slow", "1"), "finalizers: [example.com/cleanup]")
	f := parallel(t, map[string]string{
		"web/stays.yaml": stays, "web/slow.yaml": slow, "web/guarded.yaml": withMetadata(configMap("guarded", "1"), "annotations: {argocd.argoproj.io/sync-options: Prune=confirm}"),
		"slow/stays.yaml": stays, "slow/slow.yaml": slow, "last/stays.yaml": stays,
	})
	ws := f.applied(app{policy: automated})
	ws.Write(f.hcl(app{policy: automated, path: "slow"}))
	failsEarly(t, ws, "Prune=confirm", "ConfigMap "+f.name+"/guarded")

	t.Log("putting the resource back ends the sync that would delete it")
	ws.Write(f.hcl(app{policy: automated}))
	ws.Apply()
	f.Get(t, harness.ConfigMaps, f.name, "guarded")

	t.Log("the command in the error confirms it")
	ws.Write(f.hcl(app{policy: automated, path: "slow"}))
	f.Shell(t, regexp.MustCompile(`kubectl .*`).FindString(failsEarly(t, ws, "Prune=confirm").Output)).MustSucceed()
	ws.Apply()
	if f.Find(t, harness.ConfigMaps, f.name, "guarded") != nil {
		t.Error("the confirmed resource is still there")
	}

	t.Log("a pruned resource is waited for until it has gone")
	f.timesOut(ws, app{policy: automated, path: "last"}, "waiting for pruned resources to go", "held by the finalizer example.com/cleanup")
	ws.Write(f.hcl(app{policy: automated, path: "last", more: `labels = { attempt = "2" }`}))
	apply := ws.StartApply()
	f.await("2", "metadata", "labels", "attempt")
	f.Patch(t, harness.ConfigMaps, f.name, "slow", "metadata: {finalizers: null}")
	apply.MustSucceed()
}

func TestWhatNoRetryCanMendDoesNotSitOutTheRetries(t *testing.T) {
	frozen := func(value string) string { return configMap("frozen", value) + "immutable: true\n" }
	f := parallel(t, map[string]string{
		"web/frozen.yaml": frozen("1"), "next/frozen.yaml": frozen("2"), "next/fine.yaml": configMap("fine", "1"), "invalid/bad.yaml": configMap("Not_A_Name", ""),
	})
	ws := f.applied(app{})
	ws.Write(f.hcl(app{path: "next"}) + f.hcl(app{label: "invalid", name: f.name + "-invalid", path: "invalid"}))
	failsEarly(t, ws, "it changes a field that cannot be changed", "The sync did apply ConfigMap "+f.name+"/fine", "the API server calls a manifest invalid", "Not_A_Name")
	harness.Equal(t, "Argo CD's own sync", harness.Field(f.application(), "status", "operationState", "phase"), "Running")
}

func TestARolloutThatIsSwitchedOffIsNamed(t *testing.T) {
	f := parallel(t, map[string]string{"one/a.yaml": configMap("one", "1")})
	failsEarly(t, f.Terraform(t, f.rollingSet("one")), "progressive syncs are switched off", "applicationsetcontroller.enable.progressive.syncs")
}

func TestAClusterThatIsNotReconciledIsNamed(t *testing.T) {
	f := parallel(t, nil)
	f.Apply(t, argocd, fmt.Sprintf(`
apiVersion: v1
kind: Secret
metadata: {name: %[1]s, labels: {argocd.argoproj.io/secret-type: cluster}, annotations: {argocd.argoproj.io/skip-reconcile: "1"}}
stringData: {name: %[1]s, server: "https://127.0.0.1:1/%[1]s", config: "{}"}`, f.name))
	t.Cleanup(func() { f.Delete(t, harness.Secrets, argocd, f.name) })
	ws := f.Terraform(t, strings.Replace(f.hcl(app{more: `on_destroy = "orphan"`}), "in-cluster", f.name, 1))
	failsEarly(t, ws, "the Secret argocd/"+f.name+" of its destination has the annotation argocd.argoproj.io/skip-reconcile")
	f.Delete(t, harness.Applications, argocd, f.name)
}

func TestATimeoutDuringAnOutageBlamesTheOutage(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": configMap("web", "1"), "web/hook.yaml": hook("migrate", "PreSync", sandbox.PodHold)})
	f.applied(app{more: "wait = false"})
	f.setFate("migrate", sandbox.PodHold)
	// The watch stays open and hears nothing, as when packets are dropped. A timeout that runs out too early is tried again, longer.
	for timeout := 8 * time.Second; ; timeout *= 2 {
		proxy := f.Proxy(t)
		wait := f.StartSlipway(t, "wait", f.name, "--kubeconfig", proxy.Kubeconfig, "--timeout", timeout.String())
		harness.Eventually(t, "the wait to see the sync", func() bool { return strings.Contains(wait.Output(), "a sync is running") || !wait.Running() })
		proxy.SetHook(func(sandbox.Request) sandbox.Fault { return sandbox.Fault{Status: http.StatusServiceUnavailable} })
		_, verdict, _ := strings.Cut(wait.Wait().Output, "Timed out")
		if result := (harness.Result{Output: verdict}); result.Contains("The cluster could not be read in the end") {
			harness.Says(t, result, "its state is unknown")
			harness.Omits(t, result, "a sync is running")
			return
		} else if timeout > time.Minute {
			t.Fatalf("the outage is not named: %s", verdict)
		}
	}
}
