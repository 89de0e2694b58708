package provider

import (
	"context"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/provider/pairing"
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

// planReplacement plans a replacement for the attributes that are known to change.
//
// Terraform plans each update again during the apply, when a value that was
// unknown may turn out to differ. Such a plan follows no refresh, which is how
// it is recognised and refused in plain words.
func planReplacement(ctx context.Context, conn *connection, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse, renamed path.Paths) {
	id := stringAt(ctx, req.State, "id", &resp.Diagnostics).ValueString()
	if !conn.phase.hasRefreshed(id) {
		resp.Diagnostics.AddAttributeError(renamed[0], "The change needs a replacement", fmt.Sprintf(
			"The %s of %s turns out to differ from the one in state. Nothing was changed: Slipway replaces an object only after a refreshed plan has shown it. "+
				"Plan and apply again, without -refresh=false, now that the value is known.", renamed[0], id))
		return
	}
	resp.RequiresReplace.Append(renamed...)
}

// claimPlan is what the plan of a claimed resource has come to.
type claimPlan struct {
	// renamed says that the object's name or namespace is known to change.
	renamed bool
	// givenUp is set in a destroy, and in the create that is half of a replacement.
	givenUp *pairing.Held
}

// planEnvelope plans namespace, id and claim. Call it last in ModifyPlan, when it is settled whether there
// is a change, and for a destroy too. With inPlace a new name is an update, and otherwise a replacement.
func planEnvelope(ctx context.Context, conn *connection, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse, inPlace bool) claimPlan {
	planned := planClaimed(ctx, conn, req, resp, "name", inPlace)
	if !req.Plan.Raw.IsNull() && planChanges(req, resp) {
		namespace, name := stringAt(ctx, resp.Plan, "namespace", &resp.Diagnostics), stringAt(ctx, resp.Plan, "name", &resp.Diagnostics)
		conn.phase.notePlanned(namespace.ValueString() + "/" + name.ValueString())
	}
	return planned
}

// planClaimed is planEnvelope for a resource whose name is in any attribute.
func planClaimed(ctx context.Context, conn *connection, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse, nameAttribute string, inPlace bool) claimPlan {
	diags := &resp.Diagnostics
	if !req.Plan.Raw.IsNull() {
		planNamespace(ctx, conn, req, resp)
	}
	planned := claimPlan{givenUp: planHandover(ctx, conn, req, resp, nameAttribute)}
	if req.State.Raw.IsNull() || req.Plan.Raw.IsNull() {
		return planned
	}
	renamed := plannedRenames(ctx, req, resp, nameAttribute, "namespace")
	if planned.renamed = len(renamed) > 0; planned.renamed && !inPlace {
		planReplacement(ctx, conn, req, resp, renamed)
		return planned
	}

	id, claim := stringAt(ctx, req.State, "id", diags), stringAt(ctx, req.State, "claim", diags)
	if namespace, name := stringAt(ctx, resp.Plan, "namespace", diags), stringAt(ctx, resp.Plan, nameAttribute, diags); inPlace {
		if id = types.StringValue(namespace.ValueString() + "/" + name.ValueString()); namespace.IsUnknown() || name.IsUnknown() {
			id = types.StringUnknown()
		}
	}
	planString(ctx, resp, "id", id)
	planString(ctx, resp, "claim", claim)
	// A pending write needs some difference to show by.
	pending := loadMemo(ctx, req.Private, diags).Pending
	if pending != "" && !planChanges(req, resp) {
		diags.AddWarning("An update is pending", text.Printable(fmt.Sprintf("%s is to be written again: %s.", id.ValueString(), pending)))
	}
	if pending != "" || ((claim.IsNull() || ownership.IsProvisional(claim.ValueString())) && planChanges(req, resp)) {
		planString(ctx, resp, "claim", types.StringUnknown())
	}
	return planned
}

// planChanges reports whether the plan, as modified so far, differs from state.
func planChanges(req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) bool {
	return !resp.Plan.Raw.Equal(req.State.Raw)
}
