package docs_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// elsewhere stands for whatever an excerpt takes from outside itself. Its value is unknown to validate.
const elsewhere = "var.elsewhere"

// stubs holds the least arguments of the resources that excerpts refer to. Declaring those for real lets validate
// check the names of their attributes.
var stubs = map[string][]string{
	"slipway_argocd":          {},
	"slipway_account":         {"name"},
	"slipway_application":     {"name", "spec"},
	"slipway_application_set": {"name", "spec"},
	"slipway_cluster":         {"name", "server"},
	"slipway_project":         {"name", "spec"},
	"slipway_repository":      {"url"},
	"slipway_token":           {"account"},
}

var (
	ownModule = regexp.MustCompile(`(source\s*=\s*)"[^"]*(?:slipway[^"]*|\.)/(modules/[\w-]+)[^"]*"`)
	readsFile = regexp.MustCompile(`\bfile\("[^"]*"\)`)
)

// complete turns an excerpt into a configuration: it keeps Slipway's blocks, with the variables, locals and outputs
// beside them, and supplies what they refer to. The result is empty if no block is Slipway's.
func complete(excerpt string) (string, error) {
	excerpt = readsFile.ReplaceAllString(excerpt, elsewhere)
	file, diags := hclsyntax.ParseConfig([]byte(excerpt), "excerpt", hcl.InitialPos)
	// An excerpt may show one argument in several forms.
	if diags = slices.DeleteFunc(diags, func(d *hcl.Diagnostic) bool { return d.Summary == "Attribute redefined" && d.Subject.Start.Column == 1 }); diags.HasErrors() {
		return "", diags
	}
	var (
		config     string
		ours       bool
		declared   = map[string]bool{elsewhere: true}
		references []string
	)
	for _, block := range file.Body.(*hclsyntax.Body).Blocks {
		text := string(block.Range().SliceBytes([]byte(excerpt)))
		switch {
		case block.Type == "list": // It belongs in a query file.
			continue
		case block.Type == "module" && ownModule.MatchString(text):
			ours, text = true, ownModule.ReplaceAllString(text, `$1"./$2"`)
		case len(block.Labels) > 0 && strings.HasPrefix(block.Labels[0], "slipway"), strings.Contains(text, "provider::slipway::"):
			ours = true
		case !slices.Contains([]string{"variable", "locals", "output"}, block.Type):
			continue
		}
		config += text + "\n"
		for _, address := range declaredBy(block) {
			declared[address] = true
		}
		if block.Type != "variable" {
			references = append(references, referredToBy(block.Body)...)
		}
	}
	if !ours {
		return "", nil
	}
	for _, address := range references {
		if !declared[address] {
			declared[address] = true
			config = supply(config, address)
		}
	}
	return config + "variable \"elsewhere\" {}\n", nil
}

func declaredBy(block *hclsyntax.Block) (addresses []string) {
	switch labels := strings.Join(block.Labels, "."); block.Type {
	case "locals":
		for name := range block.Body.Attributes {
			addresses = append(addresses, "local."+name)
		}
		return addresses
	case "resource":
		return []string{labels}
	case "variable":
		return []string{"var." + labels}
	default:
		return []string{block.Type + "." + labels}
	}
}

// referredToBy returns the addresses of the variables, locals, modules and resources that a body mentions.
func referredToBy(body *hclsyntax.Body) (addresses []string) {
	for _, attribute := range body.Attributes {
		for _, traversal := range attribute.Expr.Variables() {
			names := []string{traversal.RootName()}
			for _, step := range traversal[1:] {
				if step, ok := step.(hcl.TraverseAttr); ok {
					names = append(names, step.Name)
				}
			}
			length := 2
			if names[0] == "data" || names[0] == "ephemeral" {
				length = 3
			}
			if len(names) >= length && !slices.Contains([]string{"each", "count", "path", "terraform", "self"}, names[0]) {
				addresses = append(addresses, strings.Join(names[:length], "."))
			}
		}
	}
	for _, block := range body.Blocks {
		addresses = append(addresses, referredToBy(block.Body)...)
	}
	return addresses
}

// supply declares what is at the address, or else puts an unknown value in its place.
func supply(config, address string) string {
	kind, name, _ := strings.Cut(address, ".")
	arguments, ok := stubs[kind]
	if !ok {
		return regexp.MustCompile(`\b`+regexp.QuoteMeta(address)+`\b`).ReplaceAllString(config, elsewhere)
	}
	config += fmt.Sprintf("resource %q %q {\n", kind, name)
	for _, argument := range arguments {
		config += argument + " = " + elsewhere + "\n"
	}
	return config + "}\n"
}
