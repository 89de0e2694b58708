package provider

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/down"
)

// ModifyPlan also runs before a destroy, so what it finds wrong in the cluster or
// the chart plans an update with a warning, and becomes an error only in that update.
func (r *argocdResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	diags := &resp.Diagnostics
	if req.Plan.Raw.IsNull() {
		if planHandover(ctx, r.conn, req, resp, "release_name"); !diags.HasError() {
			r.foreseeRemoval(ctx, req, diags)
		}
		return
	}
	planNamespace(ctx, r.conn, req, resp)
	var config, planned, stored argocdModel
	diags.Append(req.Config.Get(ctx, &config)...)
	if diags.Append(resp.Plan.Get(ctx, &planned)...); diags.HasError() {
		return
	}
	if req.State.Raw.IsNull() {
		r.conn.phase.noteArgoCDChange()
		r.conn.phase.notePlanned(planned.Namespace.ValueString())
		if config.ReleaseName.IsNull() {
			diags.Append(resp.Plan.SetAttribute(ctx, path.Root("release_name"), install.DefaultRelease)...)
		}
		planHandover(ctx, r.conn, req, resp, "release_name")
		if spec := config.spec(ctx, diags); req.Config.Raw.IsFullyKnown() {
			config.addWarnings(diags, spec.Warnings())
		}
		return
	}

	planHandover(ctx, r.conn, req, resp, "release_name")
	diags.Append(req.State.Get(ctx, &stored)...)
	if config.ReleaseName.IsNull() {
		planned.ReleaseName = stored.ReleaseName
	}
	planned.ID, planned.Claim, planned.Status, planned.Revision = stored.ID, stored.Claim, stored.Status, stored.Revision
	planned.ChartVersion, planned.AppVersion, planned.ServerService = stored.ChartVersion, stored.AppVersion, stored.ServerService
	diags.Append(resp.Plan.Set(ctx, planned)...)
	for _, at := range plannedRenames(ctx, req, resp, "namespace", "release_name") {
		diags.AddAttributeError(at, "Argo CD cannot be moved or renamed", fmt.Sprintf(
			"The %s differs from that of the installation %s. Following it would take Argo CD down and leave its applications behind, so nothing was changed. "+
				"Put it back. To start afresh elsewhere, destroy this resource under its old %[1]s first, or add a second one.", at, stored.ID.ValueString()))
	}
	if diags.HasError() {
		return
	}

	// An unknown cluster may turn out to be a new one, which the update then fills.
	edited, undecided := planChanges(req, resp), r.conn.unknown || !req.Config.Raw.IsFullyKnown()
	// Terraform plans again during the apply, with no refresh. The warnings have been shown by then.
	refreshed := r.conn.phase.hasRefreshed(stored.ID.ValueString())
	if !undecided && (refreshed || !edited) {
		var findings diag.Diagnostics
		work := r.needsWork(ctx, &config, &planned, &stored, edited, &findings)
		if diags.Append(findings.Errors()...); refreshed {
			diags.Append(findings.Warnings()...)
		}
		if !work && !edited {
			return
		}
	}
	r.conn.phase.noteArgoCDChange()
	if source := config.chartSource(ctx, diags); undecided || source.Path != "" || !planned.Chart.Equal(stored.Chart) ||
		!source.Allows(stored.ChartVersion.ValueString()) || planned.SelfManaged.ValueBool() || stored.Status.ValueString() != string(install.Current) {
		planned.ChartVersion = types.StringUnknown()
	}
	planned.AppVersion, planned.ServerService = types.StringUnknown(), types.StringUnknown()
	planned.Revision, planned.Status = types.Int64Unknown(), types.StringUnknown()
	if stored.Claim.IsNull() || ownership.IsProvisional(stored.Claim.ValueString()) {
		planned.Claim = types.StringUnknown()
	}
	diags.Append(resp.Plan.Set(ctx, planned)...)
}

// needsWork compares the whole configuration, write-only parts included, with the cluster.
func (r *argocdResource) needsWork(ctx context.Context, config, planned, stored *argocdModel, edited bool, diags *diag.Diagnostics) bool {
	spec := config.wanted(ctx, planned, stored, diags)
	client := r.conn.client(diags)
	if diags.HasError() {
		return false
	}
	in := observeArgoCD(ctx, client, spec.Namespace, spec.Release, diags)
	if in == nil {
		return false
	}
	preview := in.Preview(&spec, r.conn.claim(stored.Claim), planned.Adopt.ValueBool() && !stored.Adopt.ValueBool())
	if !preview.Lost { // Otherwise the refresh has warned already.
		config.addWarnings(diags, preview.Warnings)
		explainPreview(preview, planned, stored, edited, diags)
	}
	return preview.Due
}

// explainPreview warns of what the update will do that the plan's own differences do not show.
func explainPreview(preview install.Preview, planned, stored *argocdModel, edited bool, diags *diag.Diagnostics) {
	reasons := strings.Join(preview.Reasons, "; ")
	if preview.OwnerChanged {
		warn(diags, "An update is pending", "Argo CD's record is to be written again: "+ownership.PendingOwner)
	}
	switch {
	case is[*install.ManagedError](preview.Err):
		warn(diags, "The update of Argo CD will fail as things stand", reasons+". "+managedAdvice)
	case preview.Err != nil:
		diags.AddWarning("The update of Argo CD will fail as things stand", detail(preview.Err))
	case preview.NeedsHelm() && (preview.Unexpected || !edited):
		warn(diags, "Argo CD's release will be upgraded", fmt.Sprintf("It is %s: %s", preview.State, reasons))
	case preview.State == install.Drifted:
		warn(diags, "Edits of Argo CD's objects will be undone", reasons+". Put what is to stay in the values")
	case preview.State == install.HandedOver && stored.SelfManaged.ValueBool() && !ownership.IsProvisional(stored.Claim.ValueString()) && !planned.sameRelease(stored):
		warn(diags, "The change will not reach Argo CD", "With self_managed, the chart and its values count only if Argo CD has to be installed again. "+
			"Make the change in the application that manages it")
	}
	if preview.SetsPassword && planned.AdminPassword.Equal(stored.AdminPassword) {
		warn(diags, "The admin password will be set", "Argo CD's is not the one in the configuration. Setting it ends the sessions and tokens of admin")
	}
}

// foreseeRemoval refuses a destroy that would stop at Argo CD, before it has deleted
// the projects and credentials that the applications in the way still need.
func (r *argocdResource) foreseeRemoval(ctx context.Context, req resource.ModifyPlanRequest, diags *diag.Diagnostics) {
	var m argocdModel
	diags.Append(req.State.Get(ctx, &m)...)
	argo, reachable := r.conn.reachable(ctx)
	if !reachable || diags.HasError() || r.conn.phase.isApplying() {
		return
	}
	plan, err := down.ForeseeUninstall(ctx, argo, r.uninstallOptions(ctx, &m), func() (leaving []down.Leaving) {
		for _, held := range r.conn.plan.Leaving() {
			leaving = append(leaving, down.Leaving{ID: held.ID, ClaimID: held.Claim, OnDestroy: ownership.Disposal(held.OnDestroy)})
		}
		return leaving
	})
	if err != nil {
		warn(diags, "Cannot tell what Argo CD still serves", err.Error())
	}
	if plan != nil && !report(diags, "Cannot remove Argo CD", r.conn.advise(errors.Join(plan.Blockers...))) {
		warnOfLosses(diags, "Removing Argo CD deletes workloads", plan, `to keep them, set remaining_applications to "orphan" in the provider block`)
	}
}

// sameRelease reports whether the arguments that go into the Helm release are the same in both.
func (m *argocdModel) sameRelease(o *argocdModel) bool {
	return m.Chart.Equal(o.Chart) && m.Values.Equal(o.Values) && m.ValuesWOVersion.Equal(o.ValuesWOVersion) && m.Set.Equal(o.Set) &&
		m.URL.Equal(o.URL) && m.PlainHTTP.Equal(o.PlainHTTP) && m.NodePorts.Equal(o.NodePorts) && m.Extensions.Equal(o.Extensions) &&
		m.ServiceAccountAnnotations.Equal(o.ServiceAccountAnnotations) && m.Labels.Equal(o.Labels) && m.Annotations.Equal(o.Annotations)
}
