package access

import (
	"fmt"
	"testing"

	"github.com/golang-jwt/jwt/v5"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// movedToken returns a workspace whose state has a jwt_hashed_token of the
// account pipeline, and whose configuration moves it. The state names the null
// provider in place of that type's own, which no pinned package has.
func movedToken(t *testing.T, env *harness.Env, cli tools.Tool, namespace, id string) (*harness.Workspace, string) {
	t.Helper()
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{"iss": "argocd", "sub": "pipeline", "jti": id, "iat": 1700000000, "nbf": 1700000000}).
		SignedString([]byte(secretValue(t, env, namespace, "server.secretkey")))
	harness.Check(t, err)
	ws := env.Workspace(t, cli, tokenIn(namespace, "ci", `account = "pipeline"`)+tokenOutput("ci")+`
moved {
  from = jwt_hashed_token.argocd
  to   = slipway_token.ci
}
output "entry" { value = slipway_token.ci.entry }`)
	ws.UseProviders(tools.NullProvider)
	registry := map[string]string{tools.Terraform.Name: "registry.terraform.io", tools.Tofu.Name: "registry.opentofu.org"}[cli.Name]
	ws.WriteFile("terraform.tfstate", fmt.Sprintf(`{"version": 4, "terraform_version": "1.5.7", "serial": 1, "lineage": "old", "resources": [{
  "mode": "managed", "type": "jwt_hashed_token", "name": "argocd", "provider": "provider[\"%s/hashicorp/null\"]",
  "instances": [{"schema_version": 0, "attributes": {"algorithm": "HS256", "claims_json": "{}", "id": "1", "secret": "", "token": %q}}]}]}`, registry, token))
	return ws, token
}

func TestMovedTokenStaysTheSameWhenTheChartDropsItsList(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	ws, token := movedToken(t, env, tools.Terraform, argocd, "legacy")
	accepted(t, env, token, "pipeline")
	if c := change(t, ws.PlanJSON(), "slipway_token.ci"); !c.Actions.Update() || unknown(c, "token") {
		t.Fatalf("the move should keep the token: %v, unknown %v", c.Actions, c.AfterUnknown)
	}
	// What an upgrade earlier in the same apply does to a key that has left the values.
	env.Patch(t, harness.Secrets, argocd, "argocd-secret", `data: {accounts.pipeline.tokens: null}`)
	refused(t, env, token)
	ws.MustRun("apply", "tfplan")
	harness.Equal(t, "the token's being the same", ws.Output("ci") == token, true)
	harness.Equal(t, "its entry", ws.Output("entry"), `{"iat":1700000000,"id":"legacy"}`)
	accepted(t, env, token, "pipeline")
	ws.AssertEmptyPlan()
	ws.Destroy()
	refused(t, env, token)
}

func TestMovedTokenIsFoundInAnyNamespaceAndNeverRevived(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	namespace := serverless(t, env)
	env.Patch(t, harness.ConfigMaps, namespace, "argocd-cm", `data: {accounts.pipeline: apiKey}`)
	setSecretValue(t, env, namespace, "server.secretkey", harness.Name("the-key-of-another-installation"))
	setSecretValue(t, env, namespace, "accounts.pipeline.tokens", `[{"iat":1700000000,"id":"listed"}]`)

	ws, token := movedToken(t, env, tools.Tofu, namespace, "listed")
	ws.Apply()
	harness.Equal(t, "the listed token's being kept", ws.Output("ci") == token, true)

	ws, token = movedToken(t, env, tools.Tofu, namespace, "revoked")
	harness.Says(t, ws.Apply(), `"revoked" -> "valid"`)
	harness.Equal(t, "the revoked token's being kept", ws.Output("ci") == token, false)
	harness.Equal(t, "the list", secretValue(t, env, namespace, "accounts.pipeline.tokens"), `[{"iat":1700000000,"id":"listed"},`+ws.Output("entry")+"]")
}
