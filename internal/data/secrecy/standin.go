package secrecy

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// WriteOnlyPaths returns the paths in the Helm values that a WriteOnlyMark stands for. The empty path means all.
func WriteOnlyPaths(mark string) []fieldpath.Path {
	var texts []string
	if mark == "" {
		return nil
	}
	if json.Unmarshal([]byte(mark), &texts) == nil {
		if paths, err := fieldpath.ParseAll(texts); err == nil {
			return paths
		}
	}
	return []fieldpath.Path{{}}
}

// Sensitive picks values in the spec of an application or a set.
type Sensitive struct {
	// Paths may lead on into the text of helm.values.
	Paths []fieldpath.Path
	// Known picks the inline values that hold one of these secrets, and ByName those that are named like one.
	Known  []string
	ByName bool
}

// StandIn returns a copy of a spec with another value of the same shape in place of each sensitive one, and the values that it has replaced.
// What comes out the same when both specs are rendered does not depend on those values.
func StandIn(spec map[string]any, s Sensitive) (standIn map[string]any, secrets []string) {
	known := FormsOf(s.Known)
	return eachValue(spec, nil, "", func(value any, at fieldpath.Path, name string) any {
		// A path that leads on into text which cannot be opened stands for all of the text.
		marked := slices.ContainsFunc(s.Paths, func(p fieldpath.Path) bool { return p[:min(len(p), len(at))].Covers(at) })
		_, isSwitch := value.(bool)
		if !marked && (!isInline(at) || isSwitch || (!known.In(fmt.Sprint(value)) && (!s.ByName || !IsSecretName(name)))) {
			return value
		}
		secrets = append(secrets, fmt.Sprint(value))
		return another(value)
	}).(map[string]any), secrets
}

// InlineText returns the text that a spec passes to a chart, a tool or a template.
func InlineText(spec map[string]any) (texts []string) {
	eachValue(spec, nil, "", func(value any, at fieldpath.Path, _ string) any {
		if text, ok := value.(string); ok && isInline(at) {
			texts = append(texts, text)
		}
		return value
	})
	return texts
}

func isInline(at fieldpath.Path) bool {
	return FreeForm(at) || slices.ContainsFunc(at, func(s fieldpath.Step) bool { return s.Key == "elements" })
}

// eachValue returns a copy of node with each value that is not empty replaced, also in the text of helm.values.
func eachValue(node any, at fieldpath.Path, name string, replace func(value any, at fieldpath.Path, name string) any) any {
	switch node := node.(type) {
	case nil:
		return nil
	case map[string]any:
		block := make(map[string]any, len(node))
		for key, value := range node {
			block[key] = eachValue(value, at.Key(key), NameOf(node, key), replace)
		}
		return block
	case []any:
		items := make([]any, len(node))
		for i, item := range node {
			items[i] = eachValue(item, at.Index(i), name, replace)
		}
		return items
	case string:
		if node == "" {
			return node
		}
		if n := len(at); n < 2 || at[n-2].Key != "helm" || at[n-1].Key != "values" {
			break
		}
		if parsed, err := values.Parse(node); err == nil {
			replaced := eachValue(parsed, at, "", replace).(map[string]any)
			if values.Equal(replaced, parsed) {
				return node
			}
			text, _ := values.Encode(replaced) // Nothing is as good a stand-in for what cannot be written.
			return text
		}
	}
	return replace(node, at, name)
}

// WithAddresses returns a stand-in with all that says where to fetch from as the real spec has it. A made-up address could be someone's.
func WithAddresses(standIn, spec map[string]any) map[string]any {
	var addresses []fieldpath.Path
	for at := range fieldpath.Scalars(spec) {
		if !isInline(at) && slices.Contains([]string{"repoURL", "targetRevision", "revision", "path", "chart", "ref", "valueFiles", "components", "project"}, at.LastKey()) {
			addresses = append(addresses, at)
		}
	}
	return fieldpath.Carry(standIn, spec, addresses)
}

// another changes every letter and digit of text, so that no piece of it stays the same, and keeps the punctuation that a template may split at.
func another(value any) any {
	switch value := value.(type) {
	case bool:
		return !value
	case int64:
		return value + 1
	case float64:
		return value + 1
	}
	var changed []string
	for line := range strings.SplitSeq(fmt.Sprint(value), "\n") {
		next := strings.Map(func(r rune) rune {
			for _, alphabet := range []string{"abcdef", "ghijklmnopqrstuvwxyz", "ABCDEF", "GHIJKLMNOPQRSTUVWXYZ", "0123456789"} {
				if i := strings.IndexRune(alphabet, r); i >= 0 {
					return rune(alphabet[(i+1)%len(alphabet)])
				}
			}
			if r > unicode.MaxASCII {
				return 'x'
			}
			return r
		}, line)
		if next == line && strings.TrimSpace(line) != "" {
			next = strings.Repeat("x", len(line))
		}
		changed = append(changed, next)
	}
	return strings.Join(changed, "\n")
}
