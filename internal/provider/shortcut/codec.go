package shortcut

import (
	"context"
	"fmt"
	"reflect"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// A Codec moves a resource's model to and from the plugin protocol in one pass.
type Codec[M any] struct {
	Resource[M]
	// Type is the resource's type in the protocol.
	Type   tftypes.Type
	fields []field
}

type field struct {
	name      string
	attribute schema.Attribute
	index     []int
}

// NewCodec pairs the fields of the resource's model with its attributes.
func NewCodec[M any](r Resource[M]) *Codec[M] {
	c := &Codec[M]{Resource: r, Type: r.Schema.Type().TerraformType(context.Background())}
	for _, f := range reflect.VisibleFields(reflect.TypeOf(r.NewModel()).Elem()) {
		if name := f.Tag.Get("tfsdk"); name != "" {
			c.fields = append(c.fields, field{name, r.Schema.Attributes[name], f.Index})
		}
	}
	return c
}

// decode fails for a nil codec, and for a value that is absent, null or cannot be read.
func (c *Codec[M]) decode(ctx context.Context, encoded *tfprotov6.DynamicValue) (model M, ok bool) {
	if c == nil || encoded == nil {
		return model, false
	}
	var attributes map[string]tftypes.Value
	if value, err := encoded.Unmarshal(c.Type); err != nil || value.As(&attributes) != nil || len(attributes) == 0 {
		return model, false
	}
	model = c.NewModel()
	for _, f := range c.fields {
		value, err := f.attribute.GetType().ValueFromTerraform(ctx, attributes[f.name])
		if err != nil {
			return model, false
		}
		reflect.ValueOf(model).Elem().FieldByIndex(f.index).Set(reflect.ValueOf(value))
	}
	return model, true
}

func (c *Codec[M]) get(model M, f field) attr.Value {
	return reflect.ValueOf(model).Elem().FieldByIndex(f.index).Interface().(attr.Value)
}

func (c *Codec[M]) encode(ctx context.Context, model M) (_ *tfprotov6.DynamicValue, err error) {
	attributes := make(map[string]tftypes.Value, len(c.fields))
	for _, f := range c.fields {
		if attributes[f.name], err = c.get(model, f).ToTerraformValue(ctx); err != nil {
			return nil, fmt.Errorf("%s: %w", f.name, err)
		}
	}
	return c.wrap(tftypes.NewValue(c.Type, attributes))
}

func (c *Codec[M]) wrap(value tftypes.Value) (*tfprotov6.DynamicValue, error) {
	encoded, err := tfprotov6.NewDynamicValue(c.Type, value)
	return &encoded, err
}

// passes reports whether it is certain that the schema has nothing against the value. The validators get the value
// alone, and never a null, so none may compare attributes.
func passes(ctx context.Context, attribute schema.Attribute, value attr.Value) bool {
	if isNull(value) {
		return !attribute.IsRequired()
	}
	if attribute.IsWriteOnly() || attribute.GetDeprecationMessage() != "" || (!attribute.IsRequired() && !attribute.IsOptional()) {
		return false
	}
	switch attribute := attribute.(type) {
	case schema.StringAttribute:
		var resp validator.StringResponse
		for _, v := range attribute.Validators {
			v.ValidateString(ctx, validator.StringRequest{ConfigValue: value.(types.String)}, &resp)
		}
		return len(resp.Diagnostics) == 0
	case schema.Int64Attribute:
		var resp validator.Int64Response
		for _, v := range attribute.Validators {
			v.ValidateInt64(ctx, validator.Int64Request{ConfigValue: value.(types.Int64)}, &resp)
		}
		return len(resp.Diagnostics) == 0
	case schema.ListAttribute:
		var resp validator.ListResponse
		for _, v := range attribute.Validators {
			v.ValidateList(ctx, validator.ListRequest{ConfigValue: value.(types.List)}, &resp)
		}
		return len(resp.Diagnostics) == 0
	case schema.MapAttribute:
		var resp validator.MapResponse
		for _, v := range attribute.Validators {
			v.ValidateMap(ctx, validator.MapRequest{ConfigValue: value.(types.Map)}, &resp)
		}
		return len(resp.Diagnostics) == 0
	case schema.SingleNestedAttribute:
		for name, nested := range value.(types.Object).Attributes() {
			if !passes(ctx, attribute.Attributes[name], nested) {
				return false
			}
		}
		return len(attribute.Validators) == 0
	case schema.BoolAttribute:
		return len(attribute.Validators) == 0
	case schema.DynamicAttribute:
		return len(attribute.Validators) == 0
	}
	return false
}

func isNull(value attr.Value) bool {
	dynamic, isDynamic := value.(types.Dynamic)
	return value.IsNull() || (isDynamic && dynamic.IsUnderlyingValueNull())
}
