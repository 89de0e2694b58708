package modules_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/golang-jwt/jwt/v5"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

const (
	secretKey = "argocd_server_secretkey"
	authToken = "argocd_auth_token"
	tokenList = "argocd_accounts_pipeline_tokens"

	sharedProject = `argocd_projects = { platform = { destination_cluster = "in-cluster" } }`
)

func TestBootstrap(t *testing.T) {
	t.Parallel()
	env := harness.Fresh(t, harness.Options{Empty: true})
	inTurn(t, env, "afresh", tools.Terraform, bootstrapAfresh)
	inTurn(t, env, "moved", tools.Tofu, bootstrapMoved)
}

func chartInput(chart sandbox.Chart) string {
	return fmt.Sprintf("chart = { path = %q }", chart.Archive)
}

// awaitAdmin waits until argocd-server, which reads the cluster through a cache, gives the token an administrator's rights.
func awaitAdmin(t *testing.T, env *harness.Env, token string) {
	t.Helper()
	harness.Eventually(t, "argocd-server to accept the pipeline token", func() bool {
		return strings.Contains(env.API(t, token, http.MethodGet, "/api/v1/account/can-i/clusters/create/*", "").Body, `"yes"`)
	})
}

func secretValue(t *testing.T, env *harness.Env, name, key string) string {
	t.Helper()
	secret, err := env.Kube.CoreV1().Secrets(argocd).Get(t.Context(), name, metav1.GetOptions{})
	harness.Check(t, err)
	return string(secret.Data[key])
}

func setting(t *testing.T, env *harness.Env, configMap, key string) string {
	t.Helper()
	return harness.Field(env.Get(t, harness.ConfigMaps, argocd, configMap), "data", key)
}

// unserved has an Ingress that no controller gives an address, and a child that nothing syncs.
var unserved = map[string]string{
	"ingress/ingress.yaml": `{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: web}, spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}}`,
	"parent/child.yaml": `{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: child, namespace: default}, spec: {
  project: platform, source: {repoURL: "http://127.0.0.1:1/none.git", path: web}, destination: {name: in-cluster, namespace: default}}}`,
}

func bootstrapAfresh(t *testing.T, env *harness.Env, cli tools.Tool) {
	chart, repo := chartInput(env.Chart(t, "")), env.GitRepo(t, unserved)
	tenant := func(name string, inputs ...string) string {
		return call(name, "application", append(inputs, gitInputs(name, repo.URL, name), "detect_source_type = true", `destination_namespace = "default"`,
			"argocd_namespace = module.this.argocd_namespace", "argocd_project = module.this.argocd_project_names[1]")...)
	}
	config := func(greeting string) string {
		return call("this", "bootstrap", chart, `argocd_projects = {
  platform = { destination_cluster = "in-cluster" }
  edge     = { destination_cluster = "edge", allowed_source_repos = ["https://git.example.com/*"], allowed_namespaces = ["a", "b"] }
}`, fmt.Sprintf(`helm_values = [
  { argo-cd = { server = { config = { "ui.bannercontent" = %q } }, repoServer = { volumes = [{ name = "own", emptyDir = {} }] } } },
  { argo-cd = { configs = { rbac = { "policy.csv" = "g, ops, role:admin" }, secret = { githubSecret = "hook-secret" } } } },
]`, greeting)) +
			tenant("ingress") + tenant("parent", `wait_for = { fields = { "status.sync.status" = "Synced", "status.health.status" = "Progressing" } }`) +
			outputs("id", "argocd_namespace", "argocd_project_names", secretKey, authToken, tokenList)
	}
	ws := env.Workspace(t, cli, config("hello"))
	result := ws.Apply()
	token, id := ws.Output(authToken), ws.Output("id")
	harness.Omits(t, result, "hook-secret", token, ws.Output(secretKey), "Warning")
	awaitAdmin(t, env, token)
	harness.Equal(t, "the namespace", ws.Output("argocd_namespace"), argocd)
	harness.Equal(t, "the projects", ws.Output("argocd_project_names"), `["edge","platform"]`)
	harness.Equal(t, "the key", ws.Output(secretKey), secretValue(t, env, "argocd-secret", "server.secretkey"))
	harness.Equal(t, "the token list", ws.Output(tokenList), secretValue(t, env, "argocd-secret", "accounts.pipeline.tokens"))

	edge := env.Get(t, harness.Projects, argocd, "edge")
	harness.Equal(t, "the project's annotation", edge.GetAnnotations()["devops-stack.io/argocd_namespace"], argocd)
	hasAt(t, edge, "spec", `{description: DevOps Stack applications in cluster edge, sourceRepos: ["https://git.example.com/*"], orphanedResources: {warn: true},
		destinations: [{name: edge, namespace: a}, {name: edge, namespace: b}], clusterResourceWhitelist: [{group: "*", kind: "*"}]}`)
	gone(t, env, harness.Projects, argocd, "ingress")
	gone(t, env, harness.Deployments, argocd, "argocd-dex-server")
	harness.Equal(t, "a key of server.config", setting(t, env, "argocd-cm", "ui.bannercontent"), "hello")
	harness.Equal(t, "the policy", setting(t, env, "argocd-rbac-cm", "policy.csv"), "g, ops, role:admin\ng, pipeline, role:admin\n")
	checkPlugin(t, env)

	// The parent has been Progressing for want of its child's health, and now takes that on.
	env.Patch(t, harness.Applications, "default", "child", `{status: {health: {status: Healthy}}}`)
	env.Patch(t, harness.Applications, argocd, "parent", `{metadata: {annotations: {argocd.argoproj.io/refresh: normal}}}`)
	awaitHealthy(t, env, "parent")

	// Callers configure a provider with the token, so a plan that updates the installation must know it.
	pods := running(t, env, argocd)
	ws.Write(config("goodbye"))
	plan := ws.PlanJSON()
	for _, name := range []string{authToken, tokenList, "id", "argocd_project_names"} {
		harness.Equal(t, name+" staying as it is in the plan", plan.OutputChanges[name].Actions.NoOp(), true)
	}
	harness.Says(t, ws.MustRun("apply", "tfplan"), "0 added, 1 changed, 0 destroyed")
	harness.Equal(t, "the setting of a self-managed Argo CD", setting(t, env, "argocd-cm", "ui.bannercontent"), "hello")
	harness.Equal(t, "the pods", running(t, env, argocd), pods)
	harness.Equal(t, "the id", ws.Output("id"), id)
	ws.AssertEmptyPlan()

	ws.Destroy()
	gone(t, env, harness.Deployments, argocd, "argocd-server")
	gone(t, env, harness.Projects, argocd, "platform")
}

// checkPlugin runs the plugin's commands as its sidecar would, since the sandbox runs no sidecars.
func checkPlugin(t *testing.T, env *harness.Env) {
	t.Helper()
	server, err := env.Kube.AppsV1().Deployments(argocd).Get(t.Context(), "argocd-repo-server", metav1.GetOptions{})
	harness.Check(t, err)
	var pod []string
	for _, container := range server.Spec.Template.Spec.Containers {
		pod = append(pod, container.Name+"="+container.Image)
	}
	for _, volume := range server.Spec.Template.Spec.Volumes {
		pod = append(pod, volume.Name)
	}
	harness.Says(t, harness.Result{Output: strings.Join(pod, " ")}, "kustomized-helm-cmp=quay.io/argoproj/argocd:"+server.Labels["app.kubernetes.io/version"], "kustomized-helm-volume own")

	var plugin struct {
		Spec struct{ Init, Generate struct{ Command []string } }
	}
	harness.Check(t, yaml.Unmarshal([]byte(setting(t, env, "kustomized-helm-cm", "plugin.yaml")), &plugin))
	dir, files := t.TempDir(), webChart("1.0.0")
	files["kustomization.yaml"] = "{resources: [all.yaml], nameSuffix: -kustomized}"
	harness.Check(t, sandbox.WriteFiles(dir, files))
	path := filepath.Dir(harness.Tool(t, tools.Helm)) + ":" + filepath.Dir(harness.Tool(t, tools.Kustomize)) + ":" + os.Getenv("PATH")
	var output []byte
	for _, command := range [][]string{plugin.Spec.Init.Command, plugin.Spec.Generate.Command} {
		cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
		cmd.Dir, cmd.Env = dir, []string{
			"PATH=" + path, "HOME=" + t.TempDir(), "ARGOCD_APP_NAME=shop", "ARGOCD_APP_NAMESPACE=shop",
			`ARGOCD_ENV_HELM_VALUES=text: 'a\nb $HOME'`, "ARGOCD_ENV_HELM_ARGS=--set flag=*",
		}
		if output, err = cmd.CombinedOutput(); err != nil {
			t.Fatalf("%q: %v\n%s", command, err, output)
		}
	}
	harness.Says(t, harness.Result{Output: string(output)}, "name: shop-kustomized", `{"flag":"*","text":"a\\nb $HOME"}`)
}

func bootstrapMoved(t *testing.T, env *harness.Env, cli tools.Tool) {
	chart := chartInput(env.Chart(t, ""))
	ws := env.Workspace(t, cli, "")
	providers := oldProviders(env, ws, tools.HelmProvider, tools.RandomProvider, tools.TimeProvider, tools.NullProvider)
	ws.Write(providers + callOld("this", "bootstrap", chart, sharedProject) + outputs(secretKey, tokenList))
	ws.Apply()
	key, list := ws.Output(secretKey), ws.Output(tokenList)
	token := signListed(t, key, list)
	env.Apply(t, argocd, `{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: platform}, spec: {sourceRepos: ["*"]}}`)
	store(t, ws, cli, storedProject("devops_stack_applications", "platform", "platform"),
		stored{"module.this", "jwt_hashed_token", "argocd", nil, 0, fmt.Sprintf(`{"id": "1", "algorithm": "HS256", "claims_json": "{}", "secret": %q, "token": %q}`, key, token)})
	awaitAdmin(t, env, token)
	pods, project := running(t, env, argocd), uid(t, env, harness.Projects, argocd, "platform")

	config := func(inputs ...string) string {
		return call("this", "bootstrap", append(inputs, sharedProject)...) + outputs(secretKey, authToken, tokenList)
	}
	unchanged := func() {
		t.Helper()
		harness.Equal(t, "the key, the token and its list staying the same", ws.Output(secretKey) == key && ws.Output(authToken) == token && ws.Output(tokenList) == list, true)
		harness.Equal(t, "the token list in the cluster", secretValue(t, env, "argocd-secret", "accounts.pipeline.tokens"), list)
		awaitAdmin(t, env, token)
		ws.AssertEmptyPlan()
	}
	harness.Omits(t, move(t, ws, providers+config(), 3), key, token)
	ws.Write(config())
	unchanged()
	harness.Equal(t, "the pods", running(t, env, argocd), pods)
	harness.Equal(t, "the project", uid(t, env, harness.Projects, argocd, "platform"), project)
	gone(t, env, harness.Secrets, argocd, "sh.helm.release.v1.argocd.v2")

	// The first upgrade takes the key and the token list out of the release's values.
	ws.Write(config(chart, "self_managed = false"))
	ws.Apply()
	harness.Equal(t, "a setting after the upgrade", setting(t, env, "argocd-cmd-params-cm", "server.insecure"), "true")
	unchanged()

	ws.Destroy()
	gone(t, env, harness.Deployments, argocd, "argocd-server")
}

// signListed makes the token that the replaced module would for the list's one entry.
func signListed(t *testing.T, key, list string) string {
	t.Helper()
	var entries []struct {
		ID  string
		Iat int64
	}
	harness.Check(t, json.Unmarshal([]byte(list), &entries))
	claims := jwt.MapClaims{"iss": "argocd", "sub": "pipeline", "jti": entries[0].ID, "iat": entries[0].Iat, "nbf": entries[0].Iat}
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(key))
	harness.Check(t, err)
	return token
}
