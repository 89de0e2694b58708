package fieldpath

import (
	"maps"
	"slices"
)

// Get returns every value in root that p matches, in the order of indexes and
// sorted keys. The values are root's own, not copies.
func (p Path) Get(root any) []any {
	if len(p) == 0 {
		return []any{root}
	}
	var found []any
	switch root := root.(type) {
	case map[string]any:
		for _, key := range p[0].keys(root) {
			found = append(found, p[1:].Get(root[key])...)
		}
	case []any:
		for _, item := range p[0].items(root) {
			found = append(found, p[1:].Get(item)...)
		}
	}
	return found
}

// Text returns the first string in root that p matches, or "".
func (p Path) Text(root any) string {
	for _, found := range p.Get(root) {
		if text, ok := found.(string); ok {
			return text
		}
	}
	return ""
}

func (s Step) keys(m map[string]any) []string {
	if s.Kind == AnyStep {
		return slices.Sorted(maps.Keys(m))
	}
	if _, ok := m[s.Key]; ok && s.Kind == KeyStep {
		return []string{s.Key}
	}
	return nil
}

func (s Step) items(list []any) []any {
	switch {
	case s.Kind == AnyStep:
		return list
	case s.Kind == IndexStep && s.Index >= 0 && s.Index < len(list):
		return list[s.Index : s.Index+1]
	}
	return nil
}

// below returns what is left of the paths that go through step, and whether one ends there.
func below(paths []Path, step Step) (rest []Path, ends bool) {
	for _, p := range paths {
		if len(p) > 0 && (p[0].Kind == AnyStep || p[0] == step) {
			rest = append(rest, p[1:])
			ends = ends || len(p) == 1
		}
	}
	return rest, ends
}

// Without returns a copy of root without the values that paths match. Indexes
// refer to root's lists as they are before anything is removed.
func Without(root map[string]any, paths []Path) map[string]any {
	return without(root, paths).(map[string]any)
}

func without(v any, paths []Path) any {
	switch v := v.(type) {
	case map[string]any:
		out := make(map[string]any, len(v))
		for key, item := range v {
			if rest, ends := below(paths, Step{Key: key}); !ends {
				out[key] = without(item, rest)
			}
		}
		return out
	case []any:
		out := make([]any, 0, len(v))
		for i, item := range v {
			if rest, ends := below(paths, Step{Kind: IndexStep, Index: i}); !ends {
				out = append(out, without(item, rest))
			}
		}
		return out
	}
	return v
}

func clone(v any) any { return without(v, nil) }

// Carry returns a copy of desired with whatever live holds at paths laid over
// it. Maps on the way are created where desired has none; list elements never
// are. Where live has nothing, desired's value stays.
func Carry(desired, live map[string]any, paths []Path) map[string]any {
	out := Without(desired, nil)
	carry(out, live, paths)
	return out
}

// carry edits into, which the caller owns, and reports whether it took anything from live.
func carry(into, live any, paths []Path) (result any, carried bool) {
	if len(paths) == 0 {
		return into, false
	}
	if slices.ContainsFunc(paths, func(p Path) bool { return len(p) == 0 }) {
		return clone(live), true
	}
	switch live := live.(type) {
	case map[string]any:
		out, ok := into.(map[string]any)
		if into == nil {
			out = map[string]any{}
		} else if !ok {
			return into, false
		}
		for key, item := range live {
			rest, _ := below(paths, Step{Key: key})
			if value, ok := carry(out[key], item, rest); ok {
				out[key], carried = value, true
			}
		}
		return out, carried
	case []any:
		out, _ := into.([]any)
		for i := range min(len(out), len(live)) {
			rest, _ := below(paths, Step{Kind: IndexStep, Index: i})
			if value, ok := carry(out[i], live[i], rest); ok && out[i] != nil {
				out[i], carried = value, true
			}
		}
	}
	return into, carried
}
