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

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/down"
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
	err := r.apply(ctx, &config, &planned, nil, r.conn.takeover(ctx, req.Plan, resp.State, &resp.Diagnostics), &resp.Diagnostics)
	if _, ok := errors.AsType[*install.UnfinishedError](err); ok {
		err = fmt.Errorf("%w\n\nThe release %s exists in the namespace %s, but is not in state. Apply again to carry on from here, or remove it with:\n%s",
			err, planned.ReleaseName.ValueString(), planned.Namespace.ValueString(), r.conn.downCommand(planned.Namespace.ValueString()))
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
	err := r.apply(ctx, &config, &planned, &stored, r.conn.takeover(ctx, req.Plan, req.State, &resp.Diagnostics), &resp.Diagnostics)
	// After a failure, state stays as it is. Even a provisional claim there knows the ID that was written.
	if config.reportError(&resp.Diagnostics, "Cannot update Argo CD", err); !resp.Diagnostics.HasError() {
		resp.Diagnostics.Append(resp.State.Set(ctx, planned)...)
	}
}

// apply fills in planned. stored is nil for a create.
func (r *argocdResource) apply(ctx context.Context, config, planned, stored *argocdModel, takeover ownership.Takeover, diags *diag.Diagnostics) error {
	spec := config.wanted(ctx, planned, stored, diags)
	client := r.conn.client(diags)
	if diags.HasError() {
		return nil
	}
	planned.Claim = types.StringValue(takeover.Claim.ID)
	result, err := install.Apply(ctx, client, spec, install.Options{Takeover: takeover, Rollback: rollsBack(planned.OnFailure), Progress: logProgress(ctx)})
	if config.addWarnings(diags, result.Warnings); err == nil {
		planned.observed(result.Installation)
		warn(diags, "Edits of Argo CD's objects were left in place", result.Notes...)
		warn(diags, "Taken over without proof", takeover.Caveats(result.Installation.Key(), result.Installation.Marks())...)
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
	if in.HalfRemoved(r.conn.claim(m.Claim)) {
		resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("status"), string(install.Absent))...)
		return
	}
	if !in.Exists() {
		resp.State.RemoveResource(ctx)
		return
	}
	var memo resourceMemo
	m.Claim = r.conn.refreshClaim(m.Claim, in.Key(), in.Claimed(), &memo, &resp.Diagnostics)
	memo.save(ctx, resp.Private, &resp.Diagnostics)
	m.observed(in)
	if in.ControlledBy(r.conn.claim(m.Claim), m.SelfManaged.ValueBool()) {
		m.showChartVersion(ctx, in, &resp.Diagnostics)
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
	notes, err := down.Uninstall(ctx, client, r.uninstallOptions(ctx, &m))
	warn(&resp.Diagnostics, "While removing Argo CD", notes...)
	if taken, ok := errors.AsType[*ownership.TakenError](err); ok {
		warn(&resp.Diagnostics, "Argo CD was left in place", taken.Key.String()+" is not this resource's any more, so it was only forgotten")
		return
	}
	report(&resp.Diagnostics, "Cannot remove Argo CD", r.conn.advise(err))
}

func (r *argocdResource) uninstallOptions(ctx context.Context, stored *argocdModel) down.UninstallOptions {
	remaining := ownership.Disposal(cmp.Or(r.conn.remaining, stored.RemainingApplications.ValueString()))
	return down.UninstallOptions{
		Namespace: stored.Namespace.ValueString(), Release: stored.ReleaseName.ValueString(), Claim: r.conn.claim(stored.Claim),
		Remaining: remaining, Owner: r.conn.owner, Progress: logProgress(ctx),
	}
}
