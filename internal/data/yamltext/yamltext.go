// Package yamltext reads YAML and JSON text into JSON-shaped values, typed as
// Helm and kubectl type them, and remembers where each value was written.
//
// The text may hold secrets, so no error from this package quotes a value.
package yamltext

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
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
	text, err := prepare(text)
	if err != nil {
		return nil, err
	}
	var docs []Document
	build := builder{duplicates: duplicates, aliasBudget: MaxBytes, anchors: map[*yaml.Node]*built{}}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var node yaml.Node
		if err := decoder.Decode(&node); errors.Is(err, io.EOF) {
			return docs, nil
		} else if err != nil {
			return nil, syntaxError(text, err)
		}
		if len(node.Content) == 0 {
			continue
		}
		root, err := build.value(node.Content[0], 0)
		if err != nil {
			return nil, err
		}
		if root.value != nil {
			docs = append(docs, Document{Value: root.value, Place: root.place, Root: node.Content[0]})
		}
	}
}

var (
	libraryError = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)$`)
	unknownAlias = regexp.MustCompile(`^unknown anchor '(.*)' referenced$`)
	// The scanner's and parser's own complaints are fixed sentences that start this way.
	fixedProblem = regexp.MustCompile(`^(did not find|could not find|found|mapping (keys|values) are|block sequence entries are) [ -~]*$`)
	// For these the library counts lines from 0.
	parserProblem = regexp.MustCompile(`^did not find expected (key|node content|'-' indicator|',' or|<document)`)
	tabIndent     = regexp.MustCompile(`^ *(- +)*\t\s*[^\s#]`)
)

// slips are what copying from a web page or a chat leaves in a file.
var slips = []struct {
	line    *regexp.Regexp
	message string
}{
	{regexp.MustCompile("^```"), "a Markdown fence is not YAML; remove it"},
	{regexp.MustCompile(`^\s*(-|[^"'#:]*:)?\x{a0}`), "holds a no-break space where YAML needs a plain one"},
	{regexp.MustCompile(`^\s*//`), "// starts no comment in YAML or JSON; remove the line"},
}

// syntaxError restates the library's error, which has no type and may quote the text.
func syntaxError(text string, err error) *Error {
	parts := libraryError.FindStringSubmatch(err.Error())
	if parts == nil {
		return &Error{Err: errors.New("not valid YAML")}
	}
	line, _ := strconv.Atoi(parts[1])
	problem := parts[2]
	if line == 0 || parserProblem.MatchString(problem) {
		line++
	}
	lines := strings.Split(text, "\n")
	if strings.Contains(problem, " tab ") || strings.Contains(problem, "cannot start any token") {
		// A tab after a scalar is reported at the scalar's first line.
		for i := line - 1; i < len(lines) && (i < line || strings.Contains(problem, " tab ")); i++ {
			if tabIndent.MatchString(lines[i]) {
				return &Error{Line: i + 1, Err: errors.New("indented with a tab; YAML allows only spaces")}
			}
		}
	}
	// The library often stumbles a line after the cause.
	for i := max(line-2, 0); i < min(line+1, len(lines)) && fixedProblem.MatchString(problem); i++ {
		for _, slip := range slips {
			if slip.line.MatchString(lines[i]) {
				return &Error{Line: i + 1, Err: errors.New(slip.message)}
			}
		}
	}
	switch alias := unknownAlias.FindStringSubmatch(problem); {
	case alias != nil:
		before, _, _ := strings.Cut(text, "*"+alias[1])
		return &Error{Line: lineAfter(before), Err: errors.New("an alias names no anchor; quote a value that starts with *")}
	case strings.HasPrefix(problem, "exceeded max depth"):
		return &Error{Line: line, Err: ErrTooDeep}
	case fixedProblem.MatchString(problem):
		return &Error{Line: line, Err: errors.New("not valid YAML: " + problem)}
	}
	return &Error{Line: line, Err: errors.New("not valid YAML")}
}

// lineAfter is the number of the line on which the text that follows before starts.
func lineAfter(before string) int { return strings.Count(before, "\n") + 1 }
