// Package valuestest generates JSON-shaped values for property tests.
//
// Importing it fixes rapid's seed, so that a run is repeatable. To explore
// further, pass -rapid.seed=0 for a random seed, and -rapid.checks.
package valuestest

import (
	"flag"

	"pgregory.net/rapid"
)

func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// Awkward lists strings that YAML, Helm or a template could take for something else.
var Awkward = []string{
	"", " ", "true", "True", "on", "off", "y", "N", "null", "~", "0123", "0x1F", "0o17", "0b11", "1e5", "1_000", "1.0", ".5", "-1", "+1",
	"12345678901234567", ".inf", ".NaN", "12:30:45", "2024-01-02", "2024-01-02T03:04:05Z", "<<", "=", "a.b", "a,b", "a: b", "a:", "a #b", "#a",
	"$x", "${x}", "{{ x }}", "{}", "[]", "- a", "? a", "*a", "&a", "!a", "|", ">", "%a", "@a", "`a`", `"a"`, "'a'", `a\b`, "---", "...",
	"größe", "日本語", "🚀", "a\nb", "a\nb\n", "a\n\n", "\na", " a\nb", "a \nb", "a\n b", "a\n---\nb\n", "a\n#b", "a\r\nb", "\ta\nb", "\n", "a\x00b", "\x1b[0m",
	"\u0085", "a\u2028b", "\ufeffa", "a\n\ufeffb", "a\u00a0",
}

// Text generates awkward strings and arbitrary ones.
func Text() *rapid.Generator[string] {
	return rapid.OneOf(rapid.SampledFrom(Awkward), rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("ab1 \n\t:#-"))))
}

// Value generates any value with at most depth levels of maps and lists.
func Value(depth int) *rapid.Generator[any] {
	choices := []*rapid.Generator[any]{
		rapid.Just[any](nil), rapid.Bool().AsAny(), rapid.Int64().AsAny(), rapid.Float64().AsAny(), Text().AsAny(),
	}
	if depth > 0 {
		choices = append([]*rapid.Generator[any]{Map(depth).AsAny(), rapid.SliceOfN(Value(depth-1), 0, 3).AsAny()}, choices...)
	}
	return rapid.OneOf(choices...)
}

// Map generates a map. Most keys come from a few, so that two maps overlap.
func Map(depth int) *rapid.Generator[map[string]any] {
	few := rapid.SampledFrom([]string{"a", "b", "c"})
	return rapid.MapOfN(rapid.OneOf(few, few, few, Text()), Value(depth-1), 0, 4)
}
