package install_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func (s *site) awaitRevision(number, status string) {
	s.t.Helper()
	harness.Eventually(s.t, "revision "+number+" to be "+status, func() bool { return s.release().History()[number] == status })
}

func TestAKilledInstallAndAKilledUpgradeAreCarriedOn(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	// The timeouts are far less than another tool's pending revision would be given.
	closeGate := func() (open func()) {
		selector, open := s.closedGate()
		s.configure(`{ server = { nodeSelector = `+selector+` } }`, `timeouts = { create = "3m", update = "3m" }`)
		return open
	}
	open, apply := closeGate(), s.StartApply()
	harness.Eventually(t, "the server to be created", func() bool { return s.env.Find(t, harness.Deployments, s.name, s.name+"-server") != nil })
	uid := s.release().Get(harness.Deployments, s.name+"-server", "metadata", "uid")
	apply.Kill()
	s.release().WantHistory("pending-install")
	open()
	s.Apply()
	s.wantReady()
	s.release().WantHistory("superseded", "deployed")
	harness.Equal(t, "the server's UID", s.release().Get(harness.Deployments, s.name+"-server", "metadata", "uid"), uid)

	open, apply = closeGate(), s.StartApply()
	s.awaitRevision("3", "pending-upgrade")
	apply.Kill()
	open()
	harness.Says(t, s.Apply(), `"locked" ->`)
	s.wantReady()
	s.release().WantHistory("superseded", "superseded", "failed", "deployed")
}

func TestStateOutlastsFaultsButNotTheInstallation(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	hookAccount, proxy := s.name+"-redis-secret-init", s.env.Proxy(t)
	s.UseKubeconfig(proxy.Kubeconfig)
	s.configure("")
	s.Apply()

	proxy.SetHook(func(sandbox.Request) sandbox.Fault { return sandbox.Fault{Status: http.StatusNotFound} })
	s.Start("apply", "-refresh-only", "-auto-approve").MustFail("Cannot read Argo CD's installation")

	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.Verb == "delete" && r.Resource == "serviceaccounts" && r.Name == hookAccount {
			return sandbox.Fault{Status: http.StatusForbidden}
		}
		return sandbox.Fault{}
	})
	s.DestroyFails("Cannot remove Argo CD", hookAccount)
	s.release().WantHistory()
	harness.Equal(t, "state", s.stored("id"), s.name+"/"+s.name)
	proxy.SetHook(nil)
	harness.Says(t, s.Plan(), address+" will be updated in-place", `"absent" ->`)

	// Without the record, nothing says that a removal is under way.
	s.env.Delete(t, harness.ConfigMaps, s.name, "slipway-installation")
	harness.Says(t, s.Plan(), address+" will be created")
}

func TestWhatDoesNotStartIsNamedWithItsReason(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	// An interrupt ends a wait just as its timeout does, and can be sent when the cause is there to be seen.
	interruptWhen := func(selector, reason string, texts ...string) {
		t.Helper()
		apply := s.StartApply()
		harness.Eventually(t, "a pod to show "+reason, func() bool {
			return !apply.Running() || harness.Result{Output: fmt.Sprint(s.release().List(harness.Pods, selector))}.Contains(reason)
		})
		harness.Says(t, harness.Result{Output: apply.Interrupt().Stderr}, texts...)
	}
	gate, _ := s.closedGate()
	s.configure(`{ extraObjects = [` + hookJob(gate) + `] }`)
	interruptWhen("job-name=check", "Unschedulable", "Job "+s.name+"/check", "didn't match Pod's node affinity/selector", "is not in state")
	harness.Equal(t, "state after a failed create", s.stored("id"), "")
	s.release().WantHistory("failed")

	s.configure(`{ controller = { image = { tag = "missing" } } }`)
	interruptWhen("app.kubernetes.io/component=application-controller", "ImagePullBackOff", "StatefulSet "+s.name+"/"+s.name+"-application-controller", "ImagePullBackOff")
	uid := s.release().Get(statefulSets, s.name+"-application-controller", "metadata", "uid")

	// Left to itself, a StatefulSet would wait for its broken pod for ever.
	s.configure("")
	s.Apply()
	s.wantReady()
	harness.Equal(t, "the controller's UID", s.release().Get(statefulSets, s.name+"-application-controller", "metadata", "uid"), uid)

	t.Log("an update fails too, by its own timeout or at once")
	s.ApplyTimesOut(3*time.Second, func(timeout string) {
		s.configure(`{ server = { nodeSelector = `+gate+` } }`, fmt.Sprintf("timeouts = { update = %q }", timeout))
	}, "The wait ended", "Deployment "+s.name+"/"+s.name+"-server")
	s.configure(`{ extraObjects = [` + stalledDeployment + `] }`)
	s.ApplyFails("will not become ready", "Deployment "+s.name+"/stalled", "ImagePullBackOff")
	s.configure("")
	harness.Says(t, s.Apply(), `"failed" ->`)
	if s.env.Find(t, harness.Deployments, s.name, "stalled") != nil {
		t.Fatal("an object that only the failed revision had is still there")
	}
}

const stalledDeployment = `{
    apiVersion = "apps/v1", kind = "Deployment", metadata = { name = "stalled" }
    spec = {
      progressDeadlineSeconds = 4
      selector = { matchLabels = { app = "stalled" } }
      template = { metadata = { labels = { app = "stalled" } }, spec = { containers = [{ name = "main", image = "registry.example.com/app:missing" }] } }
    }
  }`

func hookJob(nodeSelector string) string {
	return `{
    apiVersion = "batch/v1", kind = "Job"
    metadata = { name = "check", annotations = { "helm.sh/hook" = "pre-install" } }
    spec = { template = { spec = {
      restartPolicy = "Never"
      containers    = [{ name = "main", image = "registry.example.com/check:1" }]
      nodeSelector  = ` + nodeSelector + `
    } } }
  }`
}
