package effect

import (
	"fmt"
	"maps"
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// A lens cuts a live object down to the fields that an apply decides: those of the new manifest, and of the one applied before.
// Defaults and other writers' fields drop out, so that the result differs from the new manifest only where the apply changes something.
type lens struct {
	// drift includes the fields that the two manifests agree on, and the live object does not.
	drift bool
	// merges says that an apply keeps the items that others have added to a list with keys.
	merges bool
}

// view takes nil for a side that lacks the field, and returns nil if the result does.
func (l lens) view(live, applied, wanted any) any {
	if !l.drift && values.Equal(applied, wanted) {
		return wanted
	}
	switch live := live.(type) {
	case map[string]any:
		before, _ := applied.(map[string]any)
		after, _ := wanted.(map[string]any)
		seen := map[string]any{}
		for _, key := range keysOf(before, after) {
			current := live[key]
			if items, ok := current.([]any); ok && key == "finalizers" {
				current = among(items, before[key], after[key])
			}
			if value := l.view(current, before[key], after[key]); value != nil {
				seen[key] = value
			}
		}
		return seen
	case []any:
		before, _ := applied.([]any)
		after, _ := wanted.([]any)
		key := itemKey(before, after)
		inBefore, inAfter := pair(key, live, before), pair(key, live, after)
		seen := []any{}
		for i, item := range live {
			switch was, will := itemAt(before, inBefore[i]), itemAt(after, inAfter[i]); {
			case isBlock(item) && (was != nil || will != nil):
				// A list without keys is replaced whole, so there an item's drift goes too.
				seen = append(seen, lens{l.drift || key == "", l.merges}.view(item, was, will))
			case key == "" || !l.merges:
				seen = append(seen, item)
			}
		}
		return seen
	}
	return live
}

// among returns the items that one of the lists has too.
func among(items []any, lists ...any) []any {
	return slices.DeleteFunc(slices.Clone(items), func(item any) bool {
		return !slices.ContainsFunc(lists, func(list any) bool {
			others, _ := list.([]any)
			return slices.ContainsFunc(others, func(other any) bool { return values.Equal(item, other) })
		})
	})
}

func isBlock(value any) bool {
	_, ok := value.(map[string]any)
	return ok
}

func keysOf(blocks ...map[string]any) []string {
	var keys []string
	for _, block := range blocks {
		keys = slices.AppendSeq(keys, maps.Keys(block))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// itemKey returns the field that tells the items apart in each of the lists, or "" if only their place does.
func itemKey(lists ...[]any) string {
	for _, key := range []string{"name", "mountPath", "containerPort", "port"} {
		if slices.ContainsFunc(lists, func(items []any) bool { return len(items) > 0 }) &&
			!slices.ContainsFunc(lists, func(items []any) bool { return len(indexBy(key, items)) < len(items) }) {
			return key
		}
	}
	return ""
}

func indexBy(key string, items []any) map[string]int {
	index := make(map[string]int, len(items))
	for i, item := range items {
		if block, _ := item.(map[string]any); block[key] != nil {
			index[fmt.Sprint(block[key])] = i
		}
	}
	return index
}

// pair returns, for each item of from, the index of the same item in to, or -1.
func pair(key string, from, to []any) []int {
	index, paired := indexBy(key, to), make([]int, len(from))
	for i, item := range from {
		block, _ := item.(map[string]any)
		j, found := index[fmt.Sprint(block[key])]
		if key == "" {
			j, found = i, i < len(to)
		}
		if paired[i] = j; !found {
			paired[i] = -1
		}
	}
	return paired
}

// A difference is one field that differs. The paths differ from each other where an item has moved, and a side that lacks the field has none.
type difference struct{ before, after fieldpath.Path }

func (d difference) path() fieldpath.Path {
	if d.after != nil {
		return d.after
	}
	return d.before
}

func (d difference) edit() Edit {
	switch {
	case d.before == nil:
		return Added
	case d.after == nil:
		return Removed
	}
	return Changed
}

// differences names the smallest parts that differ. A block that comes or goes is one part, and so is a list of plain values.
func differences(before, after map[string]any) []difference {
	return appendDifferences(nil, difference{fieldpath.Path{}, fieldpath.Path{}}, before, after)
}

func appendDifferences(found []difference, at difference, before, after any) []difference {
	blockBefore, wasBlock := before.(map[string]any)
	blockAfter, isNowBlock := after.(map[string]any)
	listBefore, _ := before.([]any)
	listAfter, _ := after.([]any)
	switch entries := len(at.before) == 1 && at.before[0].Key == "data"; {
	case values.Equal(before, after):
		return found
	case wasBlock && isNowBlock, entries && (wasBlock || isNowBlock):
		// The keys of a Secret or a ConfigMap are named even if it had none, or keeps none.
		for _, key := range keysOf(blockBefore, blockAfter) {
			found = appendDifferences(found, difference{at.before.Key(key), at.after.Key(key)}, blockBefore[key], blockAfter[key])
		}
		return found
	case before == nil:
		return append(found, difference{after: at.after})
	case after == nil:
		return append(found, difference{before: at.before})
	case !isBlock(itemAt(listBefore, 0)) || !isBlock(itemAt(listAfter, 0)):
		return append(found, at)
	}
	key := itemKey(listBefore, listAfter)
	origins := pair(key, listAfter, listBefore)
	if !slices.IsSorted(slices.DeleteFunc(slices.Clone(origins), func(i int) bool { return i < 0 })) {
		found = append(found, at) // The order has changed.
	}
	for i, j := range pair(key, listBefore, listAfter) {
		if j < 0 {
			found = append(found, difference{before: at.before.Index(i)})
		}
	}
	for j, i := range origins {
		found = appendDifferences(found, difference{at.before.Index(i), at.after.Index(j)}, itemAt(listBefore, i), listAfter[j])
	}
	return found
}
