package apps

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// Removal asks for the Application, ApplicationSet or AppProject of one Terraform resource to be taken down.
type Removal struct {
	Key   kube.Key
	Claim ownership.Claim
	// Disposal is ownership.Orphan if empty, as in a state that was only imported.
	Disposal ownership.Disposal
	// Replacing says that a project is only being replaced, so that failed creates in it stay.
	Replacing bool
}

// ErrPassedOn means that the object of a Removal is another's by now.
var ErrPassedOn = errors.New("the object has passed to another resource or configuration")

// selectRemoval chooses the object, under every name that an unfinished rename has given it, if the claim still holds it.
func (a Argo) selectRemoval(r Removal) Selection {
	if r.Disposal == "" {
		r.Disposal = ownership.Orphan
	}
	if r.Key.Kind == kube.AppProject {
		return a.selectProject(r)
	}
	return func(ctx context.Context) (g *graph.Graph, request teardown.Request, err error) {
		if g, err = a.GraphAround(ctx, r.Key); err != nil {
			return nil, request, err
		}
		own := g.Get(r.Key)
		for _, m := range append(g.Aliases(r.Key, r.Claim), own) {
			if m == nil {
				continue
			}
			if may, err := r.Claim.MayRemove(m.Key, m.Object, r.Disposal, time.Now()); err != nil {
				return nil, request, err
			} else if may {
				request.Choose(m, r.Disposal)
			}
		}
		if own != nil && len(request.Chosen) == 0 {
			err = ErrPassedOn
		}
		return g, request, err
	}
}

// ForeseeRemoval returns what Remove would do now.
func (a Argo) ForeseeRemoval(ctx context.Context, r Removal) (*teardown.Plan, error) {
	return a.ForeseeTeardown(ctx, a.selectRemoval(r))
}

// Remove takes an object down, and waits until it is gone. The notes name what
// was spared, and are worth showing even with an error.
func (a Argo) Remove(ctx context.Context, r Removal) ([]string, error) {
	if r.Disposal == ownership.Keep {
		return nil, claimed.Edit(ctx, a.Client, r.Key, r.Claim, ownership.Unmark)
	}
	plan, err := a.PrepareTeardown(ctx, a.selectRemoval(r))
	if err != nil {
		return nil, err
	}
	// The run's other removals must know what this one keeps and deletes, even once its applications have gone.
	for _, s := range plan.Steps {
		a.Session.kept.Store(s.Object.GetUID(), s.Keeps())
		if s.Cascades() || (s.Depth == 0 && r.Disposal == ownership.Cascade && s.SparesForNeighbour()) {
			a.Session.cascading.Store(s.Object.GetUID(), true)
		}
	}
	// Terraform starts unrelated destroys in any order, so an application that something is spared for may be about to go too.
	if slices.ContainsFunc(plan.Steps, (*teardown.Step).SparesForNeighbour) {
		_ = kube.Sleep(ctx, claimed.HandoverGrace/2) // The next line reports the end of ctx.
		if plan, err = a.PrepareTeardown(ctx, a.selectRemoval(r)); err != nil {
			return nil, err
		}
	}
	return a.runWithNotes(ctx, plan)
}
