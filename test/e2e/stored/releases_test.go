package stored_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// Each directory under releases is one version's fixture: a root module with its chart, and these files.
const (
	releases    = "testdata/releases"
	stateFile   = "state.json"
	objectsFile = "objects.yaml"
)

func TestEveryReleaseOpens(t *testing.T) {
	t.Parallel()
	current := filepath.Join(releases, harness.Version())
	if _, err := os.Stat(current); err != nil {
		if !*update {
			t.Fatalf("version %s has no fixture: run make fixtures", harness.Version())
		}
		record(t, current)
	}
	fixtures, err := filepath.Glob(releases + "/*")
	harness.Check(t, err)
	for _, fixture := range fixtures {
		t.Run(filepath.Base(fixture), func(t *testing.T) {
			t.Parallel()
			reopen(t, fixture)
		})
	}
}

// workspace holds a fixture's root module, whose provider block names no cluster.
func workspace(t *testing.T, env *harness.Env, cli tools.Tool, files map[string]string) *harness.Workspace {
	t.Helper()
	ws := harness.NewWorkspace(t, cli, "")
	ws.Setenv("KUBE_CONFIG_PATH", env.Admin.Kubeconfig)
	harness.Check(t, sandbox.WriteFiles(ws.Dir, files))
	return ws
}

// reopen puts a fixture into a cluster where no controller can mend it.
func reopen(t *testing.T, fixture string) {
	env := harness.Fresh(t, harness.Options{Mode: sandbox.APIServerOnly, Empty: true})
	files := readFiles(t, fixture)
	restore(t, env, files[objectsFile])

	var ws *harness.Workspace
	for _, cli := range []tools.Tool{tools.Tofu, tools.Terraform} {
		ws = workspace(t, env, cli, files)
		ws.WriteFile("terraform.tfstate", files[stateFile])
		if plan := ws.AssertEmptyPlan(); plan.Contains("Warning:") {
			t.Errorf("%s plans with a warning:\n%s", cli.Name, plan.Output)
		}
	}

	// A resource that no longer recognised its claim would leave its object behind. CRDs always stay.
	ws.Destroy()
	for _, obj := range listObjects(t, env) {
		if hasMarks(obj) && obj.GetKind() != "CustomResourceDefinition" {
			t.Errorf("destroy left %s %s, with %v", obj.GetKind(), obj.GetName(), obj.GetAnnotations())
		}
	}
}

func TestEveryResourceIsVersionedAndRecorded(t *testing.T) {
	t.Parallel()
	config := readFile(t, nextConfig+"/main.tf")
	for name, schema := range providerSchema(t).ResourceSchemas {
		if schema.Version == 0 {
			t.Errorf("%s has no schema version", name)
		}
		if !strings.Contains(config, `resource "`+name+`"`) {
			t.Errorf("add a %s to %s/main.tf, so that the next fixture has one", name, nextConfig)
		}
	}
}
