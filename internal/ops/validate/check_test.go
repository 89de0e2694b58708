package validate

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

const project = `apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: shop
spec:
  sourceRepos: ["https://git.example.com/*"]
  destinations: [{name: in-cluster, namespace: web}]
  roles:
  - name: ci
    policies:
    - p, proj:shop:ci, applications, sync, shop/*, allow
`

// check makes the replacements in three valid files and checks them.
func check(t *testing.T, allowUnknown []fieldpath.Path, replacements ...string) []Finding {
	t.Helper()
	edit := strings.NewReplacer(replacements...).Replace
	inFolder(t, map[string]string{"app.yaml": edit(application), "project.yaml": edit(project), "secret.yaml": edit(secret)})
	set, findings := readObjects([]string{"."}, nil, "argocd")
	if findings != nil {
		t.Fatal(findings)
	}
	return Request{AllowUnknown: allowUnknown}.checkObjects(set.Objects)
}

var kibibyte = strings.Repeat("x", 1<<10)

// withInfo makes a spec larger by aliases, as megabytes of YAML are slow to parse.
func withInfo(kibibytes int) string {
	return "  project: shop\n  info: [&i {name: a, value: " + kibibyte + "}" + strings.Repeat(",*i", kibibytes) + "]"
}

func TestCheck(t *testing.T) {
	const web, repo = ": Application argocd/web: ", ": Secret argocd/repo: "
	for _, c := range [][3]string{
		{"    path: web", "    path: web\n    chrt: a", "app.yaml:11" + web + `spec.source.chrt: unknown field; did you mean "chart"?`},
		{"  project: shop\n", "", "app.yaml:6" + web + "spec.project: required field is missing"},
		{"  name: web", `  name: "Web\e[2J"`, "app.yaml:4: Application argocd/Web\ufffd[2J: metadata.name: \"Web\\x1b[2J\" is not a valid name"},
		{"  name: web", "  name: web\n  namespace: a.b", "app.yaml:5: Application a.b/web: metadata.namespace:"},
		{"  name: web", "  name: web\n  labels: {a: b c}", "app.yaml:5" + web + "metadata.labels.a:"},
		{"  name: web", "  name: web\n  finalizers: [a b]", "app.yaml:5" + web + "metadata.finalizers[0]:"},
		{"{note:", "{a b:", "app.yaml:5" + web + `metadata.annotations["a b"]:`},
		{"  project: shop", withInfo(3 << 10), "app.yaml:1" + web + "larger than the 3 MiB"},
		{"  project: shop", withInfo(2 << 10), "app.yaml:1: warning" + web + "larger than the 1.5 MiB"},
		{"example.com/*", "example.org/*", "app.yaml:9: warning" + web + "spec.source.repoURL: the project's sourceRepos do not permit this repository; add it to AppProject argocd/shop at project.yaml:1"},
		{"namespace: web}", "namespace: db}", "app.yaml:15: warning" + web + "spec.destination: the project's destinations do not permit"},
		{`["https://git.example.com/*"]`, `["*", "!https://git.example.com/*"]`, "app.yaml:9" + web + "spec.source.repoURL: the project's sourceRepos do not permit this repository; a rule with ! denies it"},
		{"{name: in-cluster, namespace: web}", `{server: "*", namespace: "!web"}`, "app.yaml:15" + web + "spec.destination: the project's destinations do not permit this cluster and namespace; a rule with ! denies it"},
		{"password: hunter2", "insecure: maybe", "secret.yaml:1" + repo + "not a usable repository: its insecure is malformed"},
		{"proj:shop:", "proj:bank:", `project.yaml:11: AppProject argocd/shop: spec.roles[0].policies[0]: malformed policy: the subject must be "proj:shop:ci"`},
		{"  roles:", "  namespaceResourceWhitelist: []\n  roles:", "project.yaml:8: warning: AppProject argocd/shop: spec.namespaceResourceWhitelist:"},
		{"  url: https", "  url: git", "secret.yaml:9" + repo + "stringData.password: it is not used with a git:// URL"},
		{"  url:", "  uri:", "secret.yaml:7" + repo + "stringData.url: a repository Secret needs this key"},
		{": repository", ": repo", "secret.yaml:6: warning" + repo + "metadata.labels"},
		{": repository\nstringData:", ": cluster\nstringData:\n  server: s\n  config: hunter2", "secret.yaml:9" + repo + "stringData.config: must be a JSON object"},
		{"hunter2", "&k " + kibibyte + times(1<<10, "\n  key%d: *k"), "secret.yaml:1" + repo + "larger than the 1 MiB"},
	} {
		findings := check(t, nil, c[0], c[1])
		if expect(t, c[2], findings, c[2]); Failed(findings) == strings.Contains(c[2], "warning") {
			t.Errorf("%s: Failed is %v", c[2], Failed(findings))
		}
	}
}

func TestCheckPasses(t *testing.T) {
	for name, replacements := range map[string][]string{
		"valid files":                  nil,
		"a project from another run":   {"project: shop", "project: bank", "example.com/*", "example.org/*"},
		"a repository scoped to it":    {"example.com/*", "example.org/*", "password: hunter2", "project: shop"},
		"a cluster scoped to it":       {"    name: in-cluster", "    name: far", ": repository", ": cluster", "password: hunter2", "project: shop\n  server: https://far\n  name: far"},
		"a field that was let through": {"    path: web", "    path: web\n    tagPrefix: v"},
	} {
		expect(t, name, check(t, []fieldpath.Path{fieldpath.Keys("source", "tagPrefix")}, replacements...))
	}
}
