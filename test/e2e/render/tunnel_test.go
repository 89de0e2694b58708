package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestABrokenTunnelIsReplaced(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	proxy, repo := env.Proxy(t), env.GitRepo(t, map[string]string{"map.yaml": configMap("map", "")})
	a, r := newApp(t, env, "source: {repoURL: %s, path: .}", repo.URL), newRenderer(t, env, func(c *rest.Config) { c.Host = proxy.URL })
	for range 2 {
		a.render(t, r)
		a.render(t, r)
		harness.Equal(t, "the number of open tunnels", proxy.CutTunnels(), 1)
	}
	harness.Equal(t, "the number of port-forwards", len(proxy.Requests().Matching(sandbox.Request{Subresource: "portforward"})), 2)
}

func TestATunnelTakesAnExecPluginAndAnHTTPProxy(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	var connections atomic.Int32
	proxy, err := url.Parse(serve(t, func(w http.ResponseWriter, r *http.Request) {
		upstream, err := new(net.Dialer).DialContext(r.Context(), "tcp", strings.TrimPrefix(env.Host, "https://"))
		if err != nil {
			return
		}
		defer upstream.Close()
		conn, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			return
		}
		defer conn.Close()
		connections.Add(1)
		fmt.Fprint(conn, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(conn, upstream) }()
		_, _ = io.Copy(upstream, conn)
	}))
	harness.Check(t, err)
	const protocol = "client.authentication.k8s.io/v1"
	client := connect(t, env, func(c *rest.Config) {
		c.BearerToken, c.Proxy = "", http.ProxyURL(proxy)
		c.ExecProvider = &clientcmdapi.ExecConfig{APIVersion: protocol, InteractiveMode: clientcmdapi.NeverExecInteractiveMode, Command: "echo", Args: []string{
			fmt.Sprintf(`{"apiVersion": %q, "kind": "ExecCredential", "status": {"token": %q}}`, protocol, env.Admin.Token),
		}}
	})
	if text := metrics(t, client); !strings.Contains(text, "200 OK") {
		t.Errorf("the answer is %.100q", text)
	}
	harness.Equal(t, "the connections through the proxy, for the pods and the tunnel", connections.Load(), 2)
}

func TestAClosedPortIsReportedInTheNodesWords(t *testing.T) {
	t.Parallel()
	conn := dialRepoServer(t, connect(t, harness.Shared(t)), 9)
	defer conn.Close()
	if _, err := io.ReadAll(conn); err == nil || !strings.Contains(err.Error(), "nothing listens on port 9") {
		t.Errorf("the error is %v", err)
	}
}

func TestAFrozenRepoServerCostsOnlyTheCallersTime(t *testing.T) {
	env := harness.Shared(t)
	repo := env.GitRepo(t, map[string]string{"map.yaml": configMap("map", "")})
	a, cold, warm := newApp(t, env, "source: {repoURL: %s, path: .}", repo.URL), newRenderer(t, env), newRenderer(t, env)
	a.render(t, warm)
	resume := env.PauseRepoServer(t)
	for _, r := range []*render.Renderer{cold, warm} {
		ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
		_, err := r.Render(ctx, render.Request{App: a.Object})
		if cancel(); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("the error is %v", err)
		}
	}
	warm.Close()
	resume()
	a.render(t, cold)
}

func TestANamespaceWithoutArgoCDIsNamed(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	r := render.New(connect(t, env), "default", render.Options{})
	defer r.Close()
	if err := newApp(t, env, "source: {repoURL: https://git.example.com/repo.git, path: .}").failure(t, r); !strings.Contains(err.Error(), "no Argo CD in namespace default") {
		t.Errorf("the error is %v", err)
	}
}
