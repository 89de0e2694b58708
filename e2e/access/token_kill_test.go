package access

import (
	"encoding/json"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/slipway-cd/slipway/e2e/harness"
	"github.com/slipway-cd/slipway/internal/sandbox"
)

// tokenIDs returns the IDs of Slipway's tokens that the texts mention.
func tokenIDs(texts ...string) string {
	ids := regexp.MustCompile(`slipway-[a-z0-9]{16}(-[a-z0-9]{8})?`).FindAllString(strings.Join(texts, " "), -1)
	slices.Sort(ids)
	return strings.Join(slices.Compact(ids), " ")
}

// killAfter kills an apply once the cluster has stored its nth write, and before the provider hears of that.
func killAfter(t *testing.T, ws *harness.Workspace, proxy *sandbox.Proxy, n int32) {
	t.Helper()
	var writes atomic.Int32
	var retrying atomic.Bool
	killed := make(chan struct{})
	defer close(killed)
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if writes.Load() >= n {
			retrying.Store(true)
			<-killed
			return sandbox.Fault{Drop: true}
		}
		return sandbox.Fault{LoseReply: r.IsWrite() && writes.Add(1) == n}
	})
	defer proxy.SetHook(nil)
	apply := ws.StartApply()
	harness.Eventually(t, "the write", func() bool { return retrying.Load() || !apply.Running() })
	if result := apply.Kill(); !retrying.Load() {
		t.Fatalf("the apply ended before write %d:\n%s", n, result.Output)
	}
}

func TestAfterAKillOnlyTokensThatSomeoneHoldsAreListed(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"account", "role"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			env := harness.Shared(t)
			var namespace, subject string
			var list func() string
			if kind == "account" {
				namespace, subject = serverless(t, env), `account = "ci"`
				setSecretValue(t, env, namespace, "server.secretkey", testKey)
				list = func() string { return secretValue(t, env, namespace, "accounts.ci.tokens") }
			} else {
				project := projectWithRole(t, env)
				namespace, subject = argocd, fmt.Sprintf("project = %q\nrole = \"ci\"", project)
				list = func() string {
					text, err := json.Marshal(env.Get(t, harness.Projects, argocd, project))
					harness.Check(t, err)
					return string(text)
				}
			}
			neighbour := env.Terraform(t, tokenIn(namespace, "theirs", subject))
			neighbour.Apply()
			proxy, ws := env.Proxy(t), env.Terraform(t, "")
			ws.UseKubeconfig(proxy.Kubeconfig)
			recovers := func(from string, listed, held int) {
				t.Helper()
				harness.Equal(t, "the number listed after "+from, len(strings.Fields(tokenIDs(list()))), listed)
				ws.Apply()
				harness.Equal(t, "the list after "+from+" and a second run", tokenIDs(list()), tokenIDs(ws.State(), neighbour.State()))
				harness.Equal(t, "the number held after "+from, len(strings.Fields(tokenIDs(list()))), held)
			}
			first := tokenIn(namespace, "first", subject)
			second := func(settings string) string {
				return first + tokenIn(namespace, "second", subject+"\ndepends_on = [slipway_token.first]\n"+settings)
			}

			ws.Write(first)
			killAfter(t, ws, proxy, 1)
			recovers("a create", 2, 2)
			ws.Write(second(""))
			killAfter(t, ws, proxy, 1)
			recovers("a create beside a token in state", 3, 3)
			ws.Write(second(`expires_in = "1h"`))
			killAfter(t, ws, proxy, 1)
			recovers("a renewal's listing", 4, 3)
			ws.Write(second(`expires_in = "2h"`))
			killAfter(t, ws, proxy, 2)
			recovers("a renewal's revocation", 3, 3)
		})
	}
}

func TestAReturnedTokenIsRevokedOnlyIfStateIsKnownToLackIt(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("only Linux tells the provider how Terraform was called")
	}
	env := harness.Shared(t)
	namespace := serverless(t, env)
	setSecretValue(t, env, namespace, "server.secretkey", testKey)
	list := func() string { return tokenIDs(secretValue(t, env, namespace, "accounts.ci.tokens")) }
	token := func(label string) string { return tokenIn(namespace, label, `account = "ci"`) }
	// The second alias is another process of the same run, which comes to its token after the first has returned one.
	config := token("a") + tokenIn(namespace, "b", "account = \"ci\"\nprovider = slipway.other\ndepends_on = [slipway_token.a]") +
		fmt.Sprintf("provider \"slipway\" { config_path = %[1]q }\nprovider \"slipway\" {\nalias = \"other\"\nconfig_path = %[1]q\n}\n", env.Admin.Kubeconfig)
	ws := env.Terraform(t, config)
	ws.Apply()
	lost := list()
	ws.WriteFile("terraform.tfstate", "")
	ws.Apply()
	harness.Equal(t, "the list after state was lost", list(), tokenIDs(ws.State()))
	harness.Omits(t, harness.Result{Output: list()}, strings.Fields(lost)...)

	ws.Write(config + token("c"))
	ws.Apply("-target=slipway_token.c")
	held := list()
	harness.Equal(t, "the list after a targeted apply", held, tokenIDs(ws.State()))

	ws.Write(config + token("d") + "removed {\nfrom = slipway_token.c\nlifecycle { destroy = false }\n}")
	ws.Apply()
	harness.Equal(t, "the list after a token was forgotten", list(), tokenIDs(ws.State(), held))
}
