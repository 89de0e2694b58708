package fieldpath

import (
	"iter"
	"maps"
	"slices"
)

// Leaves yields the values in root that a merge replaces whole: scalars, nulls,
// lists and empty maps. They come in the order of their keys.
func Leaves(root map[string]any) iter.Seq2[Path, any] {
	return func(yield func(Path, any) bool) {
		if len(root) > 0 {
			walk(nil, root, false, yield)
		}
	}
}

// LeafPaths returns the paths of the [Leaves] that set something, which an empty map does not.
func LeafPaths(root map[string]any) []Path {
	var paths []Path
	for at, value := range Leaves(root) {
		if _, isMap := value.(map[string]any); !isMap {
			paths = append(paths, at)
		}
	}
	return paths
}

// Scalars yields every value in root that is not a map, a list or null, also
// from inside lists. They come in the order of their keys and indexes.
func Scalars(root any) iter.Seq2[Path, any] {
	return func(yield func(Path, any) bool) {
		walk(nil, root, true, func(at Path, value any) bool {
			_, isMap := value.(map[string]any)
			return isMap || value == nil || yield(at, value)
		})
	}
}

// walk goes down through maps that are not empty, and through lists if asked. It reports whether to go on.
func walk(at Path, value any, intoLists bool, yield func(Path, any) bool) bool {
	if entries, _ := value.(map[string]any); len(entries) > 0 {
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			if !walk(at.Key(key), entries[key], intoLists, yield) {
				return false
			}
		}
		return true
	}
	if items, isList := value.([]any); isList && intoLists {
		for i, item := range items {
			if !walk(at.Index(i), item, intoLists, yield) {
				return false
			}
		}
		return true
	}
	return yield(at, value)
}
