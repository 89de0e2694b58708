package values_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/test/valuestest"
)

func TestReconcileEditsWhereTheUserSetTheValue(t *testing.T) {
	for name, c := range map[string]struct{ list, live, want string }{
		"the last setter":       {"[{a: 1}, {a: 2}, {b: 3}]", "{a: 9, b: 3}", "[{a: 1}, {a: 9}, {b: 3}]"},
		"a secret stays put":    {"[{db: {password: p}}, {db: {size: 1}}]", "{db: {password: q, size: 1}}", "[{db: {password: q}}, {db: {size: 1}}]"},
		"a new key":             {"[{a: {p: 1}}, {b: 1}, null]", "{a: {p: 1, q: 2}, b: 1}", "[{a: {p: 1, q: 2}}, {b: 1}, null]"},
		"a removed key":         {"[{a: 1, b: 1}, {a: 2}]", "{b: 1}", "[{b: 1}, {}]"},
		"a map where null was":  {"[{a: {p: s, q: 1}}, {a: null}]", "{a: {p: s}}", "[{a: {p: s}}, {a: {}}]"},
		"a single object":       {"{a: 1}", "{a: 2}", "{a: 2}"},
		"a single string":       {`"{a: 1}"`, "{a: 2}", `"a: 2\n"`},
		"an untouched string":   {`["b:   1 # hi", {a: 1}]`, "{a: 2, b: 1.0}", `["b:   1 # hi", {a: 2}]`},
		"nothing set":           {"null", "{a: 1}", "[{a: 1}]"},
		"nothing set, or there": {"null", "{}", "null"},
	} {
		got := values.Reconcile(parse(t, "v: "+c.list)["v"], parse(t, c.live))
		if want := parse(t, "v: "+c.want)["v"]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %#v, want %#v", name, got, want)
		}
	}
}

func TestReconcileChangesOnlyTheDriftedLinesOfAString(t *testing.T) {
	const text = `# Production
server:
    replicas: 2 # one a zone
    args:
    - --a

    script: |
        # not a comment
        run
    image: {tag: 'v1'}

# Off for now
dex:
    enabled: no
`
	for name, edit := range map[string][2]string{
		"a changed value":  {"replicas: 2", "replicas: 3"},
		"a changed list":   {"    - --a\n", "      - b\n      - c\n"},
		"a changed block":  {"        # not a comment\n        run\n", "      stop\n"},
		"a removed key":    {"    args:\n    - --a\n", ""},
		"an added key":     {"'v1'}\n", "'v1'}\n    port: 80\n"},
		"an added section": {"enabled: no\n", "enabled: no\nredis:\n  enabled: true\n"},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			want := strings.ReplaceAll(strings.Replace(text, edit[0], edit[1], 1), "\n", newline)
			if got := values.Reconcile(strings.ReplaceAll(text, "\n", newline), parse(t, want)); got != want {
				t.Errorf("%s: got\n%s", name, got)
			}
		}
	}
}

func TestReconcileLeavesAnAliasItsValue(t *testing.T) {
	live := parse(t, "a: {p: 2}\nb: {p: 1}")
	got, _ := values.Reconcile("a: &a\n  p: 1\nb: *a\n", live).(string)
	if !values.Equal(parse(t, got), live) {
		t.Errorf("got\n%s", got)
	}
}

func TestReconcileLaws(t *testing.T) {
	merged := func(t *rapid.T, list any) object {
		docs, err := values.List(list)
		if err != nil {
			t.Fatal(err)
		}
		return values.Merge(docs...)
	}
	asText := rapid.Map(valuestest.Map(3), func(m object) any {
		text, _ := values.Encode(m)
		return text
	})
	rapid.Check(t, func(t *rapid.T) {
		list := rapid.SliceOfN(rapid.OneOf(valuestest.Map(3).AsAny(), asText, rapid.Just[any](nil)), 0, 4).Draw(t, "list")
		before := values.Clone(list)
		if same := values.Reconcile(list, merged(t, list)); !reflect.DeepEqual(same, list) {
			t.Fatalf("without drift the list became %v", same)
		}
		live := valuestest.Map(3).Draw(t, "change")
		if rapid.Bool().Draw(t, "on top") {
			live = values.Merge(merged(t, list), live)
		}
		got := values.Reconcile(list, live).([]any)
		if !values.Equal(merged(t, got), live) {
			t.Fatalf("%v does not merge to %v", got, live)
		}
		for i := range list {
			if reflect.TypeOf(got[i]) != reflect.TypeOf(list[i]) {
				t.Fatalf("element %d became a %T", i, got[i])
			}
		}
		if !reflect.DeepEqual(before, list) {
			t.Fatal("the argument changed")
		}
	})
}
