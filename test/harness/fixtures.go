package harness

import (
	"fmt"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/test/sandbox"
)

// Deployment returns the YAML of a one-pod Deployment without a namespace. An image tagged "missing" is never pulled.
func Deployment(name string, image ...string) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata:
  name: %[1]s
spec:
  selector:
    matchLabels: {app: %[1]s}
  template:
    metadata:
      labels: {app: %[1]s}
    spec:
      containers:
        - name: main
          image: %[2]s
`, name, append(image, "registry.example.com/app:1")[0])
}

// Hook returns the YAML of a Job that is a hook in a phase such as PreSync. Its one pod has a fate such as sandbox.PodFail.
func Hook(name, phase, fate string) string {
	return fmt.Sprintf(`apiVersion: batch/v1
kind: Job
metadata:
  name: %[1]s
  annotations: {argocd.argoproj.io/hook: %[2]s}
spec:
  backoffLimit: 0
  template:
    metadata:
      labels: {app: %[1]s, sandbox.slipway-cd.io/pod: %[3]s}
    spec:
      restartPolicy: Never
      containers: [{name: main, image: registry.example.com/hook:1}]
`, name, phase, fate)
}

// A GitRepo is a sandbox.GitRepo that fails the test.
type GitRepo struct {
	*sandbox.GitRepo
}

// GitRepo serves a repository whose branch main holds the files, openly unless options say otherwise.
func (e *Env) GitRepo(t testing.TB, files map[string]string, options ...sandbox.ServerOptions) GitRepo {
	t.Helper()
	repo, err := e.NewGitRepo(t.Context(), files, append(options, sandbox.ServerOptions{})[0])
	Check(t, err)
	return GitRepo{repo}
}

// Commit writes the files, deletes the paths in remove, and returns the new commit's SHA.
func (r GitRepo) Commit(t testing.TB, files map[string]string, remove ...string) string {
	t.Helper()
	sha, err := r.GitRepo.Commit(t.Context(), files, remove...)
	Check(t, err)
	return sha
}

// Git runs git in the repository and returns its trimmed output.
func (r GitRepo) Git(t testing.TB, args ...string) string {
	t.Helper()
	output, err := r.GitRepo.Git(t.Context(), args...)
	Check(t, err)
	return output
}

// Chart returns Argo CD's chart, the stand-in or ARGOCD_CHART, relabelled with the version unless that is empty.
func (e *Env) Chart(t testing.TB, version string) sandbox.Chart {
	t.Helper()
	chart, err := e.ArgoCDChart(t.Context(), version)
	Check(t, err)
	return chart
}

// ChartRepo serves the charts from a Helm repository.
func (e *Env) ChartRepo(t testing.TB, options sandbox.ServerOptions, charts ...sandbox.Chart) *sandbox.ChartRepo {
	t.Helper()
	repo, err := e.NewChartRepo(t.Context(), options, charts...)
	Check(t, err)
	return repo
}

// Registry serves the charts from an OCI registry.
func (e *Env) Registry(t testing.TB, options sandbox.ServerOptions, charts ...sandbox.Chart) *sandbox.Registry {
	t.Helper()
	registry, err := e.NewRegistry(t.Context(), options, charts...)
	Check(t, err)
	return registry
}

// Proxy starts a fault proxy before the API server. Point a workspace at it with UseKubeconfig.
func (e *Env) Proxy(t testing.TB) *sandbox.Proxy {
	t.Helper()
	proxy, err := e.NewProxy()
	Check(t, err)
	return proxy
}

// User makes a user without rights.
func (e *Env) User(t testing.TB) sandbox.User {
	t.Helper()
	user, err := e.NewUser(t.Context())
	Check(t, err)
	return user
}

// Grant gives a user rights in one namespace, or everywhere for "".
func (e *Env) Grant(t testing.TB, user sandbox.User, namespace string, rules ...rbacv1.PolicyRule) {
	t.Helper()
	rbac, create := e.Kube.RbacV1(), metav1.CreateOptions{}
	meta := metav1.ObjectMeta{Name: Name("grant")}
	_, err := rbac.ClusterRoles().Create(t.Context(), &rbacv1.ClusterRole{ObjectMeta: meta, Rules: rules}, create)
	Check(t, err)
	role := rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: meta.Name}
	subjects := []rbacv1.Subject{user.Subject()}
	if namespace == "" {
		_, err = rbac.ClusterRoleBindings().Create(t.Context(), &rbacv1.ClusterRoleBinding{ObjectMeta: meta, RoleRef: role, Subjects: subjects}, create)
	} else {
		_, err = rbac.RoleBindings(namespace).Create(t.Context(), &rbacv1.RoleBinding{ObjectMeta: meta, RoleRef: role, Subjects: subjects}, create)
	}
	Check(t, err)
}

// Requests returns the audit log's entries that match the filter.
func (e *Env) Requests(t testing.TB, filter sandbox.Request) sandbox.Requests {
	t.Helper()
	requests, err := e.Audit()
	Check(t, err)
	return requests.Matching(filter)
}

// PauseController freezes Argo CD's application controller until resume is called or the test ends.
func (e *Env) PauseController(t testing.TB) (resume func()) {
	t.Helper()
	return e.pause(t, sandbox.Controller)
}

// PauseRepoServer freezes Argo CD's repo-server until resume is called or the test ends. Its pod stays ready.
func (e *Env) PauseRepoServer(t testing.TB) (resume func()) {
	t.Helper()
	return e.pause(t, sandbox.RepoServer)
}

func (e *Env) pause(t testing.TB, component sandbox.Component) (resume func()) {
	t.Helper()
	Check(t, e.Pause(component))
	// Resume fails only if the component has been uninstalled meanwhile, and then nothing is frozen.
	resume = func() { _ = e.Resume(component) }
	t.Cleanup(resume)
	return resume
}

// API calls the REST API of the argocd-server in ArgoCDNamespace. The token and the JSON body may be empty.
func (e *Env) API(t testing.TB, token, method, path, body string) sandbox.Response {
	t.Helper()
	response, err := e.CallArgoCD(t.Context(), ArgoCDNamespace, token, method, path, body)
	Check(t, err)
	return response
}
