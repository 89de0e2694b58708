package install_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestAnUnknownClusterIsNeverGuessed(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	ambient, named := s.env.Proxy(t), s.env.Proxy(t)
	s.Setenv("KUBECONFIG", ambient.Kubeconfig)
	configure := func(trigger int) {
		s.Write(s.resource("") + fmt.Sprintf(`
resource "terraform_data" "cluster" {
  input            = %q
  triggers_replace = %d
}
provider "slipway" {
  host                   = terraform_data.cluster.output
  token                  = %q
  cluster_ca_certificate = file(%q)
}`, named.URL, trigger, s.env.Admin.Token, s.env.CAFile()))
	}
	configure(1)
	s.Plan("-out=tfplan")
	harness.Equal(t, "requests while planning a creation", len(named.Requests()), 0)
	s.MustRun("apply", "tfplan")
	s.wantReady()

	configure(2)
	seen := len(named.Requests())
	harness.Says(t, s.Plan("-out=tfplan"), "Not refreshed", address+" will be updated in-place")
	harness.Equal(t, "requests while the host is unknown", len(named.Requests()), seen)

	// The cluster turns out to be an empty one, and the same apply fills it.
	s.helm("uninstall", s.name)
	s.MustRun("apply", "tfplan")
	s.wantReady()
	harness.Equal(t, "requests to the ambient cluster", len(ambient.Requests()), 0)
}

func TestPassingFaultsAreRiddenOutAndLastingOnesKeepState(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	proxy := s.env.Proxy(t)
	s.UseKubeconfig(proxy.Kubeconfig)
	var seen sync.Map
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if _, again := seen.LoadOrStore(r.Verb+r.URI, true); again || !r.IsWrite() {
			return sandbox.Fault{}
		}
		if r.Resource == "secrets" || r.Resource == "leases" {
			return sandbox.Fault{LoseReply: true}
		}
		return sandbox.Fault{Status: http.StatusInternalServerError, Message: "failed calling webhook"}
	})
	s.configure("", `timeouts = { delete = "8s" }`)
	s.Apply()
	s.wantReady()
	s.wantHistory("deployed")

	for _, fault := range []sandbox.Fault{{Status: http.StatusUnauthorized}, {Status: http.StatusNotFound}} {
		proxy.SetHook(func(sandbox.Request) sandbox.Fault { return fault })
		s.Start("apply", "-refresh-only", "-auto-approve").MustFail("Cannot read Argo CD's installation")
	}
	// Helm's own uninstall would pass over what it cannot read, and report success.
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.Resource == "statefulsets" && (r.Verb == "delete" || r.Verb == "get") {
			return sandbox.Fault{Status: http.StatusInternalServerError}
		}
		return sandbox.Fault{}
	})
	s.StartDestroy("-refresh=false").MustFail("Cannot remove Argo CD")
	harness.Equal(t, "state", s.stored("id"), s.name+"/"+s.name)

	// A destroy takes its timeout from state, and an apply to raise it there would also undo the removal so far.
	s.WriteFile("terraform.tfstate", strings.Replace(s.State(), `"delete": "8s"`, `"delete": "5m"`, 1))
	proxy.SetHook(nil)
	s.Destroy()
	s.wantHistory()
	harness.Equal(t, "workloads left", len(s.workloads()), 0)
}
