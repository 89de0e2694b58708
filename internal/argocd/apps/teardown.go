package apps

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// A teardown has three stages: a Selection says what is to go, package teardown turns that into a plan,
// and RunTeardown carries the plan out.

// A Selection reads the application graph, and says what is to go. It is called again whenever a plan is made anew.
type Selection func(context.Context) (*graph.Graph, teardown.Request, error)

// ForeseeTeardown plans a teardown from the cluster as it stands. It changes nothing and waits for nothing.
func (a Argo) ForeseeTeardown(ctx context.Context, selection Selection) (*teardown.Plan, error) {
	g, request, err := selection(ctx)
	if err != nil {
		return nil, err
	}
	facts := teardown.Facts{Graph: g, Live: map[readiness.ResourceID]teardown.Lookup{}, Cascading: map[types.UID]bool{}}
	if a.Session != nil {
		for uid := range a.Session.cascading.Range {
			facts.Cascading[uid.(types.UID)] = true
		}
		for _, kept := range a.Session.kept.Range {
			facts.Kept = append(facts.Kept, kept.([]teardown.Kept)...)
		}
	}
	for {
		plan := teardown.New(facts, request)
		if len(plan.Unread) == 0 {
			return plan, nil
		}
		if err := a.lookUp(ctx, plan.Unread, facts.Live); err != nil {
			return nil, err
		}
	}
}

// PrepareTeardown makes a plan that is to be run, and fails if that has a blocker. A new application with the
// same destination may deploy the same resources, so it first waits for Argo CD to list the resources of those.
func (a Argo) PrepareTeardown(ctx context.Context, selection Selection) (*teardown.Plan, error) {
	for {
		plan, err := a.ForeseeTeardown(ctx, selection)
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

// checkController fails if the plan has a cascade and no controller runs. A user who may not list controllers passes.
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

// TakeDown prepares and runs a teardown. The notes name what was spared, and are worth showing even with an error.
func (a Argo) TakeDown(ctx context.Context, choose func(*graph.Graph, *teardown.Request)) ([]string, error) {
	plan, err := a.PrepareTeardown(ctx, a.Choosing(choose))
	if err != nil {
		return nil, err
	}
	return a.runWithNotes(ctx, plan)
}

func (a Argo) runWithNotes(ctx context.Context, plan *teardown.Plan) ([]string, error) {
	notes, err := a.RunTeardown(ctx, plan)
	return append(plan.Notes(), notes...), err
}

// Choosing returns the selection that lists the whole graph, and has choose fill in the request.
func (a Argo) Choosing(choose func(*graph.Graph, *teardown.Request)) Selection {
	return func(ctx context.Context) (g *graph.Graph, request teardown.Request, err error) {
		if g, err = a.Graph(ctx); err == nil {
			choose(g, &request)
		}
		return g, request, err
	}
}

// DropFinalizers frees the sets and applications that outlive their Argo CD, and returns how many applications there are.
// Its controllers must have stopped, or they would put the finalizers back.
func (a Argo) DropFinalizers(ctx context.Context) (kept int, err error) {
	g, err := a.Graph(ctx)
	if err != nil {
		return 0, err
	}
	for _, m := range g.Served() {
		if err == nil && slices.ContainsFunc(m.Object.GetFinalizers(), graph.IsArgoFinalizer) {
			err = a.dropFinalizers(ctx, m.Key, m.Object, graph.IsArgoFinalizer)
		}
	}
	return len(g.Where(func(m *graph.Member) bool { return m.Served && m.App != nil })), err
}
