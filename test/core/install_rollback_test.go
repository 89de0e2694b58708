package core

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

var siteVolumeClaims = schema.GroupVersionResource{Version: "v1", Resource: "persistentvolumeclaims"}

// failingUpgrade is values that add objects, and then fail in a hook once everything has been applied.
const failingUpgrade = `
extraObjects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: added}}
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: for-check, annotations: {helm.sh/hook: "post-install,post-upgrade"}}}
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: check, annotations: {helm.sh/hook: "post-install,post-upgrade", helm.sh/hook-weight: "1"}}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "registry.example.com/check:missing"}]}}}
`

func newRollbackSite(t *testing.T) *site {
	s := newSite(t)
	s.rollback = true
	return s
}

func (s *site) wantRolledBack(err error, revision int) {
	s.t.Helper()
	if _, unfinished := errors.AsType[*install.UnfinishedError](err); unfinished {
		s.t.Fatalf("it was not rolled back: %v", err)
	}
	s.says(err.Error(), fmt.Sprintf("rolled back to revision %d,", revision), "chart version "+siteChart(s.t).Version)
	s.wantReady()
}

// wantUpgradeGone checks for what failingUpgrade adds.
func (s *site) wantUpgradeGone() {
	s.t.Helper()
	for name, resource := range map[string]schema.GroupVersionResource{"added": harness.ConfigMaps, "for-check": harness.ConfigMaps, "check": harness.Jobs} {
		if s.env.Find(s.t, resource, s.name, name) != nil {
			s.t.Fatalf("the failed upgrade's %s is still there", name)
		}
	}
	harness.Equal(s.t, "the volume claim's deletion", s.release().Get(siteVolumeClaims, "data", "metadata", "deletionTimestamp"), "")
}

// writeSecret writes argocd-secret as argocd-server does.
func (s *site) writeSecret(entries string) {
	_, err := s.env.Kube.CoreV1().Secrets(s.name).Patch(s.t.Context(), "argocd-secret", types.MergePatchType,
		[]byte(`{"stringData": {`+entries+`}}`), metav1.PatchOptions{FieldManager: "argocd-server"})
	if err != nil {
		s.t.Error(err)
	}
}

func TestAFailedUpgradeGoesBackToWhatWasReady(t *testing.T) {
	s := newRollbackSite(t)
	wantSiteError[*install.UnfinishedError](t, s.with(failingUpgrade).applyFails("backoff limit", "Nothing was rolled back"))
	s.release().WantHistory("failed")
	s.env.Get(t, harness.ConfigMaps, s.name, "added")
	// No controller is there to release the claim.
	s.env.Patch(t, siteVolumeClaims, s.name, "data", "metadata: {finalizers: null}")

	good := func() *site {
		s.spec.AdminPassword, s.spec.SecretValues = "old password", map[string]any{"configs": map[string]any{"secret": map[string]any{"githubSecret": "old-secret"}}}
		return s.with("big: 12345678901234567")
	}
	bad := func() *site {
		s.spec.AdminPassword, s.spec.SecretValues = "new password", map[string]any{"configs": map[string]any{"secret": map[string]any{"gitlabSecret": "new-secret"}}}
		return s.with(failingUpgrade + "server: {podLabels: {release: bad}}\nnotifications: {enabled: false}")
	}
	good().apply()
	hash := s.secret("admin.password")

	// The revision before the next is one that failed, and was kept.
	s.rollback = false
	_ = s.with("extraObjects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: earlier}}]\nserver: {nodeSelector: {gate: open}}").applyInterrupted("Deployment " + s.name + "/" + s.name + "-server")
	s.rollback = true
	// A pre-upgrade hook fails before anything has been applied or removed.
	err := s.with(strings.ReplaceAll(failingUpgrade, "post-", "pre-")).applyFails("backoff limit")
	s.wantRolledBack(err, 2)
	s.omits(err.Error(), "PersistentVolumeClaim")
	if s.env.Find(t, harness.ConfigMaps, s.name, "earlier") != nil {
		t.Fatal("an object of the earlier failure is still there")
	}

	err = bad().applyFails("Job "+s.name+"/check", "backoff limit", "PersistentVolumeClaim "+s.name+"/data")
	s.wantRolledBack(err, 5)
	s.omits(err.Error(), "old-secret", "new-secret", "password")
	s.wantUpgradeGone()
	s.release().WantHistory("superseded", "superseded", "failed", "failed", "superseded", "failed", "deployed")
	s.omits(s.release().PodTemplates(), "bad")
	s.env.Get(t, harness.Deployments, s.name, s.name+"-notifications-controller")
	harness.Equal(t, "the secrets", s.secret("admin.password")+" "+s.secret("webhook.github.secret")+" "+s.secret("webhook.gitlab.secret"), hash+" old-secret ")
	s.wantDue(install.Outdated)
	harness.Equal(t, "the retry needs explaining", s.preview().Unexpected, false)
	good().wantNothingDue()

	s.spec.AdminPassword = "new password"
	s.with("").apply()
	s.wantNothingDue()
}

func TestARollbackKeepsKeysAccountsAndHosts(t *testing.T) {
	s := newRollbackSite(t)
	const good = `configs: {cm: {accounts.ci: login}, secret: {argocdServerAdminPassword: charted, extra: {accounts.ci.tokens: "[]"}}}`
	s.with(good).apply()
	s.writeSecret(`"server.secretkey": "generated", "accounts.ci.tokens": "[1]", "accounts.cd.tokens": "[1]", "admin.passwordMtime": "2020-01-01T00:00:00Z"`)
	s.patchAs("argocd-server", "argocd-cm", `{"data": {"accounts.ci": "apiKey", "accounts.cd": "apiKey"}}`)
	s.patchAs("argocd-server", "argocd-rbac-cm", `{"data": {"policy.cd.csv": "g, cd, role:readonly"}}`)
	s.patchAs("argocd-server", "argocd-ssh-known-hosts-cm", fmt.Sprintf(`{"data": {"ssh_known_hosts": %q}}`, s.data("argocd-ssh-known-hosts-cm", "ssh_known_hosts")+"\nours ssh-ed25519 AAAA\n"))
	wantIntact := func(err error, revision int) {
		t.Helper()
		s.wantRolledBack(err, revision)
		harness.Equal(t, "the secrets", fmt.Sprintln(s.secret("server.secretkey"), s.secret("admin.password"), s.secret("admin.passwordMtime"), s.secret("accounts.ci.tokens"), s.secret("accounts.cd.tokens")),
			"generated charted 2020-01-01T00:00:00Z [1] [1,2]\n")
		harness.Equal(t, "the accounts", fmt.Sprintln(s.data("argocd-cm", "accounts.ci"), s.data("argocd-cm", "accounts.cd"), s.data("argocd-cm", "accounts.bad"), s.policy("policy.cd.csv")),
			"apiKey apiKey  g, cd, role:readonly\n")
		hosts := s.data("argocd-ssh-known-hosts-cm", "ssh_known_hosts")
		s.says(hosts, "ours ssh-ed25519")
		s.omits(hosts, "theirs")
		s.with(good).wantNothingDue()
	}

	// The upgrade overwrites all of it, and a token is minted before the rollback begins.
	s.progress = func(e kube.ProgressEvent) {
		if strings.Contains(e.Message, "going back") {
			s.writeSecret(`"accounts.cd.tokens": "[1,2]"`)
		}
	}
	wantIntact(s.with(failingUpgrade+`configs:
  cm: {accounts.ci: login, accounts.cd: login, accounts.bad: login}
  rbac: {policy.cd.csv: "g, cd, role:admin"}
  ssh: {extraHosts: theirs ssh-ed25519 BBBB}
  secret: {argocdServerAdminPassword: other, extra: {server.secretkey: other, accounts.ci.tokens: "[]"}}`).applyFails(), 1)

	s.progress = nil
	wantIntact(s.with(failingUpgrade+"configs: {cm: {create: false}, rbac: {create: false}, secret: {createSecret: false}}").applyFails(), 3)
}

func TestATimeoutStartsARollbackAndAnInterruptDoesNot(t *testing.T) {
	s := newRollbackSite(t)
	s.apply()
	server := "Deployment " + s.name + "/" + s.name + "-server"
	s.with("server: {nodeSelector: {gate: open}}")
	s.omits(s.applyInterrupted(server).Error(), "rolled back", "rollback")
	s.release().WantHistory("deployed", "failed")

	limited, cancel := kube.Limit(t.Context(), 5*time.Minute)
	defer cancel()
	ctx := &expiring{Context: limited, done: make(chan struct{})}
	expire := sync.OnceFunc(func() { close(ctx.done) })
	s.progress = func(e kube.ProgressEvent) {
		if e.Object == server {
			expire()
		}
	}
	_, err := s.try(ctx, false)
	s.wantRolledBack(s.failed(err, "the wait ended", server), 1)
	harness.Equal(t, "it timed out", errors.Is(err, context.DeadlineExceeded), true)
}

// expiring is a context whose deadline passes when done is closed.
type expiring struct {
	context.Context //nolint:containedctx // It is one.
	done            chan struct{}
}

func (e *expiring) Done() <-chan struct{} { return e.done }

func (e *expiring) Err() error {
	select {
	case <-e.done:
		return context.DeadlineExceeded
	default:
		return nil
	}
}

func TestARollbackThatFailsOrIsKilledIsCarriedOn(t *testing.T) {
	s := newRollbackSite(t)
	proxy := s.viaProxy()
	s.apply()
	failTwice := func() {
		t.Helper()
		proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
			if r.Verb == "delete" && r.Name == "added" {
				return sandbox.Fault{Status: http.StatusForbidden}
			}
			return sandbox.Fault{}
		})
		wantSiteError[*install.UnfinishedError](t, s.with(failingUpgrade).applyFails("backoff limit", "did not succeed either", "ConfigMap "+s.name+"/added"))
		proxy.SetHook(nil)
	}
	failTwice()
	s.with("").wantDue(install.Failed)

	// A kill at that point would have left the revision pending.
	store, killed := s.revision(3)
	killed.Info.Status = "pending-rollback"
	harness.Check(t, store.Update(killed))
	s.wantDue(install.Locked)
	s.apply()
	s.wantUpgradeGone()
	s.wantNothingDue()

	failTwice()
	s.uninstall()
	s.wantUpgradeGone()
}

func TestAnotherToolsRevisionIsGoneBackToOnlyIfItWasReady(t *testing.T) {
	s := newRollbackSite(t)
	s.release().HelmInstall("--set=configs.secret.githubSecret=theirs")
	harness.Eventually(t, "the workloads to be ready", func() bool {
		return strings.Count(fmt.Sprint(s.release().Workloads()), "readyReplicas:1") == len(s.release().Workloads())
	})
	s.env.Apply(t, s.name, "{apiVersion: v1, kind: ConfigMap, metadata: {name: added}}")
	s.wantRolledBack(s.with(failingUpgrade).adopting().applyFails("ConfigMap "+s.name+"/added"), 1)
	s.env.Get(t, harness.ConfigMaps, s.name, "added")

	// What came back is still not a value to keep in place of one's own.
	s.spec.SecretValues, s.spec.KeepSecretValues = map[string]any{"configs": map[string]any{"secret": map[string]any{"githubSecret": "ours"}}}, true
	s.with("").adopting().apply()
	harness.Equal(t, "the secret", s.secret("webhook.github.secret"), "ours")

	s.release().HelmInstall("--set=server.nodeSelector.gate=open")
	s.wantRolledBack(s.with(failingUpgrade).applyFails(), 4)
	s.with("").wantNothingDue()
}
