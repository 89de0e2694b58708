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
		if planEnvelope(ctx, r.conn, req, resp, false); r.kind == credentials.Cluster && !diags.HasError() {
			r.planClusterRemoval(ctx, state, false, diags)
		}
		return
	case exists && config.Name.IsNull():
		diags.Append(resp.Plan.SetAttribute(ctx, path.Root("name"), state.Name)...)
	}
	r.planSecrets(ctx, config.config(), state, req, resp)

	replaced := planEnvelope(ctx, r.conn, req, resp, false).renamed
	plan := readCredential(ctx, r.kind, resp.Plan, diags)
	r.planVersion(ctx, config.config(), plan, diags)
	if r.conn.preview && !diags.HasError() && (!exists || planChanges(req, resp)) {
		r.expect(ctx, config.config(), plan, state)
	}
	switch {
	case r.kind != credentials.Cluster, diags.HasError():
	case replaced:
		r.planClusterRemoval(ctx, state, true, diags)
	case exists:
		r.planClusterUpdate(ctx, plan, state, diags)
	default:
		r.planClusterCreation(ctx, plan, diags)
	}
}

// expect lets the previews of the applications that depend on this resource use its planned values, if all are known.
func (r *credentialResource) expect(ctx context.Context, config credentials.Config, plan, state credentialModel) {
	values, engine := config.Values(), r.conn.previewer(ctx)
	unknown := slices.ContainsFunc(slices.Collect(maps.Values(values)), func(v credentials.Value) bool { return v.Unknown })
	// The configuration lacks an imported secret, which the live Secret keeps.
	imported := slices.Contains(slices.Collect(maps.Values(config.PlanSecrets(state.record()).Unstored)), credentials.Imported)
	if engine == nil || unknown || imported || !isSet(plan.Namespace) || plan.Labels.IsUnknown() {
		return
	}
	if secret, err := r.kind.Manifest(plan.key(kube.Secret), stringMapOf(plan.Labels), values); err == nil {
		secret.SetAnnotations(stringMapOf(plan.Annotations))
		engine.Expect(secret)
	}
}

// planSecrets plans unstored_secrets. The entry of a write-only value that changes is unknown, which plans an update.
func (r *credentialResource) planSecrets(ctx context.Context, config credentials.Config, state credentialModel, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	diags, at := &resp.Diagnostics, path.Root(unstoredSecrets)
	planned := config.PlanSecrets(state.record())
	if planned.Undecided {
		diags.Append(resp.Plan.SetAttribute(ctx, at, types.MapUnknown(types.StringType))...)
		return
	}
	diags.Append(resp.Plan.SetAttribute(ctx, at, secretStates(planned.Unstored))...)
	// The apply plans an update again, with no refresh, and must not make more of it unknown.
	// That update writes the values anyway, so they are not compared again.
	if len(planned.Compare) == 0 || (!r.conn.phase.hasRefreshed(state.ID.ValueString()) && planChanges(req, resp)) {
		return
	}
	// While the cluster cannot be asked, all of them may differ.
	var live *kube.Object
	if client := r.planClient(diags); client != nil {
		var err error
		live, err = client.Get(ctx, state.key(kube.Secret))
		report(diags, "Cannot compare the write-only values", err)
	}
	for _, name := range config.Differing(live, planned.Compare) {
		diags.Append(resp.Plan.SetAttribute(ctx, at.AtMapKey(name), types.StringUnknown())...)
	}
}

// planClient returns the client, or nil. Unknown provider settings are no error in a plan.
func (r *credentialResource) planClient(diags *diag.Diagnostics) *kube.Client {
	if r.conn.unknown {
		return nil
	}
	return r.conn.client(diags)
}
