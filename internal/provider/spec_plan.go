package provider

import (
	"context"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/kube"
)

// ModifyPlan is not called for an application that isSettled.
func (r *specResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	diags := &resp.Diagnostics
	if req.Plan.Raw.IsNull() {
		return
	}
	memo := loadSpecMemo(ctx, req.Private, diags)
	replace := planEnvelope(ctx, r.conn, req, resp)
	if diags.HasError() {
		return
	}
	if req.State.Raw.IsNull() {
		// The CLI plans a replacement, such as that of -replace, as a create that has the old private state.
		if stored, _ := req.Private.GetKey(ctx, specMemoKey); stored != nil {
			memo.Replacing = true
			memo.save(ctx, resp.Private, diags)
		}
		return
	}
	id := stringAt(ctx, req.State, "id", diags).ValueString()
	if memo.Moved {
		if r.planMoved(ctx, req, replace, memo, diags); diags.HasError() {
			return
		}
	}
	if replace {
		memo.Replacing = true
		memo.save(ctx, resp.Private, diags)
		if r.kind != kube.AppProject && stringAt(ctx, req.State, "on_destroy", diags).ValueString() == string(kube.Cascade) {
			diags.AddWarning("A new name deletes the workloads", fmt.Sprintf("%s %s is to be replaced, and its workloads deleted with it. "+
				`To keep them running, first apply on_destroy = "orphan" under the old name.`, r.kind.Name, id))
		}
		return
	}
	if !planChanges(req, resp) {
		if memo.Pending != "" {
			diags.AddWarning("An update is pending", fmt.Sprintf("%s %s is to be written again: %s.", r.kind.Name, id, memo.Pending))
		} else if r.kind != kube.Application || !r.writeOnlyChanged(ctx, req, memo, diags) {
			return
		}
	}
	r.planWrite(ctx, req, resp)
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
	// A project has nothing else by which a pending write could show.
	if !planChanges(req, resp) && (r.kind == kube.AppProject || kube.IsImported(stringAt(ctx, req.State, "claim", &resp.Diagnostics).ValueString())) {
		unknown["claim"] = types.StringUnknown()
	}
	for name, value := range unknown {
		resp.Diagnostics.Append(resp.Plan.SetAttribute(ctx, path.Root(name), value)...)
	}
}
