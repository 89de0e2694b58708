package undo

import (
	"maps"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// A Branch is one application at or below the object that may be rolled back.
type Branch struct {
	*graph.Member
	// ID is its key in Record.Apps.
	ID string
	// Generated says that the object is the set that generates it.
	Generated bool
	// Staged says that a RollingSync syncs it, which prunes by the set's template and not by the application's own policy.
	Staged bool
}

// Branches returns the applications at and below root, parents first.
func Branches(root *graph.Member) []Branch {
	var branches []Branch
	graph.Walk([]*graph.Member{root}, func(m, parent *graph.Member) {
		switch {
		case m.App == nil:
		case parent == nil:
			branches = append(branches, Branch{Member: m})
		default:
			staged := parent.Set != nil && parent.Set.TurnOf(m.Object) != readiness.NoRollout
			branches = append(branches, Branch{m, m.Key.ID(), parent == root && root.Set != nil, staged})
		}
	})
	return branches
}

// Of returns the record of an object as it stands.
func Of(root *graph.Member) *Record {
	annotations := root.Object.GetAnnotations()
	maps.DeleteFunc(annotations, func(key, _ string) bool { return kube.IsBookkeeping(key) && !slices.Contains(releaseMarks, key) })
	r := &Record{Spec: specOf(root), Labels: root.Object.GetLabels(), Annotations: annotations, Keys: root.Marks.Keys, Apps: map[string]Deployed{}}
	for _, b := range Branches(root) {
		deployed := Deployed{Revisions: b.App.Revisions(), Prunes: b.App.Prunes() || b.Staged, Generated: b.Generated}
		for _, resource := range Data(b.App) {
			deployed.Data = append(deployed.Data, resource.String())
		}
		r.Apps[b.ID] = deployed
	}
	return r
}

func specOf(m *graph.Member) map[string]any {
	spec, _ := m.Object.Object["spec"].(map[string]any)
	return spec
}

func schemaKind(m *graph.Member) schema.Kind { return schema.Kind(m.Key.Kind.Name) }

// Before returns the record that a write of root leaves on it, or nil if nothing is known to have been ready.
// goal is how root's last write wanted to be waited for, and repeats says that this one has the same spec.
func Before(root *graph.Member, goal readiness.Goal, repeats bool, now time.Time) *Record {
	kept, current := On(root.Object), Of(root)
	unready := unreadyBelow(root, goal, now)
	paused := root.Object.GetAnnotations()[ownership.PausedMark] != ""
	switch {
	case kept == nil && (paused || len(unready) > 0):
		return nil
	case kept == nil:
		return current
	case paused, root.Marks.Unfinished != ownership.Finished, repeats && kept.Write() != current.Write():
		// No wait has passed what is live. It may look ready now, and crash in a minute.
		return kept
	case len(unready) == 0 && !kept.isPinnedIn(root, current):
		return current
	}
	// The branches may have moved on through many good commits since the record was made.
	for _, b := range Branches(root) {
		if deployed, known := kept.Apps[b.ID]; known && kept.matches(root) {
			deployed.Revisions = lastGood(b.App, !unready[b.Key], deployed.Revisions)
			kept.Apps[b.ID] = deployed
		}
	}
	return kept
}

// unreadyBelow returns the objects at and below root that count towards its readiness and are not ready.
func unreadyBelow(root *graph.Member, goal readiness.Goal, now time.Time) map[kube.Key]bool {
	unready, goals := map[kube.Key]bool{}, map[*graph.Member]readiness.Goal{root: goal}
	graph.Walk([]*graph.Member{root}, func(m, parent *graph.Member) {
		if parent != nil {
			above, counts := goals[parent]
			if !counts || !slices.Contains(parent.Awaited(above.Criteria), m.Key) {
				return
			}
			goals[m] = above.ForChild(parent.Set, m.Object)
		}
		var verdict readiness.Verdict
		if m.App != nil {
			verdict = readiness.AssessOnce(m.App, goals[m], now)
		} else {
			verdict = readiness.AssessSetOnce(m.Set, goals[m].Criteria, len(m.Children))
		}
		if verdict.State != readiness.Ready {
			unready[m.Key] = true
		}
	})
	return unready
}

// lastGood returns the revisions to take an application back to. Argo CD's history lists what it deployed,
// well or not, so it can tell only that those seen ready are too far back to return to unasked.
func lastGood(app *readiness.App, ready bool, seenReady []string) []string {
	if ready {
		return app.Revisions()
	}
	var deployed [][]string
	for _, entry := range app.Status.History {
		deployed = append(deployed, entry.AllRevisions())
	}
	deployed = slices.CompactFunc(deployed, slices.Equal)
	recent := deployed[max(0, len(deployed)-2):]
	if len(recent) == 0 || slices.ContainsFunc(recent, func(revisions []string) bool { return slices.Equal(revisions, seenReady) }) {
		return seenReady
	}
	return recent[len(recent)-1]
}

// matches reports whether root has the recorded spec.
func (r *Record) matches(root *graph.Member) bool {
	return len(schema.Diff(schemaKind(root), r.Spec, specOf(root))) == 0
}

// isPinnedIn reports whether root differs from the record only by the pins of a rollback to it.
func (r *Record) isPinnedIn(root *graph.Member, current *Record) bool {
	good := r.Revisions()
	was, _ := Pin(r.Spec, good, nil, nil)
	is, _ := Pin(current.Spec, good, nil, nil)
	return !r.matches(root) && slices.Equal(good, current.Revisions()) && len(schema.Diff(schemaKind(root), was, is)) == 0
}

// Moved names the applications, of those at and below root, that are at other revisions than the recorded ones.
func (r *Record) Moved(root *graph.Member) (moved []Branch) {
	for _, b := range Branches(root) {
		if deployed, known := r.Apps[b.ID]; known && !slices.Equal(deployed.Revisions, b.App.Revisions()) {
			moved = append(moved, b)
		}
	}
	return moved
}
