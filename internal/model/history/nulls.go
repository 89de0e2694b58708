package history

import (
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// WithNulls returns the entry with the nulls that the spec has in valuesObject, and their paths.
//
// Argo CD writes its history by merge patch, which drops nulls, although a null removes a chart's default. The blocks
// around them stay. So a null is taken to have been there all along if the entry has its block, and nothing in its place.
func (h History) WithNulls(entry Entry) (Entry, []string) {
	sources := []fieldpath.Path{fieldpath.Keys("source")}
	for i := range entry.Sources {
		sources = append(sources, fieldpath.Keys("sources").Index(i))
	}
	entry.Source, _ = values.Clone(entry.Source).(map[string]any)
	entry.Sources, _ = values.Clone(entry.Sources).([]any)
	old, now := entry.Spec(), h.App.RawSpec()
	var kept []string
	for _, source := range sources {
		root := source.Key("helm").Key("valuesObject")
		found := root.Get(now)
		if len(found) == 0 || source.Key("repoURL").Text(old) != source.Key("repoURL").Text(now) {
			continue
		}
		current, _ := found[0].(map[string]any)
		for path, value := range fieldpath.Leaves(current) {
			for _, around := range root.Join(path[:len(path)-1]).Get(old) {
				block, isBlock := around.(map[string]any)
				if _, set := block[path.LastKey()]; value == nil && isBlock && !set {
					block[path.LastKey()], kept = nil, append(kept, "spec."+root.Join(path).String())
				}
			}
		}
	}
	return entry, kept
}
