// Package cli_test runs the slipway command as a user does. The scripts under testdata are in testscript's language,
// with the commands of script_test.go.
package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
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
	c.privateCharts = c.ChartRepo(t, sandbox.ServerOptions{Username: "me", Password: "hunter2"}, c.chart).URL
	c.privateRegistry = c.Registry(t, sandbox.ServerOptions{Username: "me", Password: "hunter2", TLS: true}, c.chart).URL
	t.Run("empty", func(t *testing.T) { runScripts(t, "empty", c) })
	c.install(t)
	t.Run("export", c.testExport)
	t.Run("repeated destination", c.testRepeatedDestination)
	t.Run("interrupted", c.testInterrupted)
	t.Run("rollback under Terraform", c.testRollbackUnderTerraform)
	t.Run("running", func(t *testing.T) { runScripts(t, "running", c) })
	t.Run("last", func(t *testing.T) { runScripts(t, "last", c) })
}

type cluster struct {
	*harness.Env
	chart sandbox.Chart
	// privateCharts and privateRegistry hold the chart behind a login.
	privateCharts, privateRegistry string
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

// testInterrupted stops a run that cannot end, since the old Healthy does not count while nothing reconciles.
func (c *cluster) testInterrupted(t *testing.T) {
	args := []string{"up", "--skip-install", filepath.Join(c.dir, "manifests"), "--allow-suspended"}
	resume := c.PauseController(t)
	up := c.StartSlipway(t, args...)
	harness.Eventually(t, "the wait to begin", func() bool {
		return strings.Contains(up.Output(), "Application argocd/base-text: waiting") || !up.Running()
	})
	if result := up.Interrupt(); result.ExitCode != 1 || result.Stdout != "" || !result.Contains("Interrupted.") {
		t.Errorf("an interrupted run exited with %d:\n%s", result.ExitCode, result.Output)
	}
	expect(t, c.StartSlipway(t, "down", "--unfinished", "--dry-run").MustSucceed(), "nothing to remove")
	resume()
	expect(t, c.StartSlipway(t, args...).MustSucceed(), "6 unchanged", "3 applications are ready")
	if stage := ownership.MarksOf(c.Get(t, harness.Applications, harness.ArgoCDNamespace, "base-text")).Unfinished; stage != ownership.Finished {
		t.Errorf("the application is still marked as an unfinished %s", stage)
	}
	c.up(t, "--no-wait").MustSucceed()
}

func expect(t *testing.T, result harness.Result, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !result.Contains(text) {
			t.Errorf("no %q in:\n%s", text, result.Output)
		}
	}
}
