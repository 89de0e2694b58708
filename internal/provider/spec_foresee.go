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
	"github.com/slipway-cd/slipway/internal/provider/tfvalue"
)

// deployer is an application or set that a plan destroys with a cascade, or creates.
type deployer struct {
	TypeName string
	// Label names it for people, and Name is its identity.
	Label string
	Name  changes.Footprint
	// Apps are the applications that go or come with it. NameOnly leaves their sources out of the comparison.
	Apps     []changes.Footprint
	NameOnly bool
}

func redeploys(gone, fresh deployer) bool {
	if gone.TypeName == fresh.TypeName && gone.Name.SharesName(fresh.Name) {
		return true
	}
	return slices.ContainsFunc(gone.Apps, func(old changes.Footprint) bool {
		return slices.ContainsFunc(fresh.Apps, func(f changes.Footprint) bool { return old.SharesName(f) || (!fresh.NameOnly && old.Overlaps(f)) })
	})
}

// deployerIn reads a plan or a state.
func (r *specResource) deployerIn(ctx context.Context, from attributes, diags *diag.Diagnostics) deployer {
	d, model := deployer{TypeName: "slipway_" + r.typeName}, r.load(ctx, from, diags)
	if model == nil {
		return d
	}
	m := model.base()
	namespace, name := patternOf(m.Namespace), patternOf(m.Name)
	spec, _ := tfvalue.ToGo(ctx, m.Spec) // Validation has reported any fault.
	d.Label, d.Name = r.kind.Name+" "+m.Name.ValueString(), changes.Footprint{Namespace: namespace, Name: name}
	if name.Open {
		d.Label = "an " + r.kind.Name + " whose name is not known yet"
	}
	if d.Apps = []changes.Footprint{changes.OfApplication(namespace, name, spec)}; r.kind == kube.ApplicationSet {
		d.Apps = changes.OfSet(namespace, spec)
	}
	return d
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
		// What an existing set is to generate from now on arrives too.
		before := r.deployerIn(ctx, req.State, diags).Apps
		fresh.Apps = slices.DeleteFunc(fresh.Apps, func(f changes.Footprint) bool { return slices.ContainsFunc(before, f.Equal) })
		fresh.Name, fresh.NameOnly, arrives = changes.Footprint{}, false, true
	}
	if arrives {
		if gone := r.conn.planArrival(fresh); len(gone) > 0 {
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
func (r *specResource) foreseeRemoval(ctx context.Context, req resource.ModifyPlanRequest, held holding, diags *diag.Diagnostics) {
	key, _ := kube.ParseKey(r.kind, held.ID, "") // It came from a key.
	replacing := !req.Plan.Raw.IsNull()
	if !replacing && r.kind != kube.AppProject {
		r.conn.notes.put(leavingNotes, held)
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
		if own := plan.Step(key); own == nil || !claim.Holds(own.Object) || (own.Set != nil && own.Workloads != ownership.Cascade) {
			return
		}
		gone.Apps = nil
		for _, s := range plan.Steps {
			if s.Cascades() || (s.App != nil && s.Depth == 0) {
				gone.Apps = append(gone.Apps, changes.OfApplication(changes.Exactly(s.Key.Namespace), changes.Exactly(s.Key.Name), s.App.RawSpec()))
			}
		}
	}
	if fresh := r.conn.planDeparture(held.ID, gone); len(fresh) > 0 {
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

func refuseRefactor(gone, fresh deployer, diags *diag.Diagnostics) {
	way := fmt.Sprintf("If only the resource's address changed, tell Terraform so, with the two addresses that its plan shows:\n\n"+
		"  moved {\n    from = %s.<old>\n    to   = %s.<new>\n  }\n\n"+
		"A key goes in brackets, as in [0] or [\"web\"]. For a renamed module, move module.<old> to module.<new>.", gone.TypeName, fresh.TypeName)
	if gone.TypeName != fresh.TypeName {
		way = `A moved block cannot go between applications and a set. To keep the workloads, apply on_destroy = "orphan" on what is to go, and then make this change.`
	}
	diags.AddError("This plan would delete workloads only to deploy them again", text.Printable(fmt.Sprintf(
		"It destroys %s with its workloads, and brings in %s, which may have the same name, or the same source and destination. Nothing was changed.\n\n%s\n\n"+
			"To really delete and recreate, use -replace on the resource, or destroy in one apply and create in the next. "+
			"If this is terraform destroy, which first plans the configuration as it stands, add -refresh=false.", gone.Label, fresh.Label, way)))
}
