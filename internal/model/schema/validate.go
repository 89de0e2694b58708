package schema

import (
	"errors"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

const (
	// MaxBytes is the size of the largest object that the API server accepts.
	MaxBytes = 3 << 20
	// maxFindings is how many faults, and how many warnings, are reported for one spec.
	maxFindings = 1000
)

// ErrTooLarge is the fault of an object over [MaxBytes].
var ErrTooLarge = errors.New("larger than the 3 MiB that the API server accepts; move inline values to a file in the repository")

// Finding is a fault in a spec, or with Warning something that Argo CD accepts
// but that is unlikely to do what was meant. Its message quotes no value.
type Finding struct {
	Path    fieldpath.Path // below spec
	Message string
	Warning bool
	// Unknown says that the table lacks the field, so [Installed.Check] has the last word.
	// Until then it is a fault if it resembles a known field or the API server would let it in, and otherwise a warning.
	Unknown bool
}

// String gives the path from the object's root, and the message.
func (f Finding) String() string {
	return fieldpath.Keys("spec").Join(f.Path).String() + ": " + f.Message
}

// Validate checks a spec against the field table and against the rules that
// argocd-server or the controller would enforce. Parts that are [values.Unknown]
// pass, and so do fields at or below allowUnknown that the table lacks. The
// object's name is empty if it is not known yet.
func Validate(kind Kind, name string, spec map[string]any, allowUnknown []fieldpath.Path) []Finding {
	c := checker{allowUnknown: allowUnknown}
	root := field{value: spec}
	var size values.Size
	size.Add(spec)
	err := size.Check()
	if size.Bytes > MaxBytes {
		err = ErrTooLarge
	}
	if err != nil {
		c.fail(root, "%v", err)
		return c.findings
	}
	if c.checkType(kind.spec(), root); c.faults > maxFindings {
		return c.findings
	}
	c.typeFaults = c.findings
	switch kind {
	case Application:
		c.checkApplication(name, root)
	case AppProject:
		c.checkProject(name, root)
	case ApplicationSet:
		c.checkApplicationSet(root)
	}
	return c.findings
}

// CheckTypes is the part of [Validate] that needs only the field table: types, and unknown or missing fields.
func CheckTypes(kind Kind, spec map[string]any) []Finding {
	var c checker
	c.checkType(kind.spec(), field{value: spec})
	return c.findings
}

// Truncate returns at most n findings. If that leaves some out, faults go before warnings and the last says so.
func Truncate(findings []Finding, n int) []Finding {
	if len(findings) <= n {
		return findings
	}
	faults := slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return f.Warning })
	warnings := slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return !f.Warning })
	kept := slices.Concat(faults, warnings)[:n]
	kept[n-1].Message += fmt.Sprintf(". At least %d more are not shown", len(findings)-n)
	return kept
}

type checker struct {
	allowUnknown []fieldpath.Path
	findings     []Finding
	// typeFaults are the findings of the check against the field table, once that is done.
	typeFaults       []Finding
	faults, warnings int
	// lenient turns faults into warnings, but for unknown fields.
	lenient bool
	// generator is what the installed CRD says of a set's outermost generators.
	generator Installed
}

func (c *checker) fail(f field, format string, args ...any) { c.add(f, c.lenient, format, args...) }
func (c *checker) warn(f field, format string, args ...any) { c.add(f, true, format, args...) }

// failUnknown reports what the table cannot judge. Each counts as a fault, and the one that ends the check is a plain one.
func (c *checker) failUnknown(f field, warning bool, format string, args ...any) {
	before := len(c.findings)
	if c.add(f, false, format, args...); len(c.findings) > before && c.faults <= maxFindings {
		c.findings[before].Unknown, c.findings[before].Warning = true, warning
	}
}

func (c *checker) add(f field, warning bool, format string, args ...any) {
	count := &c.faults
	if warning {
		count = &c.warnings
	}
	// A rule has nothing to add about a field that is missing or of the wrong type.
	if *count > maxFindings || slices.ContainsFunc(c.typeFaults, func(s Finding) bool { return s.Path.Covers(f.path) }) {
		return
	}
	message := fmt.Sprintf(format, args...)
	if *count++; *count > maxFindings {
		message += fmt.Sprintf(". With %d before this one, no more are shown", maxFindings)
	}
	c.findings = append(c.findings, Finding{Path: f.path, Message: message, Warning: warning})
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
	suggested := map[string]bool{}
	for _, name := range f.keys() {
		if c.faults > maxFindings {
			return
		}
		child := f.get(name)
		if childType, ok := t.fields()[name]; ok {
			c.checkType(childType, child)
		} else if child.value != nil && !child.path.CoveredBy(c.allowUnknown) {
			meant := suggest(t.fields(), name)
			suggested[meant.nearest] = true
			standsIn := slices.Contains(required[t], meant.nearest) && f.get(meant.nearest).value == nil
			if standsIn || isSlip(name, meant.nearest) {
				c.add(child, false, "unknown field; %s", meant.hint)
			} else {
				c.failUnknown(child, meant.vague && !isNested(child.path), "unknown field; %s", meant.hint)
			}
		}
	}
	// Argo CD requires git there only for want of another kind of source, which a later release may add.
	if t == "SourceIntegrity" && slices.ContainsFunc(f.keys(), func(name string) bool { return f.get(name).value != nil }) {
		return
	}
	for _, name := range required[t] {
		if child := f.get(name); child.value == nil && !suggested[name] {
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
