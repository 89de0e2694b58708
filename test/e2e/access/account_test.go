package access

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func account(label, name, settings string) string {
	return fmt.Sprintf("resource \"slipway_account\" %q {\n  name = %q\n  %s\n}\n", label, name, settings)
}

func TestAccountGrantsItsRightsAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		env, name := harness.Shared(t), harness.Name("ci")
		config := func(settings string) string {
			return account("ci", name, settings) + `resource "slipway_token" "ci" { account = slipway_account.ci.name }` + tokenOutput("ci")
		}
		rights := fmt.Sprintf("roles = [\"role:readonly\"]\npolicy = \"# Deploys the shop.\\np, %s, applications, sync, shop/*, allow\"", name)
		ws := env.Workspace(t, cli, config(rights))
		harness.Equal(t, "a warning's being shown", ws.Apply().Contains("Warning"), false)
		token := ws.Output("ci")
		accepted(t, env, token, name)
		awaitRight(t, env, token, "applications/sync/shop/web", "yes")
		awaitRight(t, env, token, "clusters/get/*", "yes")
		awaitRight(t, env, token, "applications/sync/bank/web", "no")
		ws.AssertEmptyPlan()

		env.Patch(t, harness.ConfigMaps, argocd, "argocd-rbac-cm", fmt.Sprintf(`data: {policy.%s.csv: "g, %[1]s, role:admin"}`, name))
		env.Patch(t, harness.ConfigMaps, argocd, "argocd-cm", fmt.Sprintf(`data: {accounts.%s.enabled: "false"}`, name))
		refused(t, env, token)
		harness.Says(t, ws.Apply(), `- "role:admin"`, "enabled = false -> true", "is disabled", "0 added, 1 changed, 0 destroyed")
		accepted(t, env, token, name)
		awaitRight(t, env, token, "applications/sync/bank/web", "no")

		ws.Destroy()
		refused(t, env, token)
		for _, configMap := range []string{"argocd-cm", "argocd-rbac-cm"} {
			if live := env.Get(t, harness.ConfigMaps, argocd, configMap); strings.Contains(fmt.Sprint(live.Object), name) {
				t.Errorf("%s still mentions the account: %v", configMap, live.Object)
			}
		}
		harness.Equal(t, "the token list", secretValue(t, env, argocd, "accounts."+name+".tokens"), "")
		harness.Equal(t, "the chart's account", setting(t, env, "argocd-cm", "accounts.charted"), "apiKey")
	})
}

func TestAccountSurvivesChangingHands(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("ci")
	const readonly = `roles = ["role:readonly"]`
	granted := func(role string) {
		t.Helper()
		harness.Equal(t, "the account", setting(t, env, "argocd-cm", "accounts."+name), "apiKey")
		harness.Equal(t, "its policy", setting(t, env, "argocd-rbac-cm", "policy."+name+".csv"), fmt.Sprintf("g, %s, %s\n", name, role))
	}
	first := env.Terraform(t, account("old", name, readonly))
	first.Apply()
	first.Write(account("new", name, readonly+"\nlifecycle { create_before_destroy = true }"))
	harness.Says(t, first.Apply(), "1 added, 0 changed, 1 destroyed")
	granted("role:readonly")
	first.Apply("-replace=slipway_account.new")
	granted("role:readonly")

	adoptAccount(t, client(t, env), name, "role:admin")
	harness.Says(t, first.ApplyFails("another Terraform resource or configuration manages it", "adopt", "import"), "No longer managed here")
	first.Destroy()
	granted("role:admin")
}

func TestAccountIsImportedWithAGeneratedConfiguration(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("Ops")
	env.Patch(t, harness.ConfigMaps, argocd, "argocd-cm", fmt.Sprintf(`data: {accounts.%s: "login, apiKey"}`, name))
	env.Patch(t, harness.ConfigMaps, argocd, "argocd-rbac-cm", fmt.Sprintf(`data: {policy.%s.csv: "g,%[1]s,role:readonly\np, %[1]s, logs, get, */*, deny"}`, name))
	ws := env.Terraform(t, fmt.Sprintf("import {\n  to = slipway_account.ops\n  id = \"argocd/%s\"\n}", name))
	harness.Says(t, ws.Plan("-generate-config-out=generated.tf"), "1 to import, 0 to add, 0 to change", `"login"`, `"role:readonly"`, "logs, get, */*, deny")
	ws.Apply()
	ws.Destroy()
	harness.Equal(t, "the account", setting(t, env, "argocd-cm", "accounts."+name), "")
	harness.Equal(t, "its policy", setting(t, env, "argocd-rbac-cm", "policy."+name+".csv"), "")
}

func TestAccountOfTheChartIsAdoptedAndItsTokensAreWarnedAbout(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	ws := env.Terraform(t, account("ci", "charted", ""))
	ws.ApplyFails("Slipway does not manage it", "adopt")

	ws.Write(account("ci", "charted", "adopt = true") + `resource "slipway_token" "ci" { account = slipway_account.ci.name }` + tokenOutput("ci"))
	const doomed = `Helm release argocd writes the token list of account "charted", so its next upgrade or sync will revoke this token`
	harness.Says(t, ws.Apply(), "Helm release argocd also writes accounts.charted in argocd-cm", doomed)
	accepted(t, env, ws.Output("ci"), "charted")
	// By now Slipway, not Helm, was the last to write that list.
	second := mint(t, client(t, env), access.Subject{Namespace: argocd, Account: "charted"})
	harness.Says(t, harness.Result{Output: strings.Join(second.Warnings, "\n")}, doomed)
}

func TestATokenARouteAndAnAccountEachKeepToTheirTimeout(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("ci")
	proxy := env.Proxy(t)
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.IsWrite() {
			return sandbox.Fault{Status: http.StatusServiceUnavailable, Message: "closed for " + r.Resource}
		}
		return sandbox.Fault{}
	})
	ws := env.Terraform(t, "")
	ws.UseKubeconfig(proxy.Kubeconfig)
	ws.ApplyTimesOut(2*time.Second, func(timeout string) {
		brief := fmt.Sprintf("\ntimeouts = { create = %q }", timeout)
		ws.Write(account("ci", name, brief) + tokenIn(argocd, "nobody", `account = "nobody"`+brief) + route(name, "cd.example.com", "ingress = {}"+brief))
	}, "closed for configmaps", "closed for ingresses", "with slipway_token.nobody")
}

func TestFailuresNeitherAddToStateNorDropFromIt(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("ci")
	proxy := env.Proxy(t)
	ws := env.Terraform(t, account("ci", name, `roles = ["role:readonly"]`)+
		tokenIn(argocd, "ci", fmt.Sprintf("project = %q\nrole = \"ci\"", projectWithRole(t, env)))+route(name, "cd.example.com", "ingress = {}"))
	ws.UseKubeconfig(proxy.Kubeconfig)
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.Verb == "update" && r.Name == "argocd-rbac-cm" {
			return sandbox.Fault{Status: http.StatusForbidden}
		}
		return sandbox.Fault{}
	})
	ws.ApplyFails("the right to update configmaps", "is unfinished")
	if strings.Contains(ws.State(), "slipway_account") {
		t.Errorf("the failed create is in state:\n%s", ws.State())
	}
	proxy.SetHook(nil)
	ws.Apply()

	proxy.SetHook(func(sandbox.Request) sandbox.Fault { return sandbox.Fault{Status: http.StatusUnauthorized} })
	ws.StartApply("-refresh-only").MustFail("Cannot read account", "Cannot check token", "Cannot read route")
	ws.StartDestroy("-refresh=false").MustFail("Cannot delete account", "Cannot revoke token", "Cannot delete route")
	harness.Equal(t, "the number of resources in state", strings.Count(ws.State(), `"mode": "managed"`), 3)
	proxy.SetHook(nil)
	ws.AssertEmptyPlan()
}

func TestBadArgumentsAreRefusedWithoutACluster(t *testing.T) {
	t.Parallel()
	cases := []struct{ kind, body, want string }{
		{"account", `name = "ci, role:admin\ng, x"`, "is not a valid account name"},
		{"account", "name = \"ci\"\n" + `roles = ["role:readonly\ng, ci, role:admin"]`, "is not a valid role"},
		{"account", "name = \"ci\"\n" + `policy = "g, ci, role:readonly\np, ci, applications, get, allow"`, `Line 2 ("p, ci, applications, get, allow") is malformed`},
		{"account", "name = \"ci\"\n" + `capabilities = ["apikey"]`, `"apikey" is not a capability`},
		{"account", "name = \"admin\"\nenabled = false", `configs.cm."admin.enabled"`},
		{"token", "", "one (and only one) of"},
		{"token", `project = "shop"`, `"role" must be specified`},
		{"token", "account = \"ci\"\n" + `expires_in = "30d"`, `"720h" for 30 days`},
		{"token", "account = \"ci\"\nexpires_in = \"1h\"\nrenew_before = \"60m\"", "must be shorter than expires_in"},
		{"route", "host = \"https://cd.example.com\"\ningress = {}", "is not a host name"},
		{"route", "host = \"cd.example.com\"\ningress = {}\nistio = {}", "Exactly one of these attributes must be configured"},
		{"route", "host = \"cd.example.com\"\n" + `istio = { tls_secret = "cd", tls_passthrough = true }`, "With tls_passthrough the server ends TLS"},
		{"route", "host = \"cd.example.com\"\n" + `ingress = { tls_secret = "cd", tls = false }`, "no use with tls = false"},
	}
	var config strings.Builder
	var wants []string
	for i, c := range cases {
		fmt.Fprintf(&config, "resource \"slipway_%s\" \"case%d\" {\n%s\n}\n", c.kind, i, c.body)
		wants = append(wants, c.want)
	}
	config.WriteString("ephemeral \"slipway_token\" \"long\" {\n  account = \"ci\"\n  expires_in = \"25h\"\n}\n")
	harness.NewWorkspace(t, tools.Terraform, config.String()).Start("validate").MustFail(append(wants, "is longer than 24h")...)
}
