// Package fleet links sets and applications to those that they generate or deploy.
package fleet

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/gitops"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/readiness"
)

// Member is one set or application.
type Member struct {
	Key    kube.Key
	Object *kube.Object
	// App is nil for a set, and Set for an application.
	App *readiness.App
	Set *readiness.Set
	// Parents and Children are sorted. They may form cycles, but hold no member itself.
	Parents, Children []*Member
	// Served is false for one in another namespace that this Argo CD has not taken up.
	Served bool
}

// Disposal returns what deleting it does to workloads, as things stand. A set
// cascades only if all of its applications do.
func (m *Member) Disposal() kube.Disposal {
	switch {
	case m.App != nil:
		return gitops.DisposalOf(m.Object)
	case slices.ContainsFunc(m.Children, func(app *Member) bool { return app.Disposal() != kube.Cascade }):
		return kube.Orphan
	}
	return kube.Cascade
}

// Fleet is the sets and applications of a cluster at one moment.
type Fleet struct {
	members map[kube.Key]*Member
	sorted  []*Member
}

// Read lists what the user may see.
func Read(ctx context.Context, argo gitops.Argo) (*Fleet, error) {
	inventory, err := argo.Visible(ctx)
	if err != nil {
		return nil, err
	}
	return New(argo, inventory)
}

// New links the objects. It makes no request.
func New(argo gitops.Argo, inventory gitops.Inventory) (*Fleet, error) {
	f := &Fleet{members: map[kube.Key]*Member{}}
	for _, obj := range inventory.Sets {
		set, err := readiness.ReadSet(obj)
		if err != nil {
			return nil, err
		}
		key := kube.ApplicationSet.KeyOf(obj)
		f.members[key] = &Member{Key: key, Object: obj, Set: set, Served: key.Namespace == argo.Namespace}
	}
	for _, obj := range inventory.Applications {
		app, err := readiness.ReadApp(obj)
		if err != nil {
			return nil, err
		}
		key := kube.Application.KeyOf(obj)
		f.members[key] = &Member{Key: key, Object: obj, App: app, Served: key.Namespace == argo.Namespace || app.Status.ControllerNamespace == argo.Namespace}
	}
	f.sorted = slices.SortedFunc(maps.Values(f.members), compare)
	for _, m := range f.sorted {
		if m.App != nil {
			f.link(argo, m)
		}
	}
	for _, m := range f.sorted {
		slices.SortFunc(m.Parents, compare)
		slices.SortFunc(m.Children, compare)
	}
	return f, nil
}

func (f *Fleet) link(argo gitops.Argo, m *Member) {
	join := func(parent, child *Member) {
		if parent != child && !slices.Contains(child.Parents, parent) {
			parent.Children, child.Parents = append(parent.Children, child), append(child.Parents, parent)
		}
	}
	if key, ok := gitops.GeneratedBy(m.Object); ok && f.members[key] != nil {
		set := f.members[key]
		set.Served = set.Served || m.Served
		join(set, m)
	}
	// Those that await pruning count too: a cascade would delete them.
	for _, r := range m.App.Nested() {
		if child := f.members[gitops.ChildKey(r)]; child != nil && (m.App.Local() || argo.Tracks(m.App, child.Object)) {
			join(m, child)
		}
	}
}

func compare(a, b *Member) int {
	return cmp.Or(strings.Compare(a.Key.Namespace, b.Key.Namespace), strings.Compare(a.Key.Name, b.Key.Name), strings.Compare(a.Key.Kind.Name, b.Key.Kind.Name))
}

// Get returns a member, or nil.
func (f *Fleet) Get(key kube.Key) *Member { return f.members[key] }

// Where returns the members that match, sorted.
func (f *Fleet) Where(match func(*Member) bool) []*Member {
	return slices.DeleteFunc(slices.Clone(f.sorted), func(m *Member) bool { return !match(m) })
}

// Served returns the members that belong to this Argo CD, sorted.
func (f *Fleet) Served() []*Member { return f.Where(func(m *Member) bool { return m.Served }) }

// Walk visits the chosen members and their descendants, each once and parents
// first. A chosen member that is reached from another is visited below it, and a
// cycle is entered at its first. visit says whether to go below a member.
func Walk(chosen []*Member, visit func(m, parent *Member) bool) {
	below := map[*Member]bool{}
	var mark func(*Member)
	mark = func(m *Member) {
		for _, child := range m.Children {
			if !below[child] {
				below[child] = true
				mark(child)
			}
		}
	}
	for _, m := range chosen {
		mark(m)
	}

	seen := map[*Member]bool{}
	var walk func(m, parent *Member)
	walk = func(m, parent *Member) {
		if seen[m] {
			return
		}
		if seen[m] = true; visit(m, parent) {
			for _, child := range m.Children {
				walk(child, m)
			}
		}
	}
	for _, start := range []func(*Member) bool{
		func(m *Member) bool { return !below[m] },
		func(m *Member) bool { return len(m.Children) > 0 },
		func(*Member) bool { return true },
	} {
		for _, m := range chosen {
			if start(m) {
				walk(m, nil)
			}
		}
	}
}
