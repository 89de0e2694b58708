package access

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// A second installation, beside the shared one whose CRDs it uses.
func TestAccessComesWithTheInstallAndSurvivesItsUpgrade(t *testing.T) {
	t.Parallel()
	env, namespace := harness.Shared(t), harness.Name("second")
	chart := env.Chart(t, "")
	config := func(revision string) string {
		return fmt.Sprintf(`
resource "slipway_argocd" "this" {
  namespace    = %[1]q
  release_name = "cd"
  chart        = { path = %[2]q }
  plain_http   = true
  values = [{
    crds    = { install = false }
    dex     = { enabled = false }
    configs = { cm = { "ui.bannercontent" = %[3]q }, rbac = { "policy.csv" = "# %[3]s" } }
  }]
}
resource "slipway_project" "shop" {
  name      = "shop"
  namespace = slipway_argocd.this.namespace
  spec      = { description = %[3]q, roles = [{ name = "ci" }] }
}
resource "slipway_account" "this" {
  for_each  = toset(["admin", "ci"])
  name      = each.key
  namespace = slipway_argocd.this.namespace
  roles     = ["role:readonly"]
}
resource "slipway_token" "admin" {
  namespace = slipway_argocd.this.namespace
  account   = slipway_account.this["admin"].name
}
resource "slipway_token" "ci" {
  namespace = slipway_argocd.this.namespace
  account   = slipway_account.this["ci"].name
}
resource "slipway_token" "role" {
  namespace = slipway_argocd.this.namespace
  project   = slipway_project.shop.name
  role      = "ci"
}
ephemeral "slipway_token" "role" {
  namespace = slipway_argocd.this.namespace
  project   = slipway_project.shop.name
  role      = "ci"
}
resource "slipway_route" "this" {
  namespace = slipway_argocd.this.namespace
  host      = "cd.example.com"
  ingress   = {}
}`, namespace, chart.Archive, revision) + tokenOutput("admin") + tokenOutput("ci") + tokenOutput("role")
	}
	ws := env.Terraform(t, config("one"))
	ws.Apply()
	tokens := map[string]string{"admin": ws.Output("admin"), "ci": ws.Output("ci"), "proj:shop:ci": ws.Output("role")}
	allAccepted := func() {
		t.Helper()
		for user, token := range tokens {
			harness.Eventually(t, "argocd-server to accept the token of "+user, func() bool { return userIn(t, env, namespace, token) == user })
		}
	}
	allAccepted()
	harness.HasSpec(t, env.Get(t, harness.Ingresses, namespace, "argocd"),
		`rules: [{host: cd.example.com, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: cd-argocd-server, port: {number: 80}}}}]}}]`)

	ws.Write(config("two"))
	harness.Says(t, ws.Apply(), "0 added, 2 changed, 0 destroyed")
	allAccepted()
	ws.AssertEmptyPlan()
	ws.Destroy()
}

func TestEKSExampleIsPlannedWithoutItsCluster(t *testing.T) {
	t.Parallel()
	read := func(name string) string {
		content, err := os.ReadFile(filepath.Join("..", "..", "..", "examples", "eks-istio", name))
		harness.Check(t, err)
		return string(content)
	}
	proxy := harness.Shared(t).Proxy(t)
	ws := harness.NewWorkspace(t, tools.Terraform, read("main.tf"))
	ws.WriteFile("variables.tf", read("variables.tf"))
	ws.WriteFile("terraform.tfvars", fmt.Sprintf(`
cluster_name     = "shop"
cluster_endpoint = %q
cluster_ca       = %q
role_arn         = "arn:aws:iam::111122223333:role/shop-argocd"
host             = "argocd.example.com"`, proxy.URL, base64.StdEncoding.EncodeToString(harness.Shared(t).CACert)))
	harness.Says(t, ws.Plan(), "6 to add", `gateway_name = "argocd-gateway"`)
	harness.Equal(t, "the number of requests", len(proxy.Requests()), 0)
}
