package provider

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/gitops"
	"github.com/slipway-cd/slipway/internal/install"
	"github.com/slipway-cd/slipway/internal/kube"
)

type argocdResource struct{ connected }

var (
	_ resource.ResourceWithConfigure      = &argocdResource{}
	_ resource.ResourceWithValidateConfig = &argocdResource{}
	_ resource.ResourceWithModifyPlan     = &argocdResource{}
	_ resource.ResourceWithImportState    = &argocdResource{}
	_ resource.ResourceWithMoveState      = &argocdResource{}
)

func newArgoCDResource() resource.Resource { return &argocdResource{} }

func (*argocdResource) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_argocd"
}

func (*argocdResource) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var config argocdModel
	if resp.Diagnostics.Append(req.Config.Get(ctx, &config)...); resp.Diagnostics.HasError() {
		return
	}
	spec := config.spec(ctx, &resp.Diagnostics)
	spec.Namespace, spec.Labels, spec.Annotations = "", nil, nil // The schema checks these.
	config.reportError(&resp.Diagnostics, "Invalid configuration", spec.Validate())
}

// Create returns no state with an error, since a tainted installation would be removed by the next apply.
func (r *argocdResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var config, planned argocdModel
	resp.Diagnostics.Append(req.Config.Get(ctx, &config)...)
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &planned)...); resp.Diagnostics.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, planned.Timeouts, opCreate)
	defer cancel()
	err := r.apply(ctx, &config, &planned, nil, &resp.Diagnostics)
	if _, ok := errors.AsType[*install.UnfinishedError](err); ok {
		err = fmt.Errorf("%w\n\nThe release %s exists in the namespace %s, but is not in state. Apply again to carry on from here, or remove it with `slipway down`",
			err, planned.ReleaseName.ValueString(), planned.Namespace.ValueString())
	}
	if config.reportError(&resp.Diagnostics, "Cannot install Argo CD", err); !resp.Diagnostics.HasError() {
		resp.Diagnostics.Append(resp.State.Set(ctx, planned)...)
	}
}

// Update keeps the old state with an error, so that the change stays pending.
func (r *argocdResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var config, planned, stored argocdModel
	resp.Diagnostics.Append(req.Config.Get(ctx, &config)...)
	resp.Diagnostics.Append(req.State.Get(ctx, &stored)...)
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &planned)...); resp.Diagnostics.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, planned.Timeouts, opUpdate)
	defer cancel()
	err := r.apply(ctx, &config, &planned, &stored, &resp.Diagnostics)
	if _, ok := errors.AsType[*install.UnfinishedError](err); ok {
		resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("claim"), planned.Claim)...)
	}
	if config.reportError(&resp.Diagnostics, "Cannot update Argo CD", err); !resp.Diagnostics.HasError() {
		resp.Diagnostics.Append(resp.State.Set(ctx, planned)...)
	}
}

// apply fills in planned. stored is nil for a create.
func (r *argocdResource) apply(ctx context.Context, config, planned, stored *argocdModel, diags *diag.Diagnostics) error {
	spec := config.wanted(ctx, planned, stored, diags)
	client := r.conn.client(diags)
	if diags.HasError() {
		return nil
	}
	claim := types.StringNull()
	if stored != nil {
		claim = stored.Claim
	}
	takeover := r.conn.takeover(claim, planned.Adopt)
	planned.Claim = types.StringValue(takeover.Claim.ID)
	result, err := install.Apply(ctx, client, spec, install.Options{Takeover: takeover, Progress: logProgress(ctx)})
	if config.addWarnings(diags, result.Warnings); err == nil {
		planned.observed(result.Installation)
	}
	return err
}

func (r *argocdResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var m argocdModel
	if resp.Diagnostics.Append(req.State.Get(ctx, &m)...); resp.Diagnostics.HasError() {
		return
	}
	client := r.conn.refreshClient(m.ID, &resp.Diagnostics)
	if client == nil {
		return
	}
	in := observeArgoCD(ctx, client, m.Namespace.ValueString(), m.ReleaseName.ValueString(), &resp.Diagnostics)
	if in == nil {
		return
	}
	if in.HalfRemoved(m.Claim.ValueString()) {
		resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("status"), string(install.Absent))...)
		return
	}
	if !in.Exists() {
		resp.State.RemoveResource(ctx)
		return
	}
	if m.Claim.IsNull() {
		m.Claim = types.StringValue(in.ImportedID())
	}
	m.observed(in)
	switch claim := m.Claim.ValueString(); {
	case !in.HeldBy(claim) && in.Marks().Unfinished != kube.Creating:
		warn(&resp.Diagnostics, "No longer managed here", "Argo CD in the namespace "+m.Namespace.ValueString()+" was replaced or taken over by someone else. "+
			"This resource will neither change nor remove it. Remove the resource, or set adopt = true to take it back")
	case !kube.IsImported(claim) && m.Status.ValueString() != string(install.HandedOver):
		m.showDrift(ctx, in, &resp.Diagnostics)
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, m)...)
}

// observeArgoCD returns nil with an error in diags if the cluster cannot be read.
func observeArgoCD(ctx context.Context, client *kube.Client, namespace, release string, diags *diag.Diagnostics) *install.Installation {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	in, err := install.Observe(ctx, client, namespace, release)
	if report(diags, "Cannot read Argo CD's installation", err) {
		return nil
	}
	return in
}

func (r *argocdResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	var m argocdModel
	resp.Diagnostics.Append(req.State.Get(ctx, &m)...)
	client := r.conn.client(&resp.Diagnostics)
	if resp.Diagnostics.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, m.Timeouts, opDelete)
	defer cancel()
	remaining := kube.Disposal(cmp.Or(r.conn.remaining, m.RemainingApplications.ValueString()))
	removal, err := install.Remove(ctx, client, install.RemoveOptions{
		ClearOptions: gitops.ClearOptions{Namespace: m.Namespace.ValueString(), Remaining: remaining, Owner: r.conn.owner, Progress: logProgress(ctx)},
		Release:      m.ReleaseName.ValueString(), ClaimID: m.Claim.ValueString(),
	})
	warn(&resp.Diagnostics, "While removing Argo CD", removal.Notes...)
	if taken, ok := errors.AsType[*kube.TakenError](err); ok {
		warn(&resp.Diagnostics, "Argo CD was left in place", taken.Key.String()+" is not this resource's any more, so it was only forgotten")
		return
	}
	if _, ok := errors.AsType[*gitops.RemainingError](err); ok {
		err = fmt.Errorf("%w.\n\n%s", err, remainingAdvice)
	}
	report(&resp.Diagnostics, "Cannot remove Argo CD", err)
}

const remainingAdvice = `Remove them, or set remaining_applications to "cascade" (their workloads go too), "orphan" (the workloads stay) or "keep" (both stay). ` +
	"On this resource the setting counts only once it has been applied. In the provider block it counts at once, and overrides the stored one."
