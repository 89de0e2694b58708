package provider

import (
	"context"
	"maps"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
)

func (r *credentialResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	diags := &resp.Diagnostics
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	config, state := readCredential(ctx, r.kind, req.Config, diags), readCredential(ctx, r.kind, req.State, diags)
	exists := !req.State.Raw.IsNull()
	switch {
	case exists && state.Name.IsNull():
		diags.AddError("The moved "+r.kind.Noun+" has not been found yet", "Finding its Secret needs a refresh with known provider settings. "+
			"Apply what the provider depends on first, and plan without -refresh=false.")
		return
	case req.Plan.Raw.IsNull():
		if planEnvelope(ctx, r.conn, req, resp, false); !diags.HasError() {
			r.planClusterRemoval(ctx, state, false, diags)
		}
		return
	case exists && config.Name.IsNull():
		diags.Append(resp.Plan.SetAttribute(ctx, path.Root("name"), state.Name)...)
	}

	wanted, _ := config.wantedSecrets(state)
	diags.Append(resp.Plan.SetAttribute(ctx, path.Root(unstoredSecrets), stringMap(wanted))...)
	if config.secretsUndecided(state) {
		diags.Append(resp.Plan.SetAttribute(ctx, path.Root(unstoredSecrets), types.MapUnknown(types.StringType))...)
	} else if exists && r.comparesSecrets(config, state, req, resp) {
		diags.Append(resp.Plan.SetAttribute(ctx, path.Root(unstoredSecrets), plannedSecrets(wanted, r.staleSecrets(ctx, config, state, diags)))...)
	}

	replaced := planEnvelope(ctx, r.conn, req, resp, false).renamed
	switch plan := readCredential(ctx, r.kind, resp.Plan, diags); {
	case r.kind != credentials.Cluster, diags.HasError():
	case replaced:
		r.planClusterRemoval(ctx, state, true, diags)
	case exists:
		r.planClusterUpdate(ctx, plan, state, diags)
	default:
		r.planClusterCreation(ctx, plan, diags)
	}
}

// comparesSecrets reports whether this plan is to compare write-only values with the Secret.
//
// An update is planned again during the apply, with no refresh, and must not
// become less certain then. As it writes those values anyway, it is not compared again.
func (r *credentialResource) comparesSecrets(config, state credentialModel, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) bool {
	refreshed := r.conn.phase.hasRefreshed(state.ID.ValueString())
	return !config.counted() && (refreshed || !planChanges(req, resp))
}

// staleSecrets returns the write-only arguments whose value the Secret does not
// have, or may not have because the cluster cannot be asked yet.
func (r *credentialResource) staleSecrets(ctx context.Context, config, state credentialModel, diags *diag.Diagnostics) []string {
	wanted, _ := config.wantedSecrets(state)
	before := state.unstored()
	names := slices.DeleteFunc(slices.Collect(maps.Keys(wanted)), func(name string) bool {
		return wanted[name] != secretWriteOnly || before[name] != secretWriteOnly
	})
	if len(names) == 0 || r.conn.unknown {
		return names
	}
	client := r.conn.client(diags)
	if client == nil {
		return nil
	}
	live, err := client.Get(ctx, state.key(kube.Secret))
	if report(diags, "Cannot compare the write-only values", err) {
		return nil
	}
	var found credentials.Values
	if live != nil {
		found, _ = r.kind.Read(live)
	}
	values := config.values()
	return slices.DeleteFunc(names, func(name string) bool { return values[name].Equal(found[name]) })
}
