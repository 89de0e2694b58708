package values_test

import (
	"reflect"
	"strings"
	"testing"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/test/valuestest"
)

func TestEqual(t *testing.T) {
	for _, c := range []struct {
		a, b any
		want bool
	}{
		{int64(1), 1.0, true},
		{int64(12345678901234567), 12345678901234567.0, true},
		{int64(12345678901234567), int64(12345678901234568), false},
		{int64(1), "1", false},
		{nil, object{}, false},
		{[]any{}, object{}, false},
		{object{"a": nil}, object{"b": nil}, false},
		{[]any{object{"a": 1.0}}, []any{object{"a": int64(1)}}, true},
		{values.Unknown{}, nil, false},
	} {
		if values.Equal(c.a, c.b) != c.want || values.Equal(c.b, c.a) != c.want {
			t.Errorf("Equal(%#v, %#v) is not %v both ways", c.a, c.b, c.want)
		}
	}
}

// scribble overwrites all that it can reach, to show up sharing.
func scribble(v any) {
	switch v := v.(type) {
	case object:
		for _, item := range v {
			scribble(item)
		}
		v["scribbled"] = true
	case []any:
		for i, item := range v {
			scribble(item)
			v[i] = "scribbled"
		}
	}
}

func TestMergeLaws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b, c := valuestest.Map(3).Draw(t, "a"), valuestest.Map(3).Draw(t, "b"), valuestest.Map(3).Draw(t, "c")
		before := values.Clone([]any{a, b, c})
		merged := values.Merge(a, b, c)
		for law, other := range map[string]object{
			"it is Helm's merge":            loader.MergeMaps(loader.MergeMaps(a, b), c),
			"it folds from the left":        values.Merge(values.Merge(a, b), c),
			"empty documents do nothing":    values.Merge(nil, a, object{}, b, c, nil),
			"repeating the last is nothing": values.Merge(a, b, c, c),
		} {
			if !values.Equal(merged, other) {
				t.Fatalf("not so that %s: %v and %v", law, merged, other)
			}
		}
		if deep, err := values.DeepMerge(false, a, b, c); err == nil && !values.Equal(deep, merged) {
			t.Fatalf("DeepMerge gives %v, Merge %v", deep, merged)
		}
		appended, _ := values.DeepMerge(true, a, b, c)
		if appended != nil {
			scribble(appended)
		}
		if scribble(merged); !reflect.DeepEqual(before, []any{a, b, c}) {
			t.Fatal("a result shares memory with the arguments")
		}
	})
}

func TestDeepMerge(t *testing.T) {
	const refused = "refused"
	for _, c := range []struct{ earlier, later, replaced, appended string }{
		{"{p: 1}", "{q: 2}", "{p: 1, q: 2}", "{p: 1, q: 2}"},
		{"{p: 1}", "{}", "{p: 1}", "{p: 1}"},
		{"[1, 2]", "[2]", "[2]", "[1, 2, 2]"},
		{"[1]", "[]", "[]", "[1]"},
		{"{p: [1]}", "{p: [2]}", "{p: [2]}", "{p: [1, 2]}"},
		{"[1]", "''", "''", "''"},
		{"{p: 1}", "false", "false", "false"},
		{"1", "0", "0", "0"},
		{"[1]", "null", "null", "null"},
		{"[1]", "{p: 1}", "{p: 1}", "{p: 1}"},
		{"null", "[1]", "[1]", "[1]"},
		{"hunter2", "[1]", refused, refused},
		{"{p: hunter2}", "[1]", refused, refused},
	} {
		for appendLists, want := range map[bool]string{false: c.replaced, true: c.appended} {
			got, err := values.DeepMerge(appendLists, parse(t, "a: "+c.earlier), parse(t, "a: "+c.later))
			if want == refused {
				if err == nil || !strings.HasPrefix(err.Error(), "a: a list cannot") || strings.Contains(err.Error(), "hunter2") {
					t.Errorf("appending %t, %s over %s: got %v", appendLists, c.later, c.earlier, err)
				}
			} else if err != nil || !values.Equal(got, parse(t, "a: "+want)) {
				t.Errorf("appending %t, %s over %s: got %v, %v; want %s", appendLists, c.later, c.earlier, got, err, want)
			}
		}
	}
}

func TestApplySetTypesAsHelmDoes(t *testing.T) {
	for _, c := range []struct {
		name, value string
		asString    bool
		want        string
	}{
		{"a", "31080", false, "a: 31080"},
		{"a", "31080", true, "a: '31080'"},
		{"a", "TRUE", false, "a: true"},
		{"a", "007", false, "a: '007'"},
		{"a", "1.5", false, "a: '1.5'"},
		{"a", "", false, "a: ''"},
		{"a", "null", false, "a: null"},
		{"a", "{p,1}", false, "a: [p, 1]"},
		{"a", `p\,q=r`, false, "a: 'p,q=r'"},
		{`kept.b\.c`, "v", false, "kept: {b.c: v}"},
		{"a[1].b", "v", false, "a: [null, {b: v}]"},
		{"a[0].b", "", false, "a: [{b: ''}]"},
	} {
		into := parse(t, "kept: {k: 1}")
		got, err := values.ApplySet(into, c.name, c.value, c.asString)
		if want := values.Merge(parse(t, "kept: {k: 1}"), parse(t, c.want)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s=%s: got %v, %v; want %v", c.name, c.value, got, err, want)
		}
		if !values.Equal(into, parse(t, "kept: {k: 1}")) {
			t.Errorf("%s=%s changed its argument", c.name, c.value)
		}
	}
}

func TestApplySetErrorsQuoteNoValue(t *testing.T) {
	for _, c := range [][3]string{
		{"a", "x,hunter2", "write a comma as"},
		{"a", "{hunter2", "a list as {a,b}"},
		{"", "hunter2", "not a valid name"},
		{"a[x]", "hunter2", "not a valid name"},
		{"a=hunter2", "", "not a valid name"},
		{"text.b", "hunter2", "not the map or list"},
	} {
		_, err := values.ApplySet(object{"text": "hunter2"}, c[0], c[1], false)
		if err == nil || !strings.Contains(err.Error(), c[2]) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s=%s: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}
