package schema

import (
	"errors"
	"strings"

	"github.com/gobwas/glob"
	"github.com/robfig/cron/v3"
)

// GlobMatches matches one of a project's patterns. A malformed one matches
// nothing: the library compiles some of those, such as "a{", and then panics on them.
func GlobMatches(pattern, value string, separators ...rune) (matched bool) {
	defer func() { _ = recover() }()
	compiled, err := glob.Compile(pattern, separators...)
	return err == nil && compiled.Match(value)
}

// ParseSchedule reads the schedule of a sync window.
func ParseSchedule(text string) (cron.Schedule, error) {
	// The parser panics on a time zone prefix that nothing follows.
	if !strings.Contains(text, " ") {
		return nil, errors.New("a schedule has five fields")
	}
	return cron.NewParser(cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow).Parse(text)
}
