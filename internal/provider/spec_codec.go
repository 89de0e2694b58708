package provider

import (
	"context"
	"fmt"
	"reflect"
	"sync"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// A specCodec moves the model of a specResource to and from the plugin protocol, in one pass. The framework's Get and
// Set do the same for any Go type, at several times the cost; every field of these models is an attr.Value already.
type specCodec struct {
	// resource is not configured. Copy it to give it a connection.
	resource specResource
	version  int64
	object   tftypes.Type
	fields   []modelField
}

type modelField struct {
	name      string
	attribute schema.Attribute
	index     []int
}

// specCodecs has the codec of each specResource, by the name of its resource type.
var specCodecs = sync.OnceValue(func() map[string]specCodec {
	codecs := map[string]specCodec{}
	for _, create := range []func() resource.Resource{newProjectResource, newApplicationResource, newApplicationSetResource} {
		r := create().(*specResource)
		s := r.schema()
		codec := specCodec{resource: *r, version: s.Version, object: s.Type().TerraformType(context.Background())}
		for _, field := range reflect.VisibleFields(reflect.TypeOf(r.model()).Elem()) {
			if name := field.Tag.Get("tfsdk"); name != "" {
				codec.fields = append(codec.fields, modelField{name, s.Attributes[name], field.Index})
			}
		}
		codecs["slipway_"+r.typeName] = codec
	}
	return codecs
})

// decode returns nil for a value that is absent, null or cannot be read.
func (c specCodec) decode(ctx context.Context, encoded *tfprotov6.DynamicValue) specObject {
	if encoded == nil {
		return nil
	}
	var attributes map[string]tftypes.Value
	if value, err := encoded.Unmarshal(c.object); err != nil || value.As(&attributes) != nil || len(attributes) == 0 {
		return nil
	}
	model := c.resource.model()
	for _, field := range c.fields {
		value, err := field.attribute.GetType().ValueFromTerraform(ctx, attributes[field.name])
		if err != nil {
			return nil
		}
		field.in(model).Set(reflect.ValueOf(value))
	}
	return model
}

// encode gives a null value for a nil model.
func (c specCodec) encode(ctx context.Context, model specObject) (*tfprotov6.DynamicValue, error) {
	value := tftypes.NewValue(c.object, nil)
	if model != nil {
		attributes := make(map[string]tftypes.Value, len(c.fields))
		for _, field := range c.fields {
			var err error
			if attributes[field.name], err = field.value(model).ToTerraformValue(ctx); err != nil {
				return nil, fmt.Errorf("%s: %w", field.name, err)
			}
		}
		value = tftypes.NewValue(c.object, attributes)
	}
	encoded, err := tfprotov6.NewDynamicValue(c.object, value)
	return &encoded, err
}

func (f modelField) in(model specObject) reflect.Value {
	return reflect.ValueOf(model).Elem().FieldByIndex(f.index)
}

func (f modelField) value(model specObject) attr.Value { return f.in(model).Interface().(attr.Value) }
