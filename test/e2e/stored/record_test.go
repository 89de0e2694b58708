package stored_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// nextConfig is the root module from which a new fixture is recorded.
const nextConfig = "testdata/config"

// digestKey takes the place of the random key that Slipway would put on the Secret.
const digestKey = `
{apiVersion: v1, kind: Namespace, metadata: {name: argocd}}
---
apiVersion: v1
kind: Secret
metadata:
  name: counted
  labels: {argocd.argoproj.io/secret-type: repository}
  annotations: {slipway-cd.io/digest-key: test-digest-key}
`

// failedCreate leaves an object that is in no state, and that only its marks describe.
const failedCreate = `
resource "slipway_application" "unfinished" {
  name       = "unfinished"
  on_destroy = "orphan"
  spec       = merge(local.spec, { source = { repoURL = var.repo_url, path = "absent" } })
}
`

// record applies nextConfig to a real Argo CD, and keeps in dir what that wrote.
func record(t *testing.T, dir string) {
	if !sandbox.UsesStandInChart() {
		t.Fatal("a fixture holds its chart, so record it with the stand-in: unset ARGOCD_CHART")
	}
	env := harness.Fresh(t, harness.Options{Empty: true})
	repo := env.GitRepo(t, map[string]string{
		"web/Chart.yaml": "{apiVersion: v2, name: web, version: 1.0.0}", "web/templates/web.yaml": harness.Deployment("web"),
		"jobs/jobs.yaml": harness.Deployment("jobs"), "generated/generated.yaml": harness.Deployment("generated"),
	})
	files := readFiles(t, nextConfig)
	files["chart.tgz"] = readFile(t, env.Chart(t, "").Archive)
	files["terraform.tfvars"] = fmt.Sprintf("repo_url = %q\n", repo.URL)
	ws := workspace(t, env, tools.Terraform, files)
	env.Apply(t, harness.ArgoCDNamespace, digestKey)
	ws.Apply()
	ws.AssertEmptyPlan()
	ws.WriteFile("failed.tf", failedCreate)
	ws.ApplyFails("marked unfinished")

	files[stateFile], files[objectsFile] = ws.State(), dump(t, env)
	for name, content := range files {
		if strings.Contains(content, filepath.Dir(env.Dir)+"/") || strings.Contains(content, "PRIVATE KEY") {
			t.Fatalf("%s would hold a local path or a private key", name)
		}
	}
	harness.Check(t, sandbox.WriteFiles(dir, files))
}

// readFiles returns the files directly in dir.
func readFiles(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	harness.Check(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		files[entry.Name()] = readFile(t, filepath.Join(dir, entry.Name()))
	}
	return files
}
