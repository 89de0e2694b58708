package savedplan

import (
	"errors"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	tfjson "github.com/hashicorp/terraform-json"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

// A resource is the planned change of one of Slipway's resources.
type resource struct {
	*tfjson.ResourceChange
	before, after side
	// config is nil if the configuration no longer has the resource.
	config *tfjson.ConfigResource
}

// A side is a resource before or after its change.
type side struct {
	// attributes are nil if it does not exist, and may hold a values.Unknown.
	attributes map[string]any
	// marks has the shape of the attributes, with true for what is sensitive.
	marks any
}

var errDamaged = errors.New("its change is not as Terraform writes it. " + wayOut)

func resourceOf(change *tfjson.ResourceChange, config *tfjson.Config) (resource, error) {
	c := change.Change
	if c == nil || utiljson.ConvertInterfaceNumbers(&c.Before, 0) != nil || utiljson.ConvertInterfaceNumbers(&c.After, 0) != nil {
		return resource{}, errDamaged
	}
	r := resource{ResourceChange: change, config: configOf(change, config)}
	r.before.attributes, _ = c.Before.(map[string]any)
	r.after.attributes, _ = withUnknowns(c.After, c.AfterUnknown).(map[string]any)
	r.before.marks, r.after.marks = c.BeforeSensitive, c.AfterSensitive

	known := []tfjson.Action{tfjson.ActionNoop, tfjson.ActionCreate, tfjson.ActionUpdate, tfjson.ActionDelete, tfjson.ActionForget}
	if len(c.Actions) == 0 || slices.ContainsFunc(c.Actions, func(a tfjson.Action) bool { return !slices.Contains(known, a) }) {
		return resource{}, errors.New("it has an action that this Slipway does not know. Upgrade Slipway")
	}
	// Without its marks, a side's secrets would show.
	whole := func(s side) bool { return s.attributes != nil && s.marks != nil }
	if (r.writes() && !whole(r.after)) || (r.exists() && !whole(r.before)) {
		return resource{}, errDamaged
	}
	return r, nil
}

func (r resource) does(action tfjson.Action) bool { return slices.Contains(r.Change.Actions, action) }

func (r resource) writes() bool { return r.does(tfjson.ActionCreate) || r.does(tfjson.ActionUpdate) }

// exists reports whether the change acts on an object that is there already.
func (r resource) exists() bool { return r.does(tfjson.ActionUpdate) || r.does(tfjson.ActionDelete) }

// hasSecretName reports whether its name or namespace is sensitive.
func (r resource) hasSecretName() bool {
	return slices.ContainsFunc([]any{r.before.marksOf("name"), r.before.marksOf("namespace"), r.after.marksOf("name"), r.after.marksOf("namespace")},
		func(mark any) bool { return mark == true })
}

// withUnknowns puts a values.Unknown where unknown has true. Terraform leaves such a value out of a map, and null in a list.
func withUnknowns(value, unknown any) any {
	switch unknown := unknown.(type) {
	case bool:
		if unknown {
			return values.Unknown{}
		}
	case map[string]any:
		if entries, ok := value.(map[string]any); ok {
			for key, inner := range unknown {
				if entry := withUnknowns(entries[key], inner); entry != nil {
					entries[key] = entry
				}
			}
		}
	case []any:
		items, _ := value.([]any)
		for i := range min(len(items), len(unknown)) {
			items[i] = withUnknowns(items[i], unknown[i])
		}
	}
	return value
}

// configOf finds the block that declares a resource. The configuration knows modules by name, without their keys.
func configOf(change *tfjson.ResourceChange, config *tfjson.Config) *tfjson.ConfigResource {
	if config == nil {
		return nil
	}
	module := config.RootModule
	address, _ := hclsyntax.ParseTraversalAbs([]byte(change.ModuleAddress), "", hcl.InitialPos) // That of the root module is empty.
	address = slices.DeleteFunc(address, func(step hcl.Traverser) bool { _, isKey := step.(hcl.TraverseIndex); return isKey })
	for i := 1; i < len(address) && module != nil; i += 2 {
		name, _ := address[i].(hcl.TraverseAttr)
		call := module.ModuleCalls[name.Name]
		if call == nil {
			return nil
		}
		module = call.Module
	}
	if module == nil {
		return nil
	}
	for _, block := range module.Resources {
		if block != nil && block.Mode == change.Mode && block.Type == change.Type && block.Name == change.Name {
			return block
		}
	}
	return nil
}

// text is empty for an attribute that is null or unknown.
func (s side) text(name string) string {
	value, _ := s.attributes[name].(string)
	return value
}

func (s side) texts(name string) []string {
	items, _ := s.attributes[name].([]any)
	var texts []string
	for _, item := range items {
		if item, ok := item.(string); ok {
			texts = append(texts, item)
		}
	}
	return texts
}

func (s side) textMap(name string) map[string]string {
	entries, _ := s.attributes[name].(map[string]any)
	texts := map[string]string{}
	for key, entry := range entries {
		if entry, ok := entry.(string); ok {
			texts[key] = entry
		}
	}
	return texts
}

func (s side) spec() map[string]any {
	spec, _ := s.attributes["spec"].(map[string]any)
	return spec
}

func (s side) key(kind kube.Kind) kube.Key { return kind.Key(s.text("namespace"), s.text("name")) }

// unknown returns the first of the attributes that is not wholly known, or "".
func (s side) unknown(names ...string) string {
	for _, name := range names {
		if values.HasUnknown(s.attributes[name]) {
			return name
		}
	}
	return ""
}

func (s side) marksOf(name string) any {
	if marks, ok := s.marks.(map[string]any); ok {
		return marks[name]
	}
	return s.marks
}

// markedPaths returns the places in marks that are true.
func markedPaths(marks any) []fieldpath.Path {
	var paths []fieldpath.Path
	for path, mark := range fieldpath.Scalars(marks) {
		if mark == true {
			paths = append(paths, path)
		}
	}
	return paths
}
