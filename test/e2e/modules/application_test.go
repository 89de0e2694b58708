package modules_test

import (
	"fmt"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

const (
	password = "repository-password"
	login    = `source_credentials_https = { username = "deploy", password = "` + password + `", https_insecure = true }`

	applicationPolicy = `syncPolicy: {automated: {prune: true, selfHeal: true}, syncOptions: [CreateNamespace=true],
		retry: {limit: 5, backoff: {duration: 20s, factor: 2, maxDuration: 2m}}}`
)

var private = sandbox.ServerOptions{Username: "deploy", Password: password, TLS: true}

func gitInputs(name, url, path string) string {
	return fmt.Sprintf("name = %q\nsource_repo = %q\nsource_repo_path = %q\nsource_target_revision = \"main\"", name, url, path)
}

func TestApplication(t *testing.T) {
	t.Parallel()
	harness.OneCLI(t, tools.Terraform, func(t *testing.T, cli tools.Tool) {
		env, name, first, manual, shared := harness.Shared(t), harness.Name("web"), harness.Name("db"), harness.Name("manual"), harness.Name("shared")
		repo, charts := env.GitRepo(t, webChart("1.0.0"), private), chartRepo(t, env, "1.0.0")
		config := func(project string) string {
			return call("first", "application", fmt.Sprintf("name = %q\nsource_repo = %q", first, charts), `source_chart = "web"`, `source_target_revision = "1.0.0"`,
				`project_cluster_resource_whitelist = [{ group = "", kind = "Namespace" }]`, `project_namespace_resource_whitelist = []`) +
				call("manual", "application", gitInputs(manual, repo.URL, "missing"), "app_autosync = {}", `project_dest_cluster_address = "https://kubernetes.default.svc"`) +
				call("this", "application", gitInputs(name, repo.URL, "."), login, "argocd_project = "+project, "dependency_ids = { first = module.first.id }",
					`helm_values = [{ map = { a = 1 }, list = [1, 2], key = sensitive("values-secret") }, { map = { b = "007" }, list = [3] }]`) +
				outputs("id")
		}
		ws := env.Workspace(t, cli, config("null"))
		result := ws.Apply()
		harness.Omits(t, result, password, "values-secret")
		inOrder(t, result, "module.first.slipway_application.this: Creation complete", "module.this.slipway_repository.https[0]: Creating",
			"module.this.slipway_application.this: Creating")

		app := env.Get(t, harness.Applications, argocd, name)
		harness.Equal(t, "the health", harness.Field(app, "status", "health", "status"), "Healthy")
		harness.Equal(t, "the values", rendered(t, env, name, name, "values"), `{"key":"values-secret","list":[3],"map":{"a":1,"b":"007"}}`)
		hasAt(t, env.Get(t, harness.Projects, argocd, name), "spec", fmt.Sprintf(`{description: %s application project, sourceRepos: [%q],
			destinations: [{name: in-cluster, namespace: %[1]s}], orphanedResources: {warn: true},
			clusterResourceWhitelist: [{group: "*", kind: "*"}], namespaceResourceWhitelist: [{group: "*", kind: "*"}]}`, name, repo.URL))
		hasAt(t, env.Get(t, harness.Applications, argocd, first), "spec", fmt.Sprintf(`{project: %s, destination: {name: in-cluster, namespace: %[1]s},
			source: {repoURL: %q, chart: web, targetRevision: 1.0.0, helm: {values: "{}\n"}}, %s}`, first, charts, applicationPolicy))
		hasAt(t, env.Get(t, harness.Projects, argocd, first), "spec.clusterResourceWhitelist", `[{group: "", kind: Namespace}]`)
		harness.Equal(t, "what an empty whitelist let in", rendered(t, env, first, first, "values"), "{}")
		idle := env.Get(t, harness.Applications, argocd, manual)
		hasAt(t, idle, "spec.syncPolicy.automated", "null")
		hasAt(t, idle, "spec.destination", fmt.Sprintf(`{server: "https://kubernetes.default.svc", namespace: %s}`, manual))

		id, pods := ws.Output("id"), running(t, env, name)
		env.Apply(t, argocd, fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: %s}, spec: {
  sourceRepos: ["*"], destinations: [{name: in-cluster, namespace: "*"}], clusterResourceWhitelist: [{group: "*", kind: "*"}]}}`, shared))
		ws.Write(config(fmt.Sprintf("%q", shared)))
		harness.Says(t, ws.Apply(), "0 added, 1 changed, 1 destroyed")
		hasAt(t, env.Get(t, harness.Applications, argocd, name), "spec.project", shared)
		gone(t, env, harness.Projects, argocd, name)
		harness.Equal(t, "the Application", uid(t, env, harness.Applications, argocd, name), string(app.GetUID()))
		harness.Equal(t, "the pods", running(t, env, name), pods)
		harness.Equal(t, "the id", ws.Output("id"), id)
		ws.AssertEmptyPlan()

		ws.Destroy()
		gone(t, env, harness.Deployments, name, name)
		gone(t, env, harness.Projects, argocd, first)
		gone(t, env, harness.Secrets, argocd, name+"-repo-https")
		env.Get(t, harness.Projects, argocd, shared)
	})
}

func TestApplicationMoved(t *testing.T) {
	t.Parallel()
	harness.OneCLI(t, tools.Tofu, func(t *testing.T, cli tools.Tool) {
		env, name, secret := harness.Shared(t), harness.Name("web"), harness.Name("repo")
		repo := env.GitRepo(t, webChart("1.0.0"), private)
		env.Apply(t, argocd, fmt.Sprintf(`
apiVersion: v1
kind: Secret
metadata: {name: %[3]s, labels: {argocd.argoproj.io/secret-type: repository}, annotations: {managed-by: argocd.argoproj.io}}
stringData: {type: git, url: %[2]q, username: deploy, password: %[4]s, insecure: "true"}
---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: %[1]s}
spec: {sourceRepos: [%[2]q], destinations: [{name: in-cluster, namespace: %[1]s}], clusterResourceWhitelist: [{group: "*", kind: "*"}]}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: %[1]s}
spec: {project: %[1]s, destination: {name: in-cluster, namespace: %[1]s}, %[5]s,
  source: {repoURL: %[2]q, path: ., targetRevision: main, helm: {values: "key: values-secret\nsize: 2\n"}}}`, name, repo.URL, secret, password, applicationPolicy))
		awaitHealthy(t, env, name)
		identities := func() string {
			return running(t, env, name) + uid(t, env, harness.Applications, argocd, name) + uid(t, env, harness.Projects, argocd, name) + uid(t, env, harness.Secrets, argocd, secret)
		}
		before := identities()

		config := func(name string, size int) string {
			return call("this", "application", gitInputs(name, repo.URL, "."), login, fmt.Sprintf(`helm_values = [{ key = sensitive("values-secret"), size = %d }]`, size))
		}
		ws := env.Workspace(t, cli, config(name+"-new", 2))
		store(t, ws, cli, storedProject("this", nil, name), storedApplication(name, repo.URL),
			stored{"module.this", "argocd_repository", "private_https_repo", 0, 0, fmt.Sprintf(`{"id": %[1]q, "repo": %[1]q, "type": "git", "project": "", "username": "deploy"}`, repo.URL)},
			stored{"module.this", "null_resource", "this", nil, 0, `{"id": "1", "triggers": null}`},
			stored{"module.this", "null_resource", "dependencies", nil, 0, `{"id": "2", "triggers": {}}`})
		ws.PlanFails("A move cannot also rename")
		ws.Write(config(name, 3))
		harness.Says(t, ws.Plan(), "The Helm values will change", "differ at size")

		harness.Omits(t, move(t, ws, config(name, 2), 3), password, "values-secret", "The Helm values")
		harness.Equal(t, "the objects and pods", identities(), before)
		ws.AssertEmptyPlan()

		ws.Destroy()
		gone(t, env, harness.Deployments, name, name)
		gone(t, env, harness.Secrets, argocd, secret)
	})
}

// The old project is moved to an address that the configuration no longer has.
func TestApplicationMovedIntoASharedProject(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		env, name := harness.Shared(t), harness.Name("web")
		repo := env.GitRepo(t, webChart("1.0.0"))
		env.Apply(t, argocd, fmt.Sprintf(`
{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: %[1]s}, spec: {sourceRepos: ["*"]}}
---
{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: %[1]s}, spec: {
  project: %[1]s, destination: {name: in-cluster, namespace: %[1]s}, source: {repoURL: %[2]q, path: ., targetRevision: main}}}`, name, repo.URL))
		before := uid(t, env, harness.Applications, argocd, name)

		ws := env.Workspace(t, cli, call("this", "application", gitInputs(name, repo.URL, "."), "app_autosync = {}", `argocd_project = "default"`))
		store(t, ws, cli, storedProject("this", nil, name), storedApplication(name, repo.URL))
		harness.Says(t, ws.Apply(), "0 added, 1 changed, 1 destroyed")
		gone(t, env, harness.Projects, argocd, name)
		hasAt(t, env.Get(t, harness.Applications, argocd, name), "spec.project", "default")
		harness.Equal(t, "the Application", uid(t, env, harness.Applications, argocd, name), before)
	})
}
