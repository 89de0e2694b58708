// Package mainjob_test takes an empty cluster to a healthy application and a working token, and back.
package mainjob_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func TestMain(m *testing.M) { harness.Main(m) }

const argocd = harness.ArgoCDNamespace

func installation(t *testing.T, env *harness.Env) string {
	return fmt.Sprintf(`
resource "slipway_argocd" "this" {
  chart  = { path = %q }
  values = [{ dex = { enabled = false } }, "notifications: {enabled: false}"]
}
`, env.Chart(t, "").Archive)
}

func application(name, repo, path string) string {
	return fmt.Sprintf(`
resource "slipway_application" %[1]q {
  name      = %[1]q
  namespace = slipway_argocd.this.namespace
  spec = {
    project     = "default"
    source      = { repoURL = %[2]q, path = %[3]q, targetRevision = "main" }
    destination = { name = "in-cluster", namespace = "shop" }
    syncPolicy  = { automated = { prune = true, selfHeal = true }, syncOptions = ["CreateNamespace=true"] }
  }
}
`, name, repo, path)
}

func TestOneApplyUpAndOneDestroyDown(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		env := harness.Fresh(t, harness.Options{Empty: true})
		repo := env.GitRepo(t, map[string]string{"web/web.yaml": harness.Deployment("web")})
		ws := env.Workspace(t, cli, installation(t, env)+strings.Replace(application("web", repo.URL, "web"), `"default"`, "slipway_project.shop.name", 1)+fmt.Sprintf(`
resource "slipway_project" "shop" {
  name      = "shop"
  namespace = slipway_argocd.this.namespace
  spec = {
    sourceRepos              = [%q]
    destinations             = [{ name = "in-cluster", namespace = "shop" }]
    clusterResourceWhitelist = [{ group = "", kind = "Namespace" }]
  }
}

resource "slipway_account" "ci" {
  name      = "ci"
  namespace = slipway_argocd.this.namespace
  roles     = ["role:readonly"]
}

resource "slipway_token" "ci" {
  account   = slipway_account.ci.name
  namespace = slipway_argocd.this.namespace
}

output "health" { value = slipway_application.web.status.health }
output "token" {
  value     = slipway_token.ci.token
  sensitive = true
}
`, repo.URL))
		ws.UsePluginTLS()
		ws.Plan()
		if requests := env.Requests(t, sandbox.Request{User: env.Admin.Name}); len(requests) > 0 {
			t.Errorf("planning a creation made requests: %v", requests.Counts())
		}
		ws.Apply()
		if health, ready := ws.Output("health"), harness.Field(env.Get(t, harness.Deployments, "shop", "web"), "status", "readyReplicas"); health != "Healthy" || ready != "1" {
			t.Errorf("health is %q with %q ready pods", health, ready)
		}
		if answer := env.API(t, ws.Output("token"), http.MethodGet, "/api/v1/applications/web", ""); answer.Status != http.StatusOK {
			t.Errorf("argocd-server answers the token with %d: %s", answer.Status, answer.Body)
		}
		ws.AssertEmptyPlan()

		ws.Destroy()
		deletes := env.Requests(t, sandbox.Request{Verb: "delete"})
		last := -1
		for _, step := range [][2]string{{"deployments", "web"}, {"appprojects", "shop"}, {"statefulsets", "argocd-application-controller"}} {
			at := slices.IndexFunc(deletes, func(r sandbox.Request) bool { return r.Resource == step[0] && r.Name == step[1] })
			if at <= last {
				t.Errorf("%s %s was not deleted in its turn", step[0], step[1])
			}
			last = at
		}
		assertEmptied(t, env)
		if env.Find(t, harness.Deployments, "shop", "web") != nil {
			t.Error("the workload is still there")
		}
	})
}

// assertEmptied checks that Argo CD is gone and that no application is left.
func assertEmptied(t *testing.T, env *harness.Env) {
	t.Helper()
	apps, err := env.Dynamic.Resource(harness.Applications).List(t.Context(), metav1.ListOptions{})
	harness.Check(t, err)
	for _, app := range apps.Items {
		t.Errorf("Application %s is still there", app.GetName())
	}
	if env.Find(t, harness.ConfigMaps, argocd, "argocd-cm") != nil {
		t.Error("Argo CD is still there")
	}
}

func manifest(name, repo, path, namespace string) string {
	return fmt.Sprintf(`apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: %s, namespace: argocd, finalizers: [resources-finalizer.argocd.argoproj.io]}
spec:
  project: default
  source: {repoURL: %q, path: %s}
  destination: {name: in-cluster, namespace: %s}
  syncPolicy: {automated: {selfHeal: true}, syncOptions: [CreateNamespace=true, ServerSideApply=true]}
`, name, repo, path, namespace)
}

// partOfArgoCD makes an application a manager of Argo CD's own settings, without which its controller cannot work.
const partOfArgoCD = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: argocd-cm, namespace: argocd}\ndata: {ui.bannercontent: from Git}\n"

func TestRemovingArgoCDDealsWithWhatItStillServes(t *testing.T) {
	t.Parallel()
	env := harness.Fresh(t, harness.Options{Empty: true})
	repo := env.GitRepo(t, map[string]string{
		"web/web.yaml": harness.Deployment("web"), "stranger/web.yaml": harness.Deployment("stranger"), "itself/cm.yaml": partOfArgoCD,
		"other/web.yaml":      harness.Deployment("other"),
		"unfinished/web.yaml": harness.Deployment("unfinished", "registry.example.com/app:missing"),
	})
	repo.Commit(t, map[string]string{"root/web.yaml": manifest("web", repo.URL, "web", "shop"), "root/itself.yaml": manifest("itself", repo.URL, "itself", argocd)})
	deployed := func(name string) bool {
		live := env.Find(t, harness.Deployments, "shop", name)
		return live != nil && live.GetDeletionTimestamp() == nil
	}
	base := installation(t, env) + fmt.Sprintf("resource \"slipway_repository\" \"shared\" {\nname = \"shared\"\nurl = %q\nnamespace = slipway_argocd.this.namespace\n}\n", repo.URL)
	ws := env.Terraform(t, base+application("root", repo.URL, "root"))
	remaining := func(policy string) {
		ws.Write(base + fmt.Sprintf("provider \"slipway\" {\nconfig_path = %q\nremaining_applications = %q\n}", env.Admin.Kubeconfig, policy))
	}
	addStranger := func() {
		env.Apply(t, argocd, manifest("stranger", repo.URL, "stranger", "shop"))
		harness.Eventually(t, "the stranger to be synced", func() bool {
			return harness.Field(env.Get(t, harness.Applications, argocd, "stranger"), "status", "sync", "status") == "Synced"
		})
	}
	ws.Apply()
	addStranger()
	ws.ApplyTimesOut(2*time.Second, func(timeout string) {
		brief := fmt.Sprintf("timeouts = { create = %q }\nspec =", timeout)
		ws.Write(base + application("root", repo.URL, "root") + strings.Replace(application("unfinished", repo.URL, "unfinished"), "spec =", brief, 1))
	}, "marked unfinished")
	harness.Eventually(t, "the unfinished workload", func() bool { return deployed("unfinished") })

	uid := func(name string) string { return string(env.Get(t, harness.Deployments, "shop", name).GetUID()) }
	stranger, unfinished := uid("stranger"), uid("unfinished")

	t.Log("a stranger stops the destroy before anything is deleted, also one from a configuration that has no owner either")
	state := ws.State()
	harness.Omits(t, harness.Result{Output: ws.DestroyFails("Application argocd/stranger", "remaining_applications").Stderr}, "argocd/root", "argocd/unfinished")
	other := env.Terraform(t, strings.Replace(application("other", repo.URL, "other"), "slipway_argocd.this.namespace", `"argocd"`, 1))
	other.Apply()
	ws.DestroyFails("still serves Application argocd/other, Application argocd/stranger.")
	other.Destroy()
	harness.Equal(t, "the state", ws.State(), state)
	if !deployed("web") || !deployed("unfinished") || !deployed("stranger") || env.Find(t, harness.Secrets, argocd, "shared") == nil {
		t.Fatalf("deployed: web %t, unfinished %t, stranger %t; the credential must be there too", deployed("web"), deployed("unfinished"), deployed("stranger"))
	}

	t.Log("keep leaves the stranger and the failed create, with nothing that waits for a controller; a root that includes Argo CD goes without it")
	remaining("keep")
	harness.Says(t, ws.Destroy(), "argocd/itself deploys Argo CD itself")
	if finalizers := env.Get(t, harness.Applications, argocd, "stranger").GetFinalizers(); len(finalizers) > 0 || deployed("web") {
		t.Fatalf("the kept application has the finalizers %v; web is deployed: %t", finalizers, deployed("web"))
	}
	env.Get(t, harness.Applications, argocd, "unfinished")

	t.Log("without a controller, down says so at once")
	env.StartSlipway(t, "down", "stranger", "--cascade", "--yes").MustFail("no Argo CD controller runs", "--orphan")

	t.Log("orphan, set on the resource this time, leaves its workload")
	const header = `resource "slipway_argocd" "this" {`
	ws.Write(strings.Replace(base, header, header+"\nremaining_applications = \"orphan\"", 1))
	ws.Apply()
	addStranger()
	ws.Destroy()
	assertEmptied(t, env)
	if !deployed("stranger") || !deployed("unfinished") || uid("stranger") != stranger || uid("unfinished") != unfinished {
		t.Fatal("keep or orphan deleted a workload")
	}

	t.Log("cascade deletes that too, and nothing holds the namespace")
	remaining("cascade")
	ws.Apply()
	addStranger()
	env.Apply(t, argocd, manifest("itself", repo.URL, "itself", argocd))
	harness.Eventually(t, "Argo CD to manage itself", func() bool {
		return harness.Field(env.Get(t, harness.Applications, argocd, "itself"), "status", "sync", "status") == "Synced"
	})
	harness.Says(t, ws.Destroy(), "Removing Argo CD deletes workloads", "1 Deployment")
	assertEmptied(t, env)
	if deployed("stranger") {
		t.Error("cascade left the workload")
	}
	env.Delete(t, harness.Namespaces, "", argocd)
	harness.Eventually(t, "the namespace to go", func() bool { return env.Find(t, harness.Namespaces, "", argocd) == nil })
}

func TestADestroyKnowsItsOwnApplicationsAndTakesAFailedCreateAlong(t *testing.T) {
	t.Parallel()
	env := harness.Fresh(t, harness.Options{Empty: true})
	repo := env.GitRepo(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "failed/web.yaml": harness.Deployment("failed", "registry.example.com/app:missing")})
	// An alias is another process, which the installation's plan must hear from.
	config := installation(t, env) + strings.Replace(application("web", repo.URL, "web"), "spec =", "provider = slipway.team\nspec =", 1) +
		fmt.Sprintf("provider \"slipway\" {\nconfig_path = %[1]q\n}\nprovider \"slipway\" {\nalias = \"team\"\nowner = \"team\"\nconfig_path = %[1]q\n}\n", env.Admin.Kubeconfig)
	ws := env.Terraform(t, config)
	ws.Apply()
	ws.ApplyTimesOut(2*time.Second, func(timeout string) {
		ws.Write(config + strings.Replace(application("failed", repo.URL, "failed"), "spec =", fmt.Sprintf("timeouts = { create = %q }\nspec =", timeout), 1))
	}, "marked unfinished")
	harness.Eventually(t, "the unfinished workload", func() bool { return env.Find(t, harness.Deployments, "shop", "failed") != nil })

	ws.Destroy()
	assertEmptied(t, env)
	if env.Find(t, harness.Deployments, "shop", "web") != nil || env.Find(t, harness.Deployments, "shop", "failed") != nil {
		t.Error("a workload is still there")
	}
}
