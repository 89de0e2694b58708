package credentials_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// foreignRepository writes a repository Secret as Argo CD's own API does.
func foreignRepository(t *testing.T, env *harness.Env, url, project string) string {
	t.Helper()
	name := harness.Name("repo")
	env.Apply(t, argocd, fmt.Sprintf(`
apiVersion: v1
kind: Secret
metadata:
  name: %s
  labels: {argocd.argoproj.io/secret-type: repository}
  annotations:
    managed-by: argocd.argoproj.io
    kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"password":"live-password"}}'
stringData: {url: %q, project: %q, username: deploy, password: live-password}
`, name, url, project))
	return name
}

func TestImportGeneratesNoSecretAndLosesNone(t *testing.T) {
	t.Parallel()
	env, url, cluster := harness.Shared(t), unusedURL(), harness.Name("cluster")
	repo := foreignRepository(t, env, url, "")
	env.Apply(t, argocd, fmt.Sprintf(`
apiVersion: v1
kind: Secret
metadata: {name: %[1]s, labels: {argocd.argoproj.io/secret-type: cluster, stage: test}}
stringData:
  name: Display %[1]s
  server: %[2]s
  namespaces: a, b
  config: '{"bearerToken": "live-token", "tlsClientConfig": {"insecure": true}}'
`, cluster, env.Proxy(t).URL))
	imports := func(rest string) string {
		return fmt.Sprintf(`
import {
  to = slipway_repository.this
  id = %[1]q
  %[3]s
}
import {
  to = slipway_cluster.this
  id = "argocd/%[2]s"
  %[3]s
}`, url, cluster, rest)
	}
	// Terraform wants the provider named while it generates, and not afterwards.
	ws := env.Terraform(t, imports("provider = slipway"))
	// The one change is the cluster's on_destroy, which counts only once applied.
	harness.Says(t, ws.Plan("-generate-config-out=generated.tf"), "2 to import, 0 to add, 1 to change, 0 to destroy")
	generated, err := os.ReadFile(filepath.Join(ws.Dir, "generated.tf"))
	harness.Check(t, err)
	harness.Says(t, harness.Result{Output: string(generated)}, `username = "deploy"`, `namespaces = ["a", "b"]`, `cluster_name = "Display `, `stage = "test"`, "insecure = true")
	ws.Write(imports(""))
	ws.Apply()
	ws.AssertEmptyPlan()
	assertHidden(t, "the generated configuration or the state", string(generated)+ws.State(), "live-password", "live-token")
	assertKey(t, env, repo, "password", "live-password")
	assertKey(t, env, cluster, "config", `{"bearerToken":"live-token","tlsClientConfig":{"insecure":true}}`)

	ws.WriteFile("generated.tf", "")
	ws.Write(fmt.Sprintf("resource \"slipway_repository\" \"this\" {\n url = %q\n bearer_token_wo = \"new-token\"\n}", url))
	ws.Apply()
	assertKey(t, env, repo, "password", "")
	assertKey(t, env, repo, "bearerToken", "new-token")
	assertHidden(t, "the Secret", fmt.Sprint(env.Get(t, harness.Secrets, argocd, repo).GetAnnotations()), "live-password")
}

func TestMovedFromTheArgoCDProvider(t *testing.T) {
	t.Parallel()
	env, url := harness.Shared(t), unusedURL()
	foreignRepository(t, env, url, "other")
	name := foreignRepository(t, env, url, "")
	uid := env.Get(t, harness.Secrets, argocd, name).GetUID()
	ws := env.Terraform(t, fmt.Sprintf(`
moved {
  from = argocd_repository.private
  to   = slipway_repository.this
}
resource "slipway_repository" "this" {
  url         = %q
  username    = "deploy"
  password_wo = "live-password"
}
output "name" { value = slipway_repository.this.name }`, url))
	// init installs every provider that the state names, so another stands in for the source.
	ws.UseProviders(tools.NullProvider)
	ws.WriteFile("terraform.tfstate", fmt.Sprintf(`{
  "version": 4, "terraform_version": "1.5.7", "serial": 1, "lineage": "moved",
  "resources": [{
    "mode": "managed", "type": "argocd_repository", "name": "private",
    "provider": "provider[\"registry.terraform.io/hashicorp/null\"]",
    "instances": [{"schema_version": 0, "attributes": {
      "id": %[1]q, "repo": %[1]q, "type": "git", "project": null, "username": "deploy", "password": "live-password", "connection_state_status": "Successful"
    }}]
  }]
}`, url))
	harness.Says(t, ws.Apply(), "0 added, 1 changed, 0 destroyed")
	ws.AssertEmptyPlan()
	if ws.Output("name") != name || env.Get(t, harness.Secrets, argocd, name).GetUID() != uid {
		t.Errorf("the resource has the Secret %s, want the existing %s", ws.Output("name"), name)
	}
	assertKey(t, env, name, "password", "live-password")
	assertHidden(t, "the state", ws.State(), "live-password")
}

func TestSecretSurvivesReplacementAndUnknownNames(t *testing.T) {
	t.Parallel()
	env, name, url := harness.Shared(t), harness.Name("kept"), unusedURL()
	config := func(key, name string) string {
		return fmt.Sprintf(`
resource "terraform_data" "name" { input = [%q, %q] }
resource "slipway_repository" "this" {
  for_each = toset([%[1]q])
  name     = terraform_data.name.output[1]
  url      = %[3]q
  lifecycle { create_before_destroy = true }
}`, key, name, url)
	}
	ws := env.Terraform(t, config("a", name))
	ws.Apply()
	ws.Apply(`-replace=slipway_repository.this["a"]`)
	assertKey(t, env, name, "url", url)
	ws.Write(config("b", name))
	ws.Apply()
	assertKey(t, env, name, "url", url)
	ws.Write(config("b", name+"-renamed"))
	ws.ApplyFails("needs a replacement")
	assertKey(t, env, name, "url", url)
}
