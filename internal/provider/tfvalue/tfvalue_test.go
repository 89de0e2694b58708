package tfvalue

import (
	"context"
	"encoding/json"
	"math/big"
	"reflect"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/test/valuestest"
)

var ctx = context.Background()

// number reads text as Terraform reads a literal.
func number(text string) attr.Value {
	n, _, _ := big.ParseFloat(text, 10, 512, big.ToNearestEven)
	return types.NumberValue(n)
}

func object(entries map[string]attr.Value) types.Object {
	entryTypes := map[string]attr.Type{}
	for key, entry := range entries {
		entryTypes[key] = entry.Type(ctx)
	}
	return types.ObjectValueMust(entryTypes, entries)
}

func texts(items ...string) (out []attr.Value) {
	for _, item := range items {
		out = append(out, types.StringValue(item))
	}
	return out
}

// overTheWire sends v as a dynamic attribute through the plugin protocol's encoding and back.
func overTheWire(t rapid.TB, v attr.Value) attr.Value {
	raw, err := Dynamic(v).ToTerraformValue(ctx)
	if err != nil {
		t.Fatal(err)
	}
	encoded, err := tfprotov6.NewDynamicValue(tftypes.DynamicPseudoType, raw)
	if err != nil {
		t.Fatal(err)
	}
	if raw, err = encoded.Unmarshal(tftypes.DynamicPseudoType); err != nil {
		t.Fatal(err)
	}
	back, err := types.DynamicType.ValueFromTerraform(ctx, raw)
	if err != nil {
		t.Fatal(err)
	}
	return back
}

func TestToGoTakesEveryShapeOfValue(t *testing.T) {
	got, err := ToGo(ctx, overTheWire(t, object(map[string]attr.Value{
		"list":         types.ListValueMust(types.StringType, append(texts("a"), types.StringUnknown())),
		"set":          types.SetValueMust(types.StringType, texts("a")),
		"map":          types.MapValueMust(types.BoolType, map[string]attr.Value{"a": types.BoolValue(true)}),
		"tuple":        types.TupleValueMust([]attr.Type{types.NumberType, types.DynamicType}, []attr.Value{number("0.1"), types.DynamicNull()}),
		"typed null":   types.MapNull(types.StringType),
		"unknown":      types.DynamicUnknown(),
		"unknown list": types.ListUnknown(types.StringType),
		"exact":        number("12345678901234567"),
		"whole":        number("2.0"),
		"round":        number("1e30"),
	})))
	want := map[string]any{
		"list": []any{"a", values.Unknown{}}, "set": []any{"a"}, "map": map[string]any{"a": true}, "tuple": []any{0.1, nil},
		"typed null": nil, "unknown": values.Unknown{}, "unknown list": values.Unknown{},
		"exact": int64(12345678901234567), "whole": int64(2), "round": 1e30,
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, %v", got, err)
	}
}

func TestToGoRefusesToLoseDigits(t *testing.T) {
	for _, text := range []string{"12345678901234567890123", "1e400"} {
		_, err := ToGo(ctx, object(map[string]attr.Value{"id": number(text)}))
		if err == nil || !strings.HasPrefix(err.Error(), "id: the number does not fit") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestAFractionFromTheClusterEqualsItsLiteral(t *testing.T) {
	if got := FromGo(0.1); !got.Equal(number("0.1")) {
		t.Errorf("got %v", got)
	}
}

func TestValuesSurviveTheTripToJSONAndBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := valuestest.Value(3).Draw(t, "value")
		configured := overTheWire(t, FromGo(want))
		sent, err := ToGo(ctx, configured)
		if err != nil {
			t.Fatal(err)
		}
		encoded, err := json.Marshal(sent)
		var live any
		if err != nil || utiljson.Unmarshal(encoded, &live) != nil || !values.Equal(live, want) {
			t.Fatalf("%#v arrived as %s, %v", want, encoded, err)
		}
		if back := Rebuild(ctx, configured, live); !back.Equal(configured) {
			t.Fatalf("%v came back as %v", configured, back)
		}
	})
}

func TestRebuildAlwaysHoldsTheNewValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		prior, want := overTheWire(t, FromGo(valuestest.Value(3).Draw(t, "prior"))), valuestest.Value(3).Draw(t, "new")
		got, err := ToGo(ctx, overTheWire(t, Rebuild(ctx, prior, want).(types.Dynamic)))
		if err != nil || !values.Equal(got, want) {
			t.Fatalf("got %#v, %v", got, err)
		}
	})
}

func TestRebuildKeepsPriorTypes(t *testing.T) {
	entries := map[string]attr.Value{
		"same set":   types.SetValueMust(types.StringType, texts("a")),
		"typed null": types.StringNull(),
		"list":       types.ListValueMust(types.StringType, texts("a")),
		"map":        types.MapValueMust(types.StringType, map[string]attr.Value{"a": types.StringValue("a")}),
		"outgrown":   types.ListValueMust(types.StringType, texts("a")),
	}
	got := Rebuild(ctx, types.DynamicValue(object(entries)), map[string]any{
		"same set": []any{"a"}, "typed null": nil, "list": []any{"a", "b"}, "map": map[string]any{"a": "b"}, "outgrown": []any{true},
	})
	entries["list"] = types.ListValueMust(types.StringType, texts("a", "b"))
	entries["map"] = types.MapValueMust(types.StringType, map[string]attr.Value{"a": types.StringValue("b")})
	entries["outgrown"] = FromGo([]any{true})
	if want := types.DynamicValue(object(entries)); !overTheWire(t, got).Equal(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAttributePathStopsAtAWildcard(t *testing.T) {
	p, _ := fieldpath.Parse("sources[1].helm.*.name")
	if got := AttributePath(path.Root("spec"), p).String(); got != "spec.sources[1].helm" {
		t.Errorf("got %s", got)
	}
}
