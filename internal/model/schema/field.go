package schema

import (
	"maps"
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// field is a place in a spec as the user wrote it, whatever is or is not there.
type field struct {
	value any
	path  fieldpath.Path
}

// get goes down one key. Whatever is inside an unknown value is unknown too.
func (f field) get(key string) field {
	if f.unknown() {
		return field{values.Unknown{}, f.path.Key(key)}
	}
	m, _ := f.value.(map[string]any)
	return field{m[key], f.path.Key(key)}
}

func (f field) keys() []string {
	m, _ := f.value.(map[string]any)
	return slices.Sorted(maps.Keys(m))
}

// items returns the elements of a list that are not null.
func (f field) items() []field {
	list, _ := f.value.([]any)
	var items []field
	for i, item := range list {
		if item != nil {
			items = append(items, field{item, f.path.Index(i)})
		}
	}
	return items
}

func (f field) unknown() bool { return f.value == values.Unknown{} }

// text returns the string that is there, and "" for anything else.
func (f field) text() string {
	s, _ := f.value.(string)
	return s
}

// blank reports whether the field is certain to be absent or "".
func (f field) blank() bool { return f.value == nil || f.value == "" }

// present reports whether the field is certain to hold a block.
func (f field) present() bool {
	_, ok := f.value.(map[string]any)
	return ok
}

// noItems reports whether the field is certain to be absent or an empty list.
func (f field) noItems() bool {
	_, isList := f.value.([]any)
	return f.value == nil || isList && len(f.items()) == 0
}
