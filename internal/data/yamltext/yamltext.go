// Package yamltext reads YAML and JSON text into JSON-shaped values, typed as
// Helm and kubectl type them, and remembers where each value was written.
//
// The text may hold secrets, so no error from this package quotes a value.
package yamltext

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Error is a fault in the text.
type Error struct {
	Line int // from 1; 0 when the fault has no one place
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Err.Error()
	}
	return fmt.Sprintf("line %d: %v", e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// Duplicates says what to do with a key that one map has twice.
type Duplicates int

const (
	// LastKeyWins keeps the later value, as Helm does.
	LastKeyWins Duplicates = iota
	// RefuseDuplicates makes the second key an error.
	RefuseDuplicates
)

// Document is one document of a text.
type Document struct {
	// Value is made of nil, bool, string, int64, float64, []any and map[string]any.
	// It must not be changed: an alias and its anchor are one map or list.
	Value any
	Place Place
	// Root is the syntax that Value came from.
	Root *yaml.Node
}

// Read returns the documents of text that are not empty. Any error is an [*Error].
func Read(text string, duplicates Duplicates) ([]Document, error) {
	if len(text) > MaxBytes {
		return nil, &Error{Err: ErrTooLarge}
	}
	text, err := Decode(text)
	if err != nil {
		return nil, err
	}
	if entriesIn(text) > MaxEntries {
		return nil, &Error{Err: ErrTooMany}
	}
	roots, isJSON := parseJSON(text)
	if !isJSON {
		if roots, err = parseYAML(text); err != nil {
			return nil, err
		}
	}
	var docs []Document
	build := builder{duplicates: duplicates, aliasBudget: MaxBytes, anchors: map[*yaml.Node]*built{}}
	for _, root := range roots {
		doc, err := build.value(root, 0)
		if err != nil {
			return nil, err
		}
		if doc.value != nil {
			docs = append(docs, Document{Value: doc.value, Place: doc.place, Root: root})
		}
	}
	return docs, nil
}

// lineEnds makes every line end in a line feed. It also drops the byte order marks that joining files leaves in a text.
var lineEnds = strings.NewReplacer("\r\n\ufeff", "\n", "\n\ufeff", "\n", "\r\n", "\n", "\r", "\n")

// Decode returns raw, which is UTF-8 or else UTF-16 with a byte order mark, as plain UTF-8. Any error is an [*Error].
func Decode(raw string) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), raw)
	text = strings.TrimLeft(lineEnds.Replace(text), "\ufeff")
	// Damage shows as a replacement character, and any other wide encoding as zeros.
	valid := utf8.ValidString(raw)
	at := strings.IndexFunc(text, func(r rune) bool { return r == 0 || r == utf8.RuneError && !valid })
	if at >= 0 || err != nil {
		return "", errorAfter(text[:max(at, 0)], "is not UTF-8 text, or UTF-16 with a byte order mark; save it as UTF-8")
	}
	return text, nil
}

// parseYAML returns the syntax of each document in text.
func parseYAML(text string) ([]*yaml.Node, error) {
	// The library refuses these too, but names no line.
	if at := strings.IndexFunc(text, forbidden); at >= 0 {
		return nil, errorAfter(text[:at], "holds a control character, which YAML does not allow; remove it, or write it as an escape in double quotes")
	}
	var roots []*yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, syntaxError(text, err)
		}
		roots = append(roots, document.Content...)
	}
}

func forbidden(r rune) bool {
	if r == '\t' || r == '\n' || r == 0x85 {
		return false
	}
	return r < 0x20 || 0x7f <= r && r < 0xa0 || r == 0xfffe || r == 0xffff
}
