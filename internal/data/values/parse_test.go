package values_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/data/yamltext"
)

type object = map[string]any

func parse(t *testing.T, text string) object {
	t.Helper()
	m, err := values.Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return m
}

func TestParseReadsAsHelmDoes(t *testing.T) {
	for name, text := range map[string]string{
		"nothing":             "",
		"only comments":       "# a\n\n# b",
		"null":                "null\n",
		"a byte order mark":   "\ufeffa: 1\n",
		"joined marked files": "\ufeffa: 1\n---\n\ufeffb: 2\n",
		"CRLF":                "a: |\r\n  x\r\n  y\r\nb: 2\r\n",
		"several documents":   "---\na: {x: 1, z: [1]}\n--- # two\n---\na: {w: 2, z: [2]}\nb: null\n...\n",
		"anchors":             "a: &a {x: 1}\nb: *a\nc: [*a]\n",
		"merge keys":          "a: &a {x: 1, z: 1}\nb: &b {x: 2, w: 2}\nc:\n  z: 0\n  <<: [*a, *b]\n  w: 3\n'<<': kept\n",
		"a repeated key":      "a: {x: 1}\na: {z: 2}\n",
		"YAML 1.1 booleans":   "a: [yes, No, on, OFF, y, n, 'yes', !!str on, !!bool yes, tRue]\n",
		"numbers":             "a: [0123, 089, 0x1F, 0o17, 0b11, -0b11, 1_000, 1e5, 1.0, .5, -0, +1, 12:30, 1.2.3, 18446744073709551615, !!float 1, !!int '3']\n",
		"dates":               "a: [2024-01-02, 2024-01-02T03:04:05Z, 2024-1-2 3:04:05]\n",
		"keys of other types": "1: a\non: b\n1.5: c\n0x10: d\n2024-01-02: e\n",
		"tags":                "a: !custom 1\nb: !!binary aGk=\nc: !!null ''\nd: !custom {x: 1}\ne: <<\n",
		"JSON":                "{\n\t\"a\": [1, 2.5, null, \"\\u00e9 \\\\/\"],\n\t\"b\": {}\n}",
	} {
		t.Run(name, func(t *testing.T) {
			want, err := loader.LoadValues(strings.NewReader(text))
			if err != nil {
				t.Fatal(err)
			}
			if got := parse(t, text); !values.Equal(got, want) {
				t.Errorf("got %v, Helm reads %v", got, want)
			}
		})
	}
}

func TestParseKeepsIntegersExact(t *testing.T) {
	want := object{"a": int64(12345678901234567), "b": int64(-9223372036854775808), "c": 1.5}
	if got := parse(t, "a: 12345678901234567\nb: -9223372036854775808\nc: 1.5"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestParseNamesTheLineAndQuotesNothing(t *testing.T) {
	for text, want := range map[string]string{
		"hunter2":                              "line 1: values must be a map",
		"a: 1\n---\n- hunter2\n":               "line 3: values must be a map of keys to values, not a list",
		"a: 1\nb: *hunter2\n":                  "line 2: an alias names no anchor",
		"a: 1\nb: !!int hunter2\n":             "line 2: the value does not fit its tag",
		"a: 1\nb: {{ hunter2 }}\n":             "line 2: a key is a map",
		"a: 1\nb: hunter2: x\n":                "line 2: not valid YAML: mapping values are not allowed",
		"```yaml\na: hunter2\n```\n":           "line 1: a Markdown fence",
		"a:\u00a0hunter2\nb: 1\n":              "line 1: holds a no-break space",
		"{\n  // hunter2\n  \"a\": 1\n}":       "line 2: // starts no comment",
		"// hunter2\n{\n  \"a\": 1\n}":         "line 1: // starts no comment",
		"a: 1\nb: @hunter2\n":                  "line 2: not valid YAML",
		"a: 1\nb: \"hunter2\n":                 "line 2: not valid YAML",
		"a: 1\nb: [hunter2\n":                  "line 2: not valid YAML",
		"a:\n\tb: hunter2\n":                   "line 2: indented with a tab",
		"a:\n  b: 1\n\n\tc: hunter2\n":         "line 4: indented with a tab",
		"a: 1\nb: hunter2\x1b\n":               "line 2: holds a control character",
		"a: 1\nb: hunter2\xe9\n":               "line 2: is not UTF-8",
		"a: &hunter2\n  b: *hunter2\n":         "line 2: an anchor contains an alias of itself",
		"a: &hunter2\n  <<: *hunter2\n":        "line 2: an anchor contains an alias of itself",
		"a:\n  <<: hunter2\n":                  "line 2: << takes a map",
		"a: hunter2\nb: .inf\n":                "line 2: the number is not finite",
		"a: hunter2\nb: !!binary /w==\n":       "line 2: the !!binary value is not text",
		"\xff\xfea\x00:\x00 \x00\x00\xd8x\x00": "line 1: is not UTF-8 text, or UTF-16",
	} {
		_, err := values.Parse(text)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("Parse(%q) = %v, want %q and no value", text, err, want)
		}
	}
}

func nested(levels int) object {
	m := object{"a": int64(1)}
	for range levels - 1 {
		m = object{"a": m}
	}
	return m
}

func TestLimits(t *testing.T) {
	flow := func(levels int) string { return strings.Repeat("{a: ", levels) + "1" + strings.Repeat("}", levels) }
	bomb := "a0: &a0 [x, x]\n"
	for i := 1; i < 40; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
	}
	for name, c := range map[string]struct {
		element any
		want    error
	}{
		"text of 8 MiB":             {`{"a":"` + strings.Repeat("x", 8<<20-8) + `"}`, nil},
		"text over 8 MiB":           {"a: " + strings.Repeat("x", 8<<20-2), yamltext.ErrTooLarge},
		"an object over 8 MiB":      {object{"a": strings.Repeat("x", 8<<20)}, yamltext.ErrTooLarge},
		"text 100 deep":             {flow(100), nil},
		"text 101 deep":             {flow(101), yamltext.ErrTooDeep},
		"text 100000 deep":          {flow(100000), yamltext.ErrTooDeep},
		"JSON 100000 deep":          {strings.Repeat("[", 100000) + strings.Repeat("]", 100000), yamltext.ErrTooDeep},
		"an object 100 deep":        {nested(100), nil},
		"an object 101 deep":        {nested(101), yamltext.ErrTooDeep},
		"text of many entries":      {"a: [" + strings.Repeat("{a},", 250_000) + "]", yamltext.ErrTooMany},
		"text of many comments":     {strings.Repeat("#\n\n", 500_001), yamltext.ErrTooMany},
		"text of many directives":   {strings.Repeat("%TAG !a! b\n", 1000), yamltext.ErrTooMany},
		"an object of many entries": {object{"a": make([]any, 500_000)}, yamltext.ErrTooMany},
		"elements that add up":      {[]any{object{"a": make([]any, 300_000)}, object{"b": make([]any, 300_000)}}, yamltext.ErrTooMany},
		"101 deep by an alias":      {"a: &a " + strings.Repeat("[", 99) + strings.Repeat("]", 99) + "\nb: [*a]", yamltext.ErrTooDeep},
		"an alias bomb":             {bomb, yamltext.ErrAliasBomb},
		"aliases of a long text":    {"a: &a " + strings.Repeat("x", 1<<14) + "\nb: [" + strings.Repeat("*a,", 513) + "]", yamltext.ErrAliasBomb},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := values.List(c.element); !errors.Is(err, c.want) {
				t.Errorf("got %v, want %v", err, c.want)
			}
		})
	}
}

func TestList(t *testing.T) {
	a, unknown := object{"a": int64(1)}, values.Unknown{}
	for name, c := range map[string]struct {
		list any
		want []object
		err  string
	}{
		"null":                       {},
		"one object":                 {list: a, want: []object{a}},
		"one string":                 {list: "a: 1", want: []object{a}},
		"a mixed list":               {list: []any{nil, "a: 1", a, ""}, want: []object{a, a, {}}},
		"an unknown leaf":            {list: object{"a": unknown}, want: []object{{"a": unknown}}},
		"an unknown element":         {list: []any{a, unknown}, err: "element 1: not known yet"},
		"a fault after an unknown":   {list: []any{unknown, true}, err: "element 1: values must be an object or a YAML string, not a boolean"},
		"a list in the list":         {list: []any{[]any{a}}, err: "element 0: values must be an object or a YAML string, not a list"},
		"a file's name for its text": {list: []any{nil, "values.yaml"}, err: "element 1: line 1: values must be a map"},
	} {
		got, err := values.List(c.list)
		if !reflect.DeepEqual(got, c.want) || (err == nil) != (c.err == "") || err != nil && !strings.HasPrefix(err.Error(), c.err) {
			t.Errorf("%s: got %v, %v; want %v, %q", name, got, err, c.want, c.err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a: 1", "a: &a {b: [on, 1e5]}\nc: {<<: *a}", `{"a": "\ud83d\ude80"}`, "a: |\n  x\n---\nb:"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := values.Parse(text)
		if err != nil {
			return
		}
		encoded, err := values.Encode(m)
		if err != nil {
			t.Fatal(err)
		}
		if again := parse(t, encoded); !values.Equal(m, again) {
			t.Errorf("%v became %v", m, again)
		}
	})
}
