package schema

import (
	"cmp"
	"maps"
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// Diff returns the fields in which two specs differ once normalised, sorted.
// Lists of different lengths count as one field.
func Diff(kind Kind, a, b map[string]any) []fieldpath.Path {
	return differences(Normalize(kind, a), Normalize(kind, b), nil)
}

// Drift is [Diff] without the ignored paths, and without the blocks that live
// has only to hold them.
func Drift(kind Kind, configured, live map[string]any, ignore []fieldpath.Path) []fieldpath.Path {
	return Diff(kind, withoutIgnored(kind, configured, live, ignore), fieldpath.Without(live, ignore))
}

// withoutIgnored returns configured without the ignored paths. It gains the empty
// blocks that live is left with when the same paths are removed from it.
func withoutIgnored(kind Kind, configured, live map[string]any, ignore []fieldpath.Path) map[string]any {
	return fieldpath.Without(fieldpath.Carry(Clean(kind, configured), live, ignore), ignore)
}

func differences(a, b any, at fieldpath.Path) []fieldpath.Path {
	var found []fieldpath.Path
	switch a := a.(type) {
	case map[string]any:
		if b, ok := b.(map[string]any); ok {
			for _, key := range keysOfBoth(a, b) {
				_, inA := a[key]
				_, inB := b[key]
				if inA != inB {
					found = append(found, at.Key(key))
				} else {
					found = append(found, differences(a[key], b[key], at.Key(key))...)
				}
			}
			return found
		}
	case []any:
		if b, ok := b.([]any); ok && len(a) == len(b) {
			for i := range a {
				found = append(found, differences(a[i], b[i], at.Index(i))...)
			}
			return found
		}
	}
	if values.Equal(a, b) {
		return nil
	}
	return []fieldpath.Path{at}
}

func keysOfBoth(a, b map[string]any) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}

// SameSources reports whether two Application specs deploy from the same
// sources. Either may be a status.sync.comparedTo or a syncResult. The
// controller writes those by merge patch, which loses the nulls in
// valuesObject, so such nulls do not count here.
func SameSources(a, b map[string]any) bool {
	return agree(a, b, func(a, b map[string]any) bool { return values.Equal(effectiveSources(a), effectiveSources(b)) })
}

// SameTarget is [SameSources] with the destination and ignoreDifferences as
// well: all that status.sync.comparedTo records.
func SameTarget(a, b map[string]any) bool {
	return agree(a, b, func(a, b map[string]any) bool {
		return values.Equal(effectiveSources(a), effectiveSources(b)) &&
			values.Equal(a["destination"], b["destination"]) &&
			values.Equal(a["ignoreDifferences"], b["ignoreDifferences"])
	})
}

// SameHydrator reports whether a source hydrator's run had the settings of a spec.
func SameHydrator(settings, ofRun any) bool {
	return agree(map[string]any{"sourceHydrator": settings}, map[string]any{"sourceHydrator": ofRun}, func(a, b map[string]any) bool { return values.Equal(a, b) })
}

// agree compares an Application's spec with a copy that Argo CD has made, both normalised. It overlooks what [Edits] does.
func agree(a, b map[string]any, same func(a, b map[string]any) bool) bool {
	return same(Normalize(Application, a), Normalize(Application, b)) ||
		same(Normalize(Application, settled(Application, a)), Normalize(Application, settled(Application, b)))
}

// HydratedSource returns the source that the controller deploys for an Application with a source hydrator, and nil for any other.
func HydratedSource(spec map[string]any) map[string]any {
	hydrator := field{value: spec}.get("sourceHydrator")
	if !hydrator.present() {
		return nil
	}
	from := hydrator.get("syncSource")
	return map[string]any{
		"repoURL": cmp.Or(from.get("repoURL").text(), hydrator.get("drySource").get("repoURL").text()),
		"path":    from.get("path").text(), "targetRevision": from.get("targetBranch").text(),
	}
}

// effectiveSources returns the sources of a normalised spec that the controller compares against.
func effectiveSources(spec map[string]any) any {
	if spec["sourceHydrator"] != nil {
		return []any{tidy("ApplicationSource", HydratedSource(spec), false)}
	}
	if spec["sources"] != nil {
		return withoutNulls(spec["sources"])
	}
	return withoutNulls([]any{spec["source"]})
}

// withoutNulls relies on tidy dropping only nulls from a value whose type it does not know.
func withoutNulls(v any) any { return tidy("", v, false) }
