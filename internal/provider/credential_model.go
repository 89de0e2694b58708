package provider

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// credentialModel is the configuration, plan or state of a repository, template
// or cluster. Its arguments come from the core's table, so it is not one struct.
type credentialModel struct {
	envelope
	kind *credentials.Kind
	// arguments holds every attribute by name. For those of the envelope, its fields take precedence.
	arguments map[string]attr.Value
}

// readCredential returns a model whose attributes are all null if there is no such resource.
func readCredential(ctx context.Context, kind *credentials.Kind, from attributes, diags *diag.Diagnostics) credentialModel {
	var object types.Object
	diags.Append(from.GetAttribute(ctx, path.Empty(), &object)...)
	all := object.Attributes()
	return credentialModel{kind: kind, arguments: all, envelope: envelope{
		ID: attributeAs[types.String](all["id"]), Name: attributeAs[types.String](all["name"]), Namespace: attributeAs[types.String](all["namespace"]),
		Labels: attributeAs[types.Map](all["labels"]), Annotations: attributeAs[types.Map](all["annotations"]),
		Adopt: attributeAs[types.Bool](all["adopt"]), Timeouts: attributeAs[types.Object](all["timeouts"]), Claim: attributeAs[types.String](all["claim"]),
	}}
}

func attributeAs[T attr.Value](value attr.Value) T {
	typed, _ := value.(T)
	return typed
}

func (m credentialModel) save(ctx context.Context, state *tfsdk.State, diags *diag.Diagnostics) {
	all := maps.Clone(m.arguments)
	maps.Copy(all, map[string]attr.Value{"id": m.ID, "name": m.Name, "namespace": m.Namespace, "labels": m.Labels, "annotations": m.Annotations, "claim": m.Claim})
	object, problems := types.ObjectValue(state.Schema.Type().(types.ObjectType).AttrTypes, all)
	diags.Append(problems...)
	diags.Append(state.Set(ctx, object)...)
}

func (m credentialModel) onDestroy() ownership.Disposal {
	return ownership.Disposal(attributeAs[types.String](m.arguments["on_destroy"]).ValueString())
}

func (m credentialModel) value(name string) credentials.Value { return fieldValue(m.arguments[name]) }

// values returns the fields from the attributes whose names end in suffix.
func (m credentialModel) values(suffix string) credentials.Values {
	values := credentials.Values{}
	for _, f := range m.kind.Fields {
		values[f.Argument] = m.value(f.Argument + suffix)
	}
	return values
}

// config converts a configuration, which alone has the write-only values.
func (m credentialModel) config() credentials.Config {
	return credentials.Config{Kind: m.kind, Plain: m.values(""), WriteOnly: m.values(writeOnlySuffix), Version: m.value(secretsVersion)}
}

// record converts state. The digests are in private state, and only a refresh needs them.
func (m credentialModel) record() credentials.Record {
	r := credentials.Record{Values: m.values(""), Unstored: map[string]credentials.SecretState{}, Version: m.value(secretsVersion), JustImported: m.imported()}
	r.Unwritten = ownership.IsProvisional(m.Claim.ValueString())
	for name, state := range m.value(unstoredSecrets).Map {
		r.Unstored[name] = credentials.SecretState(state)
	}
	return r
}

// setDrift brings state up to date.
func (m credentialModel) setDrift(drift credentials.Drift) {
	for _, f := range m.kind.Fields {
		switch value, differs := drift.Values[f.Argument]; {
		case differs:
			m.arguments[f.Argument] = fieldAttributeValue(f, value)
		case !slices.Contains(drift.Blank, f.Argument):
		case f.Type == credentials.Map:
			m.arguments[f.Argument] = types.MapValueMust(types.StringType, nil)
		default:
			m.arguments[f.Argument] = types.StringValue("")
		}
	}
	m.arguments[unstoredSecrets] = secretStates(drift.Unstored)
}

func secretStates(states map[string]credentials.SecretState) types.Map {
	words := map[string]string{}
	for name, state := range states {
		words[name] = string(state)
	}
	return stringMap(words)
}

// fieldValue converts an attribute. Null, false and empty all mean that it is not set.
func fieldValue(value attr.Value) credentials.Value {
	if value == nil || !isSet(value) {
		return credentials.Value{Unknown: value != nil && value.IsUnknown()}
	}
	switch v := value.(type) {
	case types.String:
		return credentials.Value{Text: v.ValueString()}
	case types.Int64:
		return credentials.Value{Text: strconv.FormatInt(v.ValueInt64(), 10)}
	case types.Bool:
		if v.ValueBool() {
			return credentials.Value{Text: "true"}
		}
	case types.List:
		return credentials.Value{List: stringsOf(v), Unknown: slices.ContainsFunc(v.Elements(), attr.Value.IsUnknown)}
	case types.Map:
		return credentials.Value{Map: stringMapOf(v), Unknown: slices.ContainsFunc(slices.Collect(maps.Values(v.Elements())), attr.Value.IsUnknown)}
	}
	return credentials.Value{}
}

// fieldAttributeValue is the inverse of fieldValue. What is not set is null.
func fieldAttributeValue(f credentials.Field, value credentials.Value) attr.Value {
	switch f.Type {
	case credentials.Flag:
		if value.IsZero() {
			return types.BoolNull()
		}
		return types.BoolValue(true)
	case credentials.Number:
		if n, err := strconv.ParseInt(value.Text, 10, 64); err == nil {
			return types.Int64Value(n)
		}
		return types.Int64Null()
	case credentials.List, credentials.CommaList:
		if value.IsZero() {
			return types.ListNull(types.StringType)
		}
		return stringList(value.List)
	case credentials.Map:
		return stringMap(value.Map)
	default:
		return textOrNull(value.Text)
	}
}

func textOrNull(s string) types.String {
	if s == "" {
		return types.StringNull()
	}
	return types.StringValue(s)
}
