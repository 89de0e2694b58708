package render

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/client-go/rest"

	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// The application lives outside Argo CD's namespace. Its Git repository takes a template's login, and its chart and a
// chart's dependency take that of a repository Secret.
func TestARenderIsWhatTheControllerDeploys(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	chart, err := env.NewChart(t.Context(), map[string]string{
		"Chart.yaml": "{apiVersion: v2, name: facts, version: 1.2.3}",
		"templates/facts.yaml": configMap(`{{ .Values.name | default "dependency" }}`, `values: {{ toJson .Values | quote }}, release: {{ .Release.Name }}, `+
			`kube: {{ quote .Capabilities.KubeVersion.Version }}, apis: {{ .Capabilities.APIVersions | sortAlpha | join " " | quote }}`),
	})
	harness.Check(t, err)
	charts := env.ChartRepo(t, sandbox.ServerOptions{Username: private.Username, Password: private.Password, TLS: true}, chart)
	repo := env.GitRepo(t, map[string]string{
		"values.yaml":                  "fromRef: 1",
		"umbrella/Chart.yaml":          fmt.Sprintf("{apiVersion: v2, name: umbrella, version: 1.0.0, dependencies: [{name: facts, version: 1.2.3, repository: %q}]}", charts.URL),
		"kustomize/kustomization.yaml": "resources: [map.yaml]",
		"kustomize/map.yaml":           configMap("patched", "a: b"),
		"jsonnet/main.jsonnet":         `function(n) {apiVersion: "v1", kind: "ConfigMap", metadata: {name: "jsonnet"}, data: {n: "" + (n + 1), at: std.extVar("at")}}`,
	}, private)
	project, home := harness.Name("project"), env.Namespace(t, "tenant")
	env.Apply(t, argocd, login("repo-creds", "url: %q", strings.TrimSuffix(repo.URL, "repo.git"))+"---"+
		login("repository", "url: %q, type: helm, name: charts, insecure: 'true', project: %s", charts.URL, project)+fmt.Sprintf(`---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: %s}
spec: {sourceRepos: [%q], sourceNamespaces: ["tenant-*"], destinations: [{name: "*", namespace: "*"}]}`, project, repo.URL))
	a := newApp(t, env, `sources:
- repoURL: %[2]s
  chart: facts
  targetRevision: 1.x
  helm:
    valueFiles: [$git/values.yaml]
    valuesObject: {name: chart, list: [1, null]}
    parameters: [{name: count, value: "2", forceString: true}]
- {repoURL: %[1]s, ref: git}
- {repoURL: %[1]s, path: umbrella, helm: {releaseName: umbrella}}
- repoURL: %[1]s
  path: kustomize
  kustomize: {namePrefix: the-, patches: [{target: {kind: ConfigMap, name: patched}, patch: '[{"op": "add", "path": "/data/c", "value": "d"}]'}]}
- repoURL: %[1]s
  path: jsonnet
  directory: {jsonnet: {tlas: [{name: "n", value: "1", code: true}], extVars: [{name: at, value: $ARGOCD_APP_NAME@$ARGOCD_APP_REVISION}]}}`,
		repo.URL, charts.URL).inProject(project)
	a.SetNamespace(home)

	r := newRenderer(t, env)
	result, commit := a.render(t, r), repo.Git(t, "rev-parse", "HEAD")
	harness.Equal(t, "the revisions", fmt.Sprint(result.Revisions), fmt.Sprint([]string{"1.2.3", commit, commit, commit, commit}))
	harness.Equal(t, "the types", fmt.Sprint(result.SourceTypes), "[Helm  Helm Kustomize Directory]")
	harness.Equal(t, "the number of objects", len(result.Objects), 4)
	settings, err := r.Settings(t.Context())
	harness.Check(t, err)
	harness.Equal(t, "the version", strings.Split(settings.Version.String(), "+")[0], env.ArgoCDVersion())

	a.create(t)
	harness.Equal(t, "the controller's complaint", a.outcome(t), "")
	for _, obj := range result.Objects {
		live := env.Get(t, harness.ConfigMaps, a.GetName(), obj.GetName())
		harness.Equal(t, "the data of "+obj.GetName(), harness.Field(obj, "data"), harness.Field(live, "data"))
		harness.Equal(t, "the number of marks on "+obj.GetName(), len(obj.GetLabels())+len(obj.GetAnnotations()), 0)
	}
}

func TestARunSeesTheNewestCommitAndStaysThere(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	repo := env.GitRepo(t, map[string]string{"a/map.yaml": configMap("first", ""), "b/c/set.json": "{}"})
	a, first := newApp(t, env, "source: {repoURL: %s, path: a, targetRevision: main}", repo.URL), repo.Git(t, "rev-parse", "HEAD")
	a.create(t) // The controller leaves the first commit in the repo-server's cache of branches.
	harness.Equal(t, "the controller's complaint", a.outcome(t), "")

	second, r := repo.Commit(t, map[string]string{"a/map.yaml": configMap("second", "")}), newRenderer(t, env)
	harness.Equal(t, "the commit", a.render(t, r).Revisions[0], second)
	repo.Commit(t, map[string]string{"a/map.yaml": configMap("third", ""), "d/set.json": "{}"})
	harness.Equal(t, "the object", a.render(t, r).Objects[0].GetName(), "second")

	old, err := r.Render(t.Context(), render.Request{App: a.Object, Revisions: []string{first}})
	harness.Check(t, err)
	harness.Equal(t, "the object at the first commit", old.Objects[0].GetName(), "first")

	dirs, err := r.GitDirectories(t.Context(), "default", repo.URL, "main")
	harness.Check(t, err)
	harness.Equal(t, "the directories", fmt.Sprint(dirs), "[a b b/c]")
	files, err := r.GitFiles(t.Context(), "default", repo.URL, "main", "*.json")
	harness.Check(t, err)
	harness.Equal(t, "the files", fmt.Sprintf("%s", files), "map[b/c/set.json:{}]")
	_, err = r.GitFiles(t.Context(), "default", repo.URL, "missing", "*.json")
	wantError[*render.SourceError](t, err, "missing")
}

// It runs alone, because another test's new chart repository would change the salt.
func TestARenderIsCachedUnlessAskedOtherwise(t *testing.T) {
	env := harness.Shared(t)
	chart, err := env.NewChart(t.Context(), map[string]string{
		"Chart.yaml": "{apiVersion: v2, name: dice, version: 1.0.0}", "templates/map.yaml": configMap("map", "roll: r{{ randAlphaNum 20 }}"),
	})
	harness.Check(t, err)
	registry := env.Registry(t, sandbox.ServerOptions{Username: private.Username, Password: private.Password, TLS: true}, chart)
	env.Apply(t, argocd, login("repository", "url: %s/charts, type: helm, enableOCI: 'true', insecure: 'true'", registry.Host))
	a, r := newApp(t, env, "source: {repoURL: %s/charts, chart: dice, targetRevision: 1.0.0}", registry.Host), newRenderer(t, env)
	roll := func(result *render.Result) string { return harness.Field(result.Objects[0], "data", "roll") }

	first := roll(a.render(t, r))
	harness.Equal(t, "the roll of a later run", roll(a.render(t, newRenderer(t, env))), first)
	uncached, err := r.Render(t.Context(), render.Request{App: a.Object, Uncached: true})
	harness.Check(t, err)
	fresh := render.New(connect(t, env), argocd, render.Options{Fresh: true})
	defer fresh.Close()
	if roll(uncached) == first || roll(a.render(t, fresh)) == first {
		t.Error("an uncached or a fresh render came from the cache")
	}
}

func TestAForbiddenRepositoryIsNeverAsked(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	var requests, logins atomic.Int32
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1); r.Header.Get("Authorization") != "" {
			logins.Add(1)
		}
		http.Error(w, "no", http.StatusUnauthorized)
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS() // Argo CD has logins only for dependencies over TLS.
	defer server.Close()
	forbidden := server.URL
	repo := env.GitRepo(t, map[string]string{
		"Chart.yaml": fmt.Sprintf("{apiVersion: v2, name: umbrella, version: 1.0.0, dependencies: [{name: d, version: 1.0.0, repository: %q}]}", forbidden),
	})
	env.Apply(t, argocd, login("repository", "url: %q, type: helm, name: forbidden, insecure: 'true'", forbidden))
	r := newRenderer(t, env)
	r.Expect(object(t, "{kind: AppProject, metadata: {name: narrow}, spec: {sourceRepos: [%q]}}", repo.URL))

	direct := newApp(t, env, "sources: [{repoURL: %s, path: .}, {repoURL: %s/repo.git, ref: values}]", repo.URL, forbidden)
	wantError[*render.ForbiddenError](t, direct.inProject("narrow").failure(t, r), forbidden)
	wantError[*render.ForbiddenError](t, direct.inProject("missing").failure(t, r), "does not exist")
	harness.Equal(t, "the number of requests", requests.Load(), 0)

	// Argo CD does ask for a dependency, but without its Secret unless the project permits it.
	umbrella := newApp(t, env, "source: {repoURL: %s, path: .}", repo.URL)
	wantError[*render.SourceError](t, umbrella.inProject("narrow").failure(t, r), "not permitted")
	env.Apply(t, argocd, login("repository", "url: %s/generator.git, insecure: 'true'", forbidden))
	generator := newRenderer(t, env)
	generator.Expect(object(t, "{kind: AppProject, metadata: {name: narrow}, spec: {sourceRepos: [%q]}}", repo.URL))
	if _, err := generator.GitDirectories(t.Context(), "narrow", forbidden+"/generator.git", "main"); err == nil || !strings.Contains(err.Error(), "does not permit") {
		t.Errorf("a generator's listing gave %v", err)
	}
	harness.Equal(t, "the number of logins", logins.Load(), 0)
	err := umbrella.failure(t, r)
	if logins.Load() == 0 || strings.Contains(err.Error(), private.Password) {
		t.Errorf("a project that permits it gave %d logins, and the error %v", logins.Load(), err)
	}
}

func TestEachMissingRightIsNamed(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	files := map[string]string{"map.yaml": configMap("map", "")}
	open, closed := env.GitRepo(t, files), env.GitRepo(t, files, private)
	public, secret := newApp(t, env, "source: {repoURL: %s, path: .}", open.URL), newApp(t, env, "source: {repoURL: %s, path: .}", closed.URL)
	user := env.User(t)
	// asUser waits until the API server's view of the rights lets a render end as wanted.
	asUser := func(done func(error) bool) (r *render.Renderer, err error) {
		harness.Eventually(t, "the rights to count", func() bool {
			r = newRenderer(t, env, func(c *rest.Config) { c.BearerToken = user.Token })
			_, err = r.Render(t.Context(), render.Request{App: public.Object})
			return done(err)
		})
		return r, err
	}
	env.Grant(t, user, argocd,
		rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"services", "pods"}, Verbs: []string{"list"}},
		rbacv1.PolicyRule{APIGroups: []string{"", "argoproj.io"}, Resources: []string{"configmaps", "appprojects"}, Verbs: []string{"get"}})
	_, err := asUser(func(err error) bool { return err == nil || strings.Contains(err.Error(), "portforward") })
	wantError[*kube.RequestError](t, err, "needs the right to create pods/portforward")
	harness.Equal(t, "whether it is forbidden", kube.HasFault(err, kube.Forbidden), true)

	// WebSocket would need get too, so this goes over SPDY.
	env.Grant(t, user, argocd, rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"pods/portforward"}, Verbs: []string{"create"}})
	r, err := asUser(func(err error) bool { return !kube.HasFault(err, kube.Forbidden) })
	harness.Check(t, err)
	wantError[*kube.RequestError](t, secret.failure(t, r), "needs the right to list secrets")

	r.Expect(object(t, "%s", login("repository", "url: %q", closed.URL)))
	secret.render(t, r)
}
