package apps

import (
	"cmp"
	"context"
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// Find reads the object of a resource for a refresh, or returns nil. The reading may be some seconds old, and may
// have only readiness.OutlineFields of the status. After a rename that was killed before state was saved, the object
// has another name than key. claim has no ID just after an import.
func (a Argo) Find(ctx context.Context, key kube.Key, claim ownership.Claim) (*kube.Object, error) {
	live, err := a.Client.Recent(ctx, key, readiness.OutlineFields...)
	if err != nil || key.Kind == kube.AppProject || claim.ID == "" || (live != nil && claim.Holds(live)) {
		return live, err
	}
	renamed, err := a.findRenamed(ctx, key, claim)
	return cmp.Or(renamed, live), err
}

func (a Argo) findRenamed(ctx context.Context, key kube.Key, claim ownership.Claim) (*kube.Object, error) {
	recent := func(kind kube.Kind, namespace string) ([]*kube.Object, error) {
		if kind != key.Kind {
			return nil, nil
		}
		objects, err := a.Client.RecentMetadata(ctx, kind, namespace)
		return slices.DeleteFunc(slices.Clone(objects), func(obj *kube.Object) bool { return !claim.Holds(obj) }), err
	}
	g, err := a.readGraph(key.Namespace, nil, recent)
	if kube.HasFault(err, kube.Forbidden) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if aliases := g.Aliases(key, claim); len(aliases) > 0 {
		return a.Client.Get(ctx, aliases[0].Key)
	}
	return nil, nil
}

// Pending returns why an object needs another write although its spec is as desired, or "". onDestroy is empty if it is not known.
func Pending(kind kube.Kind, live *kube.Object, onDestroy ownership.Disposal) string {
	switch {
	case live.GetDeletionTimestamp() != nil:
		return "it is being deleted, and is made again when that is over"
	case ownership.MarksOf(live).Unfinished != ownership.Finished:
		return ownership.PendingWait
	case kind == kube.Application && onDestroy != "" && (graph.DisposalOf(live) == ownership.Cascade) != (onDestroy == ownership.Cascade):
		return "its resources finalizer no longer agrees with on_destroy"
	}
	return ""
}
