package install_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage"
	"helm.sh/helm/v4/pkg/storage/driver"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func (s *site) awaitRevision(number, status string) {
	s.t.Helper()
	harness.Eventually(s.t, "revision "+number+" to be "+status, func() bool { return s.history()[number] == status })
}

func TestAKilledInstallIsCarriedOn(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	selector, open := s.closedGate()
	s.configure(`{ server = { nodeSelector = ` + selector + ` } }`)
	apply := s.StartApply()
	harness.Eventually(t, "the server to be created", func() bool { return s.env.Find(t, harness.Deployments, s.name, s.name+"-server") != nil })
	uid := s.get(harness.Deployments, s.name+"-server", "metadata", "uid")
	apply.Kill()
	s.wantHistory("pending-install")

	open()
	// Far less time than another tool's pending revision would be given.
	s.configure(`{ server = { nodeSelector = `+selector+` } }`, `timeouts = { create = "3m" }`)
	s.Apply()
	s.wantReady()
	s.wantHistory("superseded", "deployed")
	harness.Equal(t, "the server's UID", s.get(harness.Deployments, s.name+"-server", "metadata", "uid"), uid)
}

func TestALiveUpgradeIsLeftAloneAndAKilledOneIsCarriedOn(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.configure("")
	s.Apply()
	selector, open := s.closedGate()
	s.configure(`{ server = { nodeSelector = ` + selector + ` } }`)
	upgrade := s.StartApply()
	s.awaitRevision("2", "pending-upgrade")

	// Longer than a Lease lasts without being renewed.
	rival := s.twin()
	rival.ApplyTimesOut(22*time.Second, func(timeout string) {
		rival.configure("", "adopt = true", fmt.Sprintf("timeouts = { create = %q }", timeout))
	}, "Another run of Slipway")
	s.wantHistory("deployed", "pending-upgrade")

	upgrade.Kill()
	open()
	harness.Says(t, s.Apply(), `"locked" ->`)
	s.wantReady()
	s.wantHistory("superseded", "failed", "deployed")
}

func TestARemovalThatStopsAfterTheReleaseIsFinishedOrUndone(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	hookAccount, proxy := s.name+"-redis-secret-init", s.env.Proxy(t)
	s.UseKubeconfig(proxy.Kubeconfig)
	s.configure("")
	stopHalfway := func() {
		s.Apply()
		s.wantReady()
		proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
			if r.Verb == "delete" && r.Resource == "serviceaccounts" && r.Name == hookAccount {
				return sandbox.Fault{Status: http.StatusForbidden}
			}
			return sandbox.Fault{}
		})
		s.DestroyFails(hookAccount)
		s.wantHistory()
		proxy.SetHook(nil)
	}
	stopHalfway()
	stopHalfway()
	s.Destroy()
	if s.env.Find(t, serviceAccounts, s.name, hookAccount) != nil || len(s.list(harness.ConfigMaps, "")) > 0 || len(s.list(leases, "")) > 0 {
		t.Fatal("the hook's account, the record or the Lease is still there")
	}
}

func TestAnotherToolsPendingRevisionIsGivenTime(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.helmInstall()
	store := storage.Init(driver.NewSecrets(s.env.Kube.CoreV1().Secrets(s.name)))
	stored, err := store.Get(s.name, 1)
	harness.Check(t, err)
	pending := stored.(*releasev1.Release)
	pending.Version, pending.Info.Status, pending.Info.LastDeployed = 2, "pending-upgrade", time.Now().Add(-10*time.Minute)
	harness.Check(t, store.Create(pending))

	s.ApplyTimesOut(4*time.Second, func(timeout string) {
		s.configure("", "adopt = true", fmt.Sprintf("timeouts = { create = %q }", timeout))
	}, "pending-upgrade", "another tool", "delete secret sh.helm.release.v1."+s.name+".v2")
	s.wantHistory("deployed", "pending-upgrade")

	pending.Info.LastDeployed = time.Now().Add(-time.Hour)
	harness.Check(t, store.Update(pending))
	s.configure("", "adopt = true")
	s.Apply()
	s.wantHistory("superseded", "failed", "deployed")
}

func TestWhatDoesNotStartIsNamedWithItsReason(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	// An interrupt ends a wait just as its timeout does, and can be sent when the cause is there to be seen.
	interruptWhen := func(selector, reason string, texts ...string) {
		t.Helper()
		apply := s.StartApply()
		harness.Eventually(t, "a pod to show "+reason, func() bool {
			return !apply.Running() || harness.Result{Output: fmt.Sprint(s.list(harness.Pods, selector))}.Contains(reason)
		})
		harness.Says(t, harness.Result{Output: apply.Interrupt().Stderr}, texts...)
	}
	gate, _ := s.closedGate()
	s.configure(`{ extraObjects = [` + hookJob(`nodeSelector = `+gate, "") + `] }`)
	interruptWhen("job-name=check", "Unschedulable", "Job "+s.name+"/check", "didn't match Pod's node affinity/selector", "is not in state")
	harness.Equal(t, "state after a failed create", s.stored("id"), "")
	s.wantHistory("failed")

	// No timeout: a Job that has failed ends the wait at once.
	s.configure(`{ extraObjects = [` + hookJob("", sandbox.PodFail) + `] }`)
	s.ApplyFails("will not become ready", "Job "+s.name+"/check")

	s.configure(`{ controller = { image = { tag = "missing" } } }`)
	interruptWhen("app.kubernetes.io/component=application-controller", "ImagePullBackOff", "StatefulSet "+s.name+"/"+s.name+"-application-controller", "ImagePullBackOff")
	uid := s.get(statefulSets, s.name+"-application-controller", "metadata", "uid")

	// Left to itself, a StatefulSet would wait for its broken pod for ever.
	s.configure("")
	s.Apply()
	s.wantReady()
	harness.Equal(t, "the controller's UID", s.get(statefulSets, s.name+"-application-controller", "metadata", "uid"), uid)

	s.configure(`{ extraObjects = [` + stalledDeployment + `] }`)
	s.ApplyFails("will not become ready", "Deployment "+s.name+"/stalled", "ImagePullBackOff")
	s.configure("")
	harness.Says(t, s.Apply(), `"failed" ->`)
	if s.env.Find(t, harness.Deployments, s.name, "stalled") != nil {
		t.Fatal("an object that only the failed revision had is still there")
	}
}

func hookJob(podSpec, fate string) string {
	return fmt.Sprintf(`{
    apiVersion = "batch/v1", kind = "Job"
    metadata = { name = "check", annotations = { "helm.sh/hook" = "pre-install,pre-upgrade" } }
    spec = { backoffLimit = 0, template = {
      metadata = { annotations = { %q = %q } }
      spec = {
        restartPolicy = "Never"
        containers    = [{ name = "main", image = "registry.example.com/check:1" }]
        %s
      }
    } }
  }`, sandbox.PodKey, fate, podSpec)
}

const stalledDeployment = `{
    apiVersion = "apps/v1", kind = "Deployment", metadata = { name = "stalled" }
    spec = {
      progressDeadlineSeconds = 4
      selector = { matchLabels = { app = "stalled" } }
      template = { metadata = { labels = { app = "stalled" } }, spec = { containers = [{ name = "main", image = "registry.example.com/app:missing" }] } }
    }
  }`
