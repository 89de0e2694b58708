package secrecy

import (
	"encoding/json"
	"regexp"
	"strings"
	"sync"

	"github.com/slipway-cd/slipway/internal/data/text"
)

// maxMessage bounds the work on one message. Of a longer one, the middle is dropped.
const maxMessage = 8000

// A Redactor makes text from Argo CD, Helm or the API server fit to show. Give
// it that text alone: it cannot tell Slipway's own words from a secret. The zero value knows no secret.
type Redactor struct {
	secrets []secret
	// names are shown even where a value is part of one.
	names []string
}

// Show declares the names of objects, which stay readable even where a hidden value is part of one.
func (r *Redactor) Show(names ...string) { r.names = append(r.names, names...) }

type rewrite struct {
	pattern *regexp.Regexp
	with    string
}

// rewrites take out the parts of a message that can hold secrets from anywhere, Git included, and some noise.
var rewrites = sync.OnceValue(func() []rewrite {
	return []rewrite{
		{regexp.MustCompile("(?s)`(helm \\w+) .*?` failed"), "$1 failed"},
		{regexp.MustCompile(`(\w+://)[^/\s]+@`), "${1}" + placeholder + "@"},
		{regexp.MustCompile(`(?s)(patch from |\[patch: )["\[].*\]`), "${1}…"},
		{regexp.MustCompile(`(?s)(\{\\*"|map\[|map\[string\]interface \{\}\{).*[}\]]`), "{…}"},
		{regexp.MustCompile(`(?s)(\bSecret \\*".*?(?:Invalid|Unsupported) value: )("(?:[^"\\]|\\.)*"|\S+)(.*)`), "${1}" + placeholder},
		{regexp.MustCompile(`(?s)(literal sources? ).*`), "${1}…"},
		{regexp.MustCompile(`rpc error: code = Unknown desc = |Manifest generation error \(cached\): |Use --debug flag to render out invalid YAML`), ""},
		{regexp.MustCompile(`failed to generate manifest for source 1 of 1: `), ""},
	}
})

// placeholder stands for Hidden until the search is over, so that no value is found in that word.
const placeholder = "\uE000"

// Redact returns the message as one line, without command lines, dumps of
// objects, logins in URLs, or any recognisable piece of a secret, however it is escaped or cut.
func (r *Redactor) Redact(message string) string {
	message = withoutJSON(message)
	for _, rule := range rewrites() {
		message = rule.pattern.ReplaceAllString(message, rule.with)
	}
	message = text.Line(message, maxMessage)
	words, named := readingsOf(message), r.namesIn(message)
	hide := make([]bool, len(message))
	for _, s := range r.secrets {
		for _, found := range s.findIn(message, words) {
			if !found.within(named) {
				found = s.widen(message, found)
				for i := found.from; i < found.to; i++ {
					hide[i] = true
				}
			}
		}
	}
	var out strings.Builder
	for i := range len(message) {
		if !hide[i] {
			out.WriteByte(message[i])
		} else if i == 0 || !hide[i-1] {
			out.WriteString(placeholder)
		}
	}
	return strings.ReplaceAll(out.String(), placeholder, Hidden)
}

// withoutJSON takes out each object that is valid JSON. Where any other dump ends cannot be told, so a rewrite takes out all up to the last bracket.
func withoutJSON(message string) string {
	var out strings.Builder
	for {
		i := strings.Index(message, `{"`)
		var dump json.RawMessage
		if i < 0 || json.NewDecoder(strings.NewReader(message[i:])).Decode(&dump) != nil {
			return out.String() + message
		}
		out.WriteString(message[:i] + "{…}")
		message = message[i+len(dump):]
	}
}

func (r *Redactor) namesIn(message string) []span {
	var spans []span
	for _, name := range r.names {
		spans = append(spans, wholeWords(message, name)...)
	}
	return spans
}

// Error returns err with a redacted message, or nil.
func (r *Redactor) Error(err error) error {
	if err == nil {
		return nil
	}
	return &redactedError{r.Redact(err.Error()), err}
}

type redactedError struct {
	text  string
	cause error
}

func (e *redactedError) Error() string { return e.text }
func (e *redactedError) Unwrap() error { return e.cause }
