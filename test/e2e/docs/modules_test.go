package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/slipway-cd/slipway/test/harness"
)

// tablesMark ends the part of a module's README that is written by hand.
const tablesMark = "<!-- make docs generates the rest of this page. -->\n"

func TestTheModulesTablesAreCurrent(t *testing.T) {
	t.Parallel()
	modules, err := os.ReadDir(root + "/modules")
	harness.Check(t, err)
	for _, module := range modules {
		dir := filepath.Join(root, "modules", module.Name())
		page, err := os.ReadFile(filepath.Join(dir, "README.md"))
		harness.Check(t, err)
		written, tables, found := strings.Cut(string(page), tablesMark)
		switch wanted := moduleTables(t, dir); {
		case !found:
			t.Errorf("modules/%s/README.md lacks the line %s", module.Name(), tablesMark)
		case *update:
			harness.Check(t, os.WriteFile(filepath.Join(dir, "README.md"), []byte(written+tablesMark+wanted), 0o644))
		case tables != wanted:
			t.Errorf("modules/%s/README.md is stale: run make docs", module.Name())
		}
	}
}

func moduleTables(t *testing.T, dir string) string {
	t.Helper()
	var required, optional, outputs string
	// Inputs that share a description of having no effect share a row.
	var reasons []string
	idle := map[string][]string{}
	for _, b := range declarations(t, dir) {
		name, description := "`"+b.Labels[0]+"`", b.description(t)
		switch {
		case b.Type == "output":
			outputs += row(name, description)
		case strings.HasPrefix(description, "No effect"):
			if idle[description] = append(idle[description], name); !slices.Contains(reasons, description) {
				reasons = append(reasons, description)
			}
		case b.code("default") == "":
			required += row(name, b.code("type"), "required", description)
		default:
			optional += row(name, b.code("type"), b.code("default"), description)
		}
	}
	tables := "\n## Inputs\n\n| Name | Type | Default | Description |\n|---|---|---|---|\n" + required + optional
	if len(reasons) > 0 {
		tables += "\nThese are accepted so that existing calls keep working:\n\n| Names | Description |\n|---|---|\n"
	}
	for _, reason := range reasons {
		tables += row(strings.Join(idle[reason], ", "), reason)
	}
	return tables + "\n## Outputs\n\n| Name | Description |\n|---|---|\n" + outputs
}

func row(cells ...string) string {
	for i := range cells {
		cells[i] = strings.ReplaceAll(cells[i], "|", `\|`)
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

// A declaration is a variable or an output block, with the text of its file.
type declaration struct {
	*hclsyntax.Block
	file []byte
}

func declarations(t *testing.T, dir string) (found []declaration) {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(dir, "*.tf"))
	harness.Check(t, err)
	for _, name := range names {
		text, err := os.ReadFile(name)
		harness.Check(t, err)
		file, problems := hclsyntax.ParseConfig(text, name, hcl.InitialPos)
		if problems.HasErrors() {
			t.Fatal(problems)
		}
		for _, block := range file.Body.(*hclsyntax.Body).Blocks {
			if block.Type == "variable" || block.Type == "output" {
				found = append(found, declaration{block, text})
			}
		}
	}
	return found
}

func (d declaration) description(t *testing.T) string {
	t.Helper()
	attribute := d.Body.Attributes["description"]
	if attribute == nil {
		t.Fatalf("%s: %s has no description", d.DefRange(), d.Labels[0])
	}
	value, problems := attribute.Expr.Value(nil)
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	if d.code("sensitive") == "`true`" {
		return value.AsString() + " Sensitive."
	}
	return value.AsString()
}

// separatingBreak is a line break that stands for a comma.
var separatingBreak = regexp.MustCompile(`([^{\[(,\s])\n\s*([^}\])\s])`)

// code returns an attribute's expression as a code span on one line, or "" if there is none.
func (d declaration) code(name string) string {
	attribute := d.Body.Attributes[name]
	if attribute == nil {
		return ""
	}
	text := separatingBreak.ReplaceAllString(string(attribute.Expr.Range().SliceBytes(d.file)), "$1, $2")
	return "`" + strings.Join(strings.Fields(text), " ") + "`"
}
