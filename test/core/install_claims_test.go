package core

import (
	"errors"
	"fmt"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func wantSiteError[E error](t *testing.T, err error) {
	t.Helper()
	if _, ok := errors.AsType[E](err); !ok {
		t.Fatalf("got %v, want a %T", err, *new(E))
	}
}

func TestAHelm3ReleaseIsAdoptedAndThenUpgraded(t *testing.T) {
	s := newSite(t)
	s.release().HelmInstall("--set=configs.secret.githubSecret=hook,configs.cm.stale=yes")
	// As argocd-server would on its first start.
	s.env.Patch(t, harness.Secrets, s.name, "argocd-secret", `stringData: {server.secretkey: generated}`)
	before := s.release().PodTemplates()

	s.with("configs: {secret: {githubSecret: hook}, cm: {stale: 'yes'}}")
	wantSiteError[*ownership.TakenError](t, s.applyFails("already exists", "Slipway does not manage it"))
	s.adopting().apply()
	s.wantReady()
	s.wantUntouched(before)

	// The first upgrade changes how objects are written, which by itself restarts nothing.
	s.with("configs: {cm: {stale: 'yes'}}").apply()
	harness.Equal(t, "the pod templates", s.release().PodTemplates(), before)
	harness.Equal(t, "the webhook secret", s.secret("webhook.github.secret"), "")
	harness.Equal(t, "the signing key", s.secret("server.secretkey"), "generated")

	s.with("").apply()
	harness.Equal(t, "the setting that was removed", s.data("argocd-cm", "stale"), "")
	harness.Equal(t, "Slipway's default", s.data("argocd-cmd-params-cm", "controller.resource.health.persist"), "")
}

func TestAnImportedReleaseIsWaitedForAndADisplacedOneIsLeftAlone(t *testing.T) {
	s := newSite(t)
	s.release().HelmInstall("--set=server.nodeSelector.gate=open")
	s.with("server: {nodeSelector: {gate: open}}").claim.ID = ownership.ProvisionalID(s.observe().Claimed())
	err := s.applyInterrupted(s.name+"-server: ", "the wait ended", s.name+"-server")
	wantSiteError[*install.UnfinishedError](t, err)
	s.wantDue(install.Current)

	s.openGate(t)
	s.apply()
	s.wantReady()
	s.release().WantHistory("deployed")
	s.wantNothingDue()

	const displaced = `metadata: {annotations: {meta.helm.sh/release-name: other}}`
	s.env.Patch(t, siteStatefulSets, s.name, s.name+"-application-controller", displaced)
	s.env.Patch(t, harness.Deployments, s.name, s.name+"-server", displaced)
	before := s.release().PodTemplates()
	wantSiteError[*ownership.TakenError](t, s.tryUninstall(t.Context(), ""))
	s.wantUntouched(before)
}

func TestOnlyTheClaimHolderChangesOrRemovesAnInstallation(t *testing.T) {
	first := newSite(t)
	first.apply()
	before := first.release().PodTemplates()

	second := first.twin()
	wantSiteError[*ownership.TakenError](t, second.with("server: {replicas: 2}").applyFails("already exists"))
	second.with("").claim.Owner = "other"
	_ = second.applyFails("already exists")
	second.adopting().apply()

	harness.Equal(t, "the first has lost it", first.preview().Lost, true)
	harness.Equal(t, "the first controls it", first.observe().ControlledBy(first.claim, false), false)
	harness.Equal(t, "the second controls it", first.observe().ControlledBy(second.claim, false), true)
	_ = first.with("server: {replicas: 3}").applyFails(`owner "other"`)
	wantSiteError[*ownership.TakenError](t, first.tryUninstall(t.Context(), ""))

	copied := second.twin()
	copied.claim.Owner, second.claim.Owner = "", ""
	harness.Equal(t, "the owner has changed", second.preview().OwnerChanged, true)
	second.apply()
	harness.Equal(t, "a copy's claim is unproven", copied.apply().Installation.Marks().Unproven, true)
	wantSiteError[*ownership.UnprovenError](t, copied.tryUninstall(t.Context(), ""))
	first.release().WantHistory("deployed")
	harness.Equal(t, "the pod templates", first.release().PodTemplates(), before)

	copied.adopting().apply()
	copied.uninstall()
	first.release().WantHistory()
}

// This test has a cluster of its own, since it installs the CRDs.
func TestWhatEarlierInstallationsLeftBehind(t *testing.T) {
	t.Parallel()
	env := harness.Fresh(t, harness.Options{Mode: sandbox.APIServerOnly, Empty: true})
	s, old, next := siteIn(t, env, "argocd", true), siteIn(t, env, "old", true), siteIn(t, env, "next", true)
	const crd = "applications.argoproj.io"

	early := s.twin()
	proxy := early.viaProxy()
	early.with("extraObjects: [{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: root}, spec: {}}]")
	s.wantBadValues(early.applyFails("Application argocd/root", "slipway_application"))
	s.wantNoWrites(proxy.Requests())

	env.Apply(t, "", "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: argocd-server}}")
	old.release().HelmInstall("--set=crds.keep=true")
	env.Patch(t, siteCRDs, "", "appprojects.argoproj.io", `spec: {names: {shortNames: [edited]}}`)
	old.says(fmt.Sprint(old.observe().Edits()), "appprojects.argoproj.io was edited at spec.names.shortNames")
	old.with("crds: {keep: true}").adopting().apply()
	old.apply()
	old.wantNothingDue()
	// What Slipway has written is free to be reused, so give the CRD back to Helm alone.
	env.Patch(t, siteCRDs, "", "appprojects.argoproj.io", `metadata: {annotations: {slipway-cd.io/installed: null}}`)
	old.release().Helm("uninstall", old.name)
	uid := env.Get(t, siteCRDs, "", crd).GetUID()

	err := s.with("crds: {keep: false}").applyFails(crd+" (from the Helm release old/old)", "appprojects.argoproj.io", "applicationsets.argoproj.io", "ClusterRole argocd-server (not installed by Helm)")
	wantSiteError[*install.ConflictError](t, err)
	s.adopting().apply()
	s.wantReady()

	// While it lives, its objects are nobody's leftovers, and its namespace has no room for another.
	_ = next.applyFails(crd + " (from the Helm release argocd/argocd)")
	intruder := next.twin()
	intruder.spec.Namespace = "argocd"
	_ = intruder.adopting().applyFails("already holds Argo CD as the Helm release argocd")

	s.uninstall()
	harness.Equal(t, "the CRD's UID after a removal", env.Get(t, siteCRDs, "", crd).GetUID(), uid)

	env.Apply(t, "", "{apiVersion: v1, kind: Namespace, metadata: {name: next}}")
	env.Apply(t, "next", `
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, finalizers: [resources-finalizer.argocd.argoproj.io]}
spec:
  project: default
  source: {repoURL: "http://127.0.0.1:1/none.git", path: web}
  destination: {name: in-cluster, namespace: web}`)
	env.Delete(t, harness.Applications, "next", "web")
	_ = next.applyFails("Application next/web", "would delete their workloads")
	harness.Equal(t, "workloads", len(next.release().Workloads()), 0)

	env.Patch(t, harness.Applications, "next", "web", `metadata: {finalizers: null}`)
	next.apply()
	next.wantReady()
	harness.Equal(t, "the CRD's release", env.Get(t, siteCRDs, "", crd).GetAnnotations()["meta.helm.sh/release-name"], "next")
}

// upgradeItself does what an application that manages Argo CD does: it marks the workloads
// as its own, gives them a newer chart, and adds a Deployment that Helm has never heard of.
func (s *site) upgradeItself(chartLabel string) {
	s.t.Helper()
	s.env.Apply(s.t, s.name, harness.Deployment("added"))
	for _, w := range s.release().Workloads() {
		resource := harness.Deployments
		if w.GetKind() == "StatefulSet" {
			resource = siteStatefulSets
		}
		s.env.Patch(s.t, resource, s.name, w.GetName(), fmt.Sprintf(`
metadata:
  labels: {helm.sh/chart: %s, app.kubernetes.io/part-of: argocd, app.kubernetes.io/instance: %s}
  annotations: {argocd.argoproj.io/tracking-id: "itself:apps/%s:%[2]s/%[4]s"}`, chartLabel, s.name, w.GetKind(), w.GetName()))
	}
	s.env.Apply(s.t, s.name, fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: itself}
spec:
  project: default
  source: {repoURL: "http://127.0.0.1:1/charts", chart: argo-cd, targetRevision: 99.0.0}
  destination: {name: in-cluster, namespace: %[1]s}
status:
  resources: [{group: apps, version: v1, kind: StatefulSet, namespace: %[1]s, name: %[1]s-application-controller, status: Synced}]`, s.name))
}

func TestArgoCDThatManagesItselfIsLeftToIt(t *testing.T) {
	s, _ := siteWithChartCache(t)
	repo := s.env.ChartRepo(t, privateCharts, s.env.Chart(t, "98.0.0"), s.env.Chart(t, "99.0.0"))
	s.chartFrom(repo.URL, privateCharts.Password, "98.0.0").spec.SelfManaged = true
	s.apply()
	s.upgradeItself("argo-cd-99.0.0")
	upgraded := s.release().PodTemplates()
	s.wantNothingDue()

	result := s.with("server: {replicas: 2}").apply()
	harness.Equal(t, "the chart's version", result.ChartVersion, "99.0.0")
	harness.Equal(t, "the state", result.Installation.Health(true).State, install.HandedOver)
	harness.Equal(t, "the resource controls it", result.Installation.ControlledBy(s.claim, true), false)

	s.spec.SelfManaged = false
	wantSiteError[*install.ManagedError](t, s.preview().Err)
	wantSiteError[*install.ManagedError](t, s.applyFails("Application "+s.name+"/itself"))
	s.release().WantHistory("deployed")
	harness.Equal(t, "the pod templates", s.release().PodTemplates(), upgraded)

	// Without its controller it cannot help itself, but the rest must not be downgraded.
	controller := s.name + "-application-controller"
	s.env.Delete(t, siteStatefulSets, s.name, controller)
	s.spec.SelfManaged = true
	_ = s.with("").applyFails("would be a downgrade", "99.0.0")
	s.chartFrom(repo.URL, privateCharts.Password, "").apply()
	harness.Equal(t, "the controller's chart", s.release().Get(siteStatefulSets, controller, "metadata", "labels", "helm.sh/chart"), "argo-cd-99.0.0")

	harness.Check(t, s.tryUninstall(t.Context(), ownership.Orphan))
	harness.Equal(t, "workloads left", len(s.release().Workloads()), 0)
	harness.Equal(t, "applications left", len(s.release().List(harness.Applications, "")), 0)
}
