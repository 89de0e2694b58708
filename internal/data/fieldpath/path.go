// Package fieldpath names places in JSON-shaped values, with paths such as
// sources[*].helm.parameters or metadata.annotations["example.com/team"].
// It reads, removes and copies what is at a path, and lists the paths in a value.
//
// No function changes its arguments.
package fieldpath

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// StepKind says how a [Step] goes down.
type StepKind int

const (
	// KeyStep goes to one entry of a map.
	KeyStep StepKind = iota
	// IndexStep goes to one element of a list.
	IndexStep
	// AnyStep goes to every entry of a map or element of a list.
	AnyStep
)

// Step is one level of a [Path].
type Step struct {
	Kind  StepKind
	Key   string // of a KeyStep
	Index int    // of an IndexStep
}

// Path leads from a root to the values below it. The empty path is the root.
type Path []Step

// Keys returns the path through the given map keys.
func Keys(keys ...string) Path {
	path := make(Path, len(keys))
	for i, key := range keys {
		path[i] = Step{Key: key}
	}
	return path
}

// Key returns p followed by a map key.
func (p Path) Key(key string) Path { return append(slices.Clip(p), Step{Key: key}) }

// Index returns p followed by a list index.
func (p Path) Index(i int) Path { return append(slices.Clip(p), Step{Kind: IndexStep, Index: i}) }

// Join returns p followed by rest.
func (p Path) Join(rest Path) Path { return slices.Concat(p, rest) }

// Covers reports whether other leads to a value that p matches, or to one inside it.
func (p Path) Covers(other Path) bool {
	return len(p) <= len(other) && slices.EqualFunc(p, other[:len(p)], func(a, b Step) bool {
		return a.Kind == AnyStep || a == b
	})
}

// CoveredBy reports whether any of the patterns [Path.Covers] p.
func (p Path) CoveredBy(patterns []Path) bool {
	return slices.ContainsFunc(patterns, func(pattern Path) bool { return pattern.Covers(p) })
}

// LastKey returns the key that names the value at p: for an element, that of its list.
func (p Path) LastKey() string {
	for _, step := range slices.Backward(p) {
		if step.Kind == KeyStep {
			return step.Key
		}
	}
	return ""
}

var bareKey = regexp.MustCompile(`^[\w/-]+$`)

// String spells p so that [Parse] reads it back. It escapes control characters.
func (p Path) String() string {
	var out strings.Builder
	for i, step := range p {
		switch {
		case step.Kind == AnyStep:
			out.WriteString("[*]")
		case step.Kind == IndexStep:
			fmt.Fprintf(&out, "[%d]", step.Index)
		case !bareKey.MatchString(step.Key):
			fmt.Fprintf(&out, "[%q]", step.Key)
		case i > 0:
			out.WriteString("." + step.Key)
		default:
			out.WriteString(step.Key)
		}
	}
	return out.String()
}

// Parse reads a path. Dots separate keys, [0] picks a list element, and * or [*]
// matches every key or element. A key with special characters is written as
// ["a.b"] or ['a.b'], or with a backslash before each of them.
func Parse(text string) (Path, error) {
	if text == "" {
		return nil, errors.New("the path is empty; write one such as sources[*].helm.parameters")
	}
	var path Path
	for rest := text; rest != ""; {
		var step Step
		var err error
		switch {
		case rest[0] == '[':
			step, rest, err = parseBracket(rest[1:])
		case len(path) == 0:
			step, rest, err = parseKey(rest)
		case rest[0] == '.':
			step, rest, err = parseKey(rest[1:])
		default:
			err = errors.New("a dot or [ must follow ]")
		}
		if err != nil {
			return nil, fmt.Errorf("path %q: %w", text, err)
		}
		path = append(path, step)
	}
	return path, nil
}

// ParseAll reads several paths and stops at the first that is wrong.
func ParseAll(texts []string) ([]Path, error) {
	var paths []Path
	for _, text := range texts {
		path, err := Parse(text)
		if err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func parseKey(text string) (Step, string, error) {
	if text == "*" || strings.HasPrefix(text, "*.") || strings.HasPrefix(text, "*[") {
		return Step{Kind: AnyStep}, text[1:], nil
	}
	var key []byte
	for ; text != "" && text[0] != '.' && text[0] != '['; text = text[1:] {
		switch text[0] {
		case '\\':
			if text = text[1:]; text == "" {
				return Step{}, "", errors.New("it ends with a backslash")
			}
		case '*':
			return Step{}, "", errors.New("* stands for a whole key, not for part of one")
		case ']', '"', ' ', '\t', '\n', '\r':
			return Step{}, "", fmt.Errorf(`unexpected %q; write a key that holds one as ["key"]`, text[0])
		}
		key = append(key, text[0])
	}
	if len(key) == 0 {
		return Step{}, "", errors.New("a key is missing beside a dot")
	}
	return Step{Key: string(key)}, text, nil
}

var bracket = regexp.MustCompile(`^(\*|\d+|'[^']*'|"(?:[^"\\]|\\.)*")\]`)

func parseBracket(text string) (Step, string, error) {
	wrong := errors.New(`brackets hold an index, * or a quoted key, as in [0], [*] or ["a.b"]`)
	match := bracket.FindStringSubmatch(text)
	if match == nil {
		return Step{}, "", wrong
	}
	var step Step
	var err error
	switch inner := match[1]; inner[0] {
	case '*':
		step.Kind = AnyStep
	case '\'':
		step.Key = inner[1 : len(inner)-1]
	case '"':
		step.Key, err = strconv.Unquote(inner)
	default:
		step.Kind = IndexStep
		step.Index, err = strconv.Atoi(inner)
	}
	if err != nil {
		return Step{}, "", wrong
	}
	return step, text[len(match[0]):], nil
}
