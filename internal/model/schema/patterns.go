package schema

import (
	"errors"
	"strings"
	"sync"

	"github.com/gobwas/glob"
	"github.com/robfig/cron/v3"
)

// pattern is one of a project's patterns, where a leading ! negates.
type pattern struct {
	text    string
	negated bool
	// glob is nil if the text after any ! is to be matched letter for letter.
	glob func(value string) bool
}

func compile(text string, separators ...rune) pattern {
	rest, negated := strings.CutPrefix(text, "!")
	p := pattern{text: text, negated: negated}
	if text == "*" {
		p.glob = func(string) bool { return true }
	} else if glob.QuoteMeta(rest) != rest {
		p.glob = compileGlob(rest, separators...)
	}
	return p
}

// exact reports whether the pattern matches only its own text.
func (p pattern) exact() bool { return p.glob == nil && !p.negated }

func (p pattern) matches(value string) bool {
	if p.glob == nil {
		return (strings.TrimPrefix(p.text, "!") == value) != p.negated
	}
	return p.glob(value) != p.negated
}

// GlobMatches matches one of a project's patterns, where ! has no meaning.
func GlobMatches(pattern, value string) bool { return compileGlob(pattern)(value) }

// compileGlob lets a malformed pattern match nothing: the library compiles some of those, such as "a{", and then panics on them.
func compileGlob(pattern string, separators ...rune) func(value string) bool {
	compiled := sync.OnceValues(func() (glob.Glob, error) { return glob.Compile(pattern, separators...) })
	return func(value string) (matched bool) {
		defer func() { _ = recover() }()
		matcher, err := compiled()
		return err == nil && matcher.Match(value)
	}
}

// ParseSchedule reads the schedule of a sync window.
func ParseSchedule(text string) (cron.Schedule, error) {
	// The parser panics on a time zone prefix that nothing follows.
	if !strings.Contains(text, " ") {
		return nil, errors.New("a schedule has five fields")
	}
	return cron.NewParser(cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow).Parse(text)
}
