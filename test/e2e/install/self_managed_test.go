package install_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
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
	example, err := os.ReadFile("../../../examples/self-managed/main.tf")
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

func TestAnArgoCDOfTheSameNameInAnotherClusterIsNotThisOne(t *testing.T) {
	t.Parallel()
	s := freshSite(t, sandbox.Full)
	s.configure("")
	s.Apply()
	before := s.podTemplates()
	remote := harness.Fresh(t, harness.Options{Mode: sandbox.ControlPlane, Empty: true})
	repo := s.env.GitRepo(t, map[string]string{
		"argocd/controller.yaml": strings.Replace(harness.Deployment("argocd-application-controller"), "kind: Deployment", "kind: StatefulSet", 1),
	})
	hub := s.env.Terraform(t, fmt.Sprintf(`
resource "slipway_cluster" "spoke" {
  name         = "spoke"
  server       = %q
  ca_data      = %q
  bearer_token = %q
}
resource "slipway_application" "argocd" {
  name = "argocd"
  spec = {
    project     = "default"
    source      = { repoURL = %q, path = "argocd" }
    destination = { name = slipway_cluster.spoke.name, namespace = "argocd" }
    syncPolicy  = { automated = {}, syncOptions = ["CreateNamespace=true"] }
  }
  wait_for = { fields = { "status.sync.status" = "Synced" } }
}`, remote.Host, remote.CACert, remote.Admin.Token, repo.URL))
	hub.Apply()
	controller := s.get(statefulSets, "argocd-application-controller", "metadata", "uid")
	harness.Omits(t, s.AssertEmptyPlan(), "Warning")

	harness.Omits(t, hub.Destroy(), "deploys Argo CD itself")
	if remote.Find(t, statefulSets, "argocd", "argocd-application-controller") != nil {
		t.Error("the other cluster's workload is still there")
	}
	harness.Equal(t, "this controller's UID", s.get(statefulSets, "argocd-application-controller", "metadata", "uid"), controller)
	harness.Equal(t, "the pod templates", s.podTemplates(), before)
}
