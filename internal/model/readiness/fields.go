package readiness

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// CheckField reports what is wrong with one entry of Criteria.Fields.
func CheckField(path, wanted string) error {
	if _, err := fieldpath.Parse(path); err != nil {
		return err
	}
	_, err := matcher(wanted)
	return err
}

// ReadsHistory reports whether one of the Fields may be in status.history.
func (c Criteria) ReadsHistory() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(c.Fields)), func(path string) bool { return strings.Contains(path, "history") })
}

// matcher reads a wanted value: "*" for any, "/.../" for a regular
// expression, and otherwise the exact text.
func matcher(wanted string) (func(string) bool, error) {
	switch {
	case wanted == "*":
		return func(string) bool { return true }, nil
	case len(wanted) > 2 && strings.HasPrefix(wanted, "/") && strings.HasSuffix(wanted, "/"):
		pattern, err := regexp.Compile(wanted[1 : len(wanted)-1])
		if err != nil {
			return nil, fmt.Errorf("a value between slashes is a regular expression: %w", err)
		}
		return pattern.MatchString, nil
	}
	return func(value string) bool { return value == wanted }, nil
}

// mismatch describes the first field that is not as wanted, or is empty. A
// path with a wildcard needs at least one value, and all of them to match.
func (a *App) mismatch(fields map[string]string) string {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		wanted := fields[name]
		if err := CheckField(name, wanted); err != nil {
			return err.Error()
		}
		path, _ := fieldpath.Parse(name)
		matches, _ := matcher(wanted)
		found := path.Get(a.raw)
		if len(found) == 0 {
			return fmt.Sprintf("%s is not set; waiting for %q", name, wanted)
		}
		for _, value := range found {
			if actual := fmt.Sprint(value); !matches(actual) {
				return fmt.Sprintf("%s is %q; waiting for %q", name, a.Redact(actual), wanted)
			}
		}
	}
	return ""
}
