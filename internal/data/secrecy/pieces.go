package secrecy

import (
	"slices"
	"strings"
)

// Pieces recognises what a chart has cut out of values, by the rules that a Redactor has for messages.
type Pieces struct {
	secrets []secret
	public  string
}

// PiecesOf takes the values, and text that shows anyway. A piece that is in that text does not count.
func PiecesOf(values []string, public string) Pieces {
	var r Redactor
	for _, value := range values {
		if len(value) >= minWord {
			r.add(value, false, false)
		}
	}
	return Pieces{r.secrets, public}
}

// In reports whether a line holds a piece.
func (p Pieces) In(line string) bool {
	if len(p.secrets) == 0 {
		return false
	}
	readings := readingsOf(line)
	private := func(at span) bool { return !strings.Contains(p.public, line[at.from:at.to]) }
	return slices.ContainsFunc(p.secrets, func(s secret) bool { return slices.ContainsFunc(s.findIn(line, readings), private) })
}
