package apps

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// The functions in this file keep a rollback from deleting volume claims, volumes and namespaces.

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

// spare takes the data that a paused application would prune out of its hands, and returns the application as
// compared since. If some cannot be taken, mayPrune is false.
func (r *restoration) spare(ctx context.Context, app *readiness.App) (compared *readiness.App, mayPrune bool, err error) {
	surplus := func(app *readiness.App) []readiness.Resource {
		return slices.DeleteFunc(undo.Data(app), func(resource readiness.Resource) bool { return !resource.RequiresPruning })
	}
	doomed := surplus(app)
	if len(doomed) == 0 {
		return app, true, nil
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
		if len(surplus(app)) == 0 {
			r.Notes = append(r.Notes, "Kept, and no longer part of the application until a release has them again: "+text.List(names, namedData))
			return app, true, nil
		}
		if err := kube.Sleep(ctx, hookPause); err != nil {
			return nil, false, err
		}
	}
	r.Notes = append(r.Notes, "Nothing was pruned, and any automated.prune is switched off until the spec is next written, because Slipway cannot take these out of the prune: "+text.List(names, namedData))
	return app, false, nil
}

// guard annotates the data that applications which cannot be paused would lose on the way back.
// If any is out of reach, it changes nothing and fails.
func (r *restoration) guard(ctx context.Context, branches []undo.Branch) error {
	patches, names := map[kube.Key]map[string]any{}, []string{}
	for _, b := range branches {
		resources, deleted := r.record.AtRisk(b)
		lookups, err := r.reach(ctx, b.App, resources)
		if err != nil {
			return err
		}
		for i, found := range lookups {
			if found.Key == (kube.Key{}) {
				return fmt.Errorf("going back could delete %s of %s, which Slipway cannot reach to protect. Nothing was changed", resources[i], b.Key)
			}
			if found.Object != nil {
				patches[found.Key], names = undo.Guard(found.Object, deleted), append(names, resources[i].String())
			}
		}
	}
	for key, patch := range patches {
		if _, err := r.Client.Patch(ctx, key, patch); err != nil {
			return fmt.Errorf("going back could delete %s, which could not be protected: %w", key, err)
		}
	}
	if len(names) > 0 {
		r.Notes = append(r.Notes, "Kept, by their annotations argocd.argoproj.io/sync-options, compare-options and ignore-healthcheck, which stay until you remove them: "+text.List(names, namedData))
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
		data, deployed := undo.Data(b.App), record.Apps[b.ID]
		lookups, err := a.reach(ctx, b.App, data)
		if err != nil {
			return nil, err
		}
		deployed.Data = nil
		for i, found := range lookups {
			if !younger(found.Object) {
				deployed.Data = append(deployed.Data, data[i].String())
			}
		}
		record.Apps[b.ID] = deployed
	}
	return record, nil
}
