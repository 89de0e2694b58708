package tfvalue

import (
	"context"
	"maps"

	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// Typed returns v as a value of a schema's type, in which each attribute that v lacks is null.
// It panics if v is not JSON-shaped, or does not fit.
func Typed(to tftypes.Type, v any) tftypes.Value {
	if v == nil {
		return tftypes.NewValue(to, nil)
	}
	elements := func(each tftypes.Type) []tftypes.Value {
		typed := []tftypes.Value{}
		for _, element := range v.([]any) {
			typed = append(typed, Typed(each, element))
		}
		return typed
	}
	switch to := to.(type) {
	case tftypes.List:
		return tftypes.NewValue(to, elements(to.ElementType))
	case tftypes.Set:
		return tftypes.NewValue(to, elements(to.ElementType))
	case tftypes.Map:
		entries := map[string]tftypes.Value{}
		for key, entry := range v.(map[string]any) {
			entries[key] = Typed(to.ElementType, entry)
		}
		return tftypes.NewValue(to, entries)
	case tftypes.Object:
		given, attributes := maps.Clone(v.(map[string]any)), map[string]tftypes.Value{}
		for name, attributeType := range to.AttributeTypes {
			attributes[name] = Typed(attributeType, given[name])
			delete(given, name)
		}
		for name := range given {
			panic("tfvalue: the schema has no attribute " + name)
		}
		return tftypes.NewValue(to, attributes)
	}
	value, err := FromGo(v).ToTerraformValue(context.Background())
	if err != nil {
		panic(err)
	}
	return value
}
