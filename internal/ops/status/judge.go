package status

import (
	"slices"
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

// goalOf is what a wait for parent, which n describes, asks of its child.
func (n *Node) goalOf(child, parent *graph.Member) readiness.Goal {
	switch {
	case parent.Set != nil:
		return n.goal.ForGenerated(parent.Set.TurnOf(child.Object))
	case slices.Contains(n.awaited, child.Key):
		return n.goal.ForChildren()
	}
	return ownGoal(child)
}

func describe(m *graph.Member, goal readiness.Goal, now time.Time) *Node {
	n := &Node{Key: m.Key, App: m.App, goal: goal, awaited: awaitedBy(m, goal)}
	switch {
	case m.App != nil:
		n.Sync, n.Health, n.Revisions, n.DeployedRevision = m.App.Status.Sync.Status, m.App.Status.Health.Status, m.App.Revisions(), m.App.DeployedRevision()
		n.verdict = readiness.Glance(m.App, goal, now)
	case m.Deleting():
		n.verdict = readiness.Verdict{State: readiness.Failed, Cause: "it is being deleted"}
	case m.Set.Problem() != "":
		n.verdict = readiness.Verdict{State: readiness.Failed, Cause: "it cannot generate its applications: " + m.Set.Problem()}
	case len(n.awaited) > 0:
		n.verdict = readiness.Verdict{State: readiness.Ready}
	case len(m.Set.Status.Conditions) == 0:
		n.verdict = readiness.Verdict{Cause: "waiting for the ApplicationSet controller"}
	default:
		n.verdict = readiness.EmptySet(goal.Criteria)
	}
	n.State, n.Cause = n.verdict.State, n.verdict.Cause
	return n
}

// awaitedBy returns the children that a wait follows: not those on their way out, nor those in another cluster.
func awaitedBy(m *graph.Member, goal readiness.Goal) []kube.Key {
	var keys []kube.Key
	linked := map[kube.Key]bool{}
	for _, child := range m.Children {
		if linked[child.Key] = true; m.Set != nil && !child.Deleting() {
			keys = append(keys, child.Key)
		}
	}
	if m.Set != nil || goal.SkipChildren {
		return keys
	}
	for _, r := range m.App.Children() {
		if key := graph.ChildKey(r); (r.Status == "Synced" || len(goal.Fields) > 0) && (linked[key] || m.App.Local()) {
			keys = append(keys, key)
		}
	}
	return keys
}

// rollUp gives an object the state of the worst that counts for it.
func (n *Node) rollUp(nodes map[kube.Key]*Node) {
	var failed, waiting, unseen []string
	seen, queue := map[kube.Key]bool{n.Key: true}, slices.Clone(n.awaited)
	for ; len(queue) > 0; queue = queue[1:] {
		key, below := queue[0], nodes[queue[0]]
		switch {
		case seen[key]:
			continue
		case below == nil:
			unseen = append(unseen, key.ID())
		case below.verdict.State == readiness.Failed:
			failed = append(failed, key.ID())
		case below.verdict.State == readiness.Waiting:
			waiting = append(waiting, key.ID())
		}
		if seen[key] = true; below != nil {
			queue = append(queue, below.awaited...)
		}
	}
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
