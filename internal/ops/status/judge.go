package status

import (
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// ownGoal is what the object's last write asked of it.
func ownGoal(m *graph.Member) readiness.Goal {
	settings := apps.RecordedWait(m.Object)
	return readiness.Goal{Criteria: settings.Criteria, Sync: settings.Sync}
}

// describe judges one object by itself.
func describe(m *graph.Member, goal readiness.Goal, now time.Time) *Node {
	n := &Node{Key: m.Key, App: m.App, goal: goal, awaited: m.Awaited(goal.Criteria)}
	if m.App != nil {
		n.Sync, n.Health, n.Revisions, n.DeployedRevision = m.App.Status.Sync.Status, m.App.Status.Health.Status, m.App.Revisions(), m.App.DeployedRevision()
		n.verdict = readiness.AssessOnce(m.App, goal, now)
	} else {
		n.verdict = readiness.AssessSetOnce(m.Set, goal.Criteria, len(n.awaited))
	}
	n.State, n.Cause = n.verdict.State, n.verdict.Cause
	return n
}

// rollUp gives an object the worst state of all that a wait for it would reach.
func (n *Node) rollUp(nodes map[kube.Key]*Node) {
	var failed, waiting, unseen []string
	_ = graph.Reach([]kube.Key{n.Key}, func(key, _ kube.Key) ([]kube.Key, error) { // The visit never fails.
		below := nodes[key]
		switch {
		case below == nil:
			unseen = append(unseen, key.ID())
			return nil, nil
		case below == n:
		case below.verdict.State == readiness.Failed:
			failed = append(failed, key.ID())
		case below.verdict.State == readiness.Waiting:
			waiting = append(waiting, key.ID())
		}
		return below.awaited, nil
	})
	const named = 3
	switch {
	case len(failed) > 0 && n.State != readiness.Failed:
		n.State, n.Cause = readiness.Failed, "what it deploys has failed: "+text.List(failed, named)
	case n.State != readiness.Ready:
	case len(waiting) > 0:
		n.State, n.Cause = readiness.Waiting, "what it deploys is not ready: "+text.List(waiting, named)
	case len(unseen) > 0:
		n.State, n.Cause = readiness.Waiting, "what it deploys does not exist yet, or may not be read: "+text.List(unseen, named)
	}
}
