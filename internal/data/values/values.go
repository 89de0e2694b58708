// Package values reads, merges, compares and writes values by Helm's rules. It
// knows nothing of Argo CD's specs.
//
// A value is JSON-shaped: nil, bool, string, int64, float64, []any or
// map[string]any, with [Unknown] standing in for what Terraform has yet to
// compute. No function changes its arguments, and no error quotes a value,
// because values hold secrets.
package values

import (
	"errors"
	"maps"
	"slices"
)

// Unknown stands, at any depth, for a Terraform value that is not known yet.
type Unknown struct{}

// ErrUnknown is the cause of an error about an [Unknown] where a value is needed.
var ErrUnknown = errors.New("not known yet")

// HasUnknown reports whether v is or contains an [Unknown].
func HasUnknown(v any) bool {
	switch v := v.(type) {
	case Unknown:
		return true
	case []any:
		return slices.ContainsFunc(v, HasUnknown)
	case map[string]any:
		for _, item := range v {
			if HasUnknown(item) {
				return true
			}
		}
	}
	return false
}

// Clone returns a copy of v that shares no map or list with it.
func Clone(v any) any {
	switch v := v.(type) {
	case []any:
		out := slices.Clone(v)
		for i, item := range out {
			out[i] = Clone(item)
		}
		return out
	case map[string]any:
		if v == nil {
			return v
		}
		return CloneMap(v)
	}
	return v
}

// CloneMap is [Clone] for a map. The result is never nil.
func CloneMap(m map[string]any) map[string]any {
	out := make(map[string]any, len(m))
	for key, item := range m {
		out[key] = Clone(item)
	}
	return out
}

// Equal reports whether a and b are the same value. Two integers are compared
// exactly, and an integer with a float as floats, since Helm hands back every
// number as one. An [Unknown] equals only another.
func Equal(a, b any) bool {
	a, b = widen(a), widen(b)
	switch a := a.(type) {
	case map[string]any:
		b, ok := b.(map[string]any)
		return ok && maps.EqualFunc(a, b, Equal)
	case []any:
		b, ok := b.([]any)
		return ok && slices.EqualFunc(a, b, Equal)
	case int64:
		return b == any(a) || b == any(float64(a))
	case float64:
		if b, ok := b.(int64); ok {
			return a == float64(b)
		}
		return b == any(a)
	case nil, bool, string, Unknown:
		return a == b
	}
	return false
}

// widen turns an int into an int64, so that Go code may write a plain constant as a value.
func widen(v any) any {
	if n, ok := v.(int); ok {
		return int64(n)
	}
	return v
}

// TypeName names the type of v for a message, with its article: "a list".
func TypeName(v any) string {
	switch v.(type) {
	case nil:
		return "null"
	case bool:
		return "a boolean"
	case string:
		return "a string"
	case int, int64, float64:
		return "a number"
	case []any:
		return "a list"
	case map[string]any:
		return "a map"
	case Unknown:
		return "a value that is not known yet"
	}
	return "a value of an unsupported type"
}
