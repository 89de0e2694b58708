package apps

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// A Survey reads the cluster, and says what is to go.
type Survey func(context.Context) (*graph.Graph, teardown.Request, error)

// Foresee plans a teardown from the cluster as it stands. It changes nothing and waits for nothing.
func (a Argo) Foresee(ctx context.Context, survey Survey) (*teardown.Plan, error) {
	g, request, err := survey(ctx)
	if err != nil {
		return nil, err
	}
	scene := teardown.Scene{Graph: g, Live: map[readiness.ResourceID]teardown.Sighting{}, Doomed: map[types.UID]bool{}}
	if a.Session != nil {
		for uid := range a.Session.doomed.Range {
			scene.Doomed[uid.(types.UID)] = true
		}
		for _, kept := range a.Session.kept.Range {
			scene.Kept = append(scene.Kept, kept.([]teardown.Kept)...)
		}
	}
	for {
		plan := teardown.New(scene, request)
		if len(plan.Unread) == 0 {
			return plan, nil
		}
		if err := a.look(ctx, plan.Unread, scene.Live); err != nil {
			return nil, err
		}
	}
}

// Prepare is Foresee for a plan that is to be run. It fails if the plan has a
// blocker, and first lets Argo CD find out what a brand-new neighbour deploys.
func (a Argo) Prepare(ctx context.Context, survey Survey) (*teardown.Plan, error) {
	for {
		plan, err := a.Foresee(ctx, survey)
		if err != nil {
			return nil, err
		}
		if err := errors.Join(append(plan.Blockers, a.checkController(ctx, plan))...); err != nil {
			return nil, err
		}
		// One in a namespace that no controller watches will never be compared.
		pending := slices.DeleteFunc(plan.Uncompared, func(m *graph.Member) bool { return !m.Served && a.whyUnserved(ctx, m.Key.Namespace) != "" })
		if len(pending) == 0 {
			return plan, nil
		}
		a.Progress.Report(plan.Steps[0].Key.String(), "waiting for Argo CD to compare "+pending[0].Key.String())
		if _, err := a.awaitApp(ctx, pending[0].Key, func(app *readiness.App) (bool, error) { return !app.Uncompared(), nil }); err != nil {
			return nil, fmt.Errorf("nothing was deleted: %s has the same destination and may deploy the same resources, but Argo CD has not compared it. "+
				"Check that its controller is running, then run again: %w", pending[0].Key, err)
		}
	}
}

// NoControllerError means that workloads are to be deleted, and no Argo CD is there to do it.
type NoControllerError struct{ Namespace string }

func (e *NoControllerError) Error() string {
	return fmt.Sprintf("no Argo CD controller runs in namespace %s, so nothing would delete the workloads of its applications. Nothing was changed", e.Namespace)
}

// checkController fails only if it is certain, and so not for a user who may not look.
func (a Argo) checkController(ctx context.Context, plan *teardown.Plan) error {
	i := slices.IndexFunc(plan.Steps, func(s *teardown.Step) bool { return s.Cascades() && !s.App.NeverDeployed() })
	if i < 0 {
		return nil
	}
	if controllers, err := a.controllers(ctx, plan.Steps[i].Home); err == nil && !slices.ContainsFunc(controllers, running) {
		return &NoControllerError{plan.Steps[i].Home}
	}
	return nil
}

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

func (a Argo) surveyFor(r Removal) Survey {
	if r.Disposal == "" {
		r.Disposal = ownership.Orphan
	}
	if r.Key.Kind == kube.AppProject {
		return a.surveyProject(r)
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
	return a.Foresee(ctx, a.surveyFor(r))
}

// Remove takes an object down, and waits until it is gone. The notes name what
// was spared, and are worth showing even with an error.
func (a Argo) Remove(ctx context.Context, r Removal) (notes []string, err error) {
	if r.Disposal == ownership.Keep {
		return nil, claimed.Edit(ctx, a.Client, r.Key, r.Claim, ownership.Unmark)
	}
	plan, err := a.Prepare(ctx, a.surveyFor(r))
	if err != nil {
		return nil, err
	}
	for _, s := range plan.Steps {
		a.Session.kept.Store(s.Object.GetUID(), s.Keeps())
		if s.Cascades() || (s.Depth == 0 && r.Disposal == ownership.Cascade && s.SparesForNeighbour()) {
			a.Session.doomed.Store(s.Object.GetUID(), true)
		}
	}
	// Terraform starts unrelated destroys in any order, so the neighbour may be about to go too.
	if slices.ContainsFunc(plan.Steps, (*teardown.Step).SparesForNeighbour) {
		_ = kube.Sleep(ctx, claimed.HandoverGrace/2) // The next line reports the end of ctx.
		if plan, err = a.Prepare(ctx, a.surveyFor(r)); err != nil {
			return nil, err
		}
	}
	notes, err = a.Run(ctx, plan)
	return append(plan.Notes(), notes...), err
}

// TakeDown prepares and runs a teardown. The notes are as for Remove.
func (a Argo) TakeDown(ctx context.Context, choose func(*graph.Graph, *teardown.Request)) ([]string, error) {
	plan, err := a.Prepare(ctx, a.Choosing(choose))
	if err != nil {
		return nil, err
	}
	notes, err := a.Run(ctx, plan)
	return append(plan.Notes(), notes...), err
}

// Choosing returns the survey that lists the cluster, and has choose fill in the request.
func (a Argo) Choosing(choose func(*graph.Graph, *teardown.Request)) Survey {
	return func(ctx context.Context) (g *graph.Graph, request teardown.Request, err error) {
		if g, err = a.Graph(ctx); err == nil {
			choose(g, &request)
		}
		return g, request, err
	}
}
