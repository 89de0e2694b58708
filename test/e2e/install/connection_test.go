package install_test

import (
	"fmt"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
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
	s.release().Helm("uninstall", s.name)
	s.MustRun("apply", "tfplan")
	s.wantReady()
	harness.Equal(t, "requests to the ambient cluster", len(ambient.Requests()), 0)
}
