package schema

import (
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// Installed is the OpenAPI schema that a cluster's CRD has for a spec, or for a part of one.
type Installed map[string]any

func (in Installed) part(key string) Installed {
	part, _ := in[key].(map[string]any)
	return part
}

// open reports whether the API server stores any field here, whether or not Argo CD knows it.
func (in Installed) open() bool {
	return in["x-kubernetes-preserve-unknown-fields"] == true || in["additionalProperties"] == true
}

// inside returns the schema of a field or an element, and whether the CRD names it. It is nil for one that would be dropped.
func (in Installed) inside(step fieldpath.Step) (_ Installed, declared bool) {
	parts := []Installed{in.part("properties").part(step.Key), in.part("additionalProperties")}
	if step.Kind == fieldpath.IndexStep {
		parts = []Installed{in.part("items")}
	}
	if i := slices.IndexFunc(parts, func(part Installed) bool { return part != nil }); i >= 0 {
		return parts[i], true
	}
	if in.open() {
		return Installed{"x-kubernetes-preserve-unknown-fields": true}, false
	}
	return nil, false
}

// Lacks reports whether the API server has no place for the field at a path below spec, and so refuses a write with it.
func (in Installed) Lacks(path fieldpath.Path) bool {
	for _, step := range path {
		in, _ = in.inside(step)
	}
	return in == nil
}

// Check returns a fault for each field of a spec that the cluster's Argo CD does not have, and for a value of the wrong
// type in a field that only the cluster knows. Unknown marks those that the table could not judge, or the API server would not.
// Fields at or below allowUnknown pass.
func (in Installed) Check(kind Kind, spec map[string]any, allowUnknown []fieldpath.Path) []Finding {
	c := checker{allowUnknown: allowUnknown, generator: in.part("properties").part("generators").part("items")}
	c.checkInstalled(kind.spec(), in, field{value: Clean(kind, spec)})
	return c.findings
}

// checkInstalled takes an empty type for what lies in a field that the table lacks.
func (c *checker) checkInstalled(t fieldType, in Installed, f field) {
	if f.value == nil || f.unknown() || t == typeAny || t == typeObject || f.path.CoveredBy(c.allowUnknown) {
		return
	}
	if declared := in.fieldType(); t == "" && declared != typeAny {
		if want, ok := accepts(declared, f.value); !ok {
			c.failUnknown(f, false, "must be %s, not %s%s", want, values.TypeName(f.value), typeHint(declared, f.value))
			return
		}
	}
	element, _ := t.listOf()
	for _, item := range f.items() {
		inner, _ := in.inside(item.path[len(item.path)-1])
		c.checkInstalled(element, inner, item)
	}
	if _, isMap := t.mapOf(); isMap {
		return
	}
	for _, name := range f.keys() {
		child, childType := f.get(name), t.fields()[name]
		inner, declared := in.inside(fieldpath.Step{Key: name})
		if nested := t.nestedType(name); nested != "" {
			// It has the fields of an outermost one.
			childType, child.value = nested, tidy(nested, child.value, true)
			inner, declared = c.generator.inside(fieldpath.Step{Key: name})
		}
		switch {
		case child.path.CoveredBy(c.allowUnknown), c.faults > maxFindings:
		case declared, inner != nil && (t == "" || childType != ""):
			c.checkInstalled(childType, inner, child)
		case childType == "":
			c.failUnknown(child, false, "unknown field; %s", suggest(in.fields(t), name).hint)
		case child.unknown(): // It may turn out to be a default, which is not sent.
		case added[t][name] != "" && isNested(child.path):
			c.failUnknown(child, false, "needs Argo CD %s or later", added[t][name])
		case added[t][name] != "":
			c.fail(child, "needs Argo CD %s or later", added[t][name])
		default:
			c.fail(child, "is not in the installed CRD")
		}
	}
}

// fieldType gives as much of the type as accepts needs.
func (in Installed) fieldType() fieldType {
	name, _ := in["type"].(string)
	switch t := fieldType(name); t {
	case typeString, typeBoolean, typeInteger, typeObject:
		return t
	case "array":
		return "[]" + typeAny
	}
	return typeAny
}

// fields returns the fields that a user may have meant in a block of type t.
func (in Installed) fields(t fieldType) map[string]fieldType {
	if in.open() && t != "" {
		return t.fields()
	}
	fields := map[string]fieldType{}
	for name := range in.part("properties") {
		fields[name] = t.fields()[name]
	}
	return fields
}
