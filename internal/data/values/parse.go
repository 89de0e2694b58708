package values

import (
	"errors"
	"fmt"

	"github.com/slipway-cd/slipway/internal/data/yamltext"
)

// Parse reads a values file as Helm does: YAML 1.1, with several documents
// merged in order. Unlike Helm it keeps 64-bit integers exact. Any error is a
// [*yamltext.Error].
func Parse(text string) (map[string]any, error) {
	docs, err := documentsIn(text)
	if err != nil {
		return nil, err
	}
	return Merge(docs...), nil
}

// CheckText returns the error that [Parse] would, without the cost of expanding aliases.
func CheckText(text string) error {
	_, err := documentsIn(text)
	return err
}

func documentsIn(text string) ([]map[string]any, error) {
	docs, err := yamltext.Read(text, yamltext.LastKeyWins)
	found := make([]map[string]any, len(docs))
	for i, doc := range docs {
		var ok bool
		if found[i], ok = doc.Value.(map[string]any); !ok {
			return nil, &yamltext.Error{Line: doc.Place.Line, Err: notAMap(doc.Value)}
		}
	}
	return found, err
}

func notAMap(v any) error {
	if _, ok := v.(string); ok {
		return errors.New("values must be a map of keys to values, not a string; if that is a file's name, give its content")
	}
	return fmt.Errorf("values must be a map of keys to values, not %s", TypeName(v))
}

// List returns the documents of a values list: nil, an object, a YAML string,
// or a list of those. Null elements are skipped. The limits on one text hold for all together.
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
	var total Size
	for i, element := range list {
		if element == nil {
			continue
		}
		doc, err := documentOf(element)
		if err == nil {
			err = total.AddValues(doc)
		}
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

// documentOf reads one element of a values list.
func documentOf(element any) (map[string]any, error) {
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
