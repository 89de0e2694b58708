package values

import (
	"fmt"

	"github.com/slipway-cd/slipway/internal/data/yamltext"
)

// Size measures values, with their aliases expanded.
type Size struct {
	// Bytes counts the keys and strings, and one for each value. That is less than their JSON takes.
	Bytes int
	// Entries counts the entries of maps and lists.
	Entries int
	depth   int
}

// Add adds the size of v.
func (s *Size) Add(v any) { s.add(v, 1) }

func (s *Size) add(v any, depth int) {
	s.Bytes++
	switch v := v.(type) {
	case []any:
		s.Entries, s.depth = s.Entries+len(v), max(s.depth, depth)
		for _, item := range v {
			s.add(item, depth+1)
		}
	case map[string]any:
		s.Entries, s.depth = s.Entries+len(v), max(s.depth, depth)
		for key, item := range v {
			s.Bytes += len(key)
			s.add(item, depth+1)
		}
	case string:
		s.Bytes += len(v)
	}
}

// AddValues adds one of the documents that make up a release's values. It fails
// once they together pass the limits on one text.
func (s *Size) AddValues(doc map[string]any) error {
	s.Add(doc)
	if err := s.Check(); err != nil {
		return &yamltext.Error{Err: fmt.Errorf("with the values before it and its aliases expanded, %w", err)}
	}
	return nil
}

// Check returns an error if the size passes a limit of package yamltext.
func (s *Size) Check() error {
	switch {
	case s.Bytes > yamltext.MaxBytes:
		return yamltext.ErrTooLarge
	case s.Entries > yamltext.MaxEntries:
		return yamltext.ErrTooMany
	case s.depth > yamltext.MaxDepth:
		return yamltext.ErrTooDeep
	}
	return nil
}

// CheckLimits applies the limits on a text's size and depth to a value that did not come from text.
func CheckLimits(v any) error {
	var size Size
	size.Add(v)
	return size.Check()
}
