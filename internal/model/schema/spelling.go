package schema

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
)

// A guess says what an unknown field was meant to be.
type guess struct {
	// nearest is the field that is spelt nearly alike, if there is one.
	nearest, hint string
	// vague says that nothing came close, so the hint lists all fields.
	vague bool
}

// fold leaves the letters and digits of a name, in lower case.
func fold(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(name[:min(len(name), 64)], "_", ""), "-", ""))
}

// suggest looks among a block's fields for one spelt nearly alike, and for one of that name a level down.
func suggest(fields map[string]fieldType, name string) guess {
	if len(fields) == 0 {
		return guess{hint: "this block takes no fields", vague: true}
	}
	folded := fold(name)
	distance := func(candidate string) int { return levenshtein.Distance(folded, fold(candidate), nil) }
	names := slices.Sorted(maps.Keys(fields))
	nearest := slices.MinFunc(names, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	var parents []string
	for _, parent := range names {
		if _, ok := fields[parent].fields()[name]; ok {
			parents = append(parents, parent)
		}
	}
	switch {
	case len(parents) > 0 && distance(nearest) > 1:
		return guess{hint: "it belongs under " + strings.Join(parents, " or ")}
	case distance(nearest) <= max(2, len(folded)/3):
		return guess{nearest: nearest, hint: fmt.Sprintf("did you mean %q?", nearest)}
	}
	return guess{hint: "the fields here are " + strings.Join(names, ", "), vague: true}
}

// isSlip reports whether no release of Argo CD would have a field of that name beside the known one: it differs only in
// capitals and separators, by one letter, or by two that have changed places. Short names such as path and patch,
// plurals such as source and sources, and numbered names do stand side by side.
func isSlip(name, known string) bool {
	const shortest = 6
	a, b := fold(name), fold(known)
	stem := func(s string) string { return strings.TrimRight(s, "s0123456789") }
	switch {
	case known == "":
		return false
	case a == b:
		return true
	case len(b) < shortest || stem(a) == stem(b):
		return false
	}
	distance := levenshtein.Distance(a, b, nil)
	return distance == 1 || (distance == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b)))))
}
