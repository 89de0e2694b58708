package docs_test

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// exampleFiles returns what is under examples/ and modules/.
func exampleFiles(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{}
	for name, content := range readTree(t, root) {
		if strings.HasPrefix(name, "examples/") || strings.HasPrefix(name, "modules/") {
			files[name] = content
		}
	}
	return files
}

func TestEveryExampleIsValid(t *testing.T) {
	t.Parallel()
	files, examples := exampleFiles(t), map[string]string{}
	for name, content := range files {
		if dir := path.Dir(name); strings.HasSuffix(name, ".tf") && strings.Contains("/"+dir, "/example") {
			examples[dir] += content + "\n"
		}
	}
	if len(examples) == 0 {
		t.Fatal("found no example")
	}
	for dir, config := range examples {
		t.Run(dir, func(t *testing.T) {
			t.Parallel()
			if !strings.Contains(config, "required_providers") {
				validateExcerpt(t, files, config)
				return
			}
			// A whole configuration is validated as it stands, with the modules where it expects them.
			ws := harness.NewWorkspace(t, tools.Terraform, "")
			harness.Check(t, sandbox.WriteFiles(ws.Dir, files))
			ws.Dir = filepath.Join(ws.Dir, dir)
			validate(t, ws)
		})
	}
}

func TestTheConfigurationsInThePagesAreValid(t *testing.T) {
	t.Parallel()
	files, found := exampleFiles(t), false
	for name, p := range readPages(t) {
		if strings.Contains(p.prose, generatedMark) {
			continue
		}
		for _, block := range p.blocks {
			if block.language == "hcl" || block.language == "terraform" {
				found = true
				t.Run(fmt.Sprintf("%s:%d", name, block.line), func(t *testing.T) {
					t.Parallel()
					validateExcerpt(t, files, block.code)
				})
			}
		}
	}
	if !found {
		t.Error("found no configuration")
	}
}

// validateExcerpt checks the syntax of all of the excerpt, and validates the blocks that are Slipway's.
func validateExcerpt(t *testing.T, files map[string]string, excerpt string) {
	t.Helper()
	config, err := complete(excerpt)
	harness.Check(t, err)
	if config != "" {
		ws := harness.NewWorkspace(t, tools.Terraform, config)
		harness.Check(t, sandbox.WriteFiles(ws.Dir, files))
		validate(t, ws)
	}
}

func validate(t *testing.T, ws *harness.Workspace) {
	t.Helper()
	if result := ws.MustRun("validate"); result.Contains("Warning:") {
		t.Error(result.Output)
	}
}
