package apps

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// actOnAll carries out the actions that the last round's verdicts ask for, each once.
func (w *waiter) actOnAll(ctx context.Context) error {
	var group errgroup.Group
	group.SetLimit(parallelWrites)
	for _, n := range w.reached {
		if n.verdict.Action != readiness.NoAction && !n.acted {
			group.Go(func() error { return w.act(ctx, n) })
		}
	}
	return group.Wait()
}

// act carries out a verdict's action. If the object has changed in the
// meantime nothing happens, and its new version is assessed in turn.
func (w *waiter) act(ctx context.Context, n *node) (err error) {
	n.acted = true
	done := false
	switch n.verdict.Action {
	case readiness.Refresh, readiness.HardRefresh, readiness.Hydrate:
		done, err = w.refresh(ctx, n)
	case readiness.StartSync:
		operation := n.app.SyncOperation(n.goal.SyncID, n.windowsUnknown)
		if n.goal.Order != nil {
			operation = n.app.OrderedOperation(n.goal.SyncID, *n.goal.Order)
		}
		done, err = w.patchUnchanged(ctx, n.app, starting(operation))
	case readiness.Confirm:
		approval := map[string]any{readiness.ApprovalAnnotation: n.app.Status.Operation.StartedAt.UTC().Format(time.RFC3339)}
		done, err = w.patchUnchanged(ctx, n.app, map[string]any{"metadata": map[string]any{"annotations": approval}})
	case readiness.StartRollback:
		done, err = w.patchUnchanged(ctx, n.app, starting(n.app.RollbackOperation(false, !n.goal.Manual)))
	case readiness.EndOperation:
		done, err = w.endOperation(ctx, n.app)
	case readiness.EndUnlessHook:
		if w.hookAtWork(ctx, n.app) == "" {
			done, err = w.endOperation(ctx, n.app)
		}
	case readiness.NoAction:
	}
	if done {
		n.memory, n.reassess = n.next, true
	}
	return err
}

// starting returns the patch that starts an operation. Without the null, Argo CD merges the new one's state over the last one's.
func starting(operation map[string]any) map[string]any {
	return map[string]any{"operation": operation, "status": map[string]any{"operationState": nil}}
}

func (w *waiter) refresh(ctx context.Context, n *node) (bool, error) {
	name, value := readiness.RefreshAnnotation, "normal"
	switch {
	case n.set != nil:
		// Any value will do, and a new one wakes a controller that left the last unanswered.
		name, value = readiness.SetRefreshAnnotation, kube.NewID()
	case n.verdict.Action == readiness.HardRefresh:
		value = "hard"
	case n.verdict.Action == readiness.Hydrate:
		name = readiness.HydrateAnnotation
	}
	stored, err := w.Client.Annotate(ctx, n.target.Key, name, value)
	if kube.HasFault(err, kube.Forbidden) && !n.target.Managed && n.target.Order == nil {
		// A read-only user gets the status as Argo CD last wrote it.
		n.goal.ReadOnly = true
		return true, w.Client.CatchUp(ctx, n.target.Key)
	}
	return stored != nil, err
}
