package access

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	tfjson "github.com/hashicorp/terraform-json"
	"golang.org/x/sync/errgroup"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/test/harness"
)

// projectWithRole makes a project whose role ci may read its applications.
func projectWithRole(t *testing.T, env *harness.Env) string {
	t.Helper()
	name := harness.Name("shop")
	env.Apply(t, argocd, fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: %[1]s}
spec:
  roles:
    - {name: ci, policies: ["p, proj:%[1]s:ci, applications, get, %[1]s/*, allow"]}`, name))
	return name
}

func TestRevokingOneOfTwentyTokensLeavesTheOthers(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("ci")
	c, project := client(t, env), projectWithRole(t, env)
	subjects := [2]access.Subject{adoptAccount(t, c, name), {Namespace: argocd, Project: project, Role: "ci"}}
	// mintPairs makes tokens of both subjects, all at once.
	mintPairs := func(n int) [][2]access.Minted {
		t.Helper()
		pairs := make([][2]access.Minted, n)
		var group errgroup.Group
		for i := range 2 * n {
			group.Go(func() (err error) {
				pairs[i/2][i%2], err = access.Mint(t.Context(), c, access.Request{Subject: subjects[i%2]})
				return err
			})
		}
		harness.Check(t, group.Wait())
		return pairs
	}
	allAccepted := func(pairs [][2]access.Minted) {
		t.Helper()
		for _, pair := range pairs {
			accepted(t, env, pair[0].JWT, name)
			accepted(t, env, pair[1].JWT, "proj:"+project+":ci")
		}
	}
	pairs := mintPairs(20)
	allAccepted(pairs)
	revoked := pairs[0]
	awaitRight(t, env, revoked[1].JWT, "applications/get/"+project+"/web", "yes")
	awaitRight(t, env, revoked[1].JWT, "applications/sync/"+project+"/web", "no")

	// A token made through Argo CD has it copy the whole list into the spec.
	root := mint(t, c, adoptAccount(t, c, harness.Name("root"), "role:admin")).JWT
	awaitRight(t, env, root, "projects/update/*", "yes")
	mintThroughArgoCD := func() string {
		t.Helper()
		response := env.API(t, root, http.MethodPost, "/api/v1/projects/"+project+"/roles/ci/token", "{}")
		var made struct{ Token string }
		if json.Unmarshal([]byte(response.Body), &made) != nil || made.Token == "" {
			t.Fatalf("Argo CD made no token: %+v", response)
		}
		return made.Token
	}
	foreign := mintThroughArgoCD()
	if roles := harness.Field(env.Get(t, harness.Projects, argocd, project), "spec", "roles"); strings.Count(roles, "slipway-") != 20 {
		t.Fatalf("Argo CD did not copy the tokens into the spec: %s", roles)
	}

	for _, token := range revoked {
		harness.Check(t, access.Revoke(t.Context(), c, token.Token))
		refused(t, env, token.JWT)
	}

	// Neither Argo CD's merging of the two lists nor further tokens bring it back.
	mintThroughArgoCD()
	allAccepted(append(pairs[1:], mintPairs(10)...))
	accepted(t, env, foreign, "proj:"+project+":ci")
	harness.Equal(t, "the revoked account token's user", userOf(t, env, revoked[0].JWT), "")
	harness.Equal(t, "the revoked role token's user", userOf(t, env, revoked[1].JWT), "")
}

func TestDeadTokensShowInThePlanAndAreMadeAgain(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("ci")
	config := func(life string) string {
		return account("ci", name, "") + account("person", name+"-p", "") + fmt.Sprintf(`
resource "slipway_token" "expired" {
  account    = slipway_account.ci.name
  expires_in = %q
}
resource "slipway_token" "due" {
  account      = slipway_account.ci.name
  expires_in   = "1h"
  renew_before = "59m59s"
}
resource "slipway_token" "revoked" {
  account = slipway_account.ci.name
  name    = "deploy"
}
resource "slipway_token" "password_changed" { account = slipway_account.person.name }
resource "slipway_token" "valid" { account = slipway_account.ci.name }
output "id" { value = slipway_token.revoked.id }`, life) +
			tokenOutput("expired") + tokenOutput("due") + tokenOutput("revoked") + tokenOutput("password_changed") + tokenOutput("valid")
	}
	ws := env.Terraform(t, config("2s"))
	ws.Apply()
	users := map[string]string{"expired": name, "due": name, "revoked": name, "password_changed": name + "-p"}
	old := map[string]string{"valid": ws.Output("valid")}
	for status := range users {
		old[status] = ws.Output(status)
	}
	harness.Equal(t, "the name's being in the ID", strings.HasSuffix(ws.Output("id"), ".deploy"), true)
	accepted(t, env, old["revoked"], name)
	accepted(t, env, old["password_changed"], name+"-p")

	setSecretValue(t, env, argocd, "accounts."+name+"-p.passwordMtime", time.Now().UTC().Format(time.RFC3339))
	harness.Eventually(t, "Argo CD to delete the token", func() bool {
		return env.API(t, old["valid"], http.MethodDelete, "/api/v1/account/"+name+"/token/"+ws.Output("id"), "").Status == http.StatusOK
	})
	for _, status := range []string{"expired", "revoked", "password_changed"} {
		refused(t, env, old[status])
	}

	ws.Write(config("1h"))
	var plan *tfjson.Plan
	harness.Eventually(t, "the renewal to fall due", func() bool {
		plan = ws.PlanJSON()
		return before(change(t, plan, "slipway_token.due"), "status") == "due"
	})
	for status := range users {
		c := change(t, plan, "slipway_token."+status)
		if before(c, "status") != status || !c.Actions.Update() || !unknown(c, "token") {
			t.Errorf("the %s token: status %v, actions %v, new token %v", status, before(c, "status"), c.Actions, unknown(c, "token"))
		}
	}
	harness.Equal(t, "the valid token's being left alone", change(t, plan, "slipway_token.valid").Actions.NoOp(), true)
	accepted(t, env, old["due"], name)
	ws.MustRun("apply", "tfplan")
	for status, user := range users {
		accepted(t, env, ws.Output(status), user)
		refused(t, env, old[status])
	}
	accepted(t, env, old["valid"], name)
	harness.Equal(t, "the number of listed tokens", strings.Count(secretValue(t, env, argocd, "accounts."+name+".tokens"), `"id"`), 4)
}

// Not parallel: a new key voids every token of the sandbox.
func TestNewSigningKeyShowsInThePlan(t *testing.T) {
	env, name := harness.Shared(t), harness.Name("ci")
	ws := env.Terraform(t, account("ci", name, "")+`resource "slipway_token" "ci" { account = slipway_account.ci.name }`+tokenOutput("ci"))
	ws.Apply()
	old := ws.Output("ci")
	accepted(t, env, old, name)
	key := harness.Name("a-new-signing-key-of-some-length")
	setSecretValue(t, env, argocd, "server.secretkey", key)
	refused(t, env, old)

	ws.Setenv("TF_LOG", "trace")
	result := ws.Apply()
	if !strings.Contains(result.Stdout, `"key_changed" -> "valid"`) {
		t.Errorf("the plan does not give the reason:\n%s", result.Stdout)
	}
	accepted(t, env, ws.Output("ci"), name)
	harness.Equal(t, "the key's being in state", strings.Contains(ws.State(), key), false)
	for _, secret := range []string{key, old, ws.Output("ci")} {
		harness.Equal(t, "a secret's being in the output or the log", strings.Contains(result.Output, secret), false)
	}
}

func TestTokenOutlastsChangesThatDoNotConcernIt(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("ci")
	config := func(generation int, namespace, settings string) string {
		return account("ci", name, "") + fmt.Sprintf(`
resource "terraform_data" "later" {
  input            = { namespace = "argocd", account = slipway_account.ci.name }
  triggers_replace = %d
}
resource "slipway_token" "ci" {
  namespace = %s
  account   = terraform_data.later.output.account
  %s
}`, generation, namespace, settings) + tokenOutput("ci")
	}
	ws := env.Terraform(t, config(1, "null", `expires_in = "24h"`))
	ws.Apply()
	token := ws.Output("ci")

	const respelt = "expires_in = \"1440m\"\nrenew_before = \"1h\"\ntimeouts = { update = \"5m\" }"
	ws.Write(config(1, `"argocd"`, respelt))
	if c := change(t, ws.PlanJSON(), "slipway_token.ci"); !c.Actions.Update() || unknown(c, "token") || unknown(c, "id") {
		t.Errorf("the token should stay known in an update: %v, unknown %v", c.Actions, c.AfterUnknown)
	}
	ws.MustRun("apply", "tfplan")

	ws.Write(config(2, "terraform_data.later.output.namespace", respelt))
	harness.Says(t, ws.Apply(), "slipway_token.ci will be updated in-place")
	harness.Equal(t, "the token's being the same", ws.Output("ci") == token, true)
	accepted(t, env, token, name)
	ws.AssertEmptyPlan()
}
