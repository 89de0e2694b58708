package effect

import (
	"cmp"
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// Input is what is known of one application's next sync.
type Input struct {
	Settings *Settings
	Project  *Project
	// APIs are those of the destination, or nil if they are not known.
	APIs APIs
	// App is the application as it will be, and Live as it is, or nil. Home is the namespace of their Argo CD.
	App, Live *readiness.App
	Home      string
	// Moved says that Live deploys to another cluster.
	Moved bool
	Sync  readiness.SyncMode
	// Rollback, unless nil, counts in place of Sync.
	Rollback *Rollback
	// Targets are what App renders, at Revisions.
	Targets   *Targets
	Revisions []string
	// Objects holds what could be read of Wanted, by Identity, with nil for an object that does not exist.
	Objects map[readiness.ResourceID]*kube.Object
	// Compared is the render that Argo CD has last compared, and LastRender the one that it has last synced whole.
	// Each is nil if Needs does not ask for it, or it cannot be had.
	Compared, LastRender *Targets
}

// A Rollback is a sync that starts under any policy, runs no hook, and deletes no volume claim, volume or namespace.
type Rollback struct {
	// Prune says that it prunes even if automated sync does not.
	Prune bool
}

func (in *Input) prunes() bool { return in.App.Prunes() || (in.Rollback != nil && in.Rollback.Prune) }

// Wanted lists the objects to read from the destination.
func (in *Input) Wanted() []readiness.ResourceID {
	var ids []readiness.ResourceID
	seen := map[readiness.ResourceID]bool{}
	want := func(id readiness.ResourceID) {
		if id.Name != "" && !seen[id.Identity()] {
			ids, seen[id.Identity()] = append(ids, id), true
		}
	}
	for _, id := range in.Targets.ids {
		if _, isHook := hookPhases(in.Targets.Get(id)); !isHook || lossOf(id) != "" {
			want(id)
		}
	}
	for _, r := range in.inventory() {
		want(r.ResourceID)
	}
	if in.changesNamespaceMetadata() {
		want(in.namespaceID())
	}
	// A namespace in which Argo CD has found an object exists, which is all else that there is to know of it.
	for _, r := range in.inventory() {
		if r.Status == "Synced" {
			seen[namespaceID(r.Namespace).Identity()] = true
		}
	}
	want(in.namespaceID())
	for _, id := range in.Targets.ids {
		want(namespaceID(id.Namespace))
	}
	return ids
}

// Needs says which earlier renders must tell what was last applied, because Objects do not.
func (in *Input) Needs() (compared, lastRender bool) {
	for _, r := range in.inventory() {
		if live, known := in.Objects[r.Identity()]; !known || (live != nil && in.recorded(live) == nil && in.Targets.keeps(r.ResourceID)) {
			compared, lastRender = compared || r.Synced(), lastRender || !r.Synced()
		}
	}
	return compared, lastRender
}

// rendered returns a resource as an earlier render has it. One that is Synced matches what was compared, even if that sync failed elsewhere.
func (in *Input) rendered(r readiness.Resource) *kube.Object {
	if r.Synced() {
		return in.Compared.Get(r.ResourceID)
	}
	return in.LastRender.Get(r.ResourceID)
}

// recorded returns the manifest that was last applied to a live object, if the object tells.
func (in *Input) recorded(live *kube.Object) *kube.Object {
	// Such syncs leave the record of an earlier one in place.
	for _, option := range []string{"ServerSideApply", "Replace"} {
		if graph.SyncOption(live, option) == "true" || (in.Live != nil && in.Live.SyncOption(option) == "true") {
			return nil
		}
	}
	return lastApplied(live)
}

func (in *Input) inventory() []readiness.Resource {
	if in.Live == nil || in.Moved {
		return nil
	}
	return in.Live.Deployed()
}

func (in *Input) renamed() bool {
	return in.Live != nil && graph.Instance(in.Live, in.Home) != graph.Instance(in.App, in.Home)
}

// owns reports whether a name from a tracking mark is the application's, which may be changing.
func (in *Input) owns(name string) bool {
	return name == graph.Instance(in.App, in.Home) || (in.Live != nil && name == graph.Instance(in.Live, in.Home))
}

// sourceMoves reports whether the sources or their revisions differ from those of the last sync.
func (in *Input) sourceMoves() bool {
	if in.Live == nil {
		return true
	}
	last := in.Live.LastDeployment()
	return last == nil || !in.App.RendersAs(last.Spec()) || !slices.Equal(last.AllRevisions(), in.Revisions)
}

// option returns the value of a sync option for one object, whose own annotation wins over the application's.
func option(app *readiness.App, obj *kube.Object, name string) string {
	if obj == nil {
		return app.SyncOption(name)
	}
	return cmp.Or(graph.SyncOption(obj, name), app.SyncOption(name))
}
