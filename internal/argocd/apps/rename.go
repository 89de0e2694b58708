package apps

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/changes"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// firstComparison is how long a new name gets to be compared, before a whole wait finds out why it is not.
const firstComparison = 15 * time.Second

// Update is Put for an application or set that state has under the key from.
// Under another key, the new object takes over what runs, and the old one goes
// without it. Both carry the claim meanwhile, so that after a kill an update or
// a destroy under either name finds the other.
//
// If the result has a Target although there is an error, the object was written.
func (a Argo) Update(ctx context.Context, d Desired, from kube.Key) (Result, error) {
	old, err := a.Client.Get(ctx, from)
	if err != nil {
		return Result{}, err
	}
	if from == d.Key && (old == nil || ownership.MarksOf(old).Unfinished == ownership.Finished) {
		d.former = old
		return a.Put(ctx, d)
	}
	if from == d.Key || old == nil {
		return a.takeOver(ctx, d, from)
	}
	if _, err := d.Decide(from, old, false, time.Now()); err != nil {
		return Result{}, err
	}
	if err := changes.CheckRename(old, d.Key, d.Spec); err != nil {
		return Result{}, err
	}
	err = a.awaitFreeName(ctx, d, false)
	if taken, ok := errors.AsType[*ownership.TakenError](err); ok && taken.Vacating {
		// Its holder may be waiting for this name in turn, so this one steps aside first.
		aside := d
		aside.Key, aside.Unfinished = d.Key.Kind.Key(d.Key.Namespace, "slipway-rename-"+d.Claim.ID), true
		if _, err = a.takeOver(ctx, aside, from); err == nil {
			from, d.Previous = aside.Key, d.Claim.ID
			err = a.awaitFreeName(ctx, d, true)
		}
	}
	if err != nil {
		return Result{}, err
	}
	return a.takeOver(ctx, d, from)
}

func (a Argo) awaitFreeName(ctx context.Context, d Desired, patient bool) error {
	for began := time.Now(); ; {
		live, err := a.Client.Get(ctx, d.Key)
		if live == nil || live.GetDeletionTimestamp() != nil {
			return err
		}
		if _, err = d.Decide(d.Key, live, false, time.Now()); err == nil || !claimed.Await(ctx, began, patient) {
			return err
		}
	}
}

// takeOver writes the object, and retires all others that the same resource has.
func (a Argo) takeOver(ctx context.Context, d Desired, from kube.Key) (result Result, err error) {
	g, err := a.GraphAround(ctx, from)
	if err != nil {
		return result, err
	}
	former := slices.DeleteFunc(g.Aliases(from, d.Claim), func(m *graph.Member) bool { return m.Key == d.Key })
	if old := g.Get(from); old != nil && from != d.Key {
		marks, err := d.Decide(from, old.Object, false, time.Now())
		if err == nil {
			err = a.edit(ctx, from, old.Object, func(live *kube.Object) {
				ownership.Edit(live, func(m *ownership.Marks) { m.Claim, m.Progress = marks.Claim, marks.Progress })
			})
		}
		if err != nil {
			return result, err
		}
		marks.RenamedFrom = slices.DeleteFunc(slices.Concat(old.Marks.RenamedFrom, []string{from.ID()}), func(id string) bool { return id == d.Key.ID() })
		former, d.renamed, d.former = append(former, old), &marks, old.Object
	}
	if len(former) == 0 {
		return a.Put(ctx, d)
	}

	waits := d.Unfinished
	for _, m := range former {
		d.aliases, d.Unfinished = append(d.aliases, m.Key), true
	}
	if result, err = a.Put(ctx, d); err != nil {
		return Result{}, err
	}
	for _, m := range former {
		if m.Set != nil {
			err = a.retireSet(ctx, m, &result)
		} else {
			err = a.retireApplication(ctx, m, &result)
		}
		if err != nil {
			return result, fmt.Errorf("%s has not taken over from %s, which is still there.\n%w", d.Key, m.Key, err)
		}
	}
	if !waits {
		err = claimed.Finish(ctx, a.Client, d.Key, d.Claim)
	}
	return result, err
}

func (a Argo) retireSet(ctx context.Context, old *graph.Member, successor *Result) error {
	apps, err := a.Generated(ctx, old.Key)
	if err == nil {
		err = a.setOwner(ctx, apps, successor.After)
	}
	if err == nil {
		_, err = a.in(old.Key.Namespace).TakeDown(ctx, func(g *graph.Graph, request *teardown.Request) {
			if m := g.Get(old.Key); m != nil && m.Object.GetUID() == old.Object.GetUID() {
				request.Choose(m, ownership.Orphan)
			}
		})
	}
	return err
}

// retireApplication removes the old Application only once none of the successor's
// objects has its tracking mark. Whatever got that name next would prune them.
func (a Argo) retireApplication(ctx context.Context, old *graph.Member, successor *Result) (err error) {
	resume, err := a.pause(ctx, old.Key, old.Object)
	defer func() { err = errors.Join(err, resume()) }()
	if err != nil {
		return err
	}
	left, done, err := a.passObjects(ctx, old, successor.Target.Key)
	if err == nil && !done {
		// What Slipway cannot reach passes on with the successor's first sync.
		if _, err = a.Wait(ctx, WaitRequest{Targets: []Target{successor.Target}}); err == nil {
			successor.Target.specChanged = false
			left, done, err = a.passObjects(ctx, old, successor.Target.Key)
		}
	}
	if err != nil {
		return err
	}
	if !done {
		return errors.New("its objects are out of Slipway's reach, and pass to the new name only with a sync. Sync it, then apply again")
	}
	if len(left) > 0 {
		successor.Notes = append(successor.Notes, fmt.Sprintf("%s leaves %s behind, which %s does not deploy", old.Key, text.List(left, 50), successor.Target.Key))
	}
	successor.Target.memory = nil // Its last comparison is older than the marks.
	doomed, err := a.Client.Delete(ctx, old.Key, func(live *kube.Object) (bool, error) {
		if live.GetUID() == old.Object.GetUID() {
			kube.EditFinalizers(live, graph.IsArgoFinalizer)
		}
		return live.GetUID() == old.Object.GetUID(), nil
	})
	if doomed == nil || len(doomed.GetFinalizers()) == 0 {
		return err
	}
	return a.Client.AwaitGone(ctx, old.Key, doomed.GetUID())
}

// passObjects gives the successor the tracking marks that Slipway can reach. It
// is done if none of the successor's objects has the old one, and left names the others that do.
func (a Argo) passObjects(ctx context.Context, old *graph.Member, successor kube.Key) (left []string, done bool, err error) {
	limited, cancel := context.WithTimeout(ctx, firstComparison)
	defer cancel()
	next, _ := a.awaitApp(limited, successor, func(app *readiness.App) (bool, error) {
		return app.Metadata.Annotations[readiness.RefreshAnnotation] == "", nil
	})
	if next == nil || next.Uncompared() {
		return nil, false, nil
	}
	if _, broken := next.Problem("InvalidSpecError", "UnknownError", "ComparisonError"); broken {
		return nil, false, nil
	}
	app, err := a.compareAtRest(ctx, old.Key)
	if app == nil {
		return nil, err == nil, err
	}
	live, ids := map[readiness.ResourceID]teardown.Lookup{}, []readiness.ResourceID{}
	for _, r := range app.Status.Resources {
		ids = append(ids, r.ResourceID)
	}
	if err := a.lookUp(ctx, ids, live); err != nil {
		return nil, false, err
	}
	sameCluster := graph.SameCluster(app.Spec.Destination, next.Spec.Destination)
	done = true
	for _, r := range app.Status.Resources {
		listed := sameCluster && slices.ContainsFunc(next.Status.Resources, func(other readiness.Resource) bool { return other.Identity() == r.Identity() })
		seen := live[r.Identity()]
		// What the successor lacks is not passed on, for it to prune: names may only be shifting along a list.
		if seen.Object != nil && graph.Tracks(old.Instance(), seen.Object) && (listed || (r.Hook && sameCluster)) {
			_, err := a.handOver(ctx, old.Instance(), teardown.Handover{Lookup: seen, To: graph.Instance(next, a.Namespace)})
			if err == nil {
				continue
			}
			if !kube.HasFault(err, kube.Forbidden) {
				return nil, false, err
			}
		}
		elsewhere := seen.Key != kube.Key{} && app.Local() && (seen.Object == nil || !graph.MayTrack(old.Instance(), seen.Object))
		switch {
		case r.Hook, elsewhere, r.Health.Status == "Missing", r.Is(kube.CRD), graph.HandedOver(app, graph.Namesakes(app, r.ResourceID)...):
		case listed:
			done = false
		default:
			left = append(left, r.String())
		}
	}
	return left, done, nil
}
