package access

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func tokenIn(namespace, label, settings string) string {
	return fmt.Sprintf("resource \"slipway_token\" %q {\n  namespace = %q\n  %s\n}\n", label, namespace, settings)
}

const testKey = "0123456789abcdef0123456789abcdef"

func TestTokenWaitsForTheSigningKeyAndSaysWhatIsMissing(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	namespace, proxy := serverless(t, env), env.Proxy(t)
	ws := env.Terraform(t, "")
	ws.ApplyTimesOut(2*time.Second, func(timeout string) {
		brief := fmt.Sprintf("\ntimeouts = { create = %q }", timeout)
		ws.Write(tokenIn(namespace, "keyless", `account = "ci"`+brief) + tokenIn("default", "nowhere", `account = "ci"`+brief) +
			tokenIn(argocd, "nobody", `account = "nobody"`+brief) + tokenIn(argocd, "admin", `account = "admin"`+brief) +
			tokenIn(argocd, "roleless", "project = \"default\"\nrole = \"ci\""+brief))
	}, "has no server.secretkey to sign with. argocd-server writes that key when it first starts", "Secret default/argocd-secret does not exist. Install Argo CD first",
		`account "nobody" does not exist`, `account "admin" lacks the capability apiKey`, "Add it to the project's spec.roles")

	ws.Write(tokenIn(namespace, "ci", `account = "ci"`))
	ws.UseKubeconfig(proxy.Kubeconfig)
	apply := ws.StartApply()
	harness.Eventually(t, "the token to look for the key again", func() bool { return len(proxy.Requests().Matching(sandbox.Request{Name: "argocd-secret"})) > 1 })
	setSecretValue(t, env, namespace, "server.secretkey", testKey)
	apply.MustSucceed()
}

func TestTokenWaitsForAProjectWhoseKindAnswers404(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	project, proxy := projectWithRole(t, env), env.Proxy(t)
	var refusals atomic.Int32
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.Resource == "appprojects" && refusals.Add(1) <= 3 {
			return sandbox.Fault{Status: http.StatusNotFound}
		}
		return sandbox.Fault{}
	})
	ws := env.Terraform(t, tokenIn(argocd, "ci", fmt.Sprintf("project = %q\nrole = \"ci\"", project))+tokenOutput("ci"))
	ws.UseKubeconfig(proxy.Kubeconfig)
	ws.Apply()
	accepted(t, env, ws.Output("ci"), "proj:"+project+":ci")
}

func TestFaultsLeaveNoTokenThatNobodyHolds(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	namespace, proxy := serverless(t, env), env.Proxy(t)
	setSecretValue(t, env, namespace, "server.secretkey", testKey)
	list := func() string { return secretValue(t, env, namespace, "accounts.ci.tokens") }
	config := func(settings string) string {
		return tokenIn(namespace, "ci", "account = \"ci\"\n"+settings) + `output "list" { value = "[${slipway_token.ci.entry}]" }`
	}
	// failWrites gives the nth write of the next run the fault of that index.
	failWrites := func(faults ...sandbox.Fault) {
		var writes atomic.Int32
		proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
			if r.Verb != "update" {
				return sandbox.Fault{}
			}
			return append(faults, sandbox.Fault{})[min(int(writes.Add(1))-1, len(faults))]
		})
	}
	lost, forbidden := sandbox.Fault{LoseReply: true}, sandbox.Fault{Status: http.StatusForbidden}
	ws := env.Terraform(t, config(""))
	ws.UseKubeconfig(proxy.Kubeconfig)

	failWrites(lost, forbidden)
	ws.ApplyFails("the right to update secrets")
	harness.Equal(t, "the list after a failed create", list(), "")

	failWrites(lost)
	ws.Apply()
	harness.Equal(t, "the list after a lost reply", list(), ws.Output("list"))

	held := list()
	failWrites(sandbox.Fault{}, forbidden)
	ws.Write(config(`expires_in = "1h"`))
	ws.ApplyFails("the right to update secrets")
	harness.Equal(t, "the list after the old token could not be revoked", list(), held)
}

func TestATokenThatWasNeverSavedIsRevokedByTheNextRun(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	namespace := serverless(t, env)
	setSecretValue(t, env, namespace, "server.secretkey", testKey)
	list := func() string { return secretValue(t, env, namespace, "accounts.ci.tokens") }
	ws := env.Terraform(t, "")
	configure := func(settings string) {
		ws.Write(tokenIn(namespace, "ci", "account = \"ci\"\n"+settings) + `output "list" { value = "[${slipway_token.ci.entry}]" }`)
	}
	applyUnsaved := func(settings string) {
		configure(settings)
		state := ws.State()
		ws.Apply()
		ws.WriteFile("terraform.tfstate", state)
	}

	applyUnsaved(`name = "deploy"`)
	ws.Apply()
	harness.Equal(t, "the list after a second create of that name", list(), ws.Output("list"))

	applyUnsaved("")
	ws.Apply()
	harness.Equal(t, "the list after a second renewal without a name", list(), ws.Output("list"))

	applyUnsaved(`expires_in = "1h"`)
	ws.Destroy()
	harness.Equal(t, "the list after destroy", list(), "")
}

func TestFailedReadsAndDeletesDropNothingFromState(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("ci")
	proxy := env.Proxy(t)
	ws := env.Terraform(t, account("ci", name, "")+
		tokenIn(argocd, "ci", fmt.Sprintf("project = %q\nrole = \"ci\"", projectWithRole(t, env)))+route(name, "cd.example.com", "ingress = {}"))
	ws.UseKubeconfig(proxy.Kubeconfig)
	ws.Apply()

	proxy.SetHook(func(sandbox.Request) sandbox.Fault { return sandbox.Fault{Status: http.StatusUnauthorized} })
	ws.StartApply("-refresh-only").MustFail("Cannot read account", "Cannot check token", "Cannot read route")
	ws.StartDestroy("-refresh=false").MustFail("Cannot delete account", "Cannot revoke token", "Cannot delete route")
	harness.Equal(t, "the number of resources in state", strings.Count(ws.State(), `"mode": "managed"`), 3)
	proxy.SetHook(nil)
	ws.AssertEmptyPlan()
}
