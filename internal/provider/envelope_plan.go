package provider

import (
	"context"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/kube"
)

// attributes is a configuration, a plan or a state.
type attributes interface {
	Get(ctx context.Context, target any) diag.Diagnostics
	GetAttribute(ctx context.Context, at path.Path, target any) diag.Diagnostics
}

// stringAt reads a top-level string, which is null if there is no such resource.
func stringAt(ctx context.Context, from attributes, name string, diags *diag.Diagnostics) types.String {
	var value types.String
	diags.Append(from.GetAttribute(ctx, path.Root(name), &value)...)
	return value
}

// planString plans a top-level string. Setting one rebuilds the whole plan, spec and all, so an equal one is left alone.
func planString(ctx context.Context, resp *resource.ModifyPlanResponse, name string, value types.String) {
	if !stringAt(ctx, resp.Plan, name, &resp.Diagnostics).Equal(value) {
		resp.Diagnostics.Append(resp.Plan.SetAttribute(ctx, path.Root(name), value)...)
	}
}

// planNamespace plans the provider's argocd_namespace where the configuration names none.
func planNamespace(ctx context.Context, conn *connection, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if stringAt(ctx, req.Config, "namespace", &resp.Diagnostics).IsNull() {
		planString(ctx, resp, "namespace", conn.namespace)
	}
}

// plannedRenames returns those of the identifying attributes that are known to
// change. An unknown one is not among them: it usually turns out the same, and
// a replacement planned on a guess would delete workloads.
func plannedRenames(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse, names ...string) path.Paths {
	var renamed path.Paths
	for _, name := range names {
		planned, stored := stringAt(ctx, resp.Plan, name, &resp.Diagnostics), stringAt(ctx, req.State, name, &resp.Diagnostics)
		if !req.State.Raw.IsNull() && !planned.IsUnknown() && !planned.Equal(stored) {
			renamed = append(renamed, path.Root(name))
		}
	}
	return renamed
}

// planReplacement plans a replacement if an identifying attribute is known to
// change, and reports whether it did.
//
// Terraform plans each update again during the apply, when a value that was
// unknown may turn out to differ. Such a plan follows no refresh, which is how
// it is recognised and refused in plain words.
func planReplacement(ctx context.Context, conn *connection, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse, names ...string) bool {
	renamed := plannedRenames(ctx, req, resp, names...)
	if len(renamed) == 0 {
		return false
	}
	id := stringAt(ctx, req.State, "id", &resp.Diagnostics).ValueString()
	if _, refreshed := conn.refreshed.Load(id); !refreshed {
		resp.Diagnostics.AddAttributeError(renamed[0], "The change needs a replacement", fmt.Sprintf(
			"The %s of %s turns out to differ from the one in state. Nothing was changed: Slipway replaces an object only after a refreshed plan has shown it. "+
				"Plan and apply again, without -refresh=false, now that the value is known.", renamed[0], id))
		return false
	}
	resp.RequiresReplace.Append(renamed...)
	return true
}

// planEnvelope plans namespace, id and claim, and reports whether the object
// is to be replaced. Call it last in ModifyPlan, when it is settled whether
// there is a change, and not for a destroy.
func planEnvelope(ctx context.Context, conn *connection, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) bool {
	replace := planClaimed(ctx, conn, req, resp, "name", "namespace")
	if planChanges(req, resp) {
		namespace, name := stringAt(ctx, resp.Plan, "namespace", &resp.Diagnostics), stringAt(ctx, resp.Plan, "name", &resp.Diagnostics)
		conn.planned.Store(namespace.ValueString()+"/"+name.ValueString(), true)
	}
	return replace
}

// planClaimed is planEnvelope for a resource that these attributes identify.
func planClaimed(ctx context.Context, conn *connection, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse, identity ...string) bool {
	diags := &resp.Diagnostics
	planNamespace(ctx, conn, req, resp)
	replace := planReplacement(ctx, conn, req, resp, identity...)
	if req.State.Raw.IsNull() || replace {
		return replace
	}
	planString(ctx, resp, "id", stringAt(ctx, req.State, "id", diags))
	claim := stringAt(ctx, req.State, "claim", diags)
	planString(ctx, resp, "claim", claim)
	if (claim.IsNull() || kube.IsImported(claim.ValueString())) && planChanges(req, resp) {
		planString(ctx, resp, "claim", types.StringUnknown())
	}
	return false
}

// planChanges reports whether the plan, as modified so far, differs from state.
func planChanges(req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) bool {
	return !resp.Plan.Raw.Equal(req.State.Raw)
}
