package apps

import (
	"context"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

func (w *waiter) assessApp(ctx context.Context, n *node, now time.Time) (err error) {
	if n.app, err = readiness.ReadApp(n.object); err != nil {
		return err
	}
	goal := n.goal
	n.verdict, n.next = readiness.Assess(n.app, goal, n.memory, now)
	// Few waits need what follows, so it is read only now.
	if n.verdict.SyncDue {
		goal.Windows, err = w.syncWindows(ctx, n.app)
		if n.windowsUnknown = kube.HasFault(err, kube.Forbidden); err != nil && !n.windowsUnknown {
			return err
		}
		n.verdict, n.next = readiness.Assess(n.app, goal, n.memory, now)
	}
	if n.verdict.Lingering && n.verdict.State == readiness.Failed && w.markMissing(ctx, n.app) {
		n.verdict, n.next = readiness.Assess(n.app, goal, n.memory, now)
	}
	return w.findChildren(ctx, n)
}

// findChildren follows a child once its parent has written it as the parent's
// current source has it. Before that, its failure might be the very thing that
// the parent is about to mend.
func (w *waiter) findChildren(ctx context.Context, n *node) error {
	n.children = nil
	ready := n.verdict.State == readiness.Ready
	if n.goal.SkipChildren || (!ready && !readiness.Fresh(n.app, n.memory)) {
		return nil
	}
	for _, child := range n.app.Children() {
		key := graph.ChildKey(child)
		// A parent that is ready without having deployed a child has left it to someone else.
		if child.Status != "Synced" && (!ready || len(n.goal.Fields) == 0) {
			continue
		}
		if _, known := n.elsewhere[key]; !known {
			here, err := w.deploysHere(ctx, n.app, key)
			if kube.HasFault(err, kube.Forbidden) {
				here = true // It may be, so it is followed, and fails by name.
			} else if err != nil {
				return err
			}
			if n.elsewhere == nil {
				n.elsewhere = map[kube.Key]bool{}
			}
			n.elsewhere[key] = !here
		}
		if !n.elsewhere[key] {
			n.children = append(n.children, key)
		}
	}
	return nil
}

func (w *waiter) assessSet(ctx context.Context, n *node, now time.Time) (err error) {
	if n.set, err = readiness.ReadSet(n.object); err != nil {
		return err
	}
	n.verdict, n.next = readiness.AssessSet(n.set, n.memory, now)
	wasGenerated := n.generated
	if n.generated = n.verdict.State == readiness.Ready; wasGenerated || !n.generated {
		return nil
	}
	// The applications come through another watch, which may be behind the set's.
	return w.Client.CatchUp(ctx, kube.Application.Key(n.target.Key.Namespace, ""))
}

// generatedBy returns the applications of a set that has finished generating them.
func (w *waiter) generatedBy(ctx context.Context, n *node) ([]kube.Key, error) {
	if n.verdict.State != readiness.Ready || w.req.GeneratedOnly {
		return nil, nil
	}
	view, err := w.view(ctx, kube.Application.Key(n.target.Key.Namespace, ""))
	if err != nil {
		return nil, err
	}
	var keys []kube.Key
	for _, app := range graph.Generated(n.target.Key, view.List()) {
		if app.GetDeletionTimestamp() == nil {
			keys = append(keys, kube.Application.KeyOf(app))
		}
	}
	if len(keys) == 0 {
		n.verdict = readiness.EmptySet(n.goal.Criteria)
	}
	return keys, nil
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
		// Without the null, Argo CD merges the new operation's state over the last one's.
		done, err = w.patchUnchanged(ctx, n.app, map[string]any{
			"operation": n.app.SyncOperation(n.goal.SyncID, n.windowsUnknown),
			"status":    map[string]any{"operationState": nil},
		})
	case readiness.EndOperation:
		done, err = w.endOperation(ctx, n.app)
	case readiness.NoAction:
	}
	if done {
		n.memory, n.stale = n.next, true
	}
	return err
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
	if kube.HasFault(err, kube.Forbidden) && !n.target.Managed {
		// A read-only user gets the status as Argo CD last wrote it.
		n.goal.ReadOnly = true
		return true, w.Client.CatchUp(ctx, n.target.Key)
	}
	return stored != nil, err
}
