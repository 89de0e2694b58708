package gitops

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/slipway-cd/slipway/internal/diagnose"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/readiness"
	"github.com/slipway-cd/slipway/internal/text"
)

// deletionErrorGrace is how long Argo CD may report a failed deletion, which
// it retries, before that is believed.
const deletionErrorGrace = 30 * time.Second

func (t *teardown) application(ctx context.Context, r Removal, live *kube.Object) error {
	app, err := readiness.ReadApp(live)
	if err != nil {
		return err
	}
	if r.Disposal == asBegun {
		return t.awaitDeletion(ctx, app)
	}
	if r.Disposal == kube.Cascade {
		if r.Disposal, err = t.safeDisposal(ctx, r, app); err != nil {
			return err
		}
	}
	doomed, err := t.Client.Delete(ctx, r.Key, func(live *kube.Object) (bool, error) {
		if !r.holds(live) {
			return false, nil
		}
		if app, err = readiness.ReadApp(live); err != nil {
			return false, err
		}
		switch {
		case r.Disposal == kube.Orphan, neverDeployed(app):
			kube.EditFinalizers(live, IsArgoFinalizer)
		case live.GetDeletionTimestamp() == nil && DisposalOf(live) != kube.Cascade:
			kube.EditFinalizers(live, nil, ResourcesFinalizer)
		}
		return true, nil
	})
	if doomed == nil || len(doomed.GetFinalizers()) == 0 {
		return err
	}
	if problem, refused := app.Problem("InvalidSpecError"); refused && DisposalOf(doomed) == kube.Cascade {
		t.note(fmt.Sprintf("%s may have left workloads behind: Argo CD deletes only what it can reach and the project permits, and it said: %s", r.Key, problem))
	}
	return t.awaitDeletion(ctx, app)
}

// neverDeployed spares a cascade, which a missing project or a stopped
// controller would block, where it would have nothing to delete.
func neverDeployed(app *readiness.App) bool {
	return app.Requested == nil && app.Status.Operation == nil && len(app.Status.Resources) == 0 && app.Status.ReconciledAt.IsZero()
}

// awaitDeletion sees a deletion through. Argo CD serves a running sync first,
// so those of the application and of its dying descendants are ended.
func (t *teardown) awaitDeletion(ctx context.Context, app *readiness.App) error {
	signal := kube.NewSignal()
	defer signal.Close()
	var failingSince time.Time
	for {
		dying, err := t.dying(ctx, signal, appKey(app), map[kube.Key]bool{})
		if err == nil && (len(dying) == 0 || dying[0].Metadata.UID != app.Metadata.UID) {
			return nil
		}
		var wake time.Time
		if err == nil {
			app = dying[0]
			wake, err = t.unblock(ctx, dying, &failingSince)
		}
		if err == nil {
			err = signal.Wait(ctx, wake)
		}
		if ctx.Err() != nil {
			return t.stillThere(ctx, app, dying)
		}
		if err != nil {
			return err
		}
	}
}

// dying returns the application at key, followed by its descendants that are
// being deleted, and has the signal follow them all.
func (t *teardown) dying(ctx context.Context, signal *kube.Signal, key kube.Key, seen map[kube.Key]bool) ([]*readiness.App, error) {
	root := len(seen) == 0
	seen[key] = true
	view, err := t.Client.Follow(ctx, key)
	if err != nil {
		if !root && kube.HasFault(err, kube.Forbidden) {
			return nil, nil
		}
		return nil, err
	}
	view.Notify(signal, key.Name)
	obj := view.Get(key)
	if obj == nil || (!root && obj.GetDeletionTimestamp() == nil) {
		return nil, nil
	}
	app, err := readiness.ReadApp(obj)
	if err != nil {
		return nil, err
	}
	apps := []*readiness.App{app}
	for _, child := range app.Nested() {
		if key := ChildKey(child); app.Local() && key.Kind == kube.Application && !seen[key] {
			below, err := t.dying(ctx, signal, key, seen)
			if err != nil {
				return nil, err
			}
			apps = append(apps, below...)
		}
	}
	return apps, nil
}

// unblock ends running syncs, and fails if a deletion cannot finish by itself.
// It returns when to look again, or zero.
func (t *teardown) unblock(ctx context.Context, dying []*readiness.App, failingSince *time.Time) (time.Time, error) {
	var wake time.Time
	for _, app := range dying {
		key := appKey(app)
		if app.Status.Operation.Running() {
			if _, err := t.endOperation(ctx, app); err != nil {
				return wake, err
			}
		}
		if held := awaitingApproval(app); len(held) > 0 {
			return wake, fmt.Errorf("the deletion of %s waits for confirmation, because of Delete=confirm on %s. Confirm it with `argocd app confirm-deletion %s`, then run again",
				key, text.List(held, namedSuspects), key.ID())
		}
		if problem, failing := app.Problem("DeletionError"); failing {
			if failingSince.IsZero() {
				*failingSince = time.Now()
			}
			if wake = failingSince.Add(deletionErrorGrace); time.Now().After(wake) {
				return wake, fmt.Errorf("%s cannot be deleted. Argo CD says: %s. Correct that, then run again; or remove its finalizers to leave its workloads running", key, problem)
			}
		}
	}
	if wake.IsZero() {
		*failingSince = time.Time{}
	}
	return wake, nil
}

func awaitingApproval(app *readiness.App) []string {
	approved, _ := time.Parse(time.RFC3339, app.Metadata.Annotations["argocd.argoproj.io/deletion-approved"])
	deleted := app.Metadata.DeletionTimestamp
	if deleted == nil || !approved.Before(deleted.Time) || !slices.ContainsFunc(app.Metadata.Finalizers, IsResourcesFinalizer) {
		return nil
	}
	var held []string
	for _, r := range app.Deployed() {
		if r.NeedsApproval && r.Health.Status != "Missing" {
			held = append(held, r.String())
		}
	}
	return held
}

// stillThere names what holds a deletion that ran out of time.
func (t *teardown) stillThere(ctx context.Context, app *readiness.App, dying []*readiness.App) error {
	held := &kube.HeldError{Key: appKey(app), Finalizers: app.Metadata.Finalizers, Err: ctx.Err()}
	if errors.Is(ctx.Err(), context.Canceled) || !slices.ContainsFunc(held.Finalizers, IsArgoFinalizer) {
		return held
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), explainTimeout)
	defer cancel()
	var lines []string
	for _, app := range slices.Backward(dying) {
		if problem, failing := app.Problem("DeletionError"); failing {
			lines = append(lines, appKey(app).String()+": "+problem)
		}
		for _, r := range app.Deployed() {
			if !app.Local() || len(lines) >= namedSuspects {
				break
			}
			if obj := t.fetchAny(ctx, r.ResourceID); obj != nil && obj.GetDeletionTimestamp() != nil {
				lines = append(lines, r.String()+" is held by "+diagnose.Holder(ctx, t.Client, obj))
			}
		}
	}
	if len(lines) == 0 {
		return fmt.Errorf("%w.\nCheck that Argo CD's controller is running and can reach the destination, and that no delete hook hangs, then run again", held)
	}
	return fmt.Errorf("%w.\n  %s\nClear what holds these, then run again", held, strings.Join(lines, "\n  "))
}
