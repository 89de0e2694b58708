package yamltext

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// aliasNodeCost is what each value reached through an alias counts for, beside its text.
const aliasNodeCost = 16

// builder turns syntax into values within the limits.
type builder struct {
	duplicates  Duplicates
	aliasBudget int
	open        map[*yaml.Node]bool // anchors being expanded
}

func (b *builder) value(n *yaml.Node, depth int) (any, error) {
	if len(b.open) > 0 {
		if b.aliasBudget -= aliasNodeCost + len(n.Value); b.aliasBudget < 0 {
			return nil, &Error{Err: ErrAliasBomb}
		}
	}
	switch {
	case n.Kind == yaml.ScalarNode:
		return scalar(n)
	case n.Kind == yaml.AliasNode:
		if b.open[n.Alias] {
			return nil, &Error{Line: n.Line, Err: errors.New("an anchor contains an alias of itself")}
		}
		b.open[n.Alias] = true
		defer delete(b.open, n.Alias)
		return b.value(n.Alias, depth)
	case depth >= MaxDepth:
		return nil, &Error{Line: n.Line, Err: ErrTooDeep}
	case n.Kind == yaml.MappingNode:
		return b.mapping(n, depth)
	}
	list := make([]any, len(n.Content))
	for i, item := range n.Content {
		var err error
		if list[i], err = b.value(item, depth+1); err != nil {
			return nil, err
		}
	}
	return list, nil
}

func (b *builder) mapping(n *yaml.Node, depth int) (map[string]any, error) {
	out := make(map[string]any, len(n.Content)/2)
	seen := map[string]int{}
	for pair := range slices.Chunk(n.Content, 2) {
		if isMerge(pair[0]) {
			if err := b.merge(out, pair[1], depth); err != nil {
				return nil, err
			}
			continue
		}
		raw, err := b.value(pair[0], depth+1)
		if err != nil {
			return nil, err
		}
		key, ok := keyText(raw)
		if !ok {
			return nil, &Error{Line: pair[0].Line, Err: errors.New("a key is a map, a list or null; quote a value that starts with {{")}
		}
		if b.duplicates == RefuseDuplicates {
			if first, twice := seen[key]; twice {
				return nil, &Error{Line: pair[0].Line, Err: fmt.Errorf("duplicate key %q, first on line %d; remove one, or put --- between two objects", key, first)}
			}
			seen[key] = pair[0].Line
		}
		if out[key], err = b.value(pair[1], depth+1); err != nil {
			return nil, err
		}
	}
	return out, nil
}

// merge applies a << key. As in Helm and kubectl, it overrides the keys written above it.
func (b *builder) merge(into map[string]any, n *yaml.Node, depth int) error {
	for _, source := range slices.Backward(mergeSources(n)) {
		value, err := b.value(source, depth)
		if err != nil {
			return err
		}
		merged, ok := value.(map[string]any)
		if !ok {
			return &Error{Line: source.Line, Err: errors.New("<< takes a map or a list of maps")}
		}
		maps.Copy(into, merged)
	}
	return nil
}

func isMerge(key *yaml.Node) bool { return key.Tag == "!!merge" && key.Value == "<<" }

func mergeSources(n *yaml.Node) []*yaml.Node {
	if n.Kind == yaml.SequenceNode {
		return n.Content
	}
	return []*yaml.Node{n}
}

func keyText(key any) (string, bool) {
	switch key := key.(type) {
	case string:
		return key, true
	case bool, int64:
		return fmt.Sprint(key), true
	case float64:
		return strconv.FormatFloat(key, 'g', -1, 32), true
	}
	return "", false
}

// Helm and kubectl read YAML 1.1, where these words are booleans.
var booleans = map[string]bool{
	"y": true, "Y": true, "yes": true, "Yes": true, "YES": true,
	"on": true, "On": true, "ON": true, "true": true, "True": true, "TRUE": true,
	"n": false, "N": false, "no": false, "No": false, "NO": false,
	"off": false, "Off": false, "OFF": false, "false": false, "False": false, "FALSE": false,
}

func scalar(n *yaml.Node) (any, error) {
	if truth, ok := booleans[n.Value]; ok && (n.Style == 0 || n.Tag == "!!bool") {
		return truth, nil
	}
	if !slices.Contains([]string{"!!null", "!!bool", "!!int", "!!float", "!!binary"}, n.Tag) {
		return n.Value, nil
	}
	// The library takes 0o+7 for a number, and Helm's does not.
	if n.Tag == "!!int" && n.Style == 0 && strings.Contains(n.Value, "o") && strings.ContainsAny(n.Value[1:], "+-") {
		return n.Value, nil
	}
	var value any
	if n.Decode(&value) != nil {
		return nil, &Error{Line: n.Line, Err: fmt.Errorf("the value does not fit its tag %s", n.Tag)}
	}
	switch value := value.(type) {
	case int:
		return int64(value), nil
	case uint64:
		return float64(value), nil
	case float64:
		if math.IsNaN(value) || math.IsInf(value, 0) {
			return nil, &Error{Line: n.Line, Err: errors.New("the number is not finite; quote it if it is text")}
		}
	case string:
		if !utf8.ValidString(value) {
			return nil, &Error{Line: n.Line, Err: errors.New("the !!binary value is not text; remove the tag to pass it on as base64")}
		}
	}
	return value, nil
}

// Entry returns the syntax of the key and the value that give the map n its
// entry for key, through aliases and merges, or two nils. The map must come
// from a [Document].
func Entry(n *yaml.Node, key string) (keyNode, valueNode *yaml.Node) {
	if n = resolve(n); n.Kind != yaml.MappingNode {
		return nil, nil
	}
	for i := len(n.Content) - 2; i >= 0; i -= 2 {
		if isMerge(n.Content[i]) {
			for _, source := range mergeSources(n.Content[i+1]) {
				if keyNode, valueNode = Entry(source, key); keyNode != nil {
					return keyNode, valueNode
				}
			}
		} else if raw, err := scalar(resolve(n.Content[i])); err == nil {
			if text, _ := keyText(raw); text == key {
				return n.Content[i], n.Content[i+1]
			}
		}
	}
	return nil, nil
}

// Item returns the syntax of element i of the list n, or nil.
func Item(n *yaml.Node, i int) *yaml.Node {
	if n = resolve(n); n.Kind != yaml.SequenceNode || i < 0 || i >= len(n.Content) {
		return nil
	}
	return n.Content[i]
}

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}
