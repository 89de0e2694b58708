package values

import (
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/slipway-cd/slipway/internal/data/yamltext"
)

// splice rewrites only the lines of text whose entries differ from after, since
// a plan shows a changed string line by line. It reports false for text that
// cannot be edited so, such as flow style or several documents.
func splice(text string, after map[string]any) (string, bool) {
	docs, err := yamltext.Read(text, yamltext.RefuseDuplicates)
	if err != nil || len(docs) != 1 || !isBlockMap(docs[0].Root) {
		return "", false
	}
	before, _ := docs[0].Value.(map[string]any)
	s := splicer{lines: strings.SplitAfter(strings.TrimSuffix(text, "\n")+"\n", "\n"), newline: "\n"}
	if strings.Contains(text, "\r\n") {
		s.newline = "\r\n"
	}
	s.editMap(docs[0].Root, before, after)
	s.copyUpTo(len(s.lines))

	// Lines are a rough guide to YAML's structure, and an edited anchor changes its aliases.
	result, err := Parse(s.out.String())
	return s.out.String(), err == nil && Equal(result, after)
}

func isBlockMap(n *yaml.Node) bool {
	return n.Kind == yaml.MappingNode && n.Style&yaml.FlowStyle == 0
}

// splicer copies lines to out from top to bottom, changing some on the way.
type splicer struct {
	lines   []string
	newline string
	done    int // lines copied or dropped so far
	out     strings.Builder
}

func (s *splicer) editMap(n *yaml.Node, before, after map[string]any) {
	added := maps.Clone(after)
	maps.DeleteFunc(added, func(key string, value any) bool {
		was, ok := before[key]
		return ok && Equal(was, value)
	})
	for pair := range slices.Chunk(n.Content, 2) {
		key, node := pair[0], pair[1]
		was, existed := before[key.Value]
		now, changed := added[key.Value]
		if _, stays := after[key.Value]; !existed || stays && !changed {
			continue
		}
		delete(added, key.Value)
		wasMap, _ := was.(map[string]any)
		if nowMap, _ := now.(map[string]any); len(nowMap) > 0 && isBlockMap(node) {
			s.editMap(node, wasMap, nowMap)
			continue
		}
		s.copyUpTo(key.Line - 1)
		s.done = max(s.done, s.end(key))
		if changed {
			s.write(map[string]any{key.Value: now}, key.Column-1, node.LineComment)
		}
	}
	if len(added) > 0 {
		last := n.Content[len(n.Content)-2]
		s.copyUpTo(s.end(last))
		s.write(added, last.Column-1, "")
	}
}

// end returns the index of the line after the last one of key's entry.
func (s *splicer) end(key *yaml.Node) int {
	end := key.Line
	for i := key.Line; i < len(s.lines); i++ {
		content := strings.TrimLeft(s.lines[i], " ")
		indent := len(s.lines[i]) - len(content)
		content = strings.TrimSpace(content)
		switch {
		case content == "":
		case indent >= key.Column, indent == key.Column-1 && strings.HasPrefix(content+" ", "- "):
			end = i + 1
		case content[0] != '#':
			return end
		}
	}
	return end
}

func (s *splicer) copyUpTo(line int) {
	for ; s.done < min(line, len(s.lines)); s.done++ {
		s.out.WriteString(s.lines[s.done])
	}
}

func (s *splicer) write(entries map[string]any, indent int, comment string) {
	text, _ := Encode(entries) // on failure the entries go missing, which splice notices
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if len(lines) == 1 && comment != "" {
		lines[0] += " " + comment
	}
	for _, line := range lines {
		s.out.WriteString(strings.Repeat(" ", indent) + line + s.newline)
	}
}
