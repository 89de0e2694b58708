package install_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

var private = sandbox.ServerOptions{Username: "reader", Password: "chart-secret", TLS: true}

func (s *site) chartFrom(repository, password, more string) {
	s.chart = fmt.Sprintf(`{
    repository = %q
    %s
    credentials = { username = "reader", password_wo = %q, ca_certificate = file(%q) }
  }`, repository, more, password, s.env.CAFile())
	s.configure("")
}

func TestAChartFromAPrivateRepository(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	repo := s.env.ChartRepo(t, private, s.env.Chart(t, charts.DefaultVersion), s.env.Chart(t, "99.0.0"), s.env.Chart(t, "99.1.0"))

	s.chartFrom(repo.URL, "wrong", "")
	s.ApplyFails("credentials = {", "401")
	s.chartFrom(repo.URL, private.Password, `version = "0.0.404"`)
	s.ApplyFails(`version = "0.0.404"`, "its newest are: 99.1.0")
	if s.env.Find(t, harness.Namespaces, "", s.name) != nil {
		t.Fatal("a chart that cannot be had created the namespace")
	}

	s.chartFrom(repo.URL, private.Password, "")
	s.Apply()
	harness.Equal(t, "the version of a new installation", s.stored("chart_version"), charts.DefaultVersion)
	hides(t, "state", s.State(), private.Password)

	s.chartFrom(repo.URL, private.Password, `version = "99.0.0"`)
	s.Apply()
	s.wantReady()
	harness.Equal(t, "the version", s.stored("chart_version"), "99.0.0")

	// With the wrong password, only the cache can serve this upgrade.
	s.chartFrom(repo.URL, "wrong", "")
	s.configure(`{ server = { replicas = 2 } }`)
	s.Apply()
	harness.Equal(t, "the version that was left open", s.stored("chart_version"), "99.0.0")
	s.wantHistory("superseded", "superseded", "deployed")

	harness.Check(t, os.RemoveAll(filepath.Join(s.Home(), ".cache")))
	hides(t, "the plan", s.AssertEmptyPlan().Output, "Warning")
}

func TestAChartFromAPrivateRegistry(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	registry := s.env.Registry(t, private, s.env.Chart(t, "99.0.1"), s.env.Chart(t, "99.1.0"))

	s.chartFrom(registry.URL, private.Password, `name = "argo"`)
	s.ApplyFails(`name = "argo"`, "no chart named argo")

	s.chartFrom(registry.URL, private.Password, `version = "~99.0"`)
	s.Apply()
	s.wantReady()
	harness.Equal(t, "the version", s.stored("chart_version"), "99.0.1")
	s.AssertEmptyPlan()
}

func TestAnEditedLocalChartIsRolledOut(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	dir := s.env.Chart(t, "").Dir
	s.chart = fmt.Sprintf("{ path = %q }", dir)
	s.configure("")
	s.Apply()

	harness.Check(t, sandbox.WriteFiles(dir, map[string]string{"templates/added.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: added}}"}))
	harness.Says(t, s.Apply(), "whose content differs")
	s.env.Get(t, harness.ConfigMaps, s.name, "added")

	harness.Check(t, os.RemoveAll(dir))
	s.Destroy()
	s.wantHistory()
}
