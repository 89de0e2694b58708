package fieldpath

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
)

func decode[T any](t *testing.T, text string) (v T) {
	t.Helper()
	if err := json.Unmarshal([]byte(strings.ReplaceAll(text, "'", `"`)), &v); err != nil {
		t.Fatal(err)
	}
	return v
}

func paths(t *testing.T, texts string) []Path {
	t.Helper()
	parsed, err := ParseAll(strings.Fields(texts))
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestParse(t *testing.T) {
	every := Path{{Kind: AnyStep}}
	for text, want := range map[string]Path{
		"status.health.status":          Keys("status", "health", "status"),
		"sources[*].helm":               Keys("sources").Join(every).Key("helm"),
		"a.*.b":                         Keys("a").Join(every).Key("b"),
		"*":                             every,
		"a[0][12]":                      Keys("a").Index(0).Index(12),
		`metadata.annotations["a.b/c"]`: Keys("metadata", "annotations", "a.b/c"),
		`['a.b']["\"]"]`:                Keys("a.b", `"]`),
		`a\.b.\*`:                       Keys("a.b", "*"),
		`a["*"].0`:                      Keys("a", "*", "0"),
	} {
		if got, err := Parse(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("Parse(%s) = %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestParseSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "empty",
		".a":                      "key is missing",
		"a..b":                    "key is missing",
		"a.":                      "key is missing",
		"a[":                      "brackets hold",
		"a[-1]":                   "brackets hold",
		"a[name]":                 "brackets hold",
		"a[99999999999999999999]": "brackets hold",
		"a[0]b":                   "must follow",
		"helm*":                   "whole key",
		"a, b":                    "unexpected ' '",
		`a\`:                      "backslash",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) = %v, want %q", text, err, want)
		}
	}
}

func TestExtendingAPathLeavesItsSiblings(t *testing.T) {
	parent := append(make(Path, 0, 4), Step{Key: "a"})
	first, _, _ := parent.Key("b"), parent.Key("c"), parent.Index(0)
	if first.String() != "a.b" {
		t.Errorf("got %s", first)
	}
}

func TestGet(t *testing.T) {
	root := decode[any](t, "{'l': [{'v': 1}, {}, {'v': null}], 'm': {'b': {'v': 3}, 'a': {'v': 2}}}")
	for text, want := range map[string]string{
		"l[*].v": "[1, null]", "m.*.v": "[2, 3]", "l[0].v": "[1]", "l[3]": "null", "m[0]": "null", "l.v": "null", "l[0].v.w": "null",
	} {
		if got := paths(t, text)[0].Get(root); !reflect.DeepEqual(got, decode[[]any](t, want)) {
			t.Errorf("%s: got %v, want %s", text, got, want)
		}
	}
}

func TestWithout(t *testing.T) {
	const text = "{'l': [{'v': 1, 'w': 1}, {'v': 2}, 3], 'k': 1}"
	for ignored, want := range map[string]string{
		"l[*].v k":   "{'l': [{'w': 1}, {}, 3]}",
		"l[0] l[1]":  "{'l': [3], 'k': 1}",
		"k.x absent": text,
	} {
		root := decode[map[string]any](t, text)
		if got := Without(root, paths(t, ignored)); !reflect.DeepEqual(got, decode[map[string]any](t, want)) {
			t.Errorf("%s: got %v, want %s", ignored, got, want)
		}
		if !reflect.DeepEqual(root, decode[map[string]any](t, text)) {
			t.Errorf("%s: the argument changed", ignored)
		}
	}
}

func TestCarry(t *testing.T) {
	for name, c := range map[string]struct{ desired, live, paths, want string }{
		"live wins":               {"{'a': 1, 'b': 1}", "{'a': 2, 'b': 2}", "a", "{'a': 2, 'b': 1}"},
		"live has nothing":        {"{'a': {'b': 1}}", "{'a': {}}", "a.b", "{'a': {'b': 1}}"},
		"parents are created":     {"{'s': [{}]}", "{'s': [{'h': {'p': [1], 'q': 2}}]}", "s[*].h.p", "{'s': [{'h': {'p': [1]}}]}"},
		"but only when needed":    {"{}", "{'h': {'q': 2}}", "h.p", "{}"},
		"elements never are":      {"{'s': [{}]}", "{'s': [{'p': 1}, {'p': 2}]}", "s[*].p", "{'s': [{'p': 1}]}"},
		"not even over a null":    {"{'s': [null]}", "{'s': [{'p': 1}]}", "s[*].p", "{'s': [null]}"},
		"nor are lists":           {"{}", "{'a': {'s': [{'p': 1}]}}", "a.s[0].p", "{}"},
		"a scalar is not a block": {"{'a': 1}", "{'a': {'b': 2}}", "a.b", "{'a': 1}"},
		"every key":               {"{'m': {'a': 1}}", "{'m': {'b': 2}}", "m.*", "{'m': {'a': 1, 'b': 2}}"},
	} {
		desired := decode[map[string]any](t, c.desired)
		got := Carry(desired, decode[map[string]any](t, c.live), paths(t, c.paths))
		if !reflect.DeepEqual(got, decode[map[string]any](t, c.want)) {
			t.Errorf("%s: got %v, want %s", name, got, c.want)
		}
		if !reflect.DeepEqual(desired, decode[map[string]any](t, c.desired)) {
			t.Errorf("%s: the argument changed", name)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a.*.b", "a[0][*]", `a["b.c\n"]`, `a\.b`, "['\x1b']", "a[", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		candidates := []Path{Keys(text, text)}
		if path, err := Parse(text); err == nil {
			candidates = append(candidates, path)
		}
		for _, path := range candidates {
			again, err := Parse(path.String())
			if err != nil || !slices.Equal(again, path) || strings.ContainsFunc(path.String(), unicode.IsControl) {
				t.Errorf("%#v is spelt %q, which reads as %#v, %v", path, path.String(), again, err)
			}
		}
	})
}
