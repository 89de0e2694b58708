// Package tfvalue converts between Terraform's values and the JSON-shaped
// values of package values.
package tfvalue

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// precision is the number of bits with which Terraform reads a number.
const precision = 512

// ToGo converts v. Objects and maps become maps; tuples, lists and sets become
// lists; a null of any type becomes nil; and an unknown at any depth becomes
// [values.Unknown]. A whole number that would lose digits is an error.
func ToGo(ctx context.Context, v attr.Value) (any, error) {
	return toGo(ctx, v, nil)
}

func toGo(ctx context.Context, v attr.Value, at fieldpath.Path) (any, error) {
	switch v = unwrap(v); {
	case v == nil || v.IsNull():
		return nil, nil
	case v.IsUnknown():
		return values.Unknown{}, nil
	}
	var err error
	if entries, ok := entriesOf(v); ok {
		out := make(map[string]any, len(entries))
		for key, entry := range entries {
			if out[key], err = toGo(ctx, entry, at.Key(key)); err != nil {
				return nil, err
			}
		}
		return out, nil
	}
	if elements, ok := elementsOf(v); ok {
		out := make([]any, len(elements))
		for i, element := range elements {
			if out[i], err = toGo(ctx, element, at.Index(i)); err != nil {
				return nil, err
			}
		}
		return out, nil
	}
	out, err := primitive(ctx, v)
	if err != nil && len(at) > 0 {
		err = fmt.Errorf("%s: %w", at, err)
	}
	return out, err
}

func primitive(ctx context.Context, v attr.Value) (any, error) {
	raw, err := v.ToTerraformValue(ctx)
	if err != nil {
		return nil, err
	}
	var (
		text   string
		truth  bool
		number big.Float
	)
	switch {
	case raw.As(&text) == nil:
		return text, nil
	case raw.As(&truth) == nil:
		return truth, nil
	case raw.As(&number) != nil:
		return nil, fmt.Errorf("a %T cannot be converted", v)
	}
	if n, accuracy := number.Int64(); number.IsInt() && accuracy == big.Exact {
		return n, nil
	}
	f, accuracy := number.Float64()
	if math.IsInf(f, 0) || number.IsInt() && accuracy != big.Exact && decimal(f).Cmp(&number) != 0 {
		return nil, errors.New("the number does not fit in 64 bits; put it in quotes to keep its digits")
	}
	return f, nil
}

// decimal is the number that Terraform reads from the shortest spelling of f,
// so that 0.1 from the cluster equals 0.1 in a configuration.
func decimal(f float64) *big.Float {
	n, _, err := big.ParseFloat(strconv.FormatFloat(f, 'g', -1, 64), 10, precision, big.ToNearestEven)
	if err != nil {
		return nil // NaN, which JSON cannot hold
	}
	return n
}

// unwrap returns what a dynamic value holds, if it holds anything.
func unwrap(v attr.Value) attr.Value {
	if dynamic, ok := v.(types.Dynamic); ok && dynamic.UnderlyingValue() != nil {
		return unwrap(dynamic.UnderlyingValue())
	}
	return v
}

func entriesOf(v attr.Value) (map[string]attr.Value, bool) {
	switch v := v.(type) {
	case interface{ Attributes() map[string]attr.Value }:
		return v.Attributes(), true
	case interface{ Elements() map[string]attr.Value }:
		return v.Elements(), true
	}
	return nil, false
}

func elementsOf(v attr.Value) ([]attr.Value, bool) {
	if v, ok := v.(interface{ Elements() []attr.Value }); ok {
		return v.Elements(), true
	}
	return nil, false
}

// Dynamic returns v as the value of a dynamic attribute.
func Dynamic(v attr.Value) types.Dynamic {
	if dynamic, ok := v.(types.Dynamic); ok {
		return dynamic
	}
	return types.DynamicValue(v)
}

// AttributePath returns the path of the field p inside the dynamic attribute at
// base, as far as p's first wildcard.
func AttributePath(base path.Path, p fieldpath.Path) path.Path {
	for _, step := range p {
		switch step.Kind {
		case fieldpath.KeyStep:
			base = base.AtName(step.Key)
		case fieldpath.IndexStep:
			base = base.AtTupleIndex(step.Index)
		case fieldpath.AnyStep:
			return base
		}
	}
	return base
}
