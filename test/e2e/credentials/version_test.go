package credentials_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestASettingThatArgoCDWouldIgnoreWaitsForItsUpgrade(t *testing.T) {
	t.Parallel()
	// No component runs in this mode, so the image's tag is all that there is of a version.
	env := harness.Fresh(t, harness.Options{Mode: sandbox.ControlPlane, Empty: true})
	archive, secret := env.Chart(t, "").Archive, harness.Name("plugin-secret")
	config := func(version string) string {
		return fmt.Sprintf(`
resource "slipway_argocd" "this" {
  chart  = { path = %q }
  values = { global = { image = { tag = %q } } }
}
resource "slipway_cluster" "this" {
  name                      = "remote"
  namespace                 = slipway_argocd.this.namespace
  server                    = "https://remote.example.com"
  exec_command              = "auth"
  exec_api_version          = "client.authentication.k8s.io/v1"
  exec_provide_cluster_info = true
  exec_config_wo            = "{ \"token\": \"%s\" }"
}
`, archive, version, secret)
	}
	const refusal = "exec_config: it needs Argo CD 3.5 or later, and the installed 3.2.1 would ignore it"
	ws := env.Terraform(t, config("v3.2.1"))
	harness.Omits(t, ws.ApplyFails(refusal), secret)
	assertNoSecret(t, env, "remote")
	harness.Says(t, ws.Plan(), "too old for this cluster", refusal)
	harness.Says(t, ws.Plan("-destroy"), "1 to destroy")

	ws.WriteFile("repo.yaml", `{apiVersion: v1, kind: Secret, metadata: {name: app, labels: {argocd.argoproj.io/secret-type: repository}},
  stringData: {url: "https://git.example.com/a.git", githubAppID: "1"}}`)
	up := []string{"up", "--skip-install", filepath.Join(ws.Dir, "repo.yaml")}
	env.StartSlipway(t, up...).MustFail("Secret argocd/app: githubAppID: without an installation ID it needs Argo CD 3.3")
	assertNoSecret(t, env, "app")

	ws.Write(config("v3.5.1"))
	harness.Says(t, ws.Apply(), "1 added, 1 changed")
	harness.Omits(t, ws.AssertEmptyPlan(), "too old")
	want := fmt.Sprintf(`{"execProviderConfig":{"apiVersion":"client.authentication.k8s.io/v1","command":"auth","config":{"token":%q},"provideClusterInfo":true}}`, secret)
	assertKey(t, env, "remote", "config", want)
	assertHidden(t, "the state", ws.State(), secret)
	env.StartSlipway(t, up...).MustSucceed()

	env.Apply(t, argocd, fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: other, labels: {argocd.argoproj.io/secret-type: cluster}},
  stringData: {name: other, server: "https://other.example.com", config: %q}}`, want))
	exported := env.Slipway(t, "export")
	harness.Says(t, exported, "exec_provide_cluster_info = true", "= var.other_exec_config")
	harness.Omits(t, exported, secret)
	_, resources, _ := strings.Cut(exported.Stdout, "\n}\n")
	env.Terraform(t, resources).Apply()
	assertKey(t, env, "other", "config", want)
}
