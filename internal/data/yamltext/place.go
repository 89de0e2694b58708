package yamltext

import (
	"slices"
	"sort"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// Place says where a value and those inside it were written. It takes a fraction
// of the memory of their syntax. The zero Place is that of no value.
type Place struct {
	// Line is from 1. For an entry of a map, it is the key's.
	Line int

	key string
	// inside holds a list's elements, or a map's entries in the order of their keys.
	inside []Place
	isMap  bool
}

// Entry returns the place of a map's entry, which may have come through an alias or a merge.
func (p Place) Entry(key string) Place {
	// Of several entries for one key, the last gave the value.
	i := sort.Search(len(p.inside), func(i int) bool { return p.inside[i].key > key }) - 1
	if !p.isMap || i < 0 || p.inside[i].key != key {
		return Place{}
	}
	return p.inside[i]
}

// Item returns the place of a list's element.
func (p Place) Item(i int) Place {
	if p.isMap || i < 0 || i >= len(p.inside) {
		return Place{}
	}
	return p.inside[i]
}

// Follow goes down path as far as the text has it, and returns the line and the number of steps that it reached.
func (p Place) Follow(path fieldpath.Path) (line, steps int) {
	for _, step := range path {
		next := p.Entry(step.Key)
		if step.Kind == fieldpath.IndexStep {
			next = p.Item(step.Index)
		}
		if next.Line == 0 {
			break
		}
		p, steps = next, steps+1
	}
	return p.Line, steps
}

// mapPlace takes the entries in the order in which they were set.
func mapPlace(line int, entries []Place) Place {
	slices.SortStableFunc(entries, func(a, b Place) int { return strings.Compare(a.key, b.key) })
	return Place{Line: line, inside: entries, isMap: true}
}
