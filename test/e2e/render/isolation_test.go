package render

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
)

func TestFailedPreviewsDoNotPauseTheApplication(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	var mended atomic.Bool
	base := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		if mended.Load() {
			fmt.Fprint(w, configMap("remote", ""))
		} else {
			fmt.Fprint(w, "kind: [")
		}
	})
	repo := env.GitRepo(t, map[string]string{"kustomization.yaml": "resources: [" + base + "/map.yaml]"})
	a, r := newApp(t, env, "source: {repoURL: %s, path: .}", repo.URL), newRenderer(t, env)
	for range 3 {
		wantError[*render.SourceError](t, a.failure(t, r), "kustomize")
	}
	mended.Store(true)
	a.create(t)
	harness.Equal(t, "the controller's complaint", a.outcome(t), "")
	a.render(t, r) // The repo-server has paused the previews' own key, so this takes another.
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func TestAPreviewWithOtherBuildOptionsIsNotDeployed(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	settings := harness.Name("settings")
	copied, err := env.Kube.CoreV1().ConfigMaps(argocd).Get(t.Context(), "argocd-cm", metav1.GetOptions{})
	harness.Check(t, err)
	copied.ObjectMeta, copied.Data["kustomize.buildOptions"] = metav1.ObjectMeta{Name: settings}, "--load-restrictor LoadRestrictionsNone"
	_, err = env.Kube.CoreV1().ConfigMaps(argocd).Create(t.Context(), copied, metav1.CreateOptions{})
	harness.Check(t, err)
	lenient := newRenderer(t, env, func(c *rest.Config) {
		c.Wrap(func(next http.RoundTripper) http.RoundTripper {
			return roundTripper(func(r *http.Request) (*http.Response, error) {
				r = r.Clone(r.Context())
				r.URL.Path = strings.Replace(r.URL.Path, "/argocd-cm", "/"+settings, 1)
				return next.RoundTrip(r)
			})
		})
	})
	repo := env.GitRepo(t, map[string]string{"web/kustomization.yaml": "resources: [../map.yaml]", "map.yaml": configMap("outside", "")})
	a := newApp(t, env, "source: {repoURL: %s, path: web}", repo.URL)
	a.render(t, lenient)
	a.create(t)
	if complaint := a.outcome(t); !strings.Contains(complaint, "is not in or below") {
		t.Errorf("the controller's complaint is %q", complaint)
	}
	wantError[*render.SourceError](t, a.failure(t, newRenderer(t, env)), "is not in or below")
}

// A remote resource holds the preview in the checkout, which it has edited, until the controller wants the same commit.
func TestAPreviewsEditsOfTheCheckoutAreNotDeployed(t *testing.T) {
	t.Parallel()
	const replicas = "kustomize: {replicas: [{name: web, count: 7}]}"
	for name, c := range map[string]struct{ inSpec, inFile string }{"in the spec": {inSpec: replicas}, "in a file": {inFile: replicas}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			env := harness.Shared(t)
			var held atomic.Bool
			gate := make(chan struct{})
			base := serve(t, func(w http.ResponseWriter, _ *http.Request) {
				held.Store(true)
				<-gate
				fmt.Fprint(w, configMap("remote", ""))
			})
			release := sync.OnceFunc(func() { close(gate) })
			defer release()
			repo := env.GitRepo(t, map[string]string{
				"web/kustomization.yaml": "resources: [web.yaml, odd.yaml, " + base + "/map.yaml]", "web/web.yaml": harness.Deployment("web"),
				// Any image override fails on this, so the guard must be none.
				"web/odd.yaml": `{apiVersion: x.io/v1, kind: Odd, metadata: {name: odd, annotations: {config.kubernetes.io/local-config: "true"}}, containers: [a]}`,
			})
			proposed := newApp(t, env, "source: {repoURL: %s, path: web, %s}", repo.URL, c.inSpec)
			if c.inFile != "" {
				repo.Commit(t, map[string]string{"web/.argocd-source-" + proposed.GetName() + ".yaml": c.inFile})
			}
			var (
				result *render.Result
				ended  = make(chan error, 1)
				r      = newRenderer(t, env)
			)
			go func() {
				var err error
				result, err = r.Render(t.Context(), render.Request{App: proposed.Object})
				ended <- err
			}()
			harness.Eventually(t, "the preview to build", func() bool { return held.Load() || len(ended) > 0 })

			deployed, client := newApp(t, env, "source: {repoURL: %s, path: web}", repo.URL), connect(t, env)
			deployed.create(t)
			harness.Eventually(t, "the controller's request to arrive", func() bool {
				return len(ended) > 0 || strings.Contains(metrics(t, client), fmt.Sprintf("argocd_repo_pending_request_total{repo=%q} 2", repo.URL))
			})
			release()
			harness.Check(t, <-ended)
			harness.Equal(t, "the previewed replicas", harness.Field(result.Objects[1], "spec", "replicas"), "7")
			harness.Equal(t, "the controller's complaint", deployed.outcome(t), "")
			harness.Equal(t, "the deployed replicas", harness.Field(env.Get(t, harness.Deployments, deployed.GetName(), "web"), "spec", "replicas"), "1")
		})
	}
}

func dialRepoServer(t *testing.T, client *kube.Client, port int) net.Conn {
	t.Helper()
	pods, err := client.List(t.Context(), kube.Pod, argocd, "app.kubernetes.io/component=repo-server")
	harness.Check(t, err)
	conn, err := client.PortForward(t.Context(), argocd, pods[0].GetName(), port)
	harness.Check(t, err)
	return conn
}

func metrics(t *testing.T, client *kube.Client) string {
	t.Helper()
	conn := dialRepoServer(t, client, 8084)
	defer conn.Close()
	fmt.Fprint(conn, "GET /metrics HTTP/1.0\r\n\r\n")
	text, err := io.ReadAll(conn)
	harness.Check(t, err)
	return string(text)
}
