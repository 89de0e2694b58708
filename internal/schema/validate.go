package schema

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agext/levenshtein"

	"github.com/slipway-cd/slipway/internal/fieldpath"
	"github.com/slipway-cd/slipway/internal/values"
)

// Finding is a fault in a spec, or with Warning something that Argo CD accepts
// but that is unlikely to do what was meant. Its message quotes no value.
type Finding struct {
	Path    fieldpath.Path // below spec
	Message string
	Warning bool
}

// String gives the path from the object's root, and the message.
func (f Finding) String() string {
	return fieldpath.Keys("spec").Join(f.Path).String() + ": " + f.Message
}

// ValidateNamed checks a spec against the field table and against the rules that
// argocd-server or the controller would enforce. Parts that are [values.Unknown]
// pass, and so do fields at or below allowUnknown that the table lacks. The
// object's name is empty if it is not known yet.
func ValidateNamed(kind Kind, name string, spec map[string]any, allowUnknown []fieldpath.Path) []Finding {
	c := checker{allowUnknown: allowUnknown}
	root := field{value: spec}
	if err := values.CheckLimits(spec); err != nil {
		c.fail(root, "%v", err)
		return c.findings
	}
	c.checkType(kind.spec(), root)
	structural := slices.Clone(c.findings)
	c.findings = nil
	switch kind {
	case Application:
		c.checkApplication(name, root)
	case AppProject:
		c.checkProject(name, root)
	case ApplicationSet:
		c.checkApplicationSet(root)
	}
	// A rule has nothing to add about a field that is missing or of the wrong type.
	rules := slices.DeleteFunc(c.findings, func(rule Finding) bool {
		return slices.ContainsFunc(structural, func(f Finding) bool { return f.Path.Covers(rule.Path) })
	})
	return append(structural, rules...)
}

type checker struct {
	allowUnknown []fieldpath.Path
	findings     []Finding
}

func (c *checker) fail(f field, format string, args ...any) {
	c.findings = append(c.findings, Finding{Path: f.path, Message: fmt.Sprintf(format, args...)})
}

func (c *checker) warn(f field, format string, args ...any) {
	c.findings = append(c.findings, Finding{Path: f.path, Message: fmt.Sprintf(format, args...), Warning: true})
}

func (c *checker) checkType(t fieldType, f field) {
	if f.value == nil || f.unknown() || t == typeAny {
		return
	}
	if want, ok := accepts(t, f.value); !ok {
		c.fail(f, "must be %s, not %s%s", want, values.TypeName(f.value), typeHint(t, f.value))
		return
	}
	if element, ok := t.listOf(); ok {
		for _, item := range f.items() {
			c.checkType(element, item)
		}
	} else if element, ok := t.mapOf(); ok {
		for _, key := range f.keys() {
			c.checkType(element, f.get(key))
		}
	} else if t.fields() != nil {
		c.checkStruct(t, f)
	}
}

func (c *checker) checkStruct(t fieldType, f field) {
	var suggested []string
	for _, name := range f.keys() {
		child := f.get(name)
		if childType, ok := t.fields()[name]; ok {
			c.checkType(childType, child)
		} else if child.value != nil && !patcher(c.allowUnknown).covers(child.path) {
			nearest, hint := suggest(t, name)
			suggested = append(suggested, nearest)
			c.fail(child, "unknown field; %s", hint)
		}
	}
	for _, name := range required[t] {
		if child := f.get(name); child.value == nil && !slices.Contains(suggested, name) {
			c.fail(child, "required field is missing%s", requiredHints[name])
		}
	}
}

var requiredHints = map[string]string{
	"group": `; for Kubernetes' core group write ""`,
}

func accepts(t fieldType, v any) (want string, ok bool) {
	_, isString := v.(string)
	switch t {
	case typeString:
		return "a string", isString
	case typeBoolean:
		_, ok = v.(bool)
		return "true or false", ok
	case typeInteger:
		return "a whole number", isInteger(v)
	case typeIntOrString:
		return "a whole number or a string", isString || isInteger(v)
	}
	if _, isList := t.listOf(); isList {
		_, ok = v.([]any)
		return "a list", ok
	}
	_, ok = v.(map[string]any)
	return "a map", ok
}

func typeHint(t fieldType, v any) string {
	switch v.(type) {
	case bool, int64, float64:
		if t == typeString {
			return "; put it in quotes"
		}
	case string:
		if t == typeBoolean || t == typeInteger {
			return "; write it without quotes"
		}
	}
	return ""
}

// suggest finds what an unknown field of t was meant to be: a field spelt
// nearly alike, or one of that name a level down. Failing both it lists the fields.
func suggest(t fieldType, name string) (nearest, hint string) {
	fold := func(s string) string { return strings.ToLower(strings.NewReplacer("_", "", "-", "").Replace(s)) }
	folded := fold(name[:min(len(name), 64)])
	distance := func(candidate string) int { return levenshtein.Distance(folded, fold(candidate), nil) }
	names := slices.Sorted(maps.Keys(t.fields()))
	nearest = slices.MinFunc(names, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	var parents []string
	for _, parent := range names {
		if _, ok := t.fields()[parent].fields()[name]; ok {
			parents = append(parents, parent)
		}
	}
	switch {
	case len(parents) > 0 && distance(nearest) > 1:
		return "", "it belongs under " + strings.Join(parents, " or ")
	case distance(nearest) <= max(2, len(folded)/3):
		return nearest, fmt.Sprintf("did you mean %q?", nearest)
	}
	return "", "the fields here are " + strings.Join(names, ", ")
}
