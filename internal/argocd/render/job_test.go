package render

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

func newJob(t *testing.T, spec string) *job {
	t.Helper()
	j := &job{
		Renderer: New(nil, "argocd", Options{}), Request: Request{App: kube.Application.Key("", "web").New()},
		spec: parse(t, "%s", spec), settings: release("3.4.3"), cluster: &APIs{},
		projectName: "default", project: parse(t, "sourceRepos: ['*']"),
		keys: keysOf(t,
			"repository {url: 'https://git.test/a', username: u}",
			"repository {url: 'https://charts.test', type: helm, name: charts, username: u}",
			"repository {url: 'https://git.test/unrelated', username: u}"),
	}
	j.sources, j.permissions = Sources(j.spec), schema.PermissionsOf(j.project)
	for i := range j.sources {
		j.resolved = append(j.resolved, fmt.Sprint("commit", i))
	}
	return j
}

func TestTheSaltFollowsWhatTheCacheKeyLacks(t *testing.T) {
	saltAfter := func(change func(*job)) string {
		j := newJob(t, "source: {repoURL: 'https://git.test/a', path: web}")
		change(j)
		_, salt, err := j.request(0)
		check(t, err)
		return salt
	}
	setting := func(key, value string) func(*job) {
		return func(j *job) { j.settings.Config = map[string]string{key: value} }
	}
	usual := saltAfter(func(*job) {})
	for name, change := range map[string]func(*job){
		"the build options":      setting("kustomize.buildOptions", "--enable-helm"),
		"a Kustomize version":    setting("kustomize.path.v4", "/bin/k4"),
		"the URL schemes":        setting("helm.valuesFileSchemes", "s3"),
		"a source type":          setting("helm.enable", "false"),
		"Argo CD's version":      func(j *job) { j.settings = release("3.4.4") },
		"the project":            func(j *job) { j.projectName = "other" },
		"the branch":             func(j *job) { j.sources[0]["targetRevision"] = "main" },
		"the repository's login": func(j *job) { j.keys.secrets[0].stamp = "2" },
		"a dependency's login":   func(j *job) { j.keys.secrets[1].stamp = "2" },
		"a fresh run":            func(j *job) { j.options.Fresh = true },
	} {
		if saltAfter(change) == usual {
			t.Errorf("%s leaves the salt alone", name)
		}
	}
	for name, change := range map[string]func(*job){
		"another run":         func(*job) {},
		"an unrelated Secret": func(j *job) { j.keys.secrets[2].stamp = "2" },
		// The salt reaches the repo-server's cache, so it must not be a digest of a secret.
		"a Secret's content alone": func(j *job) { delete(j.keys.secrets[0].values, "username") },
	} {
		if saltAfter(change) != usual {
			t.Errorf("%s changes the salt", name)
		}
	}
}

func TestKustomizeOptionsFollowTheRelease(t *testing.T) {
	config := map[string]string{"kustomize.buildOptions": "all", "kustomize.path.v4": "/k4", "kustomize.buildOptions.v4": "four"}
	for _, c := range []struct{ release, version, want string }{
		{"3.1.9", "", "{buildOptions: all}"},
		{"3.1.9", "v4", "{buildOptions: four, binaryPath: /k4}"},
		{"3.2.0", "v4", "{buildOptions: all, versions: [{name: v4, path: /k4, buildOptions: four}]}"},
	} {
		settings := release(c.release)
		settings.Config = config
		if got, err := settings.kustomizeOptions(c.version); err != nil || !values.Equal(got, parse(t, "%s", c.want)) {
			t.Errorf("%s, %q: got %v, %v; want %s", c.release, c.version, got, err, c.want)
		}
	}
	if _, err := release("3.1.9").kustomizeOptions("v4"); !errors.As(err, new(*SourceError)) {
		t.Errorf("an unknown version gave %v", err)
	}
}

func TestRefs(t *testing.T) {
	for sources, want := range map[string]string{
		"[{repoURL: a}, {repoURL: a, ref: v, targetRevision: main}]":         "targetRevision:commit1",
		"[{repoURL: a, ref: u}, {repoURL: a, ref: v, targetRevision: main}]": "targetRevision:main",
		"[{repoURL: a, ref: v}, {repoURL: b, ref: v}]":                       "two sources have the ref",
		"[{repoURL: a}, {repoURL: b, ref: v/w}]":                             "only letters",
	} {
		if got := fmt.Sprint(newJob(t, "sources: "+sources).refSources()); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %q", sources, got, want)
		}
	}
}

func TestAHydratorIsRenderedFromItsSyncBranch(t *testing.T) {
	got := Sources(parse(t, "{sources: [{repoURL: x}], sourceHydrator: {drySource: {repoURL: u, path: dry}, syncSource: {path: wet, targetBranch: b}}}"))
	if len(got) != 1 || !values.Equal(got[0], parse(t, "{repoURL: u, path: wet, targetRevision: b}")) {
		t.Errorf("got %v", got)
	}
}

func TestAProjectMustPermitTheApplicationsNamespace(t *testing.T) {
	for namespace, permitted := range map[string]bool{"argocd": true, "team-a": true, "dev7": true, "devs": false} {
		j := newJob(t, "source: {repoURL: a}")
		j.project["sourceNamespaces"] = []any{"team-*", `/^dev\d$/`}
		j.App.SetNamespace(namespace)
		if err := j.check(); errors.As(err, new(*ForbiddenError)) == permitted {
			t.Errorf("%s: got %v", namespace, err)
		}
	}
}

func TestProjectsAndClustersIncludeWhatIsExpected(t *testing.T) {
	r := New(nil, "argocd", Options{})
	_, _ = r.configMaps.get(t.Context(), "argocd-cm", func() (map[string]string, error) {
		return map[string]string{"globalProjects": "[{projectName: base, labelSelector: {matchLabels: {tier: a}}}]", "cluster.inClusterEnabled": "false"}, nil
	})
	_, _ = r.secrets.get(t.Context(), func() ([]secret, error) {
		live := keysOf(t, "repository {url: replaced, project: web}", "repository {url: kept, project: web}", "repository {url: theirs, project: other}").secrets
		live[0].name, live[1].name = "repo", "second"
		return live, nil
	})
	const typed = "{kind: Secret, metadata: {name: %s, labels: {argocd.argoproj.io/secret-type: %s}, annotations: {%s}}, stringData: {project: web, %s}}"
	for _, obj := range []map[string]any{
		parse(t, "{kind: AppProject, metadata: {name: web, labels: {tier: a}}, spec: {sourceRepos: [own]}}"),
		parse(t, "{kind: AppProject, metadata: {name: base}, spec: {sourceRepos: [global], sourceNamespaces: [not-inherited]}}"),
		parse(t, "{kind: AppProject, metadata: {name: web, namespace: elsewhere}}"),
		parse(t, typed, "repo", "repository", "", "url: scoped"),
		parse(t, typed, "edge", "cluster", "kubectl.kubernetes.io/last-applied-configuration: hunter2", "name: edge, server: 'https://edge.test/', namespaces: a"),
	} {
		r.Expect(&kube.Object{Object: obj})
	}
	project, err := r.Project(t.Context(), "web")
	check(t, err)
	if !values.Equal(project, parse(t, "{sourceRepos: [own, scoped, kept, global], destinations: [{server: 'https://edge.test', namespace: a}]}")) {
		t.Errorf("the project is %v", project)
	}
	clusters, err := r.Clusters(t.Context())
	check(t, err)
	if len(clusters) != 2 || clusters[0].Name != "edge" || len(clusters[0].Annotations) != 0 || !clusters[1].Implicit {
		t.Errorf("the clusters are %v", clusters)
	}
}

func TestNoChartIsRenderedInACheckoutThatIsNotCleaned(t *testing.T) {
	for setting, want := range map[string]error{"false": errLeftovers, "true": nil, "": nil} {
		j := newJob(t, "source: {repoURL: 'https://git.test/a', path: p, helm: {releaseName: r}}")
		_, err := j.configMaps.get(t.Context(), "argocd-cmd-params-cm", func() (map[string]string, error) {
			return map[string]string{"reposerver.enable.git.submodule": setting}, nil
		})
		check(t, err)
		if _, err := j.guardCheckout(t.Context(), 0); !errors.Is(err, want) {
			t.Errorf("with the setting %q, got %v", setting, err)
		}
	}
}
