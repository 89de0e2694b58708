package apps

import (
	"context"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// manyObjects is the number of objects past which one request about their whole namespace is cheaper than one for each.
const manyObjects = 50

// actOnAll carries out the actions that the verdicts ask for, each once. began is when their round began.
func (w *waiter) actOnAll(ctx context.Context, began time.Time) error {
	due := map[kube.Key][]*node{}
	for _, n := range w.reached {
		if scope := n.target.Key.Kind.Key(n.target.Key.Namespace, ""); n.verdict.Action != readiness.NoAction && !n.acted {
			due[scope] = append(due[scope], n)
		}
	}
	for scope, nodes := range due {
		if _, asked := w.rights[scope.Namespace]; !asked && len(nodes) > manyObjects {
			w.rights[scope.Namespace] = w.Client.RightsIn(ctx, scope.Namespace)
		}
	}
	if err := inParallel(slices.Concat(slices.Collect(maps.Values(due))...), func(_ int, n *node) error { return w.act(ctx, n) }); err != nil {
		return err
	}

	// A read-only user gets the status as Argo CD last wrote it, which the watch may not have brought yet.
	var behind []kube.Key
	for scope, nodes := range due {
		switch refused := slices.DeleteFunc(nodes, func(n *node) bool { return !n.refused }); {
		case w.views[scope].ListedSince(began):
		case len(refused) > manyObjects:
			behind = append(behind, scope)
		default:
			for _, n := range refused {
				behind = append(behind, n.target.Key)
			}
		}
	}
	return inParallel(behind, func(_ int, key kube.Key) error { return w.Client.CatchUp(ctx, key) })
}

// inParallel works on every item, also after a failure, and returns the first error.
func inParallel[T any](items []T, work func(int, T) error) error {
	var group errgroup.Group
	group.SetLimit(parallelWrites)
	for i, item := range items {
		group.Go(func() error { return work(i, item) })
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
		n.advance()
		n.reassess = true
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
	key, optional := n.target.Key, !n.target.Managed && n.target.Order == nil
	if !optional || !w.rights[key.Namespace].Lacks("patch", key) {
		stored, err := w.Client.Annotate(ctx, key, name, value)
		if !optional || !kube.HasFault(err, kube.Forbidden) {
			return stored != nil, err
		}
	}
	n.goal.ReadOnly, n.refused = true, true
	return true, nil
}
