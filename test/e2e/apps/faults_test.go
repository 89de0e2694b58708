package apps_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// proxied returns a workspace that reaches the sandbox through a fault proxy.
func (f *fixture) proxied(config string) (*harness.Workspace, *sandbox.Proxy) {
	proxy, ws := f.Proxy(f.t), f.Terraform(f.t, config)
	ws.UseKubeconfig(proxy.Kubeconfig)
	return ws, proxy
}

// provider returns a provider block with explicit settings. host is an HCL expression.
func (f *fixture) provider(host, credentials string) string {
	return fmt.Sprintf("provider \"slipway\" {\nhost = %s\ncluster_ca_certificate = file(%q)\n%s\n}\n", host, f.CAFile(), credentials)
}

func awaitRequests(t *testing.T, proxy *sandbox.Proxy, verb string, count int) {
	t.Helper()
	harness.Eventually(t, fmt.Sprintf("%d requests to %s", count, verb), func() bool { return len(proxy.Requests().Matching(sandbox.Request{Verb: verb})) >= count })
}

func TestAnUnknownHostSendsNoRequestAnywhere(t *testing.T) {
	f := parallel(t, nil)
	intended, ambient := f.Proxy(t), f.Proxy(t)
	config := func(generation int) string {
		return f.provider("terraform_data.cluster.output", fmt.Sprintf("token = %q", f.Admin.Token)) + project(f.name, "") + f.hcl(app{project: inProject}) +
			fmt.Sprintf("resource \"terraform_data\" \"cluster\" {\ninput = %q\ntriggers_replace = %d\n}", intended.URL, generation)
	}
	ws := f.Terraform(t, config(1))
	kubeconfig, err := os.ReadFile(ambient.Kubeconfig)
	harness.Check(t, err)
	harness.Check(t, sandbox.WriteFiles(ws.Home(), map[string]string{".kube/config": string(kubeconfig)}))
	ws.Setenv("KUBECONFIG", ambient.Kubeconfig)
	ws.Plan()
	if len(intended.Requests()) > 0 {
		t.Errorf("the first plan made requests: %v", intended.Requests().Counts())
	}
	ws.Apply()

	ws.Write(config(2))
	before := len(intended.Requests())
	plan := ws.Plan()
	harness.Says(t, plan, "Not refreshed", "1 to add, 0 to change, 1 to destroy")
	if len(intended.Requests()) > before {
		t.Error("a plan with an unknown host made requests")
	}

	ws.Write(`provider "slipway" {}` + project(f.name, ""))
	ws.PlanFails("No cluster is configured")
	if len(ambient.Requests()) > 0 {
		t.Errorf("the ambient cluster got requests: %v", ambient.Requests().Counts())
	}
}

func TestOnlyATrueNotFoundDropsAResource(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		fault sandbox.Fault
		want  string
	}{
		"401":       {sandbox.Fault{Status: http.StatusUnauthorized}, "rejected the credentials"},
		"stray 404": {sandbox.Fault{Status: http.StatusNotFound}, "does not answer as a Kubernetes API server"},
	} {
		t.Run(name, func(t *testing.T) {
			f := parallel(t, nil)
			const timeouts = "timeouts = { delete = \"6s\" }\n"
			ws, proxy := f.proxied(strings.Replace(project(f.name, ""), "spec =", timeouts+"spec =", 1) +
				fmt.Sprintf("resource \"slipway_repository\" \"this\" {\nurl = %q\n%s}", f.repo.URL, timeouts))
			ws.Apply()
			proxy.SetHook(func(sandbox.Request) sandbox.Fault { return tc.fault })
			ws.Start("apply", "-refresh-only", "-auto-approve").MustFail(tc.want)
			ws.StartDestroy("-refresh=false").MustFail(tc.want)
			if state := ws.State(); !strings.Contains(state, f.name) || !strings.Contains(state, f.repo.URL) {
				t.Error("the project or the repository was dropped from state")
			}
		})
	}
}

func TestBadConnectionSettingsGetOneClearError(t *testing.T) {
	f := parallel(t, nil)
	host := fmt.Sprintf("%q", f.Host)
	for want, provider := range map[string]string{
		"rejected the credentials":                          f.provider(host, `token = "not-the-token"`),
		"needs the right to get appprojects.argoproj.io":    f.provider(host, fmt.Sprintf("token = %q", f.User(t).Token)),
		"is not trusted":                                    "provider \"slipway\" {\nhost = " + host + "\n}",
		"cluster_ca_certificate: holds no PEM certificate":  "provider \"slipway\" {\nhost = " + host + "\ncluster_ca_certificate = \"LS0t\"\n}",
		`config_context: the kubeconfig has no context "x"`: fmt.Sprintf("provider \"slipway\" {\nconfig_path = %q\nconfig_context = \"x\"\n}", f.Admin.Kubeconfig),
	} {
		result := f.Terraform(t, provider+project(f.name, "")).ApplyFails(want)
		if count := strings.Count(result.Output, "Error: "); count != 1 {
			t.Errorf("want one error, got %d:\n%s", count, result.Output)
		}
	}
	if f.Find(t, harness.Projects, argocd, f.name) != nil {
		t.Error("the project was created")
	}
}

func TestPassingFaultsAreRiddenOut(t *testing.T) {
	f := parallel(t, nil)
	const webhook = `failed calling webhook "policy.example.com": connection refused`
	// The project comes only once Argo CD has refused the application for lack of it.
	ws, proxy := f.proxied(f.hcl(app{project: fmt.Sprintf("%q", f.name)}))
	var creates, updates atomic.Int32
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		switch {
		case r.Verb == "create":
			faults := []sandbox.Fault{{Status: http.StatusNotFound}, {Status: http.StatusTooManyRequests}, {Status: http.StatusInternalServerError, Message: webhook}, {LoseReply: true}}
			if n := int(creates.Add(1)); n <= len(faults) {
				return faults[n-1]
			}
		case r.Verb == "update" && updates.Add(1) == 1:
			return sandbox.Fault{LoseReply: true}
		}
		return sandbox.Fault{}
	})
	apply := ws.StartApply()
	f.await("Unknown", "status", "sync", "status")
	f.Apply(t, argocd, "{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: "+f.name+"}, spec: {sourceRepos: ['*'], destinations: [{name: '*', namespace: '*'}]}}")
	apply.MustSucceed()
	ws.AssertEmptyPlan()

	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.IsWrite() {
			return sandbox.Fault{Status: http.StatusInternalServerError, Message: webhook}
		}
		return sandbox.Fault{}
	})
	f.timesOut(ws, app{}, "policy.example.com")
}

func TestAnExpiredTokenIsRenewedOrNamed(t *testing.T) {
	pool := harness.Name("pool")
	f := parallel(t, map[string]string{"web/web.yaml": gated("web", pool)})
	proxy := f.Proxy(t)
	host := fmt.Sprintf("%q", proxy.URL)
	// expire has the server refuse the token for as long as stale holds, and makes the wait come back for more.
	expire := func(watches int, stale func() bool) {
		awaitRequests(t, proxy, "watch", watches)
		proxy.SetHook(func(sandbox.Request) sandbox.Fault {
			if stale() {
				return sandbox.Fault{Status: http.StatusUnauthorized}
			}
			return sandbox.Fault{}
		})
		harness.Eventually(t, "a watch to cut", func() bool { return proxy.CutWatches() > 0 })
	}

	ws := f.Terraform(t, f.provider(host, fmt.Sprintf("token = %q", f.Admin.Token))+f.hcl(app{}))
	apply := ws.StartApply()
	expire(1, func() bool { return true })
	apply.MustFail("the token has expired", "exec plugin")
	proxy.SetHook(nil)

	calls := filepath.Join(ws.Dir, "calls")
	ws.WriteFile("plugin.sh", fmt.Sprintf(`echo >>%q; echo '{"apiVersion":"client.authentication.k8s.io/v1","kind":"ExecCredential","status":{"token":%q}}'`, calls, f.Admin.Token))
	ws.Write(f.provider(host, "exec {\napi_version = \"client.authentication.k8s.io/v1\"\ncommand = \"sh\"\nargs = [\"plugin.sh\"]\n}") + f.hcl(app{}))
	renewed := func() bool { text, _ := os.ReadFile(calls); return len(text) > 1 }
	watches := len(proxy.Requests().Matching(sandbox.Request{Verb: "watch"}))
	apply = ws.StartApply()
	expire(watches+1, func() bool { return !renewed() })
	harness.Eventually(t, "the plugin to be run again", renewed)
	f.openGate(pool)
	apply.MustSucceed()
}

func TestATenantAndAReaderNeedOnlyTheirOwnRights(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "bad/web.yaml": stuck("web", "never")})
	tenant, other := f.Namespace(t, "tenant"), f.Namespace(t, "tenant")
	f.repo.Commit(t, map[string]string{"root/child.yaml": f.child("child", other, f.name, "web")})
	f.Terraform(t, project(f.name, "")).Apply()
	user := func(verbs ...string) string {
		u := f.User(t)
		f.Grant(t, u, tenant, rbacv1.PolicyRule{APIGroups: []string{"argoproj.io"}, Resources: []string{"applications"}, Verbs: verbs})
		return u.Kubeconfig
	}
	writer, reader := user("get", "list", "watch", "create", "update", "patch", "delete"), user("get")
	config := func(name, path string) string {
		return f.hcl(app{label: name, name: name, namespace: tenant, project: fmt.Sprintf("%q", f.name), path: path, more: `wait_for = { degraded_grace = "0s" }`})
	}
	ws := f.Terraform(t, config("web", "bad"))
	ws.UseKubeconfig(writer)
	harness.Omits(t, failsEarly(t, ws, "Deployment "+f.name+"/web: Degraded"), "Unschedulable", "forbidden")

	ws.Write(f.hcl(app{name: "web", namespace: tenant, project: fmt.Sprintf("%q", f.name)}))
	ws.Apply()
	ws.UseKubeconfig(reader)
	ws.AssertEmptyPlan()
	ws.UseKubeconfig(writer)
	ws.Destroy()
	f.assertDeleted("web")

	ws.Write(config("root", "root"))
	failsEarly(t, ws, "Application "+other+"/child is not ready: it cannot be read", "list applications.argoproj.io")
}

// These steps disturb the whole cluster, so they share a sandbox of their own.
// Its Argo CD keeps resource health to itself, as version 3 does by default.
func TestATroubledCluster(t *testing.T) {
	t.Parallel()
	pool := harness.Name("pool")
	unpullable := strings.Replace(harness.Deployment("web", "registry.example.com/app:missing"), "spec:\n  selector:", "spec:\n  progressDeadlineSeconds: 3\n  selector:", 1)
	f := newFixture(t, harness.Fresh(t, harness.Options{Values: "configs: {params: {controller.resource.health.persist: false}}"}),
		map[string]string{"web/web.yaml": harness.Deployment("web"), "unpullable/web.yaml": unpullable, "gated/web.yaml": gated("web", pool),
			"balanced/front.yaml": "apiVersion: v1\nkind: Service\nmetadata: {name: front}\nspec: {type: LoadBalancer, ports: [{port: 80}]}\n"})
	proxy := f.Proxy(t)
	ws := f.Workspace(t, tools.Tofu, f.hcl(app{}))
	ws.UseKubeconfig(proxy.Kubeconfig)
	ws.Apply()

	t.Log("the previous spec's Healthy is not accepted while the controller is frozen")
	resume := f.PauseController(t)
	f.timesOut(ws, app{path: "unpullable"}, "Timed out", "nothing is reconciling it")
	harness.Equal(t, "the stale health", harness.Field(f.application(), "status", "health", "status"), "Healthy")
	resume()

	t.Log("the workload and its pod are named without Argo CD's help")
	ws.Write(f.hcl(app{path: "unpullable", more: `wait_for = { degraded_grace = "1s" }`}))
	failsEarly(t, ws, "Deployment "+f.name+"/web: Progress deadline exceeded", "ImagePullBackOff")

	f.timesOut(ws, app{path: "balanced"}, "Service "+f.name+"/front: no load balancer has given it an address")

	t.Log("a wait outlives an expired watch, throttling and a restart of the API server")
	ws.Write(f.hcl(app{path: "gated", timeout: "5m", more: `wait_for = { degraded_grace = "5m" }`}))
	watches := len(proxy.Requests().Matching(sandbox.Request{Verb: "watch"}))
	apply := ws.StartApply()
	awaitRequests(t, proxy, "watch", watches+1)
	var seen atomic.Int32
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		// Only a watch can expire, and the update's write may still be to come.
		if seen.Load() == 0 && r.Verb != "watch" {
			return sandbox.Fault{}
		}
		return sandbox.Fault{Status: map[int32]int{1: http.StatusGone, 2: http.StatusTooManyRequests}[seen.Add(1)]}
	})
	harness.Eventually(t, "the watch to come back", func() bool { proxy.CutWatches(); return seen.Load() > 3 })
	harness.Check(t, f.Restart(t.Context(), sandbox.APIServer))
	f.openGate(pool)
	apply.MustSucceed()
	harness.Equal(t, "health at the end", harness.Field(f.application(), "status", "health", "status"), "Healthy")
}
