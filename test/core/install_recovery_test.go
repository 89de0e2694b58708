package core

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestALeaseKeepsOthersOutForAsLongAsItsHolderLives(t *testing.T) {
	s := newSite(t)
	s.apply()
	s.with("{server: {nodeSelector: {gate: open}}}")
	transport := dialForClock(t, s.env)
	synctest.Test(t, func(t *testing.T) {
		client, err := kube.New(&rest.Config{Host: s.env.Host, BearerToken: s.env.Admin.Token, Transport: transport, QPS: -1, WarningHandler: rest.NoWarnings{}})
		harness.Check(t, err)
		defer client.Close()
		holder, rival := *s, s.twin().adopting()
		holder.client, rival.t, rival.client = client, t, client

		ctx, stop := context.WithCancel(t.Context())
		var upgrade sync.WaitGroup
		upgrade.Go(func() { _, _ = holder.try(ctx, false) })
		defer func() {
			stop()
			upgrade.Wait()
			time.Sleep(time.Minute) // Let the timers of the clean-up run out.
		}()
		time.Sleep(time.Second)

		// Longer than a Lease lasts without being renewed.
		limited, cancel := context.WithTimeout(ctx, 22*time.Second)
		defer cancel()
		_, err = rival.try(limited, false)
		harness.Equal(t, "it timed out", errors.Is(rival.failed(err, "another run of Slipway"), context.DeadlineExceeded), true)
		in := rival.observe()
		harness.Equal(t, "the revision", in.Revision(), 2)
		harness.Equal(t, "the state", in.Health(false).State, install.Locked)
	})
	s.release().WantHistory("deployed", "failed")
}

func TestAnotherToolsPendingRevisionIsGivenTime(t *testing.T) {
	s := newSite(t)
	s.release().HelmInstall()
	store, pending := s.revision(1)
	pending.Version, pending.Info.Status, pending.Info.LastDeployed = 2, "pending-upgrade", time.Now().Add(-10*time.Minute)
	harness.Check(t, store.Create(pending))

	_ = s.adopting().applyInterrupted("waiting for another tool", "pending-upgrade", "another tool", "delete secret sh.helm.release.v1."+s.name+".v2")
	s.release().WantHistory("deployed", "pending-upgrade")

	pending.Info.LastDeployed = time.Now().Add(-time.Hour)
	harness.Check(t, store.Update(pending))
	s.adopting().apply()
	s.release().WantHistory("superseded", "failed", "deployed")
}

func TestAFailedHookOrAStalledRolloutEndsTheWait(t *testing.T) {
	s := newSite(t)
	s.with(`
extraObjects:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: check, annotations: {helm.sh/hook: pre-install}}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "registry.example.com/check:missing"}]}}}`)
	wantSiteError[*install.UnfinishedError](t, s.applyFails("will not become ready", "Job "+s.name+"/check", "backoff limit"))
	s.release().WantHistory("failed")
	s.with("").apply()

	s.env.Apply(t, s.name, `
{apiVersion: v1, kind: ServiceAccount, metadata: {name: default}}
---
{apiVersion: v1, kind: Pod, metadata: {name: stalled, labels: {app: stalled}}, spec: {containers: [{name: main, image: "app:missing"}]}}`)
	_, err := s.env.Kube.CoreV1().Pods(s.name).Patch(t.Context(), "stalled", types.MergePatchType,
		[]byte(`{"status": {"containerStatuses": [{"name": "main", "state": {"waiting": {"reason": "ImagePullBackOff"}}}]}}`), metav1.PatchOptions{}, "status")
	harness.Check(t, err)
	// The deadline passes once the wait has seen the rollout begin.
	s.progress = func(e kube.ProgressEvent) {
		if strings.HasSuffix(e.Object, "/stalled") {
			_, err := s.env.Kube.AppsV1().Deployments(s.name).Patch(t.Context(), "stalled", types.MergePatchType,
				[]byte(`{"status": {"observedGeneration": 1, "conditions": [{"type": "Progressing", "status": "False", "reason": "ProgressDeadlineExceeded"}]}}`), metav1.PatchOptions{}, "status")
			if err != nil {
				t.Error(err)
			}
		}
	}
	s.with("extraObjects:\n  - " + strings.ReplaceAll(harness.Deployment("stalled", "app:missing"), "\n", "\n    "))
	_ = s.applyFails("will not become ready", "Deployment "+s.name+"/stalled", "ImagePullBackOff")

	s.progress = nil
	s.with("").wantDue(install.Failed)
	s.apply()
	if s.env.Find(t, harness.Deployments, s.name, "stalled") != nil {
		t.Fatal("an object that only the failed revision had is still there")
	}
}

func TestAnInstallRidesOutPassingFaultsAndARemovalReportsLastingOnes(t *testing.T) {
	s := newSite(t)
	proxy := s.viaProxy()
	var seen sync.Map
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if _, again := seen.LoadOrStore(r.Verb+r.URI, true); again || !r.IsWrite() {
			return sandbox.Fault{}
		}
		if r.Resource == "secrets" || r.Resource == "leases" {
			return sandbox.Fault{LoseReply: true}
		}
		return sandbox.Fault{Status: http.StatusInternalServerError, Message: "failed calling webhook"}
	})
	s.apply()
	s.wantReady()
	s.release().WantHistory("deployed")

	for _, status := range []int{http.StatusUnauthorized, http.StatusNotFound} {
		proxy.SetHook(func(sandbox.Request) sandbox.Fault { return sandbox.Fault{Status: status} })
		if _, err := install.Observe(t.Context(), s.client, s.name, s.name); err == nil {
			t.Fatalf("an answer of %d was taken for an installation's absence", status)
		}
	}

	// Helm's own uninstall would pass over what it cannot read, and report success.
	ctx, giveUp := context.WithCancel(t.Context())
	defer giveUp()
	var mu sync.Mutex
	uninstalling, refused := false, 0
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		mu.Lock()
		defer mu.Unlock()
		uninstalling = uninstalling || (r.Verb == "update" && strings.HasPrefix(r.Name, "sh.helm.release"))
		if !uninstalling || r.Resource != "statefulsets" || (r.Verb != "delete" && r.Verb != "get") {
			return sandbox.Fault{}
		}
		if refused++; refused > 3 {
			giveUp()
		}
		return sandbox.Fault{Status: http.StatusInternalServerError}
	})
	_ = s.failed(s.tryUninstall(ctx, ""))
	proxy.SetHook(nil)
	harness.Equal(t, "it is still there to be removed", s.observe().Removable(s.claim), true)
	s.uninstall()
	s.release().WantHistory()
	harness.Equal(t, "workloads left", len(s.release().Workloads()), 0)
}

func TestARemovalThatStopsAfterTheReleaseIsFinishedOrUndone(t *testing.T) {
	s := newSite(t)
	hookAccount, proxy := s.name+"-redis-secret-init", s.viaProxy()
	for range 2 {
		s.apply()
		s.wantReady()
		proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
			if r.Verb == "delete" && r.Resource == "serviceaccounts" && r.Name == hookAccount {
				return sandbox.Fault{Status: http.StatusForbidden}
			}
			return sandbox.Fault{}
		})
		_ = s.failed(s.tryUninstall(t.Context(), ""), hookAccount)
		s.release().WantHistory()
		harness.Equal(t, "it is half removed", s.observe().HalfRemoved(s.claim), true)
		s.wantDue(install.Absent)
		proxy.SetHook(nil)
	}
	s.uninstall()
	if s.env.Find(t, siteServiceAccounts, s.name, hookAccount) != nil || len(s.release().List(harness.ConfigMaps, "")) > 0 || len(s.release().List(siteLeases, "")) > 0 {
		t.Fatal("the hook's account, the record or the Lease is still there")
	}
}
