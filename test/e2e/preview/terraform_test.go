package preview_test

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// shopChart puts the value "code" into a ConfigMap in several forms.
var shopChart = map[string]string{
	"shop/Chart.yaml":           "{apiVersion: v2, name: shop, version: 1.0.0}",
	"shop/values.yaml":          "{tag: one, greeting: hello, code: none, worker: {enabled: true}}",
	"shop/templates/web.yaml":   harness.Deployment("web", "registry.example.com/web:{{ .Values.tag }}"),
	"shop/templates/other.yaml": "{{ if .Values.worker.enabled }}\n" + harness.Deployment("worker") + "{{ end }}",
	"shop/templates/settings.yaml": `
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data:
  greeting: {{ .Values.greeting }}
  plain: {{ .Values.code }}
  encoded: {{ printf "user:%s" .Values.code | b64enc }}
  digest: {{ .Values.code | sha256sum | quote }}`,
}

func formsOf(codes ...string) (forms []string) {
	for _, code := range codes {
		forms = append(forms, code, base64.StdEncoding.EncodeToString([]byte("user:"+code)), fmt.Sprintf("%x", sha256.Sum256([]byte(code))))
	}
	return forms
}

func previewingProvider(kubeconfig string) string {
	return fmt.Sprintf("provider \"slipway\" {\n  config_path = %q\n  preview = true\n}\n", kubeconfig)
}

// shopResource deploys the chart to a namespace of the application's name.
func shopResource(name, repo, arguments string) string {
	return fmt.Sprintf(`
resource "slipway_application" %[1]q {
  name = %[1]q
  spec = {
    project     = "default"
    source      = { repoURL = %[2]q, path = "shop" }
    destination = { name = "in-cluster", namespace = %[1]q }
    syncPolicy  = { automated = { prune = true }, syncOptions = ["CreateNamespace=true"] }
  }
  %[3]s
}
`, name, repo, arguments)
}

var everyRight = rbacv1.PolicyRule{APIGroups: []string{"*"}, Resources: []string{"*"}, Verbs: []string{"*"}}

const givenUp = "previews were given up"

// planPreview plans until the repo-server has answered in time, which on a busy machine it may not.
func planPreview(t *testing.T, ws *harness.Workspace, args ...string) (result harness.Result) {
	t.Helper()
	harness.Eventually(t, "a plan whose previews were not given up", func() bool {
		result = ws.Plan(args...)
		return !result.Contains(givenUp)
	})
	return result
}

func TestAPlanSaysWhatArgoCDWillDo(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		env, name := harness.Shared(t), harness.Name("shop")
		repo := env.GitRepo(t, shopChart)
		user := env.User(t)
		env.Grant(t, user, "", everyRight)
		config := func(values string) string {
			return previewingProvider(user.Kubeconfig) + shopResource(name, repo.URL, "helm_values = ["+values+"]")
		}
		ws := env.Workspace(t, cli, config(`{ code = sensitive("first-k3y") }`))
		applied := ws.Apply()
		harness.Equal(t, "the previews in an apply", strings.Count(applied.Output, "Warning: Application argocd/"+name), 1)

		before := len(env.Requests(t, sandbox.Request{User: user.Name}))
		harness.Omits(t, ws.AssertEmptyPlan(), "Warning")
		for _, request := range env.Requests(t, sandbox.Request{User: user.Name})[before:] {
			harness.Equal(t, "what a plan with no change asks for", request.Resource, "applications")
		}

		ws.Write(config(`{ code = sensitive("second-k3y"), greeting = "howdy", tag = "two", worker = { enabled = false } }`))
		before = len(env.Requests(t, sandbox.Request{User: user.Name}))
		plan := planPreview(t, ws, "-out=tfplan")
		harness.Says(t, plan, "Warning: Application argocd/"+name+": 2 to change, 1 to prune", "prune Deployment "+name+"/worker", "data.greeting (changed)",
			"spec.template.spec.containers[0].image: registry.example.com/web:one -> registry.example.com/web:two", "Rendered at "+repo.Git(t, "rev-parse", "HEAD"))
		harness.Omits(t, plan, append(formsOf("first-k3y", "second-k3y"), "hello")...)
		for _, request := range env.Requests(t, sandbox.Request{User: user.Name})[before:] {
			if request.IsWrite() && request.Subresource != "portforward" {
				t.Errorf("the plan wrote: %+v", request)
			}
		}

		ws.WriteFile("plan.json", ws.MustRun("show", "-json", "tfplan").Stdout)
		for _, format := range []string{"text", "markdown", "json"} {
			shown := env.Slipway(t, "diff", "--plan", filepath.Join(ws.Dir, "plan.json"), "--exit-code", "-o", format)
			harness.Equal(t, "the exit code of diff", shown.ExitCode, 4)
			harness.Says(t, shown, "greeting: hello", "greeting: howdy", "worker", "(hidden, changed)")
			harness.Omits(t, shown, formsOf("first-k3y", "second-k3y")...)
		}

		// The preview is no attribute, so the saved plan holds although the branch has moved.
		repo.Commit(t, map[string]string{"shop/templates/late.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: late}}"})
		ws.MustRun("apply", "tfplan")
		env.Get(t, harness.ConfigMaps, name, "late")
		harness.Equal(t, "whether the worker is left", env.Find(t, harness.Deployments, name, "worker") != nil, false)

		ws.MustRun("taint", "slipway_application."+name)
		harness.Says(t, planPreview(t, ws), "3 to prune", "its workloads are deleted first")
	})
}

func TestWriteOnlyValuesStayOutOfEveryPreview(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("shop")
	repo := env.GitRepo(t, shopChart)
	config := func(arguments string) string {
		return previewingProvider(env.Admin.Kubeconfig) + shopResource(name, repo.URL, arguments)
	}
	ws := env.Terraform(t, config(`helm_values_wo = [{ tag = "old-t4g", code = "first-k3y" }]`))
	ws.Apply()
	secrets := append(formsOf("first-k3y", "second-k3y"), "t4g")

	ws.Write(config(`helm_values_wo = [{ tag = "new-t4g", code = "second-k3y" }]`))
	plan := planPreview(t, ws)
	harness.Says(t, plan, "2 to change", "spec.template.spec.containers[0].image")
	harness.Omits(t, plan, secrets...)

	// A saved plan lacks them, and must not read as if they were removed.
	ws.Write(config(`helm_values_wo = [{ tag = "old-t4g", code = "first-k3y" }]` + "\n" + `helm_values = [{ greeting = "howdy" }]`))
	ws.Plan("-out=tfplan")
	ws.WriteFile("plan.json", ws.MustRun("show", "-json", "tfplan").Stdout)
	saved := env.Slipway(t, "diff", "--plan", filepath.Join(ws.Dir, "plan.json"))
	harness.Says(t, saved, "1 to change", "greeting: howdy", "approximate")
	harness.Omits(t, saved, secrets...)

	repo.Git(t, "switch", "--create", "next")
	repo.Commit(t, map[string]string{"shop/templates/copy.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: copy}, data: {k: "{{ printf "user:%s" .Values.code | b64enc }}", tell: tale}}`})
	repo.Git(t, "switch", "--create", "broken")
	repo.Commit(t, map[string]string{"shop/templates/fail.yaml": `{{ fail (printf "bad code %s" (.Values.code | sha256sum)) }}`})
	repo.Git(t, "switch", "main")
	for revision, shown := range map[string]string{"next": "tell: tale", "broken": "bad code"} {
		branch := env.Slipway(t, "diff", name, "--revision", revision)
		harness.Says(t, branch, shown)
		harness.Omits(t, branch, secrets...)
	}
}

// A branch diff has no plan to tell it what is sensitive, and takes a child on its own.
func TestABranchDiffHidesWhatTerraformPassesDown(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("shop")
	repo := env.GitRepo(t, shopChart)
	repo.Commit(t, map[string]string{"root/Chart.yaml": shopChart["shop/Chart.yaml"], "root/templates/child.yaml": fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: %[1]s-child, namespace: argocd}
spec:
  project: default
  source: {repoURL: %[2]q, path: shop, helm: {valuesObject: {code: "{{ .Values.code }}"}}}
  destination: {name: in-cluster, namespace: %[1]s-child}
  syncPolicy: {automated: {prune: true}, syncOptions: [CreateNamespace=true]}`, name, repo.URL)})
	root := strings.Replace(shopResource(name, repo.URL, `helm_values_wo = [{ code = "first-k3y" }]`), `path = "shop"`, `path = "root"`, 1)
	env.Terraform(t, root+shopResource(name+"-other", repo.URL, `helm_values = [{ code = sensitive("second-k3y") }]`)).Apply()
	repo.Git(t, "switch", "--create", "next")
	repo.Commit(t, map[string]string{
		"shop/values.yaml":             strings.Replace(shopChart["shop/values.yaml"], "hello", "howdy", 1),
		"shop/templates/settings.yaml": shopChart["shop/templates/settings.yaml"] + "\n  cut: {{ .Values.code | trunc -7 }}",
	})
	repo.Git(t, "switch", "main")

	shown := env.Slipway(t, "diff", "--repo", repo.URL, "--revision", "next")
	harness.Says(t, shown, "3 applications: 2 to change", "greeting: howdy", "plain:", "encoded:", "cut:")
	harness.Omits(t, shown, append(formsOf("first-k3y", "second-k3y"), "rst-k3y", "ond-k3y")...)
}

func TestAPlanCountsTheProjectAndTheCredentialsThatItWrites(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("shop")
	repo := env.GitRepo(t, shopChart, sandbox.ServerOptions{Username: "ci", Password: "0pen-sesame"})
	application := strings.Replace(shopResource(name, repo.URL, "depends_on = [slipway_repository.this]"), `"default"`, "slipway_project.this.name", 1)
	ws := env.Terraform(t, previewingProvider(env.Admin.Kubeconfig)+application+fmt.Sprintf(`
resource "slipway_project" "this" {
  name = %[1]q
  spec = { sourceRepos = [%[2]q], destinations = [{ name = "in-cluster", namespace = %[1]q }] }
}
resource "slipway_repository" "this" {
  url         = %[2]q
  username    = "ci"
  password_wo = "0pen-sesame"
}
resource "slipway_application_set" "this" {
  name = %[1]q
  spec = {
    generators = [{ list = { elements = [{ place = "north" }, { place = "south" }] } }]
    template = {
      metadata = { name = "%[1]s-{{place}}" }
      spec = {
        project     = slipway_project.this.name
        source      = { repoURL = slipway_repository.this.url, path = "shop" }
        destination = { name = "in-cluster", namespace = "{{place}}" }
      }
    }
  }
}`, name, repo.URL))
	plan := planPreview(t, ws)
	harness.Says(t, plan, "Warning: Application argocd/"+name+": 4 to add", "Warning: ApplicationSet argocd/"+name+": 2 with no preview, 2 risks",
		"! Application argocd/"+name+"-south: the project "+name+" does not permit its destination")
	harness.Omits(t, plan, "0pen-sesame")
}

func TestWhatAPlanCannotSeeDoesNotFailIt(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("shop")
	repo := env.GitRepo(t, shopChart)
	limited := func(examples ...string) string {
		user := env.User(t)
		for _, example := range examples {
			manifest, err := os.ReadFile("../../../examples/permissions/" + example + ".yaml")
			harness.Check(t, err)
			env.Apply(t, argocd, strings.NewReplacer("terraform@example.com", user.Name, "slipway-"+example, user.Name+example).Replace(string(manifest)))
		}
		return user.Kubeconfig
	}
	failing := func(subresource string, fault sandbox.Fault) string {
		proxy := env.Proxy(t)
		proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
			if r.Subresource != subresource {
				return sandbox.Fault{}
			}
			return fault
		})
		return proxy.Kubeconfig
	}
	missing := filepath.Join(t.TempDir(), "not-yet")
	empty := harness.Fresh(t, harness.Options{Mode: sandbox.APIServerOnly, Empty: true})
	var config strings.Builder
	config.WriteString(`resource "terraform_data" "later" { input = "x" }` + "\n")
	cases := map[string]struct{ kubeconfig, arguments, says string }{
		"unknown-value":    {env.Admin.Kubeconfig, "helm_values = [{ tag = terraform_data.later.output }]", "no preview"},
		"unknown-settings": {"${terraform_data.later.output}", "", "no preview"},
		"no-cluster":       {missing, "", "no preview"},
		"no-argocd":        {empty.Admin.Kubeconfig, "", "no preview"},
		"no-answer":        {failing("", sandbox.Fault{Status: 502, Message: "no healthy upstream"}), "", "no preview"},
		"no-tunnel":        {failing("portforward", sandbox.Fault{Status: 500, Message: "No agent available"}), "", "no preview"},
		"no-rights":        {limited("applications"), "", "no preview"},
		"least-rights":     {limited("preview"), "", "3 to add (approximate)"},
	}
	for alias, c := range cases {
		config.WriteString(strings.Replace(previewingProvider(c.kubeconfig), "{", fmt.Sprintf("{\n  alias = %q", alias), 1))
		config.WriteString(shopResource(name+"-"+alias, repo.URL, "provider = slipway."+alias+"\n"+c.arguments))
	}
	plan := planPreview(t, env.Terraform(t, config.String()))
	for alias, c := range cases {
		harness.Says(t, plan, name+"-"+alias+": "+c.says)
	}
	harness.Says(t, plan, "its values is not known until the apply", "the provider's settings are not known", "cannot connect to a cluster", "could not be read",
		"no healthy upstream", "No agent available")
	harness.Omits(t, plan, "no changes")
}

// It is not parallel, since it freezes the shared repo-server.
func TestARepoServerThatHangsCostsAPlanOneWait(t *testing.T) {
	env, name := harness.Shared(t), harness.Name("shop")
	repo, user := env.GitRepo(t, shopChart), env.User(t)
	env.Grant(t, user, "", everyRight)
	const applications = 30
	config := previewingProvider(user.Kubeconfig)
	for i := range applications {
		config += shopResource(fmt.Sprint(name, "-", i), repo.URL, "")
	}
	ws := env.Terraform(t, config)
	resume := env.PauseRepoServer(t)
	plan := ws.Plan("-parallelism=2")
	resume()
	harness.Equal(t, "the applications with no preview", strings.Count(strings.Join(strings.Fields(plan.Output), " "), givenUp), applications)
	// Only those that were under way when the patience ran out have asked for anything.
	if asked := env.Requests(t, sandbox.Request{User: user.Name, Resource: "applications"}); len(asked) > 2 {
		t.Errorf("%d applications were read", len(asked))
	}
}
