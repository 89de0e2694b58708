package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// ModifyPlan is not called for an application that planUnchanged has answered for.
func (r *specResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	diags := &resp.Diagnostics
	// Under keep the old object is meant to stay, so a new name is a second object.
	inPlace := r.kind != kube.AppProject && stringAt(ctx, req.State, "on_destroy", diags).ValueString() != string(ownership.Keep)
	planned := planEnvelope(ctx, r.conn, req, resp, inPlace)
	memo := loadMemo(ctx, resp.Private, diags)
	if memo.Moved && !req.State.Raw.IsNull() && !req.Plan.Raw.IsNull() && !diags.HasError() {
		r.planMoved(ctx, req, planned.renamed, memo, diags)
	}
	// Terraform plans again during the apply, when it is too late to warn or to refuse.
	if !diags.HasError() && !r.conn.phase.isApplying() {
		r.foresee(ctx, req, resp, planned)
	}
	writes := false
	switch {
	case diags.HasError(), req.Plan.Raw.IsNull():
	case planned.givenUp != nil:
		memo.Replacing = true
		memo.save(ctx, resp.Private, diags)
	case len(resp.RequiresReplace) > 0:
	case req.State.Raw.IsNull():
		writes = true
	case planChanges(req, resp), r.kind == kube.Application && r.writeOnlyChanged(ctx, req, memo, diags):
		r.planWrite(ctx, req, resp)
		writes = true
	}
	if replacing := planned.givenUp != nil && !req.Plan.Raw.IsNull() && !diags.HasError(); writes || replacing {
		r.checkFields(ctx, req.Config, replacing, diags)
	}
	if writes && !diags.HasError() && r.conn.preview && !r.conn.phase.isApplying() {
		r.preview(ctx, req, resp)
	}
}

// planWrite marks as unknown what a write decides.
func (r *specResource) planWrite(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	unknown := map[string]any{"ref": types.StringUnknown()}
	switch r.kind {
	case kube.Application:
		unknown["status"] = types.ObjectUnknown(statusTypes)
	case kube.ApplicationSet:
		unknown["applications"] = types.ListUnknown(types.StringType)
	default:
		unknown = map[string]any{}
	}
	if r.kind != kube.AppProject {
		planString(ctx, resp, "destroy_deletes", stringAt(ctx, req.State, "destroy_deletes", &resp.Diagnostics))
	}
	if ownership.IsProvisional(stringAt(ctx, req.State, "claim", &resp.Diagnostics).ValueString()) {
		unknown["claim"] = types.StringUnknown()
	}
	for name, value := range unknown {
		resp.Diagnostics.Append(resp.Plan.SetAttribute(ctx, path.Root(name), value)...)
	}
}
