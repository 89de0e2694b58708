package values

import (
	"strings"

	"github.com/slipway-cd/slipway/internal/data/yamltext"
)

// ParseAny returns the map or list that text spells in YAML, or nil if it spells anything else.
func ParseAny(text string) any {
	if !strings.Contains(text, ":") {
		return nil
	}
	if merged, err := Parse(text); err == nil && len(merged) > 0 {
		return merged
	}
	if docs, _ := yamltext.Read(text, yamltext.LastKeyWins); len(docs) == 1 {
		if list, ok := docs[0].Value.([]any); ok {
			return list
		}
	}
	return nil
}
