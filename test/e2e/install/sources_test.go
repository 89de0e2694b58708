package install_test

import (
	"fmt"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestAChartFromAPrivateRepository(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	private := sandbox.ServerOptions{Username: "reader", Password: "chart-secret", TLS: true}
	repo := s.env.ChartRepo(t, private, chartInUse(t))
	configure := func(password string) {
		s.chart = fmt.Sprintf(`{
    repository  = %q
    version     = ">= 0.0.0"
    credentials = { username = "reader", password_wo = %q, ca_certificate = file(%q) }
  }`, repo.URL, password, s.env.CAFile())
		s.configure("")
	}
	configure("wrong")
	s.ApplyFails("credentials = {", "401")

	configure(private.Password)
	s.Apply()
	harness.Equal(t, "the version", s.stored("chart_version"), chartInUse(t).Version)
	hides(t, "state", s.State(), private.Password)
	hides(t, "the plan", s.AssertEmptyPlan().Output, "Warning")
}
