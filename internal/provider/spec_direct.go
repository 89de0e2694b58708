package provider

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
)

// validateDirectly, upgradeDirectly and readDirectly answer the usual calls about a specResource without the framework,
// which would more than double the provider's work in a plan. Each returns nil for a call that it leaves to the framework.

// blankPrivate is the private state that holds an empty memo.
var blankPrivate = resourceMemo{}.private()

// private returns the private state that holds the memo alone, as the framework encodes it.
func (memo resourceMemo) private() []byte {
	text, _ := json.Marshal(memo)
	private, _ := json.Marshal(map[string][]byte{memoKey: text})
	return private
}

// validateDirectly accepts a configuration about which there is nothing to say.
func validateDirectly(ctx context.Context, req *tfprotov6.ValidateResourceConfigRequest) *tfprotov6.ValidateResourceConfigResponse {
	codec, found := specCodecs()[req.TypeName]
	if !found {
		return nil
	}
	model := codec.decode(ctx, req.Config)
	if model == nil || slices.ContainsFunc(codec.fields, func(f modelField) bool { return !passes(ctx, f.attribute, f.value(model)) }) {
		return nil
	}
	var diags diag.Diagnostics
	if codec.resource.validate(ctx, model, &diags); len(diags) > 0 {
		return nil
	}
	return &tfprotov6.ValidateResourceConfigResponse{}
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
	case schema.MapAttribute:
		var resp validator.MapResponse
		for _, v := range attribute.Validators {
			v.ValidateMap(ctx, validator.MapRequest{ConfigValue: value.(types.Map)}, &resp)
		}
		return len(resp.Diagnostics) == 0
	case schema.BoolAttribute:
		return len(attribute.Validators) == 0
	case schema.DynamicAttribute:
		return len(attribute.Validators) == 0
	}
	return false
}

func isNull(value attr.Value) bool {
	dynamic, isDynamic := value.(types.Dynamic)
	return value.IsNull() || (isDynamic && !hasValue(dynamic))
}

// upgradeDirectly loads state that already has the present schema.
func upgradeDirectly(req *tfprotov6.UpgradeResourceStateRequest) *tfprotov6.UpgradeResourceStateResponse {
	codec, found := specCodecs()[req.TypeName]
	if !found || req.Version != codec.version || req.RawState == nil {
		return nil
	}
	value, err := req.RawState.Unmarshal(codec.object)
	if err != nil {
		return nil
	}
	state, err := tfprotov6.NewDynamicValue(codec.object, value)
	if err != nil {
		return nil
	}
	return &tfprotov6.UpgradeResourceStateResponse{UpgradedState: &state}
}

// readDirectly refreshes a resource whose memo is empty.
func readDirectly(ctx context.Context, conn *connection, req *tfprotov6.ReadResourceRequest) *tfprotov6.ReadResourceResponse {
	codec, found := specCodecs()[req.TypeName]
	if !found || conn == nil || !bytes.Equal(req.Private, blankPrivate) {
		return nil
	}
	model := codec.decode(ctx, req.CurrentState)
	if model == nil || slices.ContainsFunc(codec.fields, func(f modelField) bool { return f.attribute.IsWriteOnly() && !isNull(f.value(model)) }) {
		return nil
	}
	var (
		memo  resourceMemo
		diags diag.Diagnostics
		err   error
	)
	r, state := codec.resource, req.CurrentState
	r.conn = conn
	switch r.refresh(ctx, model, &memo, &diags) {
	case stateKept:
	case stateChanged:
		state, err = codec.encode(ctx, model)
	case stateGone:
		state, err = codec.encode(ctx, nil)
	}
	if err != nil {
		return nil
	}
	return &tfprotov6.ReadResourceResponse{NewState: state, Private: memo.private(), Diagnostics: protocolDiagnostics(diags)}
}

// protocolDiagnostics leaves out attribute paths. In a refresh, only damaged state has them.
func protocolDiagnostics(diags diag.Diagnostics) []*tfprotov6.Diagnostic {
	var converted []*tfprotov6.Diagnostic
	for _, d := range diags {
		severity := tfprotov6.DiagnosticSeverityError
		if d.Severity() == diag.SeverityWarning {
			severity = tfprotov6.DiagnosticSeverityWarning
		}
		converted = append(converted, &tfprotov6.Diagnostic{Severity: severity, Summary: d.Summary(), Detail: d.Detail()})
	}
	return converted
}
