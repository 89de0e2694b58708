package install_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestTheSelfManagedExample(t *testing.T) {
	t.Parallel()
	s := freshSite(t)
	example, err := os.ReadFile("../../../examples/self-managed/main.tf")
	harness.Check(t, err)
	s.Write(string(example))
	s.Setenv("TF_VAR_kubeconfig", s.env.Admin.Kubeconfig)
	s.Setenv("TF_VAR_chart_repository", s.env.ChartRepo(t, sandbox.ServerOptions{}, s.env.Chart(t, "98.0.0"), s.env.Chart(t, "99.0.0")).URL)
	s.Setenv("TF_VAR_chart_version", "98.0.0")
	s.Apply()

	s.Setenv("TF_VAR_chart_version", "99.0.0")
	s.Apply()
	harness.Equal(t, "the server's chart", s.release().Get(harness.Deployments, "argocd-server", "metadata", "labels", "helm.sh/chart"), "argo-cd-99.0.0")
	harness.Equal(t, "status", s.stored("status"), "handed_over")
	s.release().WantHistory("deployed")
	s.AssertEmptyPlan()

	s.Destroy()
	harness.Equal(t, "workloads left", len(s.release().Workloads()), 0)
}

func aNamesakeInAnotherClusterIsNotThisOne(t *testing.T, s *site) {
	before := s.release().PodTemplates()
	remote := harness.Shared(t)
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
	controller := s.release().Get(statefulSets, "argocd-application-controller", "metadata", "uid")
	harness.Omits(t, s.AssertEmptyPlan(), "Warning")

	harness.Omits(t, hub.Destroy(), "deploys Argo CD itself")
	if remote.Find(t, statefulSets, "argocd", "argocd-application-controller") != nil {
		t.Error("the other cluster's workload is still there")
	}
	harness.Equal(t, "this controller's UID", s.release().Get(statefulSets, "argocd-application-controller", "metadata", "uid"), controller)
	harness.Equal(t, "the pod templates", s.release().PodTemplates(), before)
}
