package versions_test

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

const (
	argocd = harness.ArgoCDNamespace
	team   = "team-shop"
)

// A limited user has the rights of one manifest under examples/permissions, and a workspace.
type limited struct {
	*harness.Workspace
	user     sandbox.User
	manifest string
}

func limitedTo(t *testing.T, env *harness.Env, file string) limited {
	t.Helper()
	l := limited{Workspace: env.Terraform(t, ""), user: env.User(t), manifest: example(t, "permissions/"+file)}
	env.Apply(t, "", strings.ReplaceAll(l.manifest, "terraform@example.com", fmt.Sprintf("%q", l.user.Name)))
	l.UseKubeconfig(l.user.Kubeconfig)
	return l
}

// assertAllRightsWereUsed keeps a manifest the least that will do. spare lists those, as "verb resource" or
// "resource", that this run may have done without.
func (l limited) assertAllRightsWereUsed(t *testing.T, env *harness.Env, spare ...string) {
	t.Helper()
	used := map[string]bool{}
	for _, r := range env.Requests(t, sandbox.Request{User: l.user.Name}) {
		if r.Status == http.StatusForbidden {
			continue
		}
		used[r.Verb+" "+r.Resource] = true
		// The API server asks for these on the way, and does not log them.
		if r.Verb == "patch" && r.Status == http.StatusCreated {
			used["create "+r.Resource], used["escalate "+r.Resource] = true, true
			used["bind "+strings.TrimSuffix(r.Resource, "bindings")+"s"] = true
		}
	}
	for document := range strings.SplitSeq(l.manifest, "\n---\n") {
		var role rbacv1.Role
		harness.Check(t, yaml.Unmarshal([]byte(document), &role))
		for _, rule := range role.Rules {
			for _, resource := range rule.Resources {
				for _, verb := range rule.Verbs {
					if right := verb + " " + resource; !used[right] && !slices.Contains(spare, right) && !slices.Contains(spare, resource) {
						t.Errorf("the role %s has the right to %s, which was never used", role.Name, right)
					}
				}
			}
		}
	}
}

func installation(chart, scopes string) string {
	return fmt.Sprintf(`
resource "slipway_argocd" "this" {
  chart = { path = %q }
  values = [{
    server  = { replicas = 0 }
    configs = { params = { "application.namespaces" = "team-*" }, rbac = { scopes = %q } }
  }]
}`, chart, scopes)
}

func spec(repo, revision, path, policy string) string {
	return fmt.Sprintf(`{
    project     = "shop"
    source      = { repoURL = %q, targetRevision = %q, path = %q }
    destination = { name = "in-cluster", namespace = %q }
    syncPolicy  = %s
  }`, repo, revision, path, team, policy)
}

// syncedBySlipway leaves automated sync off, and has a slipway_wait start the sync.
func syncedBySlipway(namespace, repo, revision, name string) string {
	return fmt.Sprintf(`
resource "slipway_application" "this" {
  name      = %q
  namespace = %q
  spec      = %s
  sync      = "always"
  wait      = false
}
resource "slipway_wait" "this" { applications = [slipway_application.this.ref] }
`, name, namespace, spec(repo, revision, name, "{}"))
}

func platform(repo, revision string) string {
	inProject := strings.NewReplacer(`"shop"`, "slipway_project.shop.name")
	return fmt.Sprintf(`
resource "slipway_project" "shop" {
  name = "shop"
  spec = { description = %q, sourceRepos = ["*"], sourceNamespaces = ["team-*"], destinations = [{ name = "*", namespace = "*" }] }
}`, revision) + inProject.Replace(syncedBySlipway(argocd, repo, revision, "web")+fmt.Sprintf(`
resource "slipway_application_set" "this" {
  name = "jobs"
  spec = {
    generators = [{ list = { elements = [{ name = "worker" }] } }]
    template   = { metadata = { name = "{{name}}" }, spec = %s }
  }
}`, spec(repo, revision, "{{name}}", "{ automated = {} }")))
}

func TestThreeUsersWithTheLeastRightsRunAnArgoCDWithoutItsServer(t *testing.T) {
	t.Parallel()
	env := harness.Fresh(t, harness.Options{Empty: true})
	env.Apply(t, "", "{apiVersion: v1, kind: Namespace, metadata: {name: "+team+"}}")
	repo, chart := env.GitRepo(t, nil), env.Chart(t, "").Archive
	installer, deployer, tenant := limitedTo(t, env, "installation.yaml"), limitedTo(t, env, "applications.yaml"), limitedTo(t, env, "tenant.yaml")
	workloads := []string{"web", "worker", "cart"}
	var signingKey string

	for _, round := range []string{"1", "2"} {
		image, files := "registry.example.com/app:"+round, map[string]string{}
		for _, name := range workloads {
			files[name+"/app.yaml"] = harness.Deployment(name, image)
		}
		revision := repo.Commit(t, files)
		installer.Write(installation(chart, "[groups, round"+round+"]"))
		installer.Apply()
		key := harness.Field(env.Get(t, harness.Secrets, argocd, "argocd-secret"), "data", "server.secretkey")
		if signingKey = cmp.Or(signingKey, key); key == "" || key != signingKey {
			t.Fatalf("in round %s the signing key is missing or has changed", round)
		}
		deployer.Write(platform(repo.URL, revision))
		deployer.Apply()
		tenant.Write(syncedBySlipway(team, repo.URL, revision, "cart"))
		tenant.Apply()
		for _, name := range workloads {
			live := env.Get(t, harness.Deployments, team, name)
			if !strings.Contains(harness.Field(live, "spec", "template"), image) || harness.Field(live, "status", "updatedReplicas") != "1" || harness.Field(live, "status", "readyReplicas") != "1" {
				t.Fatalf("%s does not run %s: %v", name, image, live.Object)
			}
		}
	}
	if pids := env.PIDs(sandbox.Server); len(pids) > 0 {
		t.Fatal("argocd-server runs")
	}
	for _, l := range []limited{installer, deployer, tenant} {
		l.AssertEmptyPlan()
	}
	// argocd-server would have made this one, which the removal looks at.
	env.Apply(t, argocd, "{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: default}, spec: {}}")
	installer.DestroyFails("Application "+team+"/cart", "ApplicationSet argocd/jobs")

	tenant.Destroy()
	deployer.Destroy()
	installer.Destroy()
	for _, name := range workloads {
		if env.Find(t, harness.Deployments, team, name) != nil {
			t.Errorf("Deployment %s is still there", name)
		}
	}
	if env.Find(t, harness.ConfigMaps, argocd, "argocd-cm") != nil {
		t.Error("Argo CD is still there")
	}

	tenant.assertAllRightsWereUsed(t, env)
	deployer.assertAllRightsWereUsed(t, env)
	// Only the official chart has network policies, and the hook's Job may end, and later expire, before it is looked at.
	installer.assertAllRightsWereUsed(t, env, "networkpolicies", "watch jobs", "delete jobs")
}
