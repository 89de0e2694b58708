package stored_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	tfjson "github.com/hashicorp/terraform-json"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/zclconf/go-cty/cty"

	"github.com/slipway-cd/slipway/internal/cli"
	"github.com/slipway-cd/slipway/test/harness"
)

const namesFile = "testdata/names.txt"

// names maps each public name to its type. Objects are taken apart, so that a new field is a new name.
type names map[string]string

func TestPublicNamesAreKept(t *testing.T) {
	t.Parallel()
	current := names{}
	current.addProvider(providerSchema(t))
	current.addCommand(cli.Commands())
	current.addModules(t)

	kept := names{}
	for line := range strings.Lines(readFile(t, namesFile)) {
		name, kind, _ := strings.Cut(strings.TrimSpace(line), ": ")
		kept[name] = kind
		if now, ok := current[name]; !ok {
			t.Errorf("%s was removed, which breaks those who use it", name)
		} else if now != kind {
			t.Errorf("%s was %q and is now %q, which breaks those who use it", name, kind, now)
		}
	}
	if t.Failed() {
		t.Fatalf("if no release had these names, or the break is meant, edit %s by hand", namesFile)
	}

	var snapshot strings.Builder
	for _, name := range slices.Sorted(maps.Keys(current)) {
		fmt.Fprintf(&snapshot, "%s: %s\n", name, current[name])
		if _, ok := kept[name]; !ok && !*update {
			t.Errorf("%s is new: run make names", name)
		}
	}
	if *update {
		harness.Check(t, os.WriteFile(namesFile, []byte(snapshot.String()), 0o600))
	}
}

func (n names) addProvider(provider *tfjson.ProviderSchema) {
	n.addBlock("provider slipway", provider.ConfigSchema.Block)
	for kind, schemas := range map[string]map[string]*tfjson.Schema{
		"resource": provider.ResourceSchemas, "data": provider.DataSourceSchemas, "ephemeral": provider.EphemeralResourceSchemas,
		"list": provider.ListResourceSchemas,
	} {
		for name, schema := range schemas {
			n.addBlock(kind+" "+name, schema.Block)
		}
	}
	for name, identity := range provider.ResourceIdentitySchemas {
		for part, attribute := range identity.Attributes {
			part = "identity " + name + "." + part
			if n.addType(part, attribute.IdentityType); attribute.RequiredForImport {
				n[part] += ", required"
			}
		}
	}
	for name, function := range provider.Functions {
		n.addType("function "+name, function.ReturnType)
		for i, parameter := range function.Parameters {
			n.addType(fmt.Sprintf("function %s(%d)", name, i), parameter.Type)
		}
		if function.VariadicParameter != nil {
			n.addType("function "+name+"(...)", function.VariadicParameter.Type)
		}
	}
}

func (n names) addBlock(at string, block *tfjson.SchemaBlock) {
	n.addAttributes(at, block.Attributes)
	for name, nested := range block.NestedBlocks {
		n[at+"."+name] = string(nested.NestingMode) + " block"
		n.addBlock(at+"."+name, nested.Block)
	}
}

func (n names) addAttributes(at string, attributes map[string]*tfjson.SchemaAttribute) {
	for name, attribute := range attributes {
		name = at + "." + name
		if nested := attribute.AttributeNestedType; nested != nil {
			n[name] = string(nested.NestingMode) + " object"
			n.addAttributes(name, nested.Attributes)
		} else {
			n.addType(name, attribute.AttributeType)
		}
		// Each of these changes what a configuration may do with the attribute.
		if attribute.Required {
			n[name] += ", required"
		} else if !attribute.Optional {
			n[name] += ", read-only"
		}
		if attribute.Sensitive {
			n[name] += ", sensitive"
		}
		if attribute.WriteOnly {
			n[name] += ", write-only"
		}
	}
}

func (n names) addType(name string, kind cty.Type) {
	n[name] = ""
	for ; kind.IsCollectionType(); kind = kind.ElementType() {
		collection, _, _ := strings.Cut(kind.FriendlyName(), " ")
		n[name] += collection + " of "
	}
	n[name] += kind.FriendlyName()
	if kind.IsObjectType() {
		for field, fieldKind := range kind.AttributeTypes() {
			n.addType(name+"."+field, fieldKind)
		}
	}
}

func (n names) addCommand(command *cobra.Command) {
	at := "command " + command.CommandPath()
	n[at] = "command"
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		n[at+" --"+flag.Name] = flag.Value.Type()
		if flag.Shorthand != "" {
			n[at+" -"+flag.Shorthand] = "--" + flag.Name
		}
	})
	for _, child := range command.Commands() {
		n.addCommand(child)
	}
}

func (n names) addModules(t *testing.T) {
	t.Helper()
	files, err := filepath.Glob("../../../modules/*/*.tf")
	harness.Check(t, err)
	for _, file := range files {
		parsed, diags := hclsyntax.ParseConfig([]byte(readFile(t, file)), file, hcl.InitialPos)
		if diags.HasErrors() {
			t.Fatal(diags)
		}
		at := "module " + filepath.Base(filepath.Dir(file))
		for _, block := range parsed.Body.(*hclsyntax.Body).Blocks {
			switch block.Type {
			case "output":
				n[at+" output."+block.Labels[0]] = "output"
			case "variable":
				n.addVariable(t, at+" var."+block.Labels[0], block.Body.Attributes)
			}
		}
	}
}

func (n names) addVariable(t *testing.T, name string, arguments hclsyntax.Attributes) {
	t.Helper()
	kind := cty.DynamicPseudoType
	if written := arguments["type"]; written != nil {
		var diags hcl.Diagnostics
		if kind, _, diags = typeexpr.TypeConstraintWithDefaults(written.Expr); diags.HasErrors() {
			t.Fatal(diags)
		}
	}
	n.addType(name, kind)
	if arguments["default"] == nil {
		n[name] += ", required"
	}
}
