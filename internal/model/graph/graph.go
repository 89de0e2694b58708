// Package graph links sets and applications to those that they generate or deploy. The
// wait, the status and the teardown all take these links from here. It makes no request.
package graph

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// Member is one set or application.
type Member struct {
	Key    kube.Key
	Object *kube.Object
	Marks  ownership.Marks
	// App is nil for a set, and Set for an application.
	App *readiness.App
	Set *readiness.Set
	// Parents and Children are sorted. They may form cycles, but never hold the member itself.
	Parents, Children []*Member
	// Home is the namespace of the Argo CD that reconciles it or, if none does, of the one that the graph was made for.
	Home string
	// Served says that it belongs to the graph's Argo CD: it is in its namespace, or is reconciled by it.
	Served bool
}

// Disposal returns what deleting it does to workloads, as things stand. A set
// cascades only if all of its applications do.
func (m *Member) Disposal() ownership.Disposal {
	switch {
	case m.App != nil:
		return DisposalOf(m.Object)
	case slices.ContainsFunc(m.Children, func(app *Member) bool { return app.Disposal() != ownership.Cascade }):
		return ownership.Orphan
	}
	return ownership.Cascade
}

// Deleting reports whether its deletion has begun.
func (m *Member) Deleting() bool { return m.Object.GetDeletionTimestamp() != nil }

// Project returns the project of an application, or that of a set's template.
func (m *Member) Project() string {
	if m.App != nil {
		return m.App.Project()
	}
	return cmp.Or(m.Set.Spec.Template.Spec.Project, "default")
}

// Uses reports whether the member is in that project.
func (m *Member) Uses(project kube.Key) bool {
	return m.Project() == project.Name && m.Home == project.Namespace && (m.Served || m.App != nil && m.App.Status.ControllerNamespace != "")
}

// Graph is the sets and applications of a cluster at one moment.
type Graph struct {
	members map[kube.Key]*Member
	sorted  []*Member
}

// New links the objects, for the Argo CD in the namespace home. previous, which
// may be nil, saves decoding the applications that have not changed since.
func New(home string, sets, apps []*kube.Object, previous *Graph) (g *Graph, err error) {
	g = &Graph{members: make(map[kube.Key]*Member, len(sets)+len(apps))}
	for _, obj := range sets {
		m := &Member{Key: kube.ApplicationSet.KeyOf(obj), Object: obj, Marks: ownership.MarksOf(obj), Home: home, Served: obj.GetNamespace() == home}
		if m.Set, err = readiness.ReadSet(obj); err != nil {
			return nil, err
		}
		g.members[m.Key] = m
	}
	for _, obj := range apps {
		m := &Member{Key: kube.Application.KeyOf(obj), Object: obj}
		if before := previous.Get(m.Key); before != nil && before.Object == obj {
			m.App, m.Marks = before.App, before.Marks
		} else if m.App, err = readiness.ReadApp(obj); err != nil {
			return nil, err
		} else {
			m.Marks = ownership.MarksOf(obj)
		}
		m.Home, m.Served = cmp.Or(m.App.Status.ControllerNamespace, home), m.Key.Namespace == home || m.App.Status.ControllerNamespace == home
		g.members[m.Key] = m
	}
	g.sorted = slices.SortedFunc(maps.Values(g.members), compare)
	for _, m := range g.sorted {
		if m.App != nil {
			g.link(m)
		}
	}
	for _, m := range g.sorted {
		slices.SortFunc(m.Parents, compare)
		slices.SortFunc(m.Children, compare)
	}
	return g, nil
}

func (g *Graph) link(m *Member) {
	join := func(parent, child *Member) {
		if parent != child && !slices.Contains(child.Parents, parent) {
			parent.Children, child.Parents = append(parent.Children, child), append(child.Parents, parent)
		}
	}
	if key, ok := GeneratedBy(m.Object); ok && g.members[key] != nil {
		set := g.members[key]
		set.Served = set.Served || m.Served
		join(set, m)
	}
	// Those that await pruning count too: a cascade would delete them.
	for _, r := range m.App.Nested() {
		if child := g.members[ChildKey(r)]; child != nil && DeploysHere(m.App, m.Home, child.Object) {
			join(m, child)
		}
	}
}

func compare(a, b *Member) int {
	return cmp.Or(strings.Compare(a.Key.Namespace, b.Key.Namespace), strings.Compare(a.Key.Name, b.Key.Name), strings.Compare(a.Key.Kind.Name, b.Key.Kind.Name))
}

// Get returns a member, or nil. A nil graph has none.
func (g *Graph) Get(key kube.Key) *Member {
	if g == nil {
		return nil
	}
	return g.members[key]
}

// Where returns the members that match, sorted.
func (g *Graph) Where(match func(*Member) bool) []*Member {
	return slices.DeleteFunc(slices.Clone(g.sorted), func(m *Member) bool { return !match(m) })
}

// Apps returns all applications, sorted.
func (g *Graph) Apps() []*Member { return g.Where(func(m *Member) bool { return m.App != nil }) }

// Served returns the members that belong to this Argo CD, sorted.
func (g *Graph) Served() []*Member { return g.Where(func(m *Member) bool { return m.Served }) }

// Aliases returns the objects that one resource has under other names than
// key, as it does while a rename is unfinished. The claim alone would not tell
// them from a copy that someone made of the manifest.
func (g *Graph) Aliases(key kube.Key, claim ownership.Claim) []*Member {
	var former []string
	if own := g.Get(key); own != nil && claim.Holds(own.Object) {
		former = own.Marks.RenamedFrom
	}
	return g.Where(func(m *Member) bool {
		linked := slices.Contains(former, m.Key.ID()) || slices.Contains(m.Marks.RenamedFrom, key.ID())
		return linked && m.Key.Kind == key.Kind && m.Key != key && claim.Holds(m.Object)
	})
}

// Names returns the members' keys as text.
func Names(members []*Member) []string {
	names := make([]string, len(members))
	for i, m := range members {
		names[i] = m.Key.String()
	}
	return names
}
