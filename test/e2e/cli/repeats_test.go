package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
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

func TestAProjectMayRepeatADestination(t *testing.T) {
	t.Parallel()
	env := harness.Fresh(t, harness.Options{Mode: sandbox.APIServerOnly})
	file := filepath.Join(t.TempDir(), "project.yaml")
	harness.Check(t, os.WriteFile(file, []byte(repeating), 0o600))
	const warning = "project.yaml:8: warning: AppProject argocd/twice: spec.destinations[1]: repeats destinations[0]"
	harness.Says(t, env.StartSlipway(t, "validate", file).MustSucceed(), warning)
	harness.Says(t, env.StartSlipway(t, "up", "--skip-install", file).MustSucceed(), warning, "1 created")
	written := harness.Field(env.Get(t, harness.Projects, harness.ArgoCDNamespace, "twice"), "spec")

	exported := env.StartSlipway(t, "export", "--skip-install").MustSucceed()
	harness.Says(t, exported, `resource "slipway_project" "twice"`)
	ws := env.Terraform(t, exported.Stdout)
	ws.Apply()
	ws.AssertEmptyPlan()
	harness.Equal(t, "the spec", harness.Field(env.Get(t, harness.Projects, harness.ArgoCDNamespace, "twice"), "spec"), written)
}
