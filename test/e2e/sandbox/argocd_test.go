package sandbox_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func application(name, repoURL, destination string) string {
	return fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: %s}
spec:
  project: default
  source: {repoURL: %q, path: web, targetRevision: main}
  destination: {name: in-cluster, namespace: %s}
  syncPolicy: {automated: {}}
`, name, repoURL, destination)
}

func waitForHealthy(t *testing.T, env *harness.Env, name, revision string) {
	t.Helper()
	harness.Eventually(t, name+" to be synced and healthy", func() bool {
		app := env.Find(t, harness.Applications, harness.ArgoCDNamespace, name)
		return harness.Field(app, "status", "sync", "status") == "Synced" &&
			harness.Field(app, "status", "sync", "revision") == revision &&
			harness.Field(app, "status", "health", "status") == "Healthy"
	})
}

func TestApplicationGoesFromAPrivateGitRepositoryToHealthy(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	repo := env.GitRepo(t, nil, sandbox.ServerOptions{Username: "reader", Password: "open-sesame"})
	sha := repo.Commit(t, map[string]string{"web/web.yaml": harness.Deployment("web")})
	name, namespace := harness.Name("web"), env.Namespace(t, "shop")
	env.Apply(t, harness.ArgoCDNamespace, fmt.Sprintf(`
apiVersion: v1
kind: Secret
metadata:
  name: %s
  labels: {argocd.argoproj.io/secret-type: repository}
stringData: {url: %q, username: reader, password: open-sesame}
---`, name, repo.URL)+application(name, repo.URL, namespace))

	waitForHealthy(t, env, name, sha)
	if ready := harness.Field(env.Get(t, harness.Deployments, namespace, "web"), "status", "readyReplicas"); ready != "1" {
		t.Errorf("ready replicas = %q, want 1", ready)
	}
}

func TestApplicationSetMakesApplications(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	repo := env.GitRepo(t, map[string]string{"web/web.yaml": harness.Deployment("web")})
	name := harness.Name("set")
	env.Apply(t, harness.ArgoCDNamespace, fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: %[1]s}
spec:
  generators:
    - git: {repoURL: %[2]q, revision: main, directories: [{path: "*"}]}
  template:
    metadata: {name: "%[1]s-{{path}}"}
    spec:
      project: default
      source: {repoURL: %[2]q, path: "{{path}}"}
      destination: {name: in-cluster, namespace: %[3]s}
      syncPolicy: {automated: {}}
`, name, repo.URL, env.Namespace(t, "shop")))

	waitForHealthy(t, env, name+"-web", repo.Git(t, "rev-parse", "HEAD"))
}

func TestArgoCDServerChecksTokens(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	secret, err := env.Kube.CoreV1().Secrets(harness.ArgoCDNamespace).Get(t.Context(), "argocd-initial-admin-secret", metav1.GetOptions{})
	harness.Check(t, err)
	login := env.API(t, "", http.MethodPost, "/api/v1/session", fmt.Sprintf(`{"username":"admin","password":%q}`, secret.Data["password"]))
	var session struct{ Token string }
	harness.Check(t, json.Unmarshal([]byte(login.Body), &session))

	if got := env.API(t, session.Token, http.MethodGet, "/api/v1/projects", ""); !strings.Contains(got.Body, `"name":"default"`) {
		t.Errorf("with a token: %+v, want the default project", got)
	}
	if got := env.API(t, "forged", http.MethodGet, "/api/v1/projects", ""); got.Status != http.StatusUnauthorized {
		t.Errorf("with a wrong token: %+v, want 401", got)
	}
}
