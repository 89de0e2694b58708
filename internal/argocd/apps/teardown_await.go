package apps

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/argocd/diagnose"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

const (
	// deletionErrorGrace is how long a deletion may go on failing, and being retried, before that is believed.
	deletionErrorGrace = 30 * time.Second
	// deletionErrorPause spaces the checks that it still fails.
	deletionErrorPause = 3 * time.Second
)

// A deletion is one application on its way out.
type deletion struct {
	step *teardown.Step
	// object is nil while it is not being deleted; app is that object decoded.
	object *kube.Object
	app    *readiness.App
	// failingSince is when a DeletionError first appeared, and clearedAt when Slipway last removed it.
	failingSince, clearedAt time.Time
}

// awaitDeletion waits until an application has gone, and the descendants that its cascade deletes.
func (r *run) awaitDeletion(ctx context.Context, s *teardown.Step) error {
	signal := kube.NewSignal()
	defer signal.Close()
	var deletions []*deletion
	for _, step := range s.Carried() {
		if step.App != nil {
			deletions = append(deletions, &deletion{step: step})
		}
	}
	for {
		pending, err := r.checkDeletions(ctx, signal, deletions)
		if err == nil && !pending {
			return nil
		}
		if err == nil {
			err = signal.Wait(ctx, time.Now().Add(deletionErrorPause))
		}
		if ctx.Err() != nil {
			return r.stillThere(ctx, deletions)
		}
		if err != nil {
			return err
		}
	}
}

// checkDeletions unblocks each deletion that has begun, and reports whether any is still under way.
func (r *run) checkDeletions(ctx context.Context, signal *kube.Signal, deletions []*deletion) (pending bool, err error) {
	for i, d := range deletions {
		view, err := r.Client.Follow(ctx, d.step.Key)
		if i > 0 && kube.HasFault(err, kube.Forbidden) {
			continue
		}
		if err != nil {
			return false, err
		}
		view.Notify(signal, d.step.Key.Name)
		obj := view.Get(d.step.Key)
		if obj == nil || obj.GetUID() != d.step.Object.GetUID() {
			d.object, d.app = nil, nil
			continue
		}
		if obj.GetDeletionTimestamp() == nil {
			// A descendant counts only once its deletion has begun: Argo CD may have a reason to leave it.
			pending = pending || i == 0
			continue
		}
		if obj != d.object {
			if d.app, err = readiness.ReadApp(obj); err != nil {
				return false, err
			}
		}
		pending, d.object = true, obj
		if err := r.unblock(ctx, d); err != nil {
			return false, err
		}
	}
	return pending, nil
}

// unblock ends a running sync, which Argo CD would serve first, and fails if the deletion cannot finish by itself.
func (r *run) unblock(ctx context.Context, d *deletion) error {
	app, key := d.app, d.step.Key
	if app.Status.Operation.Running() {
		_, err := r.endOperation(ctx, app)
		return err
	}
	if deleted := app.Metadata.DeletionTimestamp.Time; len(d.step.Confirm) > 0 && !app.Approved(deleted) && slices.ContainsFunc(app.Metadata.Finalizers, graph.IsResourcesFinalizer) {
		return fmt.Errorf("the deletion of %s waits for confirmation, because of %s. %s", key, text.List(d.step.Confirm, namedSuspects), app.ApprovalAdvice(deleted))
	}

	// Argo CD never removes a DeletionError, so it counts only if it comes back after being cleared.
	problem, failing := app.Problem("DeletionError")
	if !failing || time.Since(d.clearedAt) < deletionErrorPause {
		return nil
	}
	if time.Since(d.clearedAt) > deletionErrorGrace/2 {
		d.failingSince = time.Now()
	}
	if time.Since(d.failingSince) > deletionErrorGrace {
		return fmt.Errorf("%s cannot be deleted. Argo CD says: %s. Correct that, then run again; or remove its finalizers to leave its workloads running", key, problem)
	}
	conditions, _, _ := unstructured.NestedSlice(d.object.Object, "status", "conditions")
	conditions = slices.DeleteFunc(conditions, func(c any) bool { fields, _ := c.(map[string]any); return fields["type"] == "DeletionError" })
	cleared, err := r.patchUnchanged(ctx, app, map[string]any{"status": map[string]any{"conditions": conditions}})
	if cleared {
		d.clearedAt = time.Now()
	}
	return err
}

// stillThere names what holds a deletion that ran out of time.
func (r *run) stillThere(ctx context.Context, deletions []*deletion) error {
	held := &kube.HeldError{Key: deletions[0].step.Key, Finalizers: deletions[0].step.Object.GetFinalizers(), Err: ctx.Err()}
	if i := slices.IndexFunc(deletions, func(d *deletion) bool { return d.object != nil }); i >= 0 {
		held.Key, held.Finalizers = deletions[i].step.Key, deletions[i].object.GetFinalizers()
	}
	if errors.Is(ctx.Err(), context.Canceled) || !slices.ContainsFunc(held.Finalizers, graph.IsArgoFinalizer) {
		return held
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), explainTimeout)
	defer cancel()
	var lines []string
	for _, d := range slices.Backward(deletions) {
		if d.app == nil {
			continue
		}
		if problem, failing := d.app.Problem("DeletionError"); failing && !d.clearedAt.IsZero() {
			lines = append(lines, d.step.Key.String()+": "+problem)
		}
		for _, resource := range d.app.Status.Resources {
			if !d.app.Local() || len(lines) >= namedSuspects {
				break
			}
			if obj := r.fetchAny(ctx, resource.ResourceID); obj != nil && obj.GetDeletionTimestamp() != nil {
				lines = append(lines, resource.String()+" is held by "+diagnose.Holder(ctx, r.Client, obj))
			} else if obj != nil && resource.Hook && diagnose.Unready(obj, d.app.Redact) != "" {
				lines = append(lines, "the hook "+resource.String()+" has not succeeded: "+diagnose.Unready(obj, d.app.Redact))
			}
		}
	}
	if len(lines) == 0 {
		return fmt.Errorf("%w.\nCheck that Argo CD's controller is running and can reach the destination, and that no delete hook hangs, then run again", held)
	}
	return fmt.Errorf("%w.\n  %s\nClear what holds these, then run again", held, strings.Join(lines, "\n  "))
}
