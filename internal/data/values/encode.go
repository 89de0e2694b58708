package values

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/yamltext"
)

// Encode writes m as YAML with sorted keys, so that YAML 1.1 and 1.2 readers
// both get every value back with its type and text.
func Encode(m map[string]any) (string, error) {
	if err := CheckLimits(m); err != nil {
		return "", err
	}
	node, err := toNode(m, nil)
	if err != nil {
		return "", err
	}
	text, err := emit(node)
	if len(text) > yamltext.MaxBytes {
		return "", yamltext.ErrTooLarge
	}
	return text, err
}

func emit(node *yaml.Node) (string, error) {
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if encoder.Encode(node) != nil || encoder.Close() != nil {
		return "", errors.New("the values cannot be written as YAML")
	}
	return out.String(), nil
}

func toNode(v any, at fieldpath.Path) (*yaml.Node, error) {
	switch v := widen(v).(type) {
	case nil:
		return plain("null"), nil
	case bool, int64:
		return plain(fmt.Sprint(v)), nil
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return nil, fmt.Errorf("%s: the number is not finite", at)
		}
		return plain(formatFloat(v)), nil
	case string:
		if !utf8.ValidString(v) {
			return nil, fmt.Errorf("%s: the text is not UTF-8; encode it as base64", at)
		}
		return stringNode(v), nil
	case []any:
		node := &yaml.Node{Kind: yaml.SequenceNode}
		for i, item := range v {
			child, err := toNode(item, at.Index(i))
			if err != nil {
				return nil, err
			}
			node.Content = append(node.Content, child)
		}
		return node, nil
	case map[string]any:
		node := &yaml.Node{Kind: yaml.MappingNode}
		for _, key := range slices.Sorted(maps.Keys(v)) {
			if !utf8.ValidString(key) {
				return nil, fmt.Errorf("%s: the key is not UTF-8", at.Key(key))
			}
			child, err := toNode(v[key], at.Key(key))
			if err != nil {
				return nil, err
			}
			node.Content = append(node.Content, inlineString(key), child)
		}
		return node, nil
	case Unknown:
		return nil, fmt.Errorf("%s: %w", at, ErrUnknown)
	}
	return nil, fmt.Errorf("%s: a %T is not a Helm value", at, v)
}

func plain(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

// formatFloat writes a whole number as an integer, so that 1 and 1.0 give the same text.
func formatFloat(f float64) string {
	if f == math.Trunc(f) && math.Abs(f) < math.MaxInt64 {
		return strconv.FormatInt(int64(f), 10)
	}
	text := strconv.FormatFloat(f, 'g', -1, 64)
	if !strings.Contains(text, ".") {
		text = strings.Replace(text, "e", ".0e", 1) // YAML 1.1 wants a point
	}
	return text
}

var (
	// No number, date or indicator starts with a letter or a slash.
	bareWord = regexp.MustCompile(`^[A-Za-z/][\w./@=+-]*(:[\w./@=+-]+)*$`)
	keyword  = regexp.MustCompile(`(?i)^(y|n|yes|no|on|off|true|false|null)$`)
)

// stringNode uses a literal block for ordinary lines of text. The library writes
// blocks that start with white space wrongly, so those are quoted like the rest.
func stringNode(s string) *yaml.Node {
	unusual := func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }
	if strings.Contains(s, "\n") && s[0] != ' ' && s[0] != '\n' && !strings.ContainsFunc(s, unusual) {
		return &yaml.Node{Kind: yaml.ScalarNode, Value: s, Style: yaml.LiteralStyle}
	}
	return inlineString(s)
}

func inlineString(s string) *yaml.Node {
	if bareWord.MatchString(s) && !keyword.MatchString(s) {
		return plain(s)
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: s, Style: yaml.DoubleQuotedStyle}
}
