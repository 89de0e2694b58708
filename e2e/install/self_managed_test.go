package install_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/slipway-cd/slipway/e2e/harness"
	"github.com/slipway-cd/slipway/internal/sandbox"
)

func TestArgoCDThatManagesItselfIsLeftToIt(t *testing.T) {
	t.Parallel()
	s := freshSite(t, sandbox.Full)
	repo := s.env.ChartRepo(t, sandbox.ServerOptions{}, s.env.Chart(t, "98.0.0"), s.env.Chart(t, "99.0.0"))
	s.chart = fmt.Sprintf(`{ repository = %q, version = "98.0.0" }`, repo.URL)
	s.configure(`{ notifications = { enabled = false } }`, "self_managed = true")
	s.Apply()

	// It upgrades itself, and adds a Deployment that Helm has never heard of.
	s.env.Apply(t, s.name, fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: itself}
spec:
  project: default
  source:
    repoURL: %s
    chart: argo-cd
    targetRevision: 99.0.0
    helm: {releaseName: argocd, valuesObject: {crds: {install: false}}}
  destination: {name: in-cluster, namespace: argocd}
  syncPolicy: {automated: {}, syncOptions: [ServerSideApply=true]}
`, repo.URL))
	harness.Eventually(t, "Argo CD to upgrade itself", func() bool {
		return s.get(harness.Applications, "itself", "status", "operationState", "phase") == "Succeeded"
	})
	s.env.Get(t, harness.Deployments, s.name, "argocd-notifications-controller")
	upgraded := s.podTemplates()
	s.AssertEmptyPlan()

	s.configure(`{ server = { replicas = 2 } }`, "self_managed = true", `remaining_applications = "orphan"`)
	harness.Says(t, s.Apply(), "will not reach Argo CD")
	harness.Equal(t, "chart_version", s.stored("chart_version"), "99.0.0")
	harness.Equal(t, "status", s.stored("status"), "handed_over")

	s.configure(`{ server = { replicas = 2 } }`)
	s.ApplyFails("Application argocd/itself", "self_managed = true")
	s.wantHistory("deployed")
	harness.Equal(t, "the pod templates", s.podTemplates(), upgraded)

	// Without its controller it cannot help itself, but the rest must not be downgraded.
	s.env.Delete(t, statefulSets, s.name, "argocd-application-controller")
	s.configure(`{ notifications = { enabled = false } }`, "self_managed = true", `remaining_applications = "orphan"`)
	s.ApplyFails("would be a downgrade", "99.0.0")
	s.chart = fmt.Sprintf(`{ repository = %q }`, repo.URL)
	s.configure(`{ notifications = { enabled = false } }`, "self_managed = true", `remaining_applications = "orphan"`)
	s.Apply()
	harness.Equal(t, "the controller's chart", s.get(statefulSets, "argocd-application-controller", "metadata", "labels", "helm.sh/chart"), "argo-cd-99.0.0")

	s.Destroy()
	harness.Equal(t, "workloads left", len(s.workloads()), 0)
	harness.Equal(t, "applications left", len(s.list(harness.Applications, "")), 0)
}

func TestTheSelfManagedExample(t *testing.T) {
	t.Parallel()
	s := freshSite(t, sandbox.Full)
	example, err := os.ReadFile("../../examples/self-managed/main.tf")
	harness.Check(t, err)
	s.Write(string(example))
	s.Setenv("TF_VAR_kubeconfig", s.env.Admin.Kubeconfig)
	s.Setenv("TF_VAR_chart_repository", s.env.ChartRepo(t, sandbox.ServerOptions{}, s.env.Chart(t, "98.0.0"), s.env.Chart(t, "99.0.0")).URL)
	s.Setenv("TF_VAR_chart_version", "98.0.0")
	s.Apply()

	s.Setenv("TF_VAR_chart_version", "99.0.0")
	s.Apply()
	harness.Equal(t, "the server's chart", s.get(harness.Deployments, "argocd-server", "metadata", "labels", "helm.sh/chart"), "argo-cd-99.0.0")
	s.wantHistory("deployed")
	s.AssertEmptyPlan()

	s.Destroy()
	harness.Equal(t, "workloads left", len(s.workloads()), 0)
}
