package yamltext

import (
	"errors"
	"strings"
	"unicode/utf8"
)

const (
	// MaxBytes is the size of the largest text that is read.
	MaxBytes = 8 << 20
	// MaxEntries is how many entries of maps and lists a text may have.
	MaxEntries = 500_000
	// MaxDepth is how many maps and lists may enclose a value.
	MaxDepth = 100
)

// The limits, as causes of an [Error].
var (
	ErrTooLarge  = errors.New("larger than the limit of 8 MiB")
	ErrTooMany   = errors.New("longer than the limit of 500,000 entries; split it, or move bulky values to a file in the repository")
	ErrTooDeep   = errors.New("nested deeper than the limit of 100 levels")
	ErrAliasBomb = errors.New("its aliases expand to more than the limit of 8 MiB")
)

// entriesIn counts the characters that can start an entry of a map or list, even
// those in strings. That must be done before parsing: the YAML library takes up
// to a kilobyte for each entry, and cannot be stopped within a document.
func entriesIn(text string) (count int) {
	for i := range len(text) {
		switch text[i] {
		case ',', '[', '{':
			count++
		case '#':
			// The library keeps comments too.
			if i == 0 || text[i-1] != '#' {
				count++
			}
		case ':', '-', '?':
			// Some of YAML's line breaks are not ASCII.
			if i+1 == len(text) || text[i+1] <= ' ' || text[i+1] >= utf8.RuneSelf {
				count++
			}
		}
	}
	// The library compares each of these directives with every other.
	return count + 1000*strings.Count(text, "\n%TAG")
}
