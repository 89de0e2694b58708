package secrecy

import (
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// Terraform marks what is sensitive by its path in the configuration, and tells
// a provider nothing of it. So a value from the cluster is safe in state only if
// state has that very value at that very path. The functions here put Hidden in the place of the others.

// ConcealValues returns the live Helm values with each one hidden that known lacks at the same path.
func ConcealValues(live, known map[string]any) map[string]any {
	return conceal(nil, live, known, func(fieldpath.Path, any) any { return Hidden }).(map[string]any)
}

// ConcealSpec returns the live spec with these hidden where known lacks them at
// the same path: values, parameters, variables, patches, generators' elements,
// logins in URLs, text that known has at another path, and all that is in the fields which unlisted
// returns. That is called only if the two differ.
func ConcealSpec(live, known map[string]any, unlisted func() []fieldpath.Path) map[string]any {
	if values.Equal(live, known) {
		return live
	}
	stored, opaque := map[any]bool{}, unlisted()
	for _, value := range fieldpath.Scalars(known) {
		stored[value] = true
	}
	return conceal(nil, live, known, func(at fieldpath.Path, value any) any {
		text, isText := value.(string)
		before := at.Get(known)
		switch {
		case at.CoveredBy(opaque):
			return Hidden
		case isText && at[len(at)-1].Key == "values":
			return concealDocument(text, before)
		case FreeForm(at), slices.ContainsFunc(at, func(s fieldpath.Step) bool { return s.Key == "elements" }):
			return Hidden
		case isText && at.LastKey() != "name" && (stored[value] || values.Equal(before, []any{Hidden})):
			return Hidden
		case isText:
			return Mask(text)
		}
		return value
	}).(map[string]any)
}

// ConcealInlineValues returns a live spec in which each helm.values or
// valuesObject that known lacks is hidden whole. Unlike [ConcealSpec] it shows
// no keys either, as values that may be write-only require.
func ConcealInlineValues(live, known map[string]any) map[string]any {
	live = values.CloneMap(live)
	for _, helm := range helmBlocks(live) {
		for field, hidden := range map[string]any{"values": Hidden, "valuesObject": map[string]any{Hidden: true}} {
			same := func(other map[string]any) bool { return values.Equal(other[field], helm[field]) }
			if helm[field] != nil && !slices.ContainsFunc(helmBlocks(known), same) {
				helm[field] = hidden
			}
		}
	}
	return live
}

func helmBlocks(spec map[string]any) []map[string]any {
	sources, _ := spec["sources"].([]any)
	var blocks []map[string]any
	for _, source := range append(slices.Clone(sources), spec["source"]) {
		source, _ := source.(map[string]any)
		if helm, ok := source["helm"].(map[string]any); ok {
			blocks = append(blocks, helm)
		}
	}
	return blocks
}

// concealDocument hides the changes in a values text. It edits the known text, so that a plan shows the lines that differ.
func concealDocument(live string, known []any) string {
	before := "{}"
	if len(known) == 1 {
		before, _ = known[0].(string)
	}
	was, _ := values.Parse(before)
	if now, err := values.Parse(live); err == nil {
		if edited, ok := values.Reconcile(before, ConcealValues(now, was)).(string); ok && (edited != before || strings.Contains(before, Hidden)) {
			return edited
		}
	}
	return Hidden
}

// conceal copies live, passing each scalar that differs from known's through replace.
func conceal(at fieldpath.Path, live, known any, replace func(fieldpath.Path, any) any) any {
	switch live := live.(type) {
	case map[string]any:
		known, _ := known.(map[string]any)
		out := make(map[string]any, len(live))
		for key, value := range live {
			out[key] = conceal(at.Key(key), value, known[key], replace)
		}
		return out
	case []any:
		known, _ := known.([]any)
		out := slices.Clone(live)
		for i := range out {
			var counterpart any
			if i < len(known) {
				counterpart = known[i]
			}
			out[i] = conceal(at.Index(i), live[i], counterpart, replace)
		}
		return out
	}
	if live == nil || values.Equal(live, known) {
		return live
	}
	return replace(at, live)
}
