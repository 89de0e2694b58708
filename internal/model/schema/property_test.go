package schema

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/test/valuestest"
)

// draw makes a value of the given type, rich in zeros, nulls and empty blocks, with every required field.
func draw(t *rapid.T, of fieldType, depth int) any {
	most := min(depth, 2)
	if element, ok := of.listOf(); ok {
		list := make([]any, rapid.IntRange(0, most).Draw(t, "length"))
		for i := range list {
			if rapid.IntRange(0, 9).Draw(t, "null") < 9 {
				list[i] = draw(t, element, depth)
			}
		}
		return list
	}
	if element, ok := of.mapOf(); ok {
		m := object{}
		for _, key := range []string{"a", "b"}[:rapid.IntRange(0, 2).Draw(t, "size")] {
			m[key] = draw(t, element, depth)
		}
		return m
	}
	switch of {
	case typeString, typeIntOrString:
		return rapid.SampledFrom([]string{"a", "", "default", "UTC", "p,a"}).Draw(t, "string")
	case typeBoolean:
		return rapid.Bool().Draw(t, "boolean")
	case typeInteger:
		return rapid.Int64Range(0, 1).Draw(t, "integer")
	case typeObject, typeAny:
		return valuestest.Map(2).Draw(t, "free")
	}
	m := object{}
	names := rapid.SliceOfN(rapid.SampledFrom(slices.Sorted(maps.Keys(of.fields()))), 0, 2*most).Draw(t, "fields")
	for _, name := range append(names, required[of]...) {
		m[name] = nil
		if slices.Contains(required[of], name) || rapid.IntRange(0, 9).Draw(t, "null") < 9 {
			m[name] = draw(t, of.fields()[name], max(depth-1, 0))
		}
	}
	return m
}

func drawSpec(t *rapid.T, kind Kind) object { return draw(t, kind.spec(), 5).(object) }

func TestNormalizeAndCleanLaws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom(kinds).Draw(t, "kind")
		spec := drawSpec(t, kind)
		before := values.Clone(spec)
		normal, clean := Normalize(kind, spec), Clean(kind, spec)
		for law, sides := range map[string][2]object{
			"normalising twice equals once": {Normalize(kind, normal), normal},
			"cleaning twice equals once":    {Clean(kind, clean), clean},
			"cleaning changes no meaning":   {Normalize(kind, clean), normal},
		} {
			if !reflect.DeepEqual(sides[0], sides[1]) {
				t.Fatalf("not so that %s: %v and %v", law, sides[0], sides[1])
			}
		}
		var c checker
		if c.checkType(kind.spec(), field{value: clean}); c.findings != nil {
			t.Fatalf("cleaning %v made it invalid: %v", spec, c.findings)
		}
		if !reflect.DeepEqual(before, spec) {
			t.Fatal("the argument changed")
		}
	})
}

func TestReconcileLaws(t *testing.T) {
	ignorable := paths(t, "source.helm.parameters sources[*].helm sources[*].kustomize.images syncPolicy.automated.prune roles[*].groups description template.metadata.labels.* generators[*].list")
	rapid.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom(kinds).Draw(t, "kind")
		configured, live := drawSpec(t, kind), drawSpec(t, kind)
		if rapid.Bool().Draw(t, "on top") {
			live = values.Merge(configured, live)
		}
		ignore := rapid.SliceOfN(rapid.SampledFrom(ignorable), 0, 3).Draw(t, "ignore")
		before := values.Clone([]any{configured, live})

		if same := Reconcile(kind, configured, Clean(kind, configured), nil); !reflect.DeepEqual(same, configured) && len(configured) > 0 {
			t.Fatalf("without drift %v became %v", configured, same)
		}
		got := Reconcile(kind, configured, live, ignore)
		if drift := Drift(kind, got, live, ignore); drift != nil {
			t.Fatalf("%v still differs from %v at %v", got, live, drift)
		}
		if (Drift(kind, configured, live, ignore) == nil) != reflect.DeepEqual(got, configured) && len(configured) > 0 {
			t.Fatalf("Reconcile and Drift disagree about %v and %v", configured, live)
		}
		// A field that no pass of Reconcile could have a reason to touch.
		marked := values.Merge(configured, object{"untouched": nil})
		if _, kept := Reconcile(kind, marked, live, ignore)["untouched"]; !kept {
			t.Fatalf("%v was replaced, not edited, to become %v", configured, live)
		}
		if !reflect.DeepEqual(before, []any{configured, live}) {
			t.Fatal("an argument changed")
		}
	})
}

func TestValidateSurvivesAnyShape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom(kinds).Draw(t, "kind")
		spec := drawSpec(t, kind)
		name := rapid.SampledFrom(slices.Sorted(maps.Keys(kind.spec().fields()))).Draw(t, "field")

		spec[name] = values.Unknown{}
		for _, f := range Validate(kind, "", spec, nil) {
			if f.Path[0].Key == name {
				t.Fatalf("an unknown value was faulted: %v", f)
			}
		}

		spec[name] = valuestest.Value(3).Draw(t, "junk")
		_, fits := accepts(kind.spec().fields()[name], spec[name])
		refused := slices.ContainsFunc(Validate(kind, "", spec, nil), func(f Finding) bool {
			return f.Path.String() == name && strings.HasPrefix(f.Message, "must be")
		})
		if !fits && spec[name] != nil && !refused {
			t.Fatalf("%s: %v was accepted", name, spec[name])
		}
		if drift := Edits(kind, Reconcile(kind, drawSpec(t, kind), spec, nil), spec, nil); drift != nil {
			t.Fatalf("drift remains at %v", drift)
		}
	})
}
