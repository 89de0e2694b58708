package secrecy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// NameOf returns the key, or the name beside it if it holds the value of a parameter or a variable.
func NameOf(block map[string]any, key string) string {
	if name, named := block["name"].(string); named && key == "value" {
		return name
	}
	return key
}

// ItemName returns the name of a list's item: that of the flag before it, as in a command line, or else the list's own.
func ItemName(items []any, i int, list string) string {
	if flag, _ := items[max(i-1, 0)].(string); i > 0 && strings.HasPrefix(flag, "-") && IsSecretName(flag) && !strings.Contains(flag, "=") {
		return flag
	}
	return list
}

// HoldsSecretData reports whether the key is that of the data in a Secret's manifest, which may lie inside another object.
func HoldsSecretData(block map[string]any, key string) bool {
	return block["kind"] == "Secret" && (key == "data" || key == "stringData")
}

// Named returns the values in a manifest that are named like secrets, hold credentials, or are the data of a Secret.
// It also looks into text that is a program's configuration. In Helm values, a name counts for the whole block under it.
func Named(manifest any) (secrets []string) {
	var walk func(node any, name string, inValues, secret bool)
	walk = func(node any, name string, inValues, secret bool) {
		switch node := node.(type) {
		case map[string]any:
			for key, value := range node {
				refers := slices.ContainsFunc([]string{"name", "key", "ref"}, func(word string) bool { return strings.EqualFold(key, word) || strings.HasSuffix(key, "Name") })
				inherits := HoldsSecretData(node, key) || ((secret || (inValues && IsSecretName(name))) && !refers)
				walk(value, NameOf(node, key), inValues || FreeForm(fieldpath.Keys(key)), inherits)
			}
		case []any:
			for i, item := range node {
				walk(item, ItemName(node, i, name), inValues, secret)
			}
		case nil, bool:
		default:
			text := fmt.Sprint(node)
			secrets = append(secrets, settingsIn(text)...)
			switch document := parseDocument(text); {
			case text == "":
			case secret || IsSecretName(name):
				secrets = append(secrets, text)
			case document != nil && strings.ContainsAny(text, "\n{"):
				walk(document, "", inValues, false)
			}
		}
	}
	walk(manifest, "", false, false)
	return secrets
}

// Discloses reports whether a line of text has credentials, or sets something that is named like a secret.
func Discloses(line string) bool {
	return HasCredentials(line) || len(settingsIn(line)) > 0
}

// Resembles reports whether a name or a key has a piece of a secret in it, whatever a template has done to its case and punctuation.
func Resembles(name string, secrets []string) bool {
	letters := func(text string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, text)
	}
	plain := letters(name)
	return slices.ContainsFunc(secrets, func(secret string) bool {
		inSecret := letters(secret)
		size := min(len(inSecret), minWord)
		for i := 0; size >= minLetters && i+size <= len(plain); i++ {
			if strings.Contains(inSecret, plain[i:i+size]) {
				return true
			}
		}
		return secret == name
	})
}

// Strike returns a sentence without the secrets in it. One of a few characters counts only if it is all of the text.
func Strike(text string, secrets []string) string {
	longestFirst := slices.SortedFunc(slices.Values(secrets), func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for _, secret := range longestFirst {
		if len(secret) >= minLetters || secret == text {
			text = strings.ReplaceAll(text, secret, placeholder)
		}
	}
	return strings.ReplaceAll(text, placeholder, Hidden)
}
