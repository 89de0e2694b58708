package apps

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// The functions in this file keep a rollback from deleting volume claims, volumes and namespaces, or what owns a claim.

// namedData is how many of those a note names.
const namedData = 50

// reach returns what this cluster has of an application's resources. A Lookup is empty for one that may
// not be read, or is in another cluster. This one may be registered under any name, so a tracking mark decides.
func (a Argo) reach(ctx context.Context, app *readiness.App, resources []readiness.Resource) ([]teardown.Lookup, error) {
	ids, live := make([]readiness.ResourceID, len(resources)), map[readiness.ResourceID]teardown.Lookup{}
	for i, r := range resources {
		ids[i] = r.ResourceID
	}
	err := a.lookUp(ctx, ids, live)
	lookups := make([]teardown.Lookup, len(ids))
	for i, id := range ids {
		if found := live[id.Identity()]; graph.DeploysHere(app, a.Namespace, found.Object) {
			lookups[i] = found
		}
	}
	return lookups, err
}

// precious returns those of some delicate resources that must stay. Where claims cannot be listed, any StatefulSet may own some.
func (a Argo) precious(ctx context.Context, app *readiness.App, resources []readiness.Resource) (kept []readiness.Resource, err error) {
	owners := map[string]map[string]bool{}
	for _, r := range resources {
		keep := undo.IsData(r.ResourceID) || r.NeedsApproval
		if !keep && undo.MayOwnClaims(r.ResourceID) {
			if _, listed := owners[r.Namespace]; !listed && app.Local() {
				if owners[r.Namespace], err = a.claimOwners(ctx, r.Namespace); err != nil && !kube.HasFault(err, kube.Forbidden) {
					return nil, err
				}
			}
			keep = owners[r.Namespace][r.String()] || (owners[r.Namespace] == nil && r.Is(kube.StatefulSet))
		}
		if keep {
			kept = append(kept, r)
		}
	}
	return kept, nil
}

// claimOwners names the objects whose deletion would take a volume claim of the namespace with it. A pod's own claims are scratch space.
func (a Argo) claimOwners(ctx context.Context, namespace string) (map[string]bool, error) {
	claims, err := a.Client.Heads(ctx, kube.PersistentVolumeClaim, namespace, "")
	if err != nil {
		return nil, err
	}
	var queue []metav1.OwnerReference
	for _, claim := range claims {
		queue = append(queue, claim.OwnerReferences...)
	}
	owners := map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		version, _ := schema.ParseGroupVersion(queue[0].APIVersion) // The API server has checked it.
		id := readiness.ResourceID{Group: version.Group, Version: version.Version, Kind: queue[0].Kind, Namespace: namespace, Name: queue[0].Name}
		if id.Is(kube.Pod) || owners[id.String()] {
			continue
		}
		owners[id.String()] = true
		if owner := a.fetch(ctx, id); owner != nil {
			queue = append(queue, owner.GetOwnerReferences()...)
		}
	}
	return owners, nil
}

// spare takes what a paused application must not prune out of its hands, and returns the application as compared
// since. If some cannot be taken, mayPrune is false. What needs a confirmation is taken even from a sync that
// does not prune, because Argo CD would stop for it.
func (r *restoration) spare(ctx context.Context, app *readiness.App, prune bool) (compared *readiness.App, mayPrune bool, err error) {
	doomed, err := r.precious(ctx, app, slices.DeleteFunc(undo.Delicate(app), func(resource readiness.Resource) bool {
		return !resource.RequiresPruning || (!prune && !resource.NeedsApproval)
	}))
	if err != nil || len(doomed) == 0 {
		return app, prune, err
	}
	isDoomed := func(resource readiness.Resource) bool {
		return slices.ContainsFunc(doomed, func(d readiness.Resource) bool { return d.Identity() == resource.Identity() })
	}
	lookups, err := r.reach(ctx, app, doomed)
	if err != nil {
		return nil, false, err
	}
	instance, names, reached := graph.Instance(app, r.Namespace), make([]string, len(doomed)), true
	handovers := make([]teardown.Handover, len(doomed))
	for i, resource := range doomed {
		names[i], handovers[i] = resource.String(), teardown.Handover{ID: resource.ResourceID, Lookup: lookups[i], To: teardown.NoApplication}
		reached = reached && lookups[i].Object != nil && graph.Tracks(instance, lookups[i].Object)
	}
	if reached {
		if _, err := r.handOver(ctx, instance, handovers...); kube.HasFault(err, kube.Forbidden) {
			reached = false
		} else if err != nil {
			return nil, false, err
		}
	}
	for began := time.Now(); reached && time.Since(began) < handoverPatience; {
		if app, err = r.compare(ctx); err != nil {
			return nil, false, err
		}
		if !slices.ContainsFunc(app.Deployed(), isDoomed) {
			r.Notes = append(r.Notes, "Kept, and no longer part of the application until a release has them again: "+text.List(names, namedData))
			return app, prune, nil
		}
		if err := kube.Sleep(ctx, hookPause); err != nil {
			return nil, false, err
		}
	}
	r.Notes = append(r.Notes, "Nothing was pruned, and any automated.prune is switched off until the spec is next written, because Slipway cannot take these out of the prune: "+text.List(names, namedData))
	return app, false, nil
}

// guard annotates what the applications that cannot be paused would lose on the way back. That is all below
// the object and, with own, the object too. If anything is out of reach, it annotates nothing and fails.
func (r *restoration) guard(ctx context.Context, root *graph.Member, own bool) error {
	exposed := func() []undo.Branch {
		return slices.DeleteFunc(undo.Branches(root), func(b undo.Branch) bool {
			resources, _ := r.record.AtRisk(b)
			return len(resources) == 0 || (b.ID == "" && !own)
		})
	}
	// A sync that is under way may yet make what is missing now.
	for rested := map[kube.Key]bool{}; ; {
		busy := slices.DeleteFunc(exposed(), func(b undo.Branch) bool { return !b.App.Busy() || rested[b.Key] })
		if len(busy) == 0 {
			break
		}
		group, groupCtx := errgroup.WithContext(ctx)
		for _, b := range busy {
			rested[b.Key] = true
			group.Go(func() error { return r.bringToRest(groupCtx, b.Key) })
		}
		err := group.Wait()
		if err == nil {
			root, err = r.family(ctx, r.Key.Kind, r.seen)
		}
		if err != nil {
			return err
		}
	}

	patches, names := map[kube.Key]map[string]any{}, []string{}
	for _, b := range exposed() {
		resources, deleted := r.record.AtRisk(b)
		resources, err := r.precious(ctx, b.App, resources)
		if err != nil {
			return err
		}
		lookups, err := r.reach(ctx, b.App, resources)
		if err != nil {
			return err
		}
		for i, resource := range resources {
			switch found := lookups[i]; {
			case found.Object != nil:
				patches[found.Key], names = undo.Guard(resource.ResourceID, found.Object, deleted), append(names, resource.String())
			case found.Key == kube.Key{} && resource.Health.Status != readiness.Missing && !resource.NeedsApproval:
				return fmt.Errorf("going back could delete %s of %s, which Slipway cannot reach to protect", resource, b.Key)
			}
		}
	}
	for key, patch := range patches {
		if _, err := r.Client.Patch(ctx, key, patch); err != nil {
			return fmt.Errorf("going back could delete %s, which could not be protected: %w", key, err)
		}
	}
	if len(names) > 0 {
		r.Notes = append(r.Notes, "Kept, by their annotations argocd.argoproj.io/sync-options, compare-options and (on a claim) ignore-healthcheck, which stay until you remove them: "+text.List(names, namedData))
	}
	return nil
}

// recordAt makes up the record of an application that has none, as far as its children's data goes: what was
// made after that time is left out. What cannot be read is taken to be older.
func (a Argo) recordAt(ctx context.Context, root *graph.Member, until time.Time) (*undo.Record, error) {
	record := undo.Of(root)
	younger := func(obj *kube.Object) bool {
		return obj != nil && !until.IsZero() && !obj.GetCreationTimestamp().Time.Before(until)
	}
	for _, b := range undo.Branches(root) {
		if b.ID != "" && younger(b.Object) {
			delete(record.Apps, b.ID)
			continue
		}
		data, deployed := undo.Delicate(b.App), record.Apps[b.ID]
		lookups, err := a.reach(ctx, b.App, data)
		if err != nil {
			return nil, err
		}
		deployed.Delicate = nil
		for i, found := range lookups {
			if !younger(found.Object) {
				deployed.Delicate = append(deployed.Delicate, data[i].String())
			}
		}
		record.Apps[b.ID] = deployed
	}
	return record, nil
}
