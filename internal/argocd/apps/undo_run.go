package apps

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// A restoration is the rollback of one application or set.
type restoration struct {
	Argo
	Undone
	record *undo.Record
	// spec is the record's, with the pins so far.
	spec map[string]any
	// seen is the object as last read or written. Nothing is written over another's change to its spec.
	seen   *kube.Object
	ignore []fieldpath.Path
	goal   readiness.Goal
	// restoresMetadata is set if the record is Slipway's own, and not made up from Argo CD's history.
	restoresMetadata bool
	// prune is set to prune even without automated.prune.
	prune bool
	// staysPending leaves the object marked unfinished in the end.
	staysPending bool
	// stateful is set if there is a StatefulSet at or below the object.
	stateful bool
	// memory is what the last wait begins with.
	memory readiness.Memory
}

// run puts the record's spec back, and waits until that is ready.
func (r *restoration) run(ctx context.Context) (err error) {
	// The cluster may still quote the failed release's values, when the object no longer has them to hide.
	failed := r.seen
	defer func() { hideIn(err, failed) }()
	r.Progress.Report(r.Key.String(), "rolling back")
	r.spec, r.goal.Purpose = r.record.Spec, readiness.Restoration
	// The old spec has shown that it lasts, and the way to it begins Degraded.
	r.goal.StableFor, r.goal.DegradedGrace = 0, max(r.goal.DegradedGrace, readiness.DefaultDegradedGrace)
	if r.Key.Kind == kube.Application && r.record.Spec["sourceHydrator"] == nil {
		err = r.restoreApplication(ctx)
	} else {
		err = r.restoreTemplate(ctx)
	}
	if err != nil {
		return err
	}
	waited, err := r.await(ctx)
	if err != nil {
		return err
	}
	if err := r.describe(waited); err != nil {
		return err
	}
	if !r.restoresMetadata || r.staysPending {
		return nil
	}
	return r.write(ctx, func(live *kube.Object) {
		ownership.Edit(live, func(marks *ownership.Marks) {
			if marks.Unfinished == ownership.Updating {
				*marks = marks.Finish()
			}
		})
	})
}

// await is the wait for the old spec. Meanwhile it clears what only stands in the way of StatefulSets.
func (r *restoration) await(ctx context.Context) (Waited, error) {
	var (
		freeing sync.WaitGroup
		pods    map[string]error
	)
	meanwhile, stop := context.WithCancel(ctx)
	if r.stateful {
		freeing.Go(func() { pods = r.freeStatefulSets(meanwhile, r.Key) })
	}
	waited, err := r.Wait(ctx, WaitRequest{Targets: []Target{r.target(r.goal)}})
	stop()
	freeing.Wait()
	for _, pod := range slices.Sorted(maps.Keys(pods)) {
		if pods[pod] == nil {
			r.Notes = append(r.Notes, "Slipway deleted the broken pod "+pod+", which its StatefulSet would not have replaced")
		} else if err != nil {
			r.Notes = append(r.Notes, "Delete the broken pod "+pod+", which its StatefulSet will not replace: "+pods[pod].Error())
		}
	}
	return waited, err
}

// survey returns the object with all below it, as the failed release has left them.
func (r *restoration) survey(ctx context.Context) (*graph.Member, error) {
	root, err := r.family(ctx, r.Key.Kind, r.seen)
	if err != nil {
		return nil, err
	}
	if lost := r.record.Lost(undo.Branches(root)); len(lost) > 0 {
		r.Notes = append(r.Notes, "The failed release had pruned these, so they come back empty: "+text.List(lost, namedData))
	}
	r.stateful = hasStatefulSet(root)
	return root, nil
}

func (r *restoration) target(goal readiness.Goal) Target {
	return Target{Ref: RefOf(r.Key.Kind, r.seen), Managed: true, written: SpecOf(r.seen), memory: new(r.memory), goal: &goal}
}

// describe notes what runs after a successful wait.
func (r *restoration) describe(waited Waited) error {
	g, err := r.link(waited.Objects)
	if err != nil {
		return err
	}
	root := g.Get(r.Key)
	r.Revisions = slices.DeleteFunc(slices.Clone(undo.Of(root).Revisions()), func(revision string) bool { return revision == "" })
	r.Notes = append(r.Notes, waited.Notes...)
	var moved []string
	for _, b := range r.record.Moved(root) {
		moved = append(moved, b.Key.ID())
	}
	if len(moved) > 0 && r.restoresMetadata {
		r.Notes = append(r.Notes, "Not at the revision that was last ready, because Slipway cannot pin what they follow: "+text.List(moved, 10))
	}
	return nil
}

// write changes the object, unless someone else has.
func (r *restoration) write(ctx context.Context, change func(live *kube.Object)) error {
	known := []*kube.Object{r.seen}
	stored, err := r.Client.Mutate(ctx, r.Key, func(live *kube.Object) (*kube.Object, error) {
		if live == nil || live.GetDeletionTimestamp() != nil || !slices.ContainsFunc(known, func(obj *kube.Object) bool { return r.same(obj, live) }) {
			return nil, errForeign
		}
		change(live)
		known = append(known, live) // After a lost reply, this is what the next try finds.
		return live, nil
	})
	if err == nil {
		r.seen = stored
	}
	return err
}

// same leaves out automated sync, which a parent or a set may switch on again at any time.
func (r *restoration) same(known, live *kube.Object) bool {
	ignore := append(slices.Clone(r.ignore), undo.AutomatedPath)
	return known.GetUID() == live.GetUID() && RefOf(r.Key.Kind, known) == RefOf(r.Key.Kind, live) &&
		len(schema.Edits(SchemaKind(r.Key.Kind), SpecOf(known), SpecOf(live), ignore)) == 0
}

// putBack stores the record, pinned where its sources are no longer resolved to the good revisions. more is the last edit.
func (r *restoration) putBack(ctx context.Context, resolved []string, more func(live *kube.Object)) error {
	spec, pinned := undo.Pin(r.spec, r.record.Revisions(), resolved, r.ignore)
	err := r.write(ctx, func(live *kube.Object) {
		resumeAutomation(live) // It may be another writer's, and then has to be carried over.
		setSpec(live, SchemaKind(r.Key.Kind), spec, r.ignore)
		if r.restoresMetadata {
			r.record.RestoreMetadata(live)
		}
		if r.restoresMetadata || r.staysPending {
			ownership.Edit(live, func(marks *ownership.Marks) { marks.Unfinished = cmp.Or(marks.Unfinished, ownership.Updating) })
		}
		more(live)
	})
	if err == nil {
		r.Restored, r.spec, r.Pinned = true, spec, append(r.Pinned, pinned...)
	}
	return err
}

// wouldPin reports whether sources that resolve so need more pins than they have.
func (r *restoration) wouldPin(resolved []string) bool {
	_, more := undo.Pin(r.spec, r.record.Revisions(), resolved, r.ignore)
	return len(more) > 0
}
