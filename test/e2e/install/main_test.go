// Package install_test follows slipway_argocd through its life, with the real CLIs. The rules of an
// installation are tested one by one in test/core.
package install_test

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// The shared sandbox never has Argo CD's CRDs, so that many installations fit in it side by side.
func TestMain(m *testing.M) {
	harness.Main(m, harness.Options{Mode: sandbox.ControlPlane, Empty: true})
}

const address = "slipway_argocd.this"

var (
	statefulSets    = schema.GroupVersionResource{Group: "apps", Version: "v1", Resource: "statefulsets"}
	services        = schema.GroupVersionResource{Version: "v1", Resource: "services"}
	serviceAccounts = schema.GroupVersionResource{Version: "v1", Resource: "serviceaccounts"}
	leases          = schema.GroupVersionResource{Group: "coordination.k8s.io", Version: "v1", Resource: "leases"}
	clusterRoles    = schema.GroupVersionResource{Group: "rbac.authorization.k8s.io", Version: "v1", Resource: "clusterroles"}
)

var sharedChart struct {
	once  sync.Once
	chart sandbox.Chart
}

func chartInUse(t *testing.T) sandbox.Chart {
	t.Helper()
	sharedChart.once.Do(func() { sharedChart.chart = harness.Shared(t).Chart(t, "") })
	return sharedChart.chart
}

// A site is one installation and the workspace that manages it.
type site struct {
	*harness.Workspace
	t   *testing.T
	env *harness.Env
	// name is both the namespace and the release.
	name string
	// chart is the HCL of the chart argument.
	chart string
	crds  bool
}

// newSite prepares an installation of its own in the shared sandbox.
func newSite(t *testing.T, cli ...tools.Tool) *site {
	t.Helper()
	env := harness.Shared(t)
	return &site{
		Workspace: env.Workspace(t, append(cli, tools.Terraform)[0], ""), t: t, env: env,
		name: harness.Name("argocd"), chart: fmt.Sprintf("{ path = %q }", chartInUse(t).Archive),
	}
}

// freshSite prepares the installation argocd/argocd, with its CRDs, in a sandbox of its own where Argo CD really runs.
func freshSite(t *testing.T) *site {
	t.Helper()
	s := newSite(t)
	s.env, s.name, s.crds = harness.Fresh(t, harness.Options{Empty: true}), "argocd", true
	s.UseKubeconfig(s.env.Admin.Kubeconfig)
	return s
}

// twin is a second configuration, with its own state, for the same installation.
func (s *site) twin(cli ...tools.Tool) *site {
	other := *s
	other.Workspace = s.env.Workspace(s.t, append(cli, tools.Terraform)[0], "")
	return &other
}

// resource returns the resource's HCL. values is one more element of the values list, or empty.
func (s *site) resource(values string, arguments ...string) string {
	return fmt.Sprintf(`
resource "slipway_argocd" "this" {
  namespace    = %[1]q
  release_name = %[1]q
  chart        = %[2]s
  values       = [{ crds = { install = %[3]t } }, %[4]s]
  %[5]s
}
`, s.name, s.chart, s.crds, cmp.Or(values, "{}"), strings.Join(arguments, "\n  "))
}

func (s *site) configure(values string, arguments ...string) {
	s.Write(s.resource(values, arguments...))
}

func (s *site) release() harness.Release {
	return harness.Release{T: s.t, Env: s.env, Name: s.name, Chart: chartInUse(s.t).Archive, CRDs: s.crds}
}

// wantReady checks at once: an apply that has returned leaves nothing to wait for.
func (s *site) wantReady() {
	s.t.Helper()
	workloads := s.release().Workloads()
	if len(workloads) < 4 {
		s.t.Fatalf("the installation has only %d workloads", len(workloads))
	}
	for _, w := range workloads {
		if want := harness.Field(&w, "spec", "replicas"); harness.Field(&w, "status", "readyReplicas") != want || harness.Field(&w, "status", "updatedReplicas") != want {
			s.t.Fatalf("%s is not ready: %s", w.GetName(), harness.Field(&w, "status"))
		}
	}
}

func (s *site) setting(key string) string {
	return s.release().Get(harness.ConfigMaps, "argocd-cm", "data", key)
}

func (s *site) param(key string) string {
	return s.release().Get(harness.ConfigMaps, "argocd-cmd-params-cm", "data", key)
}

func (s *site) secret(key string) string {
	s.t.Helper()
	text, err := base64.StdEncoding.DecodeString(s.release().Get(harness.Secrets, "argocd-secret", "data", key))
	harness.Check(s.t, err)
	return string(text)
}

// stored returns an attribute of the first slipway_argocd in state, or nothing if there is none.
func (s *site) stored(name string) string {
	s.t.Helper()
	var state struct {
		Resources []struct {
			Mode, Type string
			Instances  []struct{ Attributes map[string]any }
		}
	}
	harness.Check(s.t, json.Unmarshal([]byte(cmp.Or(s.State(), "{}")), &state))
	for _, r := range state.Resources {
		if r.Mode == "managed" && r.Type == "slipway_argocd" && len(r.Instances) > 0 {
			return fmt.Sprint(r.Instances[0].Attributes[name])
		}
	}
	return ""
}

// closedGate returns a node selector in HCL that no node matches until open is called.
func (s *site) closedGate() (selector string, open func()) {
	label := harness.Name("gate")
	return fmt.Sprintf(`{ %q = "open" }`, label), func() {
		_, err := s.env.Kubectl(s.t.Context(), "", "label", "nodes", "--all", label+"=open")
		harness.Check(s.t, err)
	}
}

func hides(t *testing.T, where, text string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if (harness.Result{Output: text}).Contains(secret) {
			t.Fatalf("%s holds %q:\n%s", where, secret, text)
		}
	}
}
