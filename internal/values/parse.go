package values

import (
	"errors"
	"fmt"

	"github.com/slipway-cd/slipway/internal/yamltext"
)

// Parse reads a values file as Helm does: YAML 1.1, with several documents
// merged in order. Unlike Helm it keeps 64-bit integers exact. Any error is a
// [*yamltext.Error].
func Parse(text string) (map[string]any, error) {
	docs, err := yamltext.Read(text, yamltext.LastKeyWins)
	if err != nil {
		return nil, err
	}
	merged := map[string]any{}
	for _, doc := range docs {
		m, ok := doc.Value.(map[string]any)
		if !ok {
			return nil, &yamltext.Error{Line: doc.Root.Line, Err: notAMap(doc.Value)}
		}
		mergeInto(merged, m)
	}
	return merged, nil
}

func notAMap(v any) error {
	if _, ok := v.(string); ok {
		return errors.New("values must be a map of keys to values, not a string; if that is a file's name, give its content")
	}
	return fmt.Errorf("values must be a map of keys to values, not %s", TypeName(v))
}

// List returns the documents of a values list: nil, an object, a YAML string,
// or a list of those. Null elements are skipped.
//
// An [Unknown] inside an object stays in its document. If the list or a whole
// element is unknown, and nothing else is wrong, the error is [ErrUnknown].
func List(v any) ([]map[string]any, error) {
	list, isList := v.([]any)
	if !isList {
		list = []any{v}
	}
	var docs []map[string]any
	var unknown error
	for i, element := range list {
		if element == nil {
			continue
		}
		doc, err := document(element)
		if err != nil && isList {
			err = fmt.Errorf("element %d: %w", i, err)
		}
		switch {
		case errors.Is(err, ErrUnknown):
			unknown = err
		case err != nil:
			return nil, err
		}
		docs = append(docs, doc)
	}
	if unknown != nil {
		return nil, unknown
	}
	return docs, nil
}

func document(element any) (map[string]any, error) {
	switch element := element.(type) {
	case Unknown:
		return nil, ErrUnknown
	case string:
		return Parse(element)
	case map[string]any:
		if err := CheckLimits(element); err != nil {
			return nil, err
		}
		return CloneMap(element), nil
	}
	return nil, fmt.Errorf("values must be an object or a YAML string, not %s", TypeName(element))
}

// CheckLimits holds a value that did not come from text to the size and depth that text may have.
func CheckLimits(v any) error {
	budget := yamltext.MaxBytes
	return spend(v, 0, &budget)
}

func spend(v any, depth int, budget *int) error {
	var children []any
	switch v := v.(type) {
	case []any:
		children = v
		depth++
	case map[string]any:
		for key, item := range v {
			*budget -= len(key)
			children = append(children, item)
		}
		depth++
	case string:
		*budget -= len(v)
	}
	if *budget--; *budget < 0 {
		return yamltext.ErrTooLarge
	}
	if depth > yamltext.MaxDepth {
		return yamltext.ErrTooDeep
	}
	for _, child := range children {
		if err := spend(child, depth, budget); err != nil {
			return err
		}
	}
	return nil
}
