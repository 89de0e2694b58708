package yamltext

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// The YAML library's errors have no type, so their line can be had only from their text.
var (
	// fixedSentence matches the errors that quote nothing from the input. No other is passed on.
	fixedSentence = regexp.MustCompile(`^yaml: (?:line (\d+): )?((?:did not find|could not find|found|mapping|block sequence|exceeded max depth) [ -~]*)$`)
	// countsFromZero matches the sentences whose line is one too low.
	countsFromZero = regexp.MustCompile(`^did not find expected (key|node content|'-' indicator|',' or|<document)`)
	unknownAnchor  = regexp.MustCompile(`^yaml: unknown anchor '(.*)' referenced$`)
)

var tabIndent = regexp.MustCompile(`^ *(- +)*\t\s*[^\s#]`)

// pasteMistakes are what copying from a web page or a chat leaves in a file.
var pasteMistakes = []struct {
	line    *regexp.Regexp
	message string
}{
	{regexp.MustCompile("^```"), "a Markdown fence is not YAML; remove it"},
	{regexp.MustCompile(`^\s*(-|[^"'#:]*:)?\x{a0}`), "holds a no-break space where YAML needs a plain one"},
	{regexp.MustCompile(`^\s*//`), "// starts no comment in YAML or JSON; remove the line"},
}

// syntaxError restates the library's error with its line, and without anything quoted from text.
func syntaxError(text string, err error) *Error {
	if anchor := unknownAnchor.FindStringSubmatch(err.Error()); anchor != nil {
		before, _, _ := strings.Cut(text, "*"+anchor[1])
		return errorAfter(before, "an alias names no anchor; quote a value that starts with *")
	}
	parts := fixedSentence.FindStringSubmatch(err.Error())
	if parts == nil {
		return errorAt(0, "not valid YAML")
	}
	line, _ := strconv.Atoi(parts[1])
	problem := parts[2]
	if line == 0 || countsFromZero.MatchString(problem) {
		line++
	}
	if strings.HasPrefix(problem, "exceeded") {
		return &Error{Line: line, Err: ErrTooDeep}
	}
	for i, content := range strings.Split(text, "\n") {
		at := i + 1
		// A tab after a scalar is reported at the scalar's first line.
		blamesTab := at >= line && strings.Contains(problem, " tab ") || at == line && strings.Contains(problem, "cannot start any token")
		if blamesTab && tabIndent.MatchString(content) {
			return errorAt(at, "indented with a tab; YAML allows only spaces")
		}
		for _, mistake := range pasteMistakes {
			// The library may name a line near the cause.
			if line-2 <= at && at <= line+1 && mistake.line.MatchString(content) {
				return errorAt(at, mistake.message)
			}
		}
	}
	return errorAt(line, "not valid YAML: "+problem)
}

func errorAt(line int, message string) *Error { return &Error{Line: line, Err: errors.New(message)} }

// errorAfter returns an error on the line where the text that follows before starts.
func errorAfter(before, message string) *Error {
	return errorAt(strings.Count(before, "\n")+1, message)
}
