package schema

import (
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// This file is about a matrix or a merge inside another. The CRD takes anything there, and the controller skips what
// it does not know, so no strict write stands behind the checks of this package.

// nestedType returns the type that a field has if it is such a generator, and is empty otherwise.
func (t fieldType) nestedType(name string) fieldType {
	if t != "ApplicationSetNestedGenerator" {
		return ""
	}
	return map[string]fieldType{"matrix": "MatrixGenerator", "merge": "MergeGenerator"}[name]
}

// isNested reports whether a path leads into such a generator, as generators[0].merge.generators[1].matrix.generators does.
func isNested(path fieldpath.Path) bool {
	combines := func(at int) bool { return slices.Contains([]string{"matrix", "merge"}, path[at].Key) }
	return len(path) > 6 && path[0].Key == "generators" && combines(2) && combines(5)
}

// MayBeIgnored reports whether a spec has a field that the API server would store even if the installed Argo CD lacked it.
// Only [Installed.Check] can refuse that.
func MayBeIgnored(kind Kind, spec map[string]any) (may bool) {
	eachField(kind.spec(), field{value: spec}, func(owner fieldType, name string, f field) {
		may = may || (isNested(f.path) && owner.dependsOnRelease(name))
	})
	return may
}
