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

// StandIn returns a copy of a spec with another value of the same shape in place of each sensitive one, and the values
// that it has replaced. A path may lead on into the text of helm.values. With byName, what looks like a secret counts too.
//
// What comes out the same when both specs are rendered does not depend on those values.
func StandIn(spec map[string]any, sensitive []fieldpath.Path, byName bool) (standIn map[string]any, secrets []string) {
	var walk func(node any, at fieldpath.Path, name string) any
	walk = func(node any, at fieldpath.Path, name string) any {
		switch node := node.(type) {
		case map[string]any:
			block := make(map[string]any, len(node))
			for key, value := range node {
				block[key] = walk(value, at.Key(key), nameOf(node, key))
			}
			return block
		case []any:
			items := make([]any, len(node))
			for i, item := range node {
				items[i] = walk(item, at.Index(i), name)
			}
			return items
		case string:
			if n := len(at); n > 1 && at[n-2].Key == "helm" && at[n-1].Key == "values" {
				if parsed, err := values.Parse(node); err == nil {
					before := len(secrets)
					if text, err := values.Encode(walk(parsed, at, "").(map[string]any)); err == nil && len(secrets) > before {
						return text
					} else if len(secrets) == before {
						return node
					}
				}
			}
		}
		// A path that leads on into text which cannot be opened stands for all of the text.
		marked := slices.ContainsFunc(sensitive, func(p fieldpath.Path) bool { return p[:min(len(p), len(at))].Covers(at) })
		looksSecret := byName && (FreeForm(at) || slices.ContainsFunc(at, func(s fieldpath.Step) bool { return s.Key == "elements" })) && len(Named(map[string]any{name: node})) > 0
		if node == nil || node == "" || (!marked && !looksSecret) {
			return node
		}
		secrets = append(secrets, fmt.Sprint(node))
		return another(node)
	}
	return walk(spec, nil, "").(map[string]any), secrets
}

// nameOf returns the key, or the name beside it if it holds the value of a parameter or a variable.
func nameOf(block map[string]any, key string) string {
	if name, named := block["name"].(string); named && key == "value" {
		return name
	}
	return key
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
	text := fmt.Sprint(value)
	var changed []string
	for line := range strings.SplitSeq(text, "\n") {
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

// Named returns the values in a tree that are named like secrets or hold credentials, also within text that is a program's configuration.
func Named(tree any) (secrets []string) {
	var walk func(node any, name string)
	walk = func(node any, name string) {
		switch node := node.(type) {
		case map[string]any:
			for key, value := range node {
				walk(value, nameOf(node, key))
			}
		case []any:
			for _, item := range node {
				walk(item, name)
			}
		case nil, bool:
		default:
			text := fmt.Sprint(node)
			if text != "" && (IsSecretName(name) || HasCredentials(text)) {
				secrets = append(secrets, text)
			}
			secrets = append(secrets, settingsIn(text)...)
			if strings.Contains(text, "\n") {
				walk(parseDocument(text), "")
			}
		}
	}
	walk(tree, "")
	return secrets
}

// Discloses reports whether a line of text has credentials, or sets something that is named like a secret.
func Discloses(line string) bool {
	return HasCredentials(line) || len(settingsIn(line)) > 0
}

// Strike returns a name or a key without the secrets in it. One of a few characters counts only if it is all of the text.
func Strike(text string, secrets []string) string {
	for _, secret := range secrets {
		if len(secret) > 3 || secret == text {
			text = strings.ReplaceAll(text, secret, Hidden)
		}
	}
	return text
}
