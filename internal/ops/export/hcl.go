package export

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// inlineWidth is the longest list or object that stays on one line.
const inlineWidth = 60

// expression is HCL that is written as it is.
type expression string

// template is text with expressions in it. Its parts are strings and expressions.
type template []any

// argument is one line of a block. It is left out if its value is nil.
type argument struct {
	name  string
	value any
}

func writeBlock(to *strings.Builder, header string, arguments ...argument) {
	fmt.Fprintf(to, "%s {\n", header)
	for _, a := range arguments {
		if a.value != nil {
			fmt.Fprintf(to, "%s = %s\n", a.name, encode(a.value, 1))
		}
	}
	to.WriteString("}\n\n")
}

// encode spells a JSON-shaped value. Indentation is left to hclwrite.Format, but for heredocs.
func encode(value any, depth int) string {
	switch value := value.(type) {
	case nil:
		return "null"
	case expression:
		return string(value)
	case string:
		return encode(template{value}, depth)
	case template:
		return value.encode(depth)
	case float64:
		return strconv.FormatFloat(value, 'g', -1, 64)
	case []any:
		elements := make([]string, len(value))
		for i, element := range value {
			// A heredoc cannot be followed by a comma.
			if text, ok := element.(string); ok {
				element = expression(quote(text))
			}
			elements[i] = encode(element, depth+1)
		}
		return enclose("[", elements, ",\n", "]")
	case map[string]any:
		var entries []string
		for _, key := range slices.Sorted(maps.Keys(value)) {
			entries = append(entries, encodeKey(key)+" = "+encode(value[key], depth+1))
		}
		return enclose("{", entries, "\n", "}")
	}
	return fmt.Sprint(value)
}

func enclose(open string, parts []string, lineEnd, end string) string {
	if line := strings.Join(parts, ", "); len(line) <= inlineWidth && !strings.Contains(line, "\n") {
		return open + line + end
	}
	return open + "\n" + strings.Join(parts, lineEnd) + lineEnd + end
}

func encodeKey(key string) string {
	if hclsyntax.ValidIdentifier(key) && quote(key) == `"`+key+`"` && !slices.Contains([]string{"for", "null", "true", "false"}, key) {
		return key
	}
	return quote(key)
}

// quote also escapes template sequences and all that is not printable.
func quote(text string) string {
	// HCL does not read $$${ back as $${, so what precedes a sequence is spelt by number.
	quoted := string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes())
	for _, sign := range []struct{ text, number string }{{"$", `\u0024`}, {"%", `\u0025`}} {
		sequence := sign.text + sign.text + "{"
		if strings.Contains(quoted, sign.text+sequence) {
			quoted = strings.ReplaceAll(strings.ReplaceAll(quoted, sequence, sign.text+"{"), sign.text, sign.number)
		}
	}
	return quoted
}

// encode prefers a heredoc for several lines, if HCL would read that back exactly.
func (t template) encode(depth int) string {
	var quoted, raw strings.Builder
	for i, part := range t {
		text, isText := part.(string)
		if !isText {
			fmt.Fprintf(&quoted, "${%s}", part)
			fmt.Fprintf(&raw, "${%s}", part)
			continue
		}
		inner := quote(text)
		if inner = inner[1 : len(inner)-1]; i < len(t)-1 {
			trimmed := strings.TrimRight(inner, "$")
			inner = trimmed + strings.Repeat(`\u0024`, len(inner)-len(trimmed))
		}
		quoted.WriteString(inner)
		raw.WriteString(strings.NewReplacer("${", "$${", "%{", "%%{").Replace(text))
	}
	plain, lines := `"`+quoted.String()+`"`, raw.String()
	if !strings.Contains(strings.TrimSuffix(lines, "\n"), "\n") || strings.ContainsFunc(lines, func(r rune) bool { return r != '\n' && !strconv.IsPrint(r) }) {
		return plain
	}
	indent := strings.Repeat("  ", depth)
	heredoc := "<<-EOT\n"
	for line := range strings.Lines(lines) {
		if line != "\n" {
			line = indent + "  " + line
		}
		heredoc += line
	}
	if heredoc += indent + "EOT"; t.evaluate(heredoc).RawEquals(t.evaluate(plain)) {
		return heredoc
	}
	return plain
}

// evaluate returns the value of a spelling of t, with each variable standing for its own name. It is null for bad HCL.
func (t template) evaluate(source string) cty.Value {
	variables := map[string]cty.Value{}
	for _, part := range t {
		if reference, ok := part.(expression); ok {
			variables[strings.TrimPrefix(string(reference), "var.")] = cty.StringVal(string(reference))
		}
	}
	parsed, diags := hclsyntax.ParseExpression([]byte(source+"\n"), "", hcl.InitialPos)
	if diags.HasErrors() {
		return cty.NullVal(cty.String)
	}
	value, _ := parsed.Value(&hcl.EvalContext{Variables: map[string]cty.Value{"var": cty.ObjectVal(variables)}})
	return value
}

// labels hands out names that are valid in HCL, each once.
type labels map[string]bool

func (taken labels) take(wanted string) string {
	base := strings.Join(strings.FieldsFunc(strings.ToLower(wanted), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }), "_")
	if !hclsyntax.ValidIdentifier(base) {
		base = "_" + base
	}
	label := base
	for n := 2; taken[label]; n++ {
		label = fmt.Sprintf("%s_%d", base, n)
	}
	taken[label] = true
	return label
}

// object converts a map of text for encode. It is nil if that is empty.
func object(entries map[string]string) any {
	if len(entries) == 0 {
		return nil
	}
	converted := map[string]any{}
	for key, value := range entries {
		converted[key] = value
	}
	return converted
}

// list converts a list of text for encode. It is nil if that is empty.
func list(elements []string) any {
	if len(elements) == 0 {
		return nil
	}
	converted := make([]any, len(elements))
	for i, element := range elements {
		converted[i] = element
	}
	return converted
}

// withoutNil drops the entries that have no value, as writeBlock does with arguments.
func withoutNil(entries map[string]any) map[string]any {
	maps.DeleteFunc(entries, func(_ string, value any) bool { return value == nil })
	return entries
}

// unlessZero is nil for a value that an argument has by default.
func unlessZero[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}
