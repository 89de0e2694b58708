package schema

import (
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// maxPasses bounds the rounds of [Reconcile]. One round can uncover work for the
// next: a block it emptied, or an option that counts only beside one it added.
const maxPasses = 12

// Reconcile returns configured unchanged if it has no [Edits] from live.
// Otherwise it returns configured with only the differing fields replaced, added
// or removed, so that drift shows in the user's own structure. With nothing
// configured, as after an import, the result is the live spec, cleaned.
func Reconcile(kind Kind, configured, live map[string]any, ignore []fieldpath.Path) map[string]any {
	visible := fieldpath.Without(live, append(slices.Clip(ignore), projectTokens))
	want, cleaned := Normalize(kind, visible), Clean(kind, visible)
	if len(configured) == 0 {
		return cleaned
	}
	for range maxPasses {
		have := Normalize(kind, withoutIgnored(kind, configured, live, ignore))
		if values.Equal(have, want) {
			return configured
		}
		if have, want = Normalize(kind, settled(kind, have)), Normalize(kind, settled(kind, want)); values.Equal(have, want) {
			return configured
		}
		configured = patcher(ignore).patchMap(values.CloneMap(configured), have, want, cleaned, nil)
	}
	return cleaned
}

// patcher edits a value as the user wrote it, leaving these ignored paths alone.
//
// Its methods take four views of one place:
//   - written, the user's value, which they may change;
//   - have, that value normalised;
//   - want, the live value normalised;
//   - cleaned, the live value cleaned. Replacements come from it, as it has its required fields.
type patcher []fieldpath.Path

func (p patcher) patch(written, have, want, cleaned any, at fieldpath.Path) any {
	switch written := written.(type) {
	case map[string]any:
		if cleaned, ok := cleaned.(map[string]any); ok {
			have, _ := have.(map[string]any)
			want, _ := want.(map[string]any)
			return p.patchMap(written, have, want, cleaned, at)
		}
	case []any:
		cleaned, isList := cleaned.([]any)
		if want, _ := want.([]any); isList && len(want) == len(cleaned) {
			have, _ := have.([]any)
			return p.patchList(written, have, want, cleaned, at)
		}
	}
	return values.Clone(cleaned)
}

func (p patcher) patchMap(written, have, want, cleaned map[string]any, at fieldpath.Path) map[string]any {
	for _, key := range keysOfBoth(have, want) {
		_, inHave := have[key]
		_, inWant := want[key]
		if inHave == inWant && values.Equal(have[key], want[key]) {
			continue
		}
		if _, ok := cleaned[key]; ok {
			written[key] = p.patch(written[key], have[key], want[key], cleaned[key], at.Key(key))
			continue
		}
		// A block that is gone may still hold ignored fields, so it is emptied first.
		block, _ := written[key].(map[string]any)
		inner, _ := have[key].(map[string]any)
		if len(inner) == 0 || !p.reachesBelow(at.Key(key)) || len(p.patchMap(block, inner, nil, nil, at.Key(key))) == 0 {
			delete(written, key)
		}
	}
	return written
}

func (p patcher) patchList(written, have, want, cleaned []any, at fieldpath.Path) []any {
	// Normalising drops null elements, except in free-form parts.
	nullsCount := slices.Contains(have, nil)
	out := make([]any, 0, len(want))
	sent, next := 0, 0 // elements so far: in the cluster's list, and in have
	for _, item := range written {
		if item == nil && !nullsCount {
			out = append(out, item)
			continue
		}
		if at.Index(sent).CoveredBy(p) {
			out = append(out, item)
		} else if next < len(want) && next < len(have) {
			if !values.Equal(have[next], want[next]) {
				item = p.patch(item, have[next], want[next], cleaned[next], at.Index(sent))
			}
			out = append(out, item)
			next++
		}
		sent++
	}
	return append(out, values.Clone(cleaned[next:]).([]any)...)
}

func (p patcher) reachesBelow(at fieldpath.Path) bool {
	return slices.ContainsFunc(p, func(ignored fieldpath.Path) bool {
		return len(ignored) > len(at) && ignored[:len(at)].Covers(at)
	})
}
