package access

import (
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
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

func TestTheTokenOfAKilledApplyIsRevokedByTheNext(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	namespace := serverless(t, env)
	list := func() string { return tokenIDs(secretValue(t, env, namespace, "accounts.ci.tokens")) }
	neighbour := mint(t, client(t, env), access.Subject{Namespace: namespace, Account: "ci"})
	proxy, ws := env.Proxy(t), env.Terraform(t, "")
	ws.UseKubeconfig(proxy.Kubeconfig)
	recovers := func(from, config string, listed int) {
		t.Helper()
		ws.Write(config)
		killAfter(t, ws, proxy, 1)
		harness.Equal(t, "the number listed after "+from, len(strings.Fields(list())), listed)
		ws.Apply()
		harness.Equal(t, "the list after "+from+" and a second run", list(), tokenIDs(ws.State(), neighbour.ID))
		harness.Equal(t, "the number held after "+from, len(strings.Fields(list())), 2)
	}
	lasting := tokenIn(namespace, "ci", `account = "ci"`)
	recovers("a create", lasting, 2)
	recovers("an ephemeral token's listing", lasting+"ephemeral"+strings.TrimPrefix(lasting, "resource"), 3)
}

func TestAReturnedTokenIsRevokedOnlyIfStateIsKnownToLackIt(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("only Linux tells the provider how Terraform was called")
	}
	env := harness.Shared(t)
	namespace := serverless(t, env)
	list := func() string { return tokenIDs(secretValue(t, env, namespace, "accounts.ci.tokens")) }
	proxy, ws := env.Proxy(t), env.Terraform(t, "")
	config := fmt.Sprintf("provider \"slipway\" { config_path = %[1]q }\nprovider \"slipway\" {\nalias = \"other\"\nconfig_path = %[1]q\n}\n", proxy.Kubeconfig)
	add := func(label, after, settings string) {
		config += tokenIn(namespace, label, fmt.Sprintf("account = \"ci\"\ndepends_on = [%s]\n%s", after, settings))
		ws.Write(config)
	}
	wantListed := func(when string, count int, holders ...string) {
		t.Helper()
		harness.Equal(t, "the list after "+when, list(), tokenIDs(append(holders, ws.State())...))
		harness.Equal(t, "its length", len(strings.Fields(list())), count)
	}

	// The alias is another process of the same run, which comes to its token after the first has returned one.
	add("a", "", "")
	add("b", "slipway_token.a", "provider = slipway.other")
	add("c", "slipway_token.b", "")
	add("d", "slipway_token.c", "provider = slipway.other")
	killAfter(t, ws, proxy, 3)
	ws.WriteFile("terraform.tfstate", "") // As with a backend that had not been written yet.
	ws.Apply()
	wantListed("a kill that cost the state", 4)

	add("e", "", "")
	add("f", "slipway_token.e", "")
	killAfter(t, ws, proxy, 2)
	add("g", "", "")
	ws.Apply("-target=slipway_token.g")
	wantListed("a targeted apply that does not see e", 6)
	ws.Apply()
	wantListed("one that does", 7)

	held := list()
	ws.MustRun("state", "rm", "slipway_token.f")
	ws.Apply()
	wantListed("a token was taken out of state", 8, held)
}
