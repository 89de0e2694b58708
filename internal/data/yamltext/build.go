package yamltext

import (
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

// built is a value with its place.
type built struct {
	value any
	place Place
	// cost is what an alias of the value counts for, and height how many maps and lists it nests.
	cost, height int
}

// include adds the cost and height of a value inside b.
func (b *built) include(inner built) {
	b.cost += inner.cost
	b.height = max(b.height, inner.height+1)
}

// builder turns syntax into values within the limits. An alias shares its
// anchor's value, so that the work follows the length of the text.
type builder struct {
	duplicates  Duplicates
	aliasBudget int
	anchors     map[*yaml.Node]*built // nil while the anchor is being built
}

func (b *builder) value(n *yaml.Node, depth int) (built, error) {
	if n.Kind == yaml.AliasNode {
		return b.alias(n, depth)
	}
	if n.Anchor == "" {
		return b.construct(n, depth)
	}
	b.anchors[n] = nil
	anchor, err := b.construct(n, depth)
	b.anchors[n] = &anchor
	return anchor, err
}

func (b *builder) alias(n *yaml.Node, depth int) (built, error) {
	// An anchor on a << key, or on its list, is skipped where it stands and so is built here.
	if _, met := b.anchors[n.Alias]; !met {
		if _, err := b.value(n.Alias, depth); err != nil {
			return built{}, err
		}
	}
	anchor := b.anchors[n.Alias]
	if anchor == nil {
		return built{}, errorAt(n.Line, "an anchor contains an alias of itself")
	}
	if b.aliasBudget -= anchor.cost; b.aliasBudget < 0 {
		return built{}, &Error{Err: ErrAliasBomb}
	}
	if depth+anchor.height > MaxDepth {
		return built{}, &Error{Line: n.Line, Err: ErrTooDeep}
	}
	shared := *anchor
	shared.place.Line = n.Line
	return shared, nil
}

// construct builds a node that is not an alias.
func (b *builder) construct(n *yaml.Node, depth int) (built, error) {
	switch {
	case n.Kind == yaml.ScalarNode:
		value, err := scalar(n)
		return built{value: value, place: Place{Line: n.Line}, cost: aliasNodeCost + len(n.Value)}, err
	case depth >= MaxDepth:
		return built{}, &Error{Line: n.Line, Err: ErrTooDeep}
	case n.Kind == yaml.MappingNode:
		return b.mapping(n, depth)
	}
	list, places := make([]any, len(n.Content)), make([]Place, len(n.Content))
	out := built{value: list, place: Place{Line: n.Line, inside: places}, cost: aliasNodeCost, height: 1}
	for i, node := range n.Content {
		item, err := b.value(node, depth+1)
		if err != nil {
			return built{}, err
		}
		list[i], places[i] = item.value, item.place
		out.include(item)
	}
	return out, nil
}

func (b *builder) mapping(n *yaml.Node, depth int) (built, error) {
	entries, places := make(map[string]any, len(n.Content)/2), make([]Place, 0, len(n.Content)/2)
	out := built{value: entries, cost: aliasNodeCost, height: 1}
	seen := map[string]int{}
	for pair := range slices.Chunk(n.Content, 2) {
		// As in Helm and kubectl, a << overrides the keys written above it.
		for _, node := range slices.Backward(mergeSources(pair[0], pair[1])) {
			source, err := b.value(node, depth)
			if err != nil {
				return built{}, err
			}
			merged, ok := source.value.(map[string]any)
			if !ok {
				return built{}, errorAt(node.Line, "<< takes a map or a list of maps")
			}
			maps.Copy(entries, merged)
			places = append(places, source.place.inside...)
			out.cost, out.height = out.cost+source.cost, max(out.height, source.height)
		}
		if isMerge(pair[0]) {
			continue
		}
		raw, err := b.value(pair[0], depth+1)
		if err != nil {
			return built{}, err
		}
		key, ok := keyText(raw.value)
		if !ok {
			return built{}, errorAt(pair[0].Line, "a key is a map, a list or null; quote a value that starts with {{")
		}
		if b.duplicates == RefuseDuplicates {
			if first, twice := seen[key]; twice {
				return built{}, &Error{Line: pair[0].Line, Err: fmt.Errorf("duplicate key %q, first on line %d; remove one, or put --- between two objects", key, first)}
			}
			seen[key] = pair[0].Line
		}
		entry, err := b.value(pair[1], depth+1)
		if err != nil {
			return built{}, err
		}
		entry.place.Line, entry.place.key = pair[0].Line, key
		entries[key], places = entry.value, append(places, entry.place)
		out.include(raw)
		out.include(entry)
	}
	out.place = mapPlace(n.Line, places)
	return out, nil
}

func isMerge(key *yaml.Node) bool { return key.Tag == "!!merge" && key.Value == "<<" }

// mergeSources returns the maps that an entry merges in, which are none unless its key is <<.
func mergeSources(key, value *yaml.Node) []*yaml.Node {
	switch {
	case !isMerge(key):
		return nil
	case value.Kind == yaml.SequenceNode:
		return value.Content
	}
	return []*yaml.Node{value}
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
			return nil, errorAt(n.Line, "the number is not finite; quote it if it is text")
		}
	case string:
		if !utf8.ValidString(value) {
			return nil, errorAt(n.Line, "the !!binary value is not text; remove the tag to pass it on as base64")
		}
	}
	return value, nil
}
