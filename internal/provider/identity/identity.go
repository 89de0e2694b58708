// Package identity gives resources the identity by which Terraform 1.12 and later can import them. An identity is always
// worked out from the state beside it, and a stored one is never read. So state without one opens, a rename changes it,
// and no resource has to set it.
package identity

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/resource/identityschema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// A Part is one string of an identity. Its value is that of the resource's attribute of the same name.
type Part struct {
	Name, Description string
	// Optional lets an import leave the part out.
	Optional bool
	// Check must refuse all that would give the import ID another meaning.
	Check func(string) error
	// OneOf, if set, makes the value the name of whichever of these attributes is not null.
	OneOf []string
	// Then separates the part from the next one in an import ID.
	Then string
}

// A Shape is the parts of a resource type's identity, in the order of its import ID.
type Shape []Part

func (s Shape) schema() *tfprotov6.ResourceIdentitySchema {
	schema := &tfprotov6.ResourceIdentitySchema{}
	for _, p := range s {
		schema.IdentityAttributes = append(schema.IdentityAttributes, &tfprotov6.ResourceIdentitySchemaAttribute{
			Name: p.Name, Type: tftypes.String, Description: p.Description, RequiredForImport: !p.Optional, OptionalForImport: p.Optional,
		})
	}
	return schema
}

// Of returns the identity of a state or a plan. It is nil while any part is null or unknown, as for an object
// that is gone, or one that a move has only begun to find.
func (s Shape) Of(state *tfprotov6.DynamicValue) *tfprotov6.ResourceIdentityData {
	if len(s) == 0 || state == nil {
		return nil
	}
	parts, err := s.read(state.MsgPack)
	if err != nil || len(parts) < len(s) {
		return nil
	}
	encoded, _ := msgpack.Marshal(parts) // Strings always encode.
	return &tfprotov6.ResourceIdentityData{IdentityData: &tfprotov6.DynamicValue{MsgPack: encoded}}
}

// read passes over all other attributes without decoding them, since a plan comes here twice for each resource.
func (s Shape) read(state []byte) (map[string]string, error) {
	decoder := msgpack.GetDecoder()
	defer msgpack.PutDecoder(decoder)
	decoder.Reset(bytes.NewReader(state))
	parts := make(map[string]string, len(s))
	left, err := decoder.DecodeMapLen()
	for ; err == nil && left > 0 && len(parts) < len(s); left-- {
		var name string
		if name, err = decoder.DecodeString(); err != nil {
			break
		}
		code, _ := decoder.PeekCode() // The next read fails too.
		i := slices.IndexFunc(s, func(p Part) bool { return p.Name == name || slices.Contains(p.OneOf, name) })
		switch {
		case i < 0, code == msgpcode.Nil, msgpcode.IsExt(code): // An extension is an unknown value.
			err = decoder.Skip()
		case s[i].OneOf != nil:
			parts[s[i].Name], err = name, decoder.Skip()
		default:
			parts[name], err = decoder.DecodeString()
		}
	}
	return parts, err
}

// Listed returns the identity of a list result, from an import ID that has all of its parts.
func (s Shape) Listed(id string) *tfsdk.ResourceIdentity {
	attributes, parts := map[string]identityschema.Attribute{}, map[string]tftypes.Value{}
	for _, p := range s {
		text := id
		if p.Then != "" {
			text, id, _ = strings.Cut(id, p.Then)
		}
		attributes[p.Name], parts[p.Name] = identityschema.StringAttribute{}, tftypes.NewValue(tftypes.String, text)
	}
	return &tfsdk.ResourceIdentity{Schema: identityschema.Schema{Attributes: attributes}, Raw: tftypes.NewValue(s.schema().ValueType(), parts)}
}

// importID spells the identity of an import block as the ID that names the same object.
func (s Shape) importID(given *tfprotov6.DynamicValue) (string, error) {
	var parts map[string]tftypes.Value
	value, err := given.Unmarshal(s.schema().ValueType())
	if err == nil {
		err = value.As(&parts)
	}
	if err != nil {
		return "", err
	}
	var id, separator string
	for _, p := range s {
		var text string
		if p.Optional && parts[p.Name].IsNull() {
			continue
		}
		if err = parts[p.Name].As(&text); err == nil {
			err = p.Check(text)
		}
		if err != nil {
			return "", fmt.Errorf("%s: %w", p.Name, err)
		}
		id, separator = id+separator+text, p.Then
	}
	return id, nil
}
