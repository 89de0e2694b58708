// Package render tests internal/argocd/render against the real repo-server and controller.
package render

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestMain(m *testing.M) { harness.Main(m) }

const argocd = harness.ArgoCDNamespace

var private = sandbox.ServerOptions{Username: "deploy", Password: "correct-horse-battery"}

// connect returns a client that is the sandbox's administrator, unless an edit of its connection says otherwise.
func connect(t *testing.T, env *harness.Env, edits ...func(*rest.Config)) *kube.Client {
	t.Helper()
	config := rest.CopyConfig(env.Config)
	for _, edit := range edits {
		edit(config)
	}
	client, err := kube.New(config)
	harness.Check(t, err)
	t.Cleanup(client.Close)
	return client
}

func newRenderer(t *testing.T, env *harness.Env, edits ...func(*rest.Config)) *render.Renderer {
	t.Helper()
	r := render.New(connect(t, env, edits...), argocd, render.Options{})
	t.Cleanup(r.Close)
	return r
}

// An app is an Application that syncs by itself into a namespace of its own name, once it is deployed.
type app struct {
	*kube.Object
	env *harness.Env
}

// newApp takes the YAML of the source or sources.
func newApp(t *testing.T, env *harness.Env, sources string, args ...any) app {
	t.Helper()
	name := env.Namespace(t, "app")
	return app{env: env, Object: object(t, `
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: %[1]s, namespace: argocd}
spec:
  project: default
  destination: {name: in-cluster, namespace: %[1]s}
  syncPolicy: {automated: {}}
  %[2]s`, name, strings.ReplaceAll(fmt.Sprintf(sources, args...), "\n", "\n  "))}
}

func (a app) inProject(project string) app {
	a.Object = a.DeepCopy()
	a.Object.Object["spec"].(map[string]any)["project"] = project
	return a
}

func (a app) render(t *testing.T, r *render.Renderer) *render.Result {
	t.Helper()
	result, err := r.Render(t.Context(), render.Request{App: a.Object})
	harness.Check(t, err)
	return result
}

func (a app) failure(t *testing.T, r *render.Renderer) error {
	t.Helper()
	_, err := r.Render(t.Context(), render.Request{App: a.Object})
	if err == nil {
		t.Fatal("it rendered")
	}
	return err
}

func (a app) create(t *testing.T) {
	t.Helper()
	text, err := yaml.Marshal(a.Object.Object)
	harness.Check(t, err)
	a.env.Apply(t, "", string(text))
}

// outcome waits for the controller, and returns its complaint, or "" once it has synced.
func (a app) outcome(t *testing.T) (complaint string) {
	t.Helper()
	harness.Eventually(t, "the controller to sync or complain", func() bool {
		live := a.env.Get(t, harness.Applications, a.GetNamespace(), a.GetName())
		complaint = harness.Field(live, "status", "conditions")
		return complaint != "" || harness.Field(live, "status", "operationState", "phase") == "Succeeded"
	})
	return complaint
}

func object(t *testing.T, format string, args ...any) *kube.Object {
	t.Helper()
	text, err := yaml.YAMLToJSON(fmt.Appendf(nil, format, args...))
	harness.Check(t, err)
	obj := &kube.Object{}
	harness.Check(t, obj.UnmarshalJSON(text))
	return obj
}

// login returns the YAML of a Secret with the private servers' login, and with more keys.
func login(secretType, keys string, args ...any) string {
	return fmt.Sprintf(`
apiVersion: v1
kind: Secret
metadata: {name: %s, labels: {argocd.argoproj.io/secret-type: %s}}
stringData: {username: %s, password: %s, %s}
`, harness.Name("login"), secretType, private.Username, private.Password, fmt.Sprintf(keys, args...))
}

func configMap(name, data string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: " + name + "\ndata: {" + data + "}\n"
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// wantError fails the test unless err has that type and holds the text.
func wantError[E error](t *testing.T, err error, text string) {
	t.Helper()
	if _, ok := errors.AsType[E](err); !ok || !strings.Contains(err.Error(), text) {
		t.Fatalf("want a %T that says %q, got %T: %v", *new(E), text, err, err)
	}
}
