package values

import "slices"

// Reconcile returns the values list unchanged if it merges to live. Otherwise it
// returns a list of the same shape that does, so that drift shows in the user's
// own structure.
//
// A changed value is edited in the last element that sets it, where Terraform's
// sensitivity marks for it are. A new key goes to the last element that has its
// parent, and a key that is gone leaves every element. A list inside the values
// counts as one value. Strings stay strings, and untouched elements stay identical.
//
// A list that is invalid or not fully known is returned as it is.
func Reconcile(list any, live map[string]any) any {
	docs, err := List(list)
	if err != nil || HasUnknown(list) || Equal(Merge(docs...), live) {
		return list
	}
	elements, isList := list.([]any)
	if !isList && list != nil {
		elements = []any{list}
	}
	if len(docs) == 0 {
		return append(slices.Clone(elements), CloneMap(live))
	}

	edited := make([]map[string]any, len(docs))
	for i, doc := range docs {
		edited[i] = CloneMap(doc)
	}
	editLayers(edited, live)

	out := slices.Clone(elements)
	next := 0
	for i, element := range out {
		if element != nil {
			out[i] = rewrite(element, docs[next], edited[next])
			next++
		}
	}
	if !isList {
		return out[0]
	}
	return out
}

// editLayers edits layers, the maps that merge at one path, until they merge to live.
func editLayers(layers []map[string]any, live map[string]any) {
	for _, layer := range layers {
		for key := range layer {
			if _, ok := live[key]; !ok {
				delete(layer, key)
			}
		}
	}
	for key, want := range live {
		setters := slices.DeleteFunc(slices.Clone(layers), func(layer map[string]any) bool {
			_, ok := layer[key]
			return !ok
		})
		if len(setters) == 0 {
			layers[len(layers)-1][key] = Clone(want)
			continue
		}
		last := setters[len(setters)-1]
		wantMap, ok := want.(map[string]any)
		if !ok {
			if !Equal(last[key], want) {
				last[key] = Clone(want)
			}
			continue
		}
		if _, ok := last[key].(map[string]any); !ok {
			last[key] = map[string]any{}
		}
		var inner []map[string]any
		for _, setter := range setters {
			if m, ok := setter[key].(map[string]any); ok {
				inner = append(inner, m)
			} else {
				inner = nil // this value hides the maps before it
			}
		}
		editLayers(inner, wantMap)
	}
}

// rewrite returns a values list's element, which parses to before, changed to parse to after.
func rewrite(element any, before, after map[string]any) any {
	if Equal(before, after) {
		return element
	}
	if text, ok := element.(string); ok {
		if text, ok := splice(text, after); ok {
			return text
		}
		if text, err := Encode(after); err == nil {
			return text
		}
	}
	return after
}
