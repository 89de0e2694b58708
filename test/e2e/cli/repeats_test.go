package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

const repeating = `apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: twice}
spec:
  sourceRepos: ["*"]
  destinations:
    - {server: "https://kubernetes.default.svc", namespace: shop}
    - {server: "https://kubernetes.default.svc", namespace: shop}
`

// testRepeatedDestination works in a namespace of its own, so that export finds only its project.
func (c *cluster) testRepeatedDestination(t *testing.T) {
	namespace := c.Namespace(t, "repeats")
	file := filepath.Join(t.TempDir(), "project.yaml")
	harness.Check(t, os.WriteFile(file, []byte(repeating), 0o600))
	const warning = "project.yaml:8: warning: AppProject %s/twice: spec.destinations[1]: repeats destinations[0]"
	harness.Says(t, c.StartSlipway(t, "validate", file).MustSucceed(), fmt.Sprintf(warning, harness.ArgoCDNamespace))
	harness.Says(t, c.StartSlipway(t, "up", "--skip-install", "-n", namespace, file).MustSucceed(), fmt.Sprintf(warning, namespace), "1 created")
	written := harness.Field(c.Get(t, harness.Projects, namespace, "twice"), "spec")

	exported := c.StartSlipway(t, "export", "--skip-install", "-n", namespace).MustSucceed()
	harness.Says(t, exported, `resource "slipway_project" "twice"`)
	ws := c.Terraform(t, exported.Stdout)
	ws.Apply()
	ws.AssertEmptyPlan()
	harness.Equal(t, "the spec", harness.Field(c.Get(t, harness.Projects, namespace, "twice"), "spec"), written)
}
