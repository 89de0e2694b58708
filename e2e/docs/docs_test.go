// Package docs_test keeps the generated reference and the examples true to the provider.
package docs_test

import (
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/e2e/harness"
	"github.com/slipway-cd/slipway/internal/sandbox"
	"github.com/slipway-cd/slipway/internal/sandbox/tools"
)

const root = "../.."

var update = flag.Bool("update", false, "rewrite the reference under docs/")

func TestMain(m *testing.M) { harness.Main(m) }

// readTree returns the files under dir by their relative paths.
func readTree(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	harness.Check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.Contains(name, ".terraform") {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(content)
		return err
	}))
	return files
}

func TestTheReferenceIsCurrent(t *testing.T) {
	t.Parallel()
	// tfplugindocs empties docs/guides, so it runs on a copy of the examples, and wants the provider under its short name.
	schema := harness.NewWorkspace(t, tools.Terraform, "").MustRun("providers", "schema", "-json").Stdout
	dir := t.TempDir()
	harness.Check(t, sandbox.WriteFiles(filepath.Join(dir, "examples"), readTree(t, root+"/examples")))
	harness.Check(t, sandbox.WriteFiles(dir, map[string]string{"schema.json": strings.Replace(schema, "registry.terraform.io/slipway-cd/slipway", "slipway", 1)}))
	generate := exec.CommandContext(t.Context(), harness.Tool(t, tools.TFPluginDocs), "generate",
		"--provider-dir", dir, "--provider-name", "slipway", "--rendered-provider-name", "Slipway", "--providers-schema", filepath.Join(dir, "schema.json"))
	if output, err := generate.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	generated := readTree(t, filepath.Join(dir, "docs"))
	if *update {
		harness.Check(t, sandbox.WriteFiles(root+"/docs", generated))
	}

	committed := readTree(t, root+"/docs")
	for name, page := range generated {
		if committed[name] != page {
			t.Errorf("docs/%s is stale: run make docs", name)
		}
		if !strings.Contains(page, "## Example Usage") {
			t.Errorf("docs/%s has no example: add one under examples/", name)
		}
	}
	for name := range committed {
		if _, ok := generated[name]; !ok && !strings.HasPrefix(name, "guides/") {
			t.Errorf("docs/%s describes nothing that exists: delete it", name)
		}
	}
}

func TestEveryExampleIsValid(t *testing.T) {
	t.Parallel()
	configurations := map[string]string{}
	for name, content := range readTree(t, root+"/examples") {
		if strings.HasSuffix(name, ".tf") {
			configurations[filepath.Dir(name)] += content + "\n"
		}
	}
	for dir, config := range configurations {
		t.Run(dir, func(t *testing.T) {
			t.Parallel()
			ws := harness.NewWorkspace(t, tools.Terraform, config)
			ws.UseProviders(tools.RandomProvider)
			if result := ws.MustRun("validate"); result.Contains("Warning:") {
				t.Error(result.Output)
			}
		})
	}
}
