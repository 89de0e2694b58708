package install

import (
	"maps"
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// leaf is a scalar, a list or an empty map: what merging replaces as a whole.
type leaf struct {
	keys  []string
	value any
}

func (l leaf) path() fieldpath.Path { return fieldpath.Keys(l.keys...) }

// leaves are values taken apart, keyed by the spelling of their paths.
type leaves map[string]leaf

func leavesOf(m map[string]any) leaves {
	out := leaves{}
	for at, value := range fieldpath.Leaves(m) {
		keys := make([]string, len(at))
		for i, step := range at {
			keys[i] = step.Key
		}
		out[at.String()] = leaf{keys, value}
	}
	return out
}

func (ls leaves) names() []string { return slices.Sorted(maps.Keys(ls)) }

func (ls leaves) paths() []fieldpath.Path {
	var paths []fieldpath.Path
	for _, name := range ls.names() {
		paths = append(paths, ls[name].path())
	}
	return paths
}

func (ls leaves) assemble() map[string]any {
	var docs []map[string]any
	for _, name := range ls.names() {
		docs = append(docs, nest(ls[name].value, ls[name].keys...))
	}
	return values.Merge(docs...)
}

// agree reports whether both have the same value at name, or neither has one.
func (ls leaves) agree(other leaves, name string) bool {
	a, inA := ls[name]
	b, inB := other[name]
	return inA == inB && values.Equal(a.value, b.value)
}

// differingPaths names where two sets of values differ, without the values.
func differingPaths(a, b map[string]any) []string {
	left, right := leavesOf(a), leavesOf(b)
	names := slices.Concat(left.names(), right.names())
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return left.agree(right, name) })
}

func overlaps(paths []fieldpath.Path, path fieldpath.Path) bool {
	return slices.ContainsFunc(paths, func(p fieldpath.Path) bool { return p.Covers(path) || path.Covers(p) })
}

// UserValues returns the release's values as a user would write them: without
// Slipway's defaults, and without anything that was ever given as a secret value.
func (in *Installation) UserValues() map[string]any {
	// Without its record, nothing says which values of a release that Slipway wrote are secret.
	if in.release == nil || (in.record.object == nil && in.release.everOurs()) {
		return map[string]any{}
	}
	own, defaults := leavesOf(in.release.Config), leavesOf(defaultValues())
	maps.DeleteFunc(own, func(name string, l leaf) bool {
		return overlaps(in.record.secretPaths, l.path()) || (in.record.created && own.agree(defaults, name))
	})
	return own.assemble()
}
