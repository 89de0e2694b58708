package apps

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// visit brings a node's verdict up to date, and returns what it deploys or generates.
func (w *waiter) visit(ctx context.Context, n *node) ([]kube.Key, error) {
	view, err := w.view(ctx, n.target.Key)
	if kube.HasFault(err, kube.Forbidden) && n.parent != nil {
		n.fail("it cannot be read: "+err.Error(), "Grant that right, or set {}.", readiness.SkipChildren)
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	obj, now := view.Get(n.target.Key), time.Now()
	due := n.due()
	if obj == nil {
		n.markAbsent()
		return nil, nil
	}
	if n.parent != nil && n.parent.set != nil {
		if turn, step := n.parent.set.TurnOf(obj), n.parent.set.StepOf(obj); turn != n.goal.Turn || step != n.goal.Step {
			n.goal.Turn, n.goal.Step, n.reassess = turn, step, true
		}
	}
	if obj != n.object || (!due.IsZero() && !now.Before(due)) || n.reassess {
		if err := w.assess(ctx, n, obj, now); err != nil {
			return nil, err
		}
	}
	if n.set != nil {
		return w.generatedBy(ctx, n)
	}
	return n.children, nil
}

// assess gives a node a new verdict, for that version of its object.
func (w *waiter) assess(ctx context.Context, n *node, obj *kube.Object, now time.Time) error {
	previous := n.object
	n.object, n.acted, n.refused, n.reassess = obj, false, false, false
	if n.uid == "" {
		if err := w.setGoal(n, obj); err != nil {
			n.fail(err.Error(), "")
			return nil
		}
		// A front end has checked its own settings, but not those that an object has recorded.
		if err := n.goal.CheckTimeout(w.timeout); err != nil && !w.deadline.IsZero() {
			n.fail(err.Error(), "Raise the timeout of this wait, or shorten {}.", readiness.StableFor)
			return nil
		}
	}
	if n.target.Managed {
		if cause, advice := n.superseded(obj); cause != "" {
			n.fail(cause, advice.Text, advice.Settings...)
			n.foreign = true
			return nil
		}
	} else if previous != nil && previous != obj && (obj.GetUID() != n.uid || len(schema.Diff(SchemaKind(n.target.Key.Kind), SpecOf(previous), SpecOf(obj))) > 0) {
		n.restart(previous, obj)
	}

	assess := w.assessApp
	if n.target.Key.Kind == kube.ApplicationSet {
		assess = w.assessSet
	}
	if err := assess(ctx, n, now); err != nil {
		return err
	}
	if n.verdict.Action == readiness.NoAction {
		n.advance()
	}
	w.checkAnswered(ctx, n, now)
	return nil
}

func (w *waiter) assessApp(ctx context.Context, n *node, now time.Time) (err error) {
	obj := n.object
	if n.goal.ReadsHistory() {
		// A watch keeps only the end of the history. If the object has changed since, the watch brings that version next.
		whole, err := w.Client.Get(ctx, n.target.Key)
		if err != nil {
			return err
		}
		if whole != nil && whole.GetResourceVersion() == obj.GetResourceVersion() {
			obj = whole
		} else {
			obj = obj.DeepCopy()
			unstructured.RemoveNestedField(obj.Object, "status", "history") // Its one entry would pass for the first.
		}
	}
	if n.app, err = readiness.ReadApp(obj); err != nil {
		return err
	}
	goal := n.goal
	goal.Peers = max(len(w.nodes), len(w.targets)) - 1
	n.decide(readiness.Assess(n.app, goal, n.memory, now))
	// Few verdicts depend on sync windows or on missing resources, so these are read only on request.
	if n.verdict.CheckWindows {
		goal.Windows, err = w.syncWindows(ctx, n.app)
		if n.windowsUnknown = kube.HasFault(err, kube.Forbidden); err != nil && !n.windowsUnknown {
			return err
		}
		n.decide(readiness.Assess(n.app, goal, n.memory, now))
	}
	if n.verdict.CheckMissing && n.verdict.State == readiness.Failed && w.markMissing(ctx, n.app) {
		n.decide(readiness.Assess(n.app, goal, n.memory, now))
	}
	if n.verdict.CheckHealth && w.markUnready(ctx, n.app) {
		n.decide(readiness.Assess(n.app, goal, n.memory, now))
	}
	return w.findChildren(ctx, n)
}

// findChildren lists the children to follow. It takes none from a status that may describe an earlier spec.
func (w *waiter) findChildren(ctx context.Context, n *node) error {
	n.children = nil
	ready := n.verdict.State == readiness.Ready || n.verdict.Settling
	if !ready && !readiness.Fresh(n.app, n.memory) {
		return nil
	}
	for _, key := range graph.AwaitedChildren(n.app, n.goal.Criteria, ready) {
		if _, known := n.inThisCluster[key]; !known && !n.app.Local() {
			obj, err := w.Client.Get(ctx, key)
			// A child that may not be read is followed, so that the wait fails with its name.
			forbidden := kube.HasFault(err, kube.Forbidden)
			if err != nil && !forbidden {
				return err
			}
			n.inThisCluster[key] = forbidden || graph.DeploysHere(n.app, w.Namespace, obj)
		}
		if n.app.Local() || n.inThisCluster[key] {
			n.children = append(n.children, key)
		}
	}
	return nil
}

func (w *waiter) assessSet(ctx context.Context, n *node, now time.Time) (err error) {
	if n.set, err = readiness.ReadSet(n.object); err != nil {
		return err
	}
	n.decide(readiness.AssessSet(n.set, n.memory, now))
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
	keys := graph.AwaitedApps(n.target.Key, view.List())
	if len(keys) == 0 {
		n.verdict = readiness.EmptySet(n.goal.Criteria)
	}
	return keys, nil
}
