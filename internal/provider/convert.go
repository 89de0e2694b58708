package provider

import (
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

// stringsOf returns the known, non-null elements of a list or set of strings.
func stringsOf(collection interface{ Elements() []attr.Value }) []string {
	var result []string
	for _, element := range collection.Elements() {
		if s, ok := element.(types.String); ok && isSet(s) {
			result = append(result, s.ValueString())
		}
	}
	return result
}

// stringMapOf returns the known, non-null entries of a map of strings.
func stringMapOf(m types.Map) map[string]string {
	result := map[string]string{}
	for name, element := range m.Elements() {
		if s, ok := element.(types.String); ok && isSet(s) {
			result[name] = s.ValueString()
		}
	}
	return result
}

// stringList is the inverse of stringsOf. It is never null.
func stringList(items []string) types.List {
	elements := make([]attr.Value, len(items))
	for i, item := range items {
		elements[i] = types.StringValue(item)
	}
	return types.ListValueMust(types.StringType, elements)
}

// stringMap is the inverse of stringMapOf. It is null if m is empty.
func stringMap(m map[string]string) types.Map {
	if len(m) == 0 {
		return types.MapNull(types.StringType)
	}
	elements := map[string]attr.Value{}
	for name, value := range m {
		elements[name] = types.StringValue(value)
	}
	return types.MapValueMust(types.StringType, elements)
}

// isSet reports whether a value is known and not null.
func isSet(value attr.Value) bool { return !value.IsNull() && !value.IsUnknown() }
