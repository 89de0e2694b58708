package tfvalue

import (
	"context"
	"fmt"
	"math/big"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/data/values"
)

// FromGo returns v with the types that its HCL literal would have: objects,
// tuples and untyped nulls. It panics if v is not JSON-shaped.
func FromGo(v any) attr.Value {
	return build(context.Background(), nil, v)
}

// Rebuild returns v as a Terraform value that keeps prior's values and types
// wherever they are equal, so that a plan shows only the fields that changed.
// If prior is a [types.Dynamic], so is the result.
func Rebuild(ctx context.Context, prior attr.Value, v any) attr.Value {
	out := build(ctx, prior, v)
	if _, ok := prior.(types.Dynamic); ok {
		return Dynamic(out)
	}
	return out
}

func build(ctx context.Context, prior attr.Value, v any) attr.Value {
	if prior != nil {
		if was, err := ToGo(ctx, prior); err == nil && values.Equal(was, v) {
			return prior
		}
	}
	switch v := v.(type) {
	case nil:
		return types.DynamicNull()
	case values.Unknown:
		return types.DynamicUnknown()
	case bool:
		return types.BoolValue(v)
	case string:
		return types.StringValue(v)
	case int:
		return build(ctx, nil, int64(v))
	case int64:
		return types.NumberValue(new(big.Float).SetPrec(precision).SetInt64(v))
	case float64:
		return types.NumberValue(decimal(v))
	case []any:
		return buildList(ctx, unwrap(prior), v)
	case map[string]any:
		return buildMap(ctx, unwrap(prior), v)
	}
	panic(fmt.Sprintf("tfvalue: a %T is not JSON-shaped", v))
}

// buildList gives a list if prior is one and the elements still fit it, and otherwise a tuple.
func buildList(ctx context.Context, prior attr.Value, v []any) attr.Value {
	before, _ := elementsOf(prior)
	elements, elementTypes := make([]attr.Value, len(v)), make([]attr.Type, len(v))
	for i, item := range v {
		var was attr.Value
		if i < len(before) {
			was = before[i]
		}
		elements[i] = build(ctx, was, item)
		elementTypes[i] = elements[i].Type(ctx)
	}
	if list, ok := prior.(types.List); ok {
		if out, diags := types.ListValue(list.ElementType(ctx), elements); !diags.HasError() {
			return out
		}
	}
	return types.TupleValueMust(elementTypes, elements)
}

// buildMap gives a map if prior is one and the entries still fit it, and otherwise an object.
func buildMap(ctx context.Context, prior attr.Value, v map[string]any) attr.Value {
	before, _ := entriesOf(prior)
	entries, entryTypes := make(map[string]attr.Value, len(v)), make(map[string]attr.Type, len(v))
	for key, item := range v {
		entries[key] = build(ctx, before[key], item)
		entryTypes[key] = entries[key].Type(ctx)
	}
	if m, ok := prior.(types.Map); ok {
		if out, diags := types.MapValue(m.ElementType(ctx), entries); !diags.HasError() {
			return out
		}
	}
	return types.ObjectValueMust(entryTypes, entries)
}
