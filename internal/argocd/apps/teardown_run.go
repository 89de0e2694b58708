package apps

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// RunTeardown carries out a plan from PrepareTeardown, and waits until its objects are gone.
// The notes say where the cluster had moved on since, and count even with an error.
func (a Argo) RunTeardown(ctx context.Context, plan *teardown.Plan) (notes []string, err error) {
	r := &run{Argo: a}
	err = r.steps(ctx, plan)
	for _, resume := range r.resumes {
		err = errors.Join(err, resume())
	}
	for _, step := range plan.Projects {
		if err == nil {
			err = r.project(ctx, step.Object)
		}
	}
	return r.notes, err
}

// A run is the state of one RunTeardown.
type run struct {
	Argo
	mu    sync.Mutex
	notes []string
	// resumes switch the automated sync of paused applications on again.
	resumes []func() error
}

func (r *run) note(notes ...string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.notes = append(r.notes, notes...)
}

func (r *run) steps(ctx context.Context, plan *teardown.Plan) error {
	// Parents are paused first, or they would undo the pause of their children.
	for depth := 0; slices.ContainsFunc(plan.Steps, func(s *teardown.Step) bool { return s.Depth == depth }); depth++ {
		if err := together(ctx, slices.DeleteFunc(slices.Clone(plan.Steps), func(s *teardown.Step) bool { return !s.Pause || s.Depth != depth }), r.pauseStep); err != nil {
			return err
		}
	}
	for _, stage := range plan.Stages {
		if err := together(ctx, stage, r.step); err != nil {
			return err
		}
	}
	return nil
}

// together runs the steps at once. A failure stops none of the others, and all errors are returned.
func together(ctx context.Context, steps []*teardown.Step, do func(context.Context, *teardown.Step) error) error {
	var group errgroup.Group
	group.SetLimit(16 * parallelWrites) // Each mostly waits for Argo CD.
	errs := make([]error, len(steps))
	for i, s := range steps {
		group.Go(func() error {
			errs[i] = do(ctx, s)
			return nil
		})
	}
	_ = group.Wait()
	return errors.Join(errs...)
}

func changedHands(key kube.Key) error {
	return fmt.Errorf("%s changed hands while its deletion was being planned. Run again", key)
}

func (r *run) pauseStep(ctx context.Context, s *teardown.Step) error {
	live, err := r.Client.Get(ctx, s.Key)
	switch {
	case live == nil:
		return err
	case !s.Matches(live):
		return changedHands(s.Key)
	case s.Set != nil:
		return r.stopSet(ctx, s)
	}
	resume, err := r.pause(ctx, s.Key, live)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.resumes = append(r.resumes, resume)
	return err
}

func (r *run) step(ctx context.Context, s *teardown.Step) (err error) {
	r.Progress.Report(s.Key.String(), "deleting")
	outcome := "deleted"
	switch {
	case s.Workloads == ownership.Keep:
		outcome, err = "released", claimed.Edit(ctx, r.Client, s.Key, s.Marks.Claim, ownership.Unmark)
	case s.Set != nil:
		err = r.finishSet(ctx, s)
	default:
		err = r.application(ctx, s)
	}
	if err == nil {
		r.Progress.Done(s.Key.String(), outcome)
	} else if set, generated := graph.GeneratedBy(s.Object); generated && s.Depth > 0 {
		err = fmt.Errorf("%s is kept until its applications are gone: %w", set, err)
	}
	return err
}

// application deletes an application, with the finalizers that give the planned result, and waits until it has gone.
func (r *run) application(ctx context.Context, s *teardown.Step) (err error) {
	for _, user := range s.Await {
		if err := r.Client.AwaitGone(ctx, user.Key, user.Object.GetUID()); err != nil {
			return fmt.Errorf("%s was not deleted, because the deletion of %s needs a project or credential that it deploys: %w", s.Key, user.Key, err)
		}
	}
	var spared []readiness.ResourceID
	if s.Cascades() && len(s.Spare) > 0 {
		if spared, err = r.spare(ctx, s); err != nil {
			return err
		}
	}
	passedOn := false
	deleted, err := r.Client.Delete(ctx, s.Key, func(live *kube.Object) (bool, error) {
		if passedOn = !s.Matches(live); passedOn {
			return false, nil
		}
		app, err := readiness.ReadApp(live)
		switch {
		case err != nil:
			return false, err
		// A missing project or a stopped controller would block a cascade that has nothing to delete.
		case app.NeverDeployed(), !s.Cascades() && !s.Hooks:
			kube.EditFinalizers(live, graph.IsArgoFinalizer)
		case !s.Cascades():
			kube.EditFinalizers(live, graph.IsResourcesFinalizer)
		case live.GetDeletionTimestamp() != nil:
		case len(s.Spare) > 0 && (app.Requested != nil || !graph.HandedOver(app, spared...)):
			return false, fmt.Errorf("%s was not deleted: a sync is taking back what must stay. Stop whatever starts it, then run again", s.Key)
		case graph.DisposalOf(live) != ownership.Cascade:
			kube.EditFinalizers(live, nil, graph.ResourcesFinalizer)
		}
		return true, nil
	})
	if passedOn {
		r.note(s.Key.String() + " was left in place: it has passed to someone else, or its set was not allowed to delete it")
	}
	if deleted == nil {
		return err
	}
	if !s.Cascades() {
		// This only lets the neighbour delete these objects one day, so a failure is no error.
		_, _ = r.handOver(ctx, s.Instance(), s.Spare...)
	}
	if len(deleted.GetFinalizers()) == 0 {
		return nil
	}
	return r.awaitDeletion(ctx, s)
}
