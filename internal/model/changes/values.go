package changes

import (
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// ChangedValues names the paths at which two specs differ in Helm values, parameters and the like. It quotes no value.
func ChangedValues(kind kube.Kind, live, wanted map[string]any) []string {
	changed := changedInlineValues(live, wanted)
	for _, at := range schema.Diff(schema.Kind(kind.Name), live, wanted) {
		inline := kind == kube.Application && slices.ContainsFunc(at, func(s fieldpath.Step) bool { return s.Key == "values" || s.Key == "valuesObject" })
		if secrecy.FreeForm(at) && !inline {
			changed = append(changed, "spec."+at.String())
		}
	}
	return changed
}

func changedInlineValues(live, wanted map[string]any) []string {
	before, after := inlineValues(live), inlineValues(wanted)
	var changed []string
	for _, at := range slices.Concat(fieldpath.LeafPaths(before), fieldpath.LeafPaths(after)) {
		if !values.Equal(at.Get(before), at.Get(after)) {
			changed = append(changed, at.String())
		}
	}
	slices.Sort(changed)
	return slices.Compact(changed)
}

// inlineValues returns the values of a spec's source, or those of its sources under their paths.
func inlineValues(spec map[string]any) map[string]any {
	sources, _ := spec["sources"].([]any)
	if len(sources) == 0 {
		return inlineValuesAt(spec, fieldpath.Keys("source"))
	}
	all := map[string]any{}
	for i := range sources {
		at := fieldpath.Keys("sources").Index(i)
		all[at.String()] = inlineValuesAt(spec, at)
	}
	return all
}

// inlineValuesAt prefers valuesObject, as Argo CD does. Text that does not parse deploys nothing, and counts as empty.
func inlineValuesAt(spec map[string]any, source fieldpath.Path) map[string]any {
	for _, found := range source.Key("helm").Key("valuesObject").Get(spec) {
		if object, ok := found.(map[string]any); ok {
			return object
		}
	}
	parsed, _ := schema.HelmValuesAt(spec, source)
	return parsed
}
