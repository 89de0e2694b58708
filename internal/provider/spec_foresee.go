package provider

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/changes"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/teardown"
	"github.com/slipway-cd/slipway/internal/ops/apply"
	"github.com/slipway-cd/slipway/internal/provider/pairing"
	"github.com/slipway-cd/slipway/internal/provider/tfvalue"
)

// deployerIn reads a plan or a state.
func (r *specResource) deployerIn(ctx context.Context, from attributes, diags *diag.Diagnostics) changes.Deployer {
	model := r.load(ctx, from, diags)
	if model == nil {
		return changes.Deployer{Kind: r.kind}
	}
	m := model.base()
	spec, _ := tfvalue.ToGo(ctx, m.Spec) // Validation has reported any fault.
	return changes.DeployerOf(r.kind, patternOf(m.Namespace), patternOf(m.Name), spec)
}

// foresee says what a planned change costs, and refuses one that would delete workloads by accident.
func (r *specResource) foresee(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse, planned claimPlan) {
	diags := &resp.Diagnostics
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	if planned.givenUp != nil {
		r.foreseeRemoval(ctx, req, *planned.givenUp, diags)
	}
	exists := !req.State.Raw.IsNull()
	if r.kind == kube.AppProject || req.Plan.Raw.IsNull() || (exists && !planChanges(req, resp)) {
		return
	}
	fresh := r.deployerIn(ctx, resp.Plan, diags)
	arrives := !exists || planned.renamed || ownership.IsProvisional(stringAt(ctx, req.State, "claim", diags).ValueString())
	fresh.NameOnly = exists || planned.givenUp != nil
	if exists && len(resp.RequiresReplace) == 0 {
		r.foreseeUpdate(ctx, req, resp)
	}
	if !arrives && r.kind == kube.ApplicationSet {
		fresh, arrives = fresh.Added(r.deployerIn(ctx, req.State, diags)), true
	}
	if arrives {
		if gone := r.conn.plan.Arrive(r.conn.address(), fresh); len(gone) > 0 {
			refuseRefactor(gone[0], fresh, diags)
		}
	}
}

func (r *specResource) foreseeUpdate(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	diags := &resp.Diagnostics
	stored, planned := r.load(ctx, req.State, diags), r.load(ctx, resp.Plan, diags)
	if diags.HasError() {
		return
	}
	o := apply.Object{Desired: r.desired(ctx, req.Config, diags), From: stored.base().key(r.kind)}
	if m := planned.base(); isSet(m.Name) && isSet(m.Namespace) {
		o.Key = m.key(r.kind)
	}
	argo, _ := r.conn.reachable(ctx)
	moves, err := apply.PlanFromState(ctx, argo, o, stored.base().spec(ctx, diags))
	warn(diags, "The destination of "+o.From.String()+" changes", moves...)
	reportAt(diags, path.Root("name"), "The new name would replace the workloads", r.conn.advise(err))
}

// foreseeRemoval warns of what a destroy deletes. Of a replacement, Terraform shows only the errors: see losses.
func (r *specResource) foreseeRemoval(ctx context.Context, req resource.ModifyPlanRequest, held pairing.Held, diags *diag.Diagnostics) {
	key, _ := kube.ParseKey(r.kind, held.ID, "") // It came from a key.
	replacing := !req.Plan.Raw.IsNull()
	if !replacing && r.kind != kube.AppProject {
		r.conn.plan.Leave(held)
	}
	if held.OnDestroy != string(ownership.Cascade) {
		return
	}
	var plan *teardown.Plan
	err := errors.New("the provider's settings are not known yet")
	claim := ownership.Claim{ID: held.Claim, Owner: r.conn.owner, Manager: ownership.Terraform}
	if argo, ok := r.conn.reachable(ctx); ok {
		plan, err = argo.ForeseeRemoval(ctx, apps.Removal{Key: key, Claim: claim, Disposal: ownership.Cascade, Replacing: replacing})
	}
	summary := "Destroying " + key.String() + " deletes workloads"
	switch {
	case errors.Is(err, apps.ErrPassedOn), err != nil && r.kind == kube.AppProject:
		return
	case is[*ownership.UnprovenError](err):
		report(diags, "The destroy needs proof of ownership", r.conn.advise(err))
		return
	case err != nil:
		warn(diags, summary, "what it deploys goes with it, but cannot be listed now: "+err.Error())
	case report(diags, "The destroy of "+key.String()+" could not finish", errors.Join(plan.Blockers...)):
		return
	default:
		warnOfLosses(diags, summary, plan, `to keep the workloads, apply on_destroy = "orphan" first`)
	}
	if replacing || r.kind == kube.AppProject {
		return
	}

	gone := r.deployerIn(ctx, req.State, diags)
	if gone.Label = key.String(); plan != nil {
		var cascades bool
		if gone.Apps, cascades = changes.Cascaded(plan, key, claim); !cascades {
			return
		}
	}
	if fresh := r.conn.plan.Depart(r.conn.address(), gone, r.conn.phase.hasRefreshed(held.ID)); len(fresh) > 0 {
		refuseRefactor(gone, fresh[0], diags)
	}
}

func warnOfLosses(diags *diag.Diagnostics, summary string, plan *teardown.Plan, way string) {
	losses := teardown.Summarize(plan.Losses())
	if losses == "" {
		return
	}
	notes := slices.Concat([]string{"these are deleted: " + losses}, plan.Notes(), plan.Confirmations())
	if slices.ContainsFunc(plan.Steps, (*teardown.Step).SparesForNeighbour) {
		notes = append(notes, "what stays for another application's sake goes after all if this apply destroys that one too")
	}
	warn(diags, summary, append(notes, way)...)
}

func refuseRefactor(gone, fresh changes.Deployer, diags *diag.Diagnostics) {
	typeName := map[kube.Kind]string{kube.Application: "slipway_application", kube.ApplicationSet: "slipway_application_set"}[gone.Kind]
	way := fmt.Sprintf("If only the resource's address changed, tell Terraform so, with the two addresses that its plan shows:\n\n"+
		"  moved {\n    from = %s.<old>\n    to   = %s.<new>\n  }\n\n"+
		"A key goes in brackets, as in [0] or [\"web\"]. For a renamed module, move module.<old> to module.<new>.", typeName, typeName)
	if gone.Kind != fresh.Kind {
		way = `A moved block cannot go between applications and a set. To keep the workloads, apply on_destroy = "orphan" on what is to go, and then make this change.`
	}
	diags.AddError("This plan would delete workloads only to deploy them again", text.Printable(fmt.Sprintf(
		"It destroys %s with its workloads, and brings in %s, which may have the same name, or the same source and destination. Nothing was changed.\n\n%s\n\n"+
			"To really delete and recreate, use -replace on the resource, or destroy in one apply and create in the next. "+
			"If this is terraform destroy, which first plans the configuration as it stands, add -refresh=false.", gone.Label, fresh.Label, way)))
}
