package install

import (
	"maps"
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// leaves holds the [fieldpath.Leaves] of a set of values, by the spelling of their paths.
type leaves map[string]any

func leavesOf(m map[string]any) leaves {
	out := leaves{}
	for at, value := range fieldpath.Leaves(m) {
		out[at.String()] = value
	}
	return out
}

func (ls leaves) names() []string { return slices.Sorted(maps.Keys(ls)) }

// agree reports whether both have the same value at name, or neither has one.
func (ls leaves) agree(other leaves, name string) bool {
	a, inA := ls[name]
	b, inB := other[name]
	return inA == inB && values.Equal(a, b)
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
	var shown []fieldpath.Path
	for at := range fieldpath.Leaves(in.release.Config) {
		isDefault := in.record.created && own.agree(defaults, at.String())
		if !isDefault && !overlaps(in.record.secretPaths, at) {
			shown = append(shown, at)
		}
	}
	return fieldpath.Carry(nil, in.release.Config, shown)
}
