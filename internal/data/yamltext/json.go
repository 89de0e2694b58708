package yamltext

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
)

// parseJSON returns the syntax of each value in text, and false unless text is
// JSON that starts with a map or a list. The YAML library cannot stand in: it
// refuses \/, surrogate pairs, long keys and several values in a row.
func parseJSON(text string) ([]*yaml.Node, bool) {
	if start := strings.TrimSpace(text); !strings.HasPrefix(start, "{") && !strings.HasPrefix(start, "[") {
		return nil, false
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	top := &yaml.Node{}
	open := []*yaml.Node{top} // the maps and lists that enclose the next token
	for line, offset := 1, int64(0); ; offset = decoder.InputOffset() {
		token, err := decoder.Token()
		// Values in a row need no commas, so entriesIn has not counted them.
		if err != nil || len(top.Content) > MaxEntries {
			return top.Content, errors.Is(err, io.EOF) && len(open) == 1
		}
		line += strings.Count(text[offset:decoder.InputOffset()], "\n")
		if token == json.Delim('}') || token == json.Delim(']') {
			open = open[:len(open)-1]
			continue
		}
		node, parent := nodeOf(token, line), open[len(open)-1]
		parent.Content = append(parent.Content, node)
		if node.Kind != yaml.ScalarNode {
			open = append(open, node)
		}
	}
}

// nodeOf returns what the YAML library would make of a token that starts a value.
func nodeOf(token json.Token, line int) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: line}
	switch token := token.(type) {
	case json.Delim:
		node.Kind, node.Style = yaml.SequenceNode, yaml.FlowStyle
		if token == '{' {
			node.Kind = yaml.MappingNode
		}
	case string:
		node.Value, node.Style, node.Tag = token, yaml.DoubleQuotedStyle, "!!str"
	case bool, json.Number:
		node.Value = fmt.Sprint(token)
	}
	node.Tag = node.ShortTag()
	return node
}
