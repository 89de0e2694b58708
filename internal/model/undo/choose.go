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
		for _, resource := range Delicate(b.App) {
			deployed.Delicate = append(deployed.Delicate, resource.String())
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

// settled is how long a release must have been ready to count as good although no wait has seen it so.
const settled = 10 * time.Minute

// Before returns the record that a write of root leaves on it, or nil if nothing is known to have been ready.
// goal is what root must meet to count as ready, and repeats says that the write has the same spec as the last.
func Before(root *graph.Member, goal readiness.Goal, repeats bool, now time.Time) *Record {
	kept, current, branches := On(root.Object), Of(root), Branches(root)
	unready := unreadyBelow(root, goal, now)
	proven := func(b Branch) bool { return !unready[b.Key] && steadyFor(b.App, now) >= goal.StableFor }
	ready := len(unready) == 0 && !slices.ContainsFunc(branches, func(b Branch) bool { return !proven(b) })
	switch {
	case root.Object.GetAnnotations()[ownership.PausedMark] != "":
		return kept
	case kept == nil && len(unready) == 0:
		return current
	case kept == nil:
		return nil
	case kept.matches(root) && ready:
		return current
	case kept.matches(root):
		kept.follow(current, branches, proven, now)
		return kept
	case kept.isPinnedIn(root, current):
		return kept
	}
	// The record is of another spec. After two more commits it is too far back to return to unasked.
	outlived := slices.ContainsFunc(branches, func(b Branch) bool {
		deployed, was := deployments(b.App), kept.Apps[b.ID].Revisions
		return len(deployed) >= 2 && !slices.Equal(deployed[len(deployed)-1], was) && !slices.Equal(deployed[len(deployed)-2], was)
	})
	// A spec that no wait has passed may look ready now, and crash in a minute.
	unproven := (root.Marks.Unfinished != ownership.Finished || (repeats && kept.Write() != current.Write())) &&
		slices.ContainsFunc(branches, func(b Branch) bool { return steadyFor(b.App, now) < settled })
	switch {
	case ready && !unproven, outlived && len(unready) == 0:
		return current
	case outlived:
		return nil
	}
	return kept
}

// follow brings the revisions in a record of the live spec up to date, since its branches may have moved on through many good commits.
func (r *Record) follow(current *Record, branches []Branch, proven func(Branch) bool, now time.Time) {
	sameTree := true
	for _, b := range branches {
		was, known := r.Apps[b.ID]
		switch {
		case proven(b) && sameTree:
			r.Apps[b.ID] = current.Apps[b.ID]
		case known && !proven(b):
			was.Revisions = lastGood(b.App, was.Revisions, now)
			r.Apps[b.ID] = was
			// An earlier commit of a parent may have other children.
			sameTree = sameTree && (b.ID != "" || slices.Equal(was.Revisions, b.App.Revisions()))
		}
	}
}

// steadyFor returns how long ago the application last synced or changed its health.
func steadyFor(app *readiness.App, now time.Time) time.Duration {
	changed := app.Status.Health.LastTransitionTime.Time
	if op := app.Status.Operation; op != nil && op.FinishedAt.After(changed) {
		changed = op.FinishedAt.Time
	}
	return max(0, now.Sub(changed))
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

// deployments returns the revisions in the application's history, oldest first and without repeats in a row.
func deployments(app *readiness.App) [][]string {
	var deployed [][]string
	for _, entry := range app.Status.History {
		deployed = append(deployed, entry.AllRevisions())
	}
	return slices.CompactFunc(deployed, slices.Equal)
}

// lastGood returns the revisions to take back an application that is not ready. Argo CD's history lists what it
// deployed, well or not, so it tells only which came before the present ones. seenReady may be many commits further back.
func lastGood(app *readiness.App, seenReady []string, now time.Time) []string {
	deployed, op, health := deployments(app), app.Status.Operation, app.Status.Health
	last := len(deployed) - 1
	switch {
	case last < 0:
		return seenReady
	case !slices.Equal(deployed[last], app.Revisions()), slices.Equal(deployed[last], seenReady):
		return deployed[last]
	case op != nil && health.Status == readiness.Progressing && health.LastTransitionTime.Sub(op.FinishedAt.Time) >= settled && now.Sub(health.LastTransitionTime.Time) < settled:
		return deployed[last] // It was well long after its sync, and may only be scaling.
	case last == 0:
		return seenReady
	}
	return deployed[last-1]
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
