package provider

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// planningGrace is how long the rest of a plan gets to show that it destroys one more application.
// Terraform plans them before the installation only if they depend on it.
const planningGrace = 10 * time.Second

// foreseeRemoval refuses a destroy that would stop at Argo CD, before it has deleted
// the projects and credentials that the applications in the way still need.
func (r *argocdResource) foreseeRemoval(ctx context.Context, req resource.ModifyPlanRequest, diags *diag.Diagnostics) {
	var m argocdModel
	diags.Append(req.State.Get(ctx, &m)...)
	argo, reachable := r.conn.reachable(ctx)
	options := r.clearOptions(ctx, &m)
	if argo.Namespace = options.Namespace; !reachable || diags.HasError() || r.conn.phase.isApplying() {
		return
	}
	if in := observeArgoCD(ctx, argo.Client, options.Namespace, m.ReleaseName.ValueString(), new(diag.Diagnostics)); in == nil || !in.Removable(r.conn.claim(m.Claim)) {
		return
	}

	var known map[kube.Key]ownership.Disposal
	survey := argo.Choosing(func(g *graph.Graph, request *teardown.Request) {
		for _, held := range r.conn.notes.all(leavingNotes) {
			for _, kind := range []kube.Kind{kube.Application, kube.ApplicationSet} {
				key, _ := kube.ParseKey(kind, held.ID, "") // It came from a key.
				member := g.Get(key)
				if member == nil || !(ownership.Claim{ID: held.Claim, Owner: member.Marks.Claim.Owner}).Holds(member.Object) {
					continue
				}
				for _, alias := range append(g.Aliases(key, member.Marks.Claim), member) {
					request.Choose(alias, cmp.Or(ownership.Disposal(held.OnDestroy), ownership.Orphan))
				}
			}
		}
		known = maps.Clone(request.Chosen)
		options.Choose(g, request)
	})
	for count, grew := 0, time.Now(); ; {
		limited, cancel := context.WithTimeout(ctx, readTimeout)
		plan, err := argo.Foresee(limited, survey)
		if cancel(); err != nil {
			warn(diags, "Cannot tell what Argo CD still serves", err.Error())
			return
		}
		if len(known) > count {
			count, grew = len(known), time.Now()
		}
		remaining, _ := errors.AsType[*teardown.RemainingError](errors.Join(plan.Blockers...))
		mayBeOurs := func(m *graph.Member) bool { return known[m.Key] == "" && m.Marks.InState() }
		if remaining != nil && slices.ContainsFunc(remaining.Members, mayBeOurs) && time.Since(grew) < planningGrace && kube.Sleep(ctx, time.Second/2) == nil {
			continue
		}
		if !report(diags, "Cannot remove Argo CD", r.conn.advise(errors.Join(plan.Blockers...))) {
			// The configuration's own applications have warned for themselves.
			plan.Steps = slices.DeleteFunc(plan.Steps, func(s *teardown.Step) bool { return known[s.Root().Key] != "" })
			warnOfLosses(diags, "Removing Argo CD deletes workloads", plan, `to keep them, set remaining_applications to "orphan" in the provider block`)
		}
		return
	}
}
