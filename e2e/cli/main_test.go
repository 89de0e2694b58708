// Package cli_test runs the slipway command as a user does. The scripts under testdata are in testscript's language,
// with the commands of script_test.go.
package cli_test

import (
	"path/filepath"
	"testing"

	"github.com/slipway-cd/slipway/e2e/harness"
	"github.com/slipway-cd/slipway/internal/sandbox"
)

func TestMain(m *testing.M) { harness.Main(m, harness.Options{Empty: true}) }

func TestWithoutACluster(t *testing.T) {
	t.Parallel()
	runScripts(t, "offline", nil)
}

// TestOnACluster takes one cluster from empty to empty. Each subtest can be run by itself.
func TestOnACluster(t *testing.T) {
	t.Parallel()
	c := &cluster{Env: harness.Shared(t)}
	c.chart = c.Chart(t, "")
	t.Run("empty", func(t *testing.T) { runScripts(t, "empty", c) })
	c.install(t)
	t.Run("export", c.testExport)
	t.Run("running", func(t *testing.T) { runScripts(t, "running", c) })
	t.Run("last", func(t *testing.T) { runScripts(t, "last", c) })
}

type cluster struct {
	*harness.Env
	chart sandbox.Chart
	// dir holds the values and manifests of the installation.
	dir string
}

func (c *cluster) up(t *testing.T, args ...string) *harness.Command {
	t.Helper()
	values, manifests := filepath.Join(c.dir, "values.yaml"), filepath.Join(c.dir, "manifests")
	return c.StartSlipway(t, append([]string{"up", "--chart", c.chart.Archive, "-f", values, manifests}, args...)...)
}

func (c *cluster) install(t *testing.T) {
	c.dir = unpack(t, c.Env, "testdata/installation.txtar")
	result := c.up(t).MustSucceed()
	expect(t, result, "): installed.", "6 manifests: 6 created, 0 updated, 0 unchanged.", "3 applications are ready.")
	if ready := harness.Field(c.Get(t, harness.Deployments, "base", "chart"), "status", "readyReplicas"); ready != "2" {
		t.Fatalf("up succeeded with %q ready replicas of 2:\n%s", ready, result.Output)
	}
}

func expect(t *testing.T, result harness.Result, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !result.Contains(text) {
			t.Errorf("no %q in:\n%s", text, result.Output)
		}
	}
}
