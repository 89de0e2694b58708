package credentials

import (
	"encoding/json"
	"maps"
	"slices"
)

// Value is the value of one field. The zero Value means that it is not set.
type Value struct {
	Text string
	List []string
	Map  map[string]string
	// Unknown stands for a value that a plan cannot tell yet, and that may turn out unset.
	Unknown bool
}

// IsZero reports whether the field is not known to be set.
func (v Value) IsZero() bool { return v.Text == "" && len(v.List) == 0 && len(v.Map) == 0 }

// Equal reports whether both values are known and the same.
func (v Value) Equal(other Value) bool {
	return !v.Unknown && !other.Unknown && v.Text == other.Text && slices.Equal(v.List, other.List) && maps.Equal(v.Map, other.Map)
}

// Values holds the fields of one Secret, by argument.
type Values map[string]Value

func (v Values) has(argument string) bool { return !v[argument].IsZero() }

// lacks is not the opposite of has: for an unknown value both are false.
func (v Values) lacks(argument string) bool { return !v.has(argument) && !v[argument].Unknown }

func (v Values) text(argument string) string { return v[argument].Text }

// WithDefaults returns values as they are written to the Secret of that name.
func (k *Kind) WithDefaults(name string, values Values) Values {
	result := Values{}
	maps.Copy(result, values)
	for _, f := range k.Fields {
		if f.Type != JSON {
			continue
		}
		if parsed := parseJSON(values.text(f.Argument)); parsed != nil {
			text, _ := json.Marshal(parsed) // It was JSON.
			result[f.Argument] = Value{Text: string(text)}
		}
	}
	switch {
	case k == Cluster && values.lacks(ClusterName):
		result[ClusterName] = Value{Text: name}
	case k == Repository && values.lacks(argRepositoryName) && values.text("type") == "helm":
		result[argRepositoryName] = Value{Text: name}
	}
	return result
}

func (k *Kind) same(a, b Values) bool {
	return !slices.ContainsFunc(k.Fields, func(f Field) bool { return !a[f.Argument].Equal(b[f.Argument]) })
}

// hasDefault reports whether WithDefaults can fill in the argument.
func hasDefault(argument string) bool {
	return argument == ClusterName || argument == argRepositoryName
}
