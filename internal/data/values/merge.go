package values

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/strvals"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// Merge combines documents as Helm combines -f files: maps by key, and anything
// else by taking the later. A null stays, for Helm to remove the chart's default.
func Merge(docs ...map[string]any) map[string]any {
	out := map[string]any{}
	for _, doc := range docs {
		mergeInto(out, doc)
	}
	return out
}

func mergeInto(out, doc map[string]any) {
	for key, later := range doc {
		earlierMap, _ := out[key].(map[string]any)
		if laterMap, ok := later.(map[string]any); ok && earlierMap != nil {
			mergeInto(earlierMap, laterMap)
		} else {
			out[key] = Clone(later)
		}
	}
}

// DeepMerge is [Merge], but may join lists, keeping duplicates. A list laid over
// a map or a scalar is an error, as it is in utils_deep_merge_yaml of
// cloudposse/utils, whose results this reproduces.
func DeepMerge(appendLists bool, docs ...map[string]any) (map[string]any, error) {
	out := map[string]any{}
	for _, doc := range docs {
		if err := deepMergeInto(out, doc, appendLists, nil); err != nil {
			return nil, err
		}
	}
	return out, nil
}

func deepMergeInto(out, doc map[string]any, appendLists bool, at fieldpath.Path) error {
	for _, key := range slices.Sorted(maps.Keys(doc)) {
		switch later := doc[key].(type) {
		case map[string]any:
			if earlier, _ := out[key].(map[string]any); earlier != nil {
				if err := deepMergeInto(earlier, later, appendLists, at.Key(key)); err != nil {
					return err
				}
				continue
			}
		case []any:
			earlier, isList := out[key].([]any)
			if !isList && out[key] != nil && out[key] != (Unknown{}) {
				return fmt.Errorf("%s: a list cannot be merged over %s; set it to null in between to replace it", at.Key(key), TypeName(out[key]))
			}
			if isList && appendLists {
				out[key] = append(earlier, Clone(later).([]any)...)
				continue
			}
		}
		out[key] = Clone(doc[key])
	}
	return nil
}

// ApplySet returns into with name set to value, both read as by Helm's --set,
// or by --set-string if asString is true.
func ApplySet(into map[string]any, name, value string, asString bool) (map[string]any, error) {
	parse := strvals.ParseInto
	if asString {
		parse = strvals.ParseIntoString
	}
	// Helm's errors quote the value, so the cause is found by trying each part alone.
	alone := map[string]any{}
	if strings.Contains(strings.ReplaceAll(name, `\=`, ""), "=") || parse(name+"=x", alone) != nil || len(alone) != 1 {
		return nil, fmt.Errorf(`set %q: not a valid name; write it as a.b[0].c, with \. for a dot inside a key`, strings.SplitAfter(name, "=")[0])
	}
	if value == "" {
		value = "," // at the very end of its input, Helm loses an empty value inside a list element
	}
	if parse(name+"="+value, map[string]any{}) != nil {
		return nil, fmt.Errorf(`set %q: Helm cannot read the value; write a comma as \, and a list as {a,b}, or give it in values`, name)
	}
	out := CloneMap(into)
	if parse(name+"="+value, out) != nil {
		return nil, fmt.Errorf("set %q: an earlier value on the way to it is not the map or list that the name needs", name)
	}
	return out, nil
}
