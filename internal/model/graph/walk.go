package graph

import (
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// Reach visits the keys and then, breadth first, those that visit returns for each. Every key is visited once,
// with the parent on its shortest path, which is zero for the keys given. It stops at the first error.
//
// It needs no Graph, so a wait can use it to read only the objects that it reaches.
func Reach(keys []kube.Key, visit func(key, parent kube.Key) (children []kube.Key, err error)) error {
	var queue []kube.Key
	parents := map[kube.Key]kube.Key{}
	add := func(keys []kube.Key, parent kube.Key) {
		for _, key := range keys {
			if _, reached := parents[key]; !reached {
				parents[key], queue = parent, append(queue, key)
			}
		}
	}
	for add(keys, kube.Key{}); len(queue) > 0; queue = queue[1:] {
		children, err := visit(queue[0], parents[queue[0]])
		if err != nil {
			return err
		}
		add(children, queue[0])
	}
	return nil
}

// Walk arranges the chosen members and their descendants as trees, and visits each member once, after its parent.
// A chosen member that descends from another is visited below it. A cycle is entered at its first chosen member.
func Walk(chosen []*Member, visit func(m, parent *Member)) {
	descendants := map[*Member]bool{}
	for _, m := range chosen {
		for _, child := range m.Children {
			child.descend(m, descendants, func(_, _ *Member) {})
		}
	}
	seen := map[*Member]bool{}
	for _, isRoot := range []func(*Member) bool{
		func(m *Member) bool { return !descendants[m] },
		// What is left is in a cycle or below one.
		func(m *Member) bool { return len(m.Children) > 0 },
		func(*Member) bool { return true },
	} {
		for _, m := range chosen {
			if isRoot(m) {
				m.descend(nil, seen, visit)
			}
		}
	}
}

func (m *Member) descend(parent *Member, seen map[*Member]bool, visit func(m, parent *Member)) {
	if seen[m] {
		return
	}
	seen[m] = true
	visit(m, parent)
	for _, child := range m.Children {
		child.descend(m, seen, visit)
	}
}

// AwaitedChildren returns the sets and applications that count towards an application's readiness, in whichever cluster they are.
//
// A child counts once its parent has synced it. Before that, its failure might be just what the parent is about to
// mend. A parent that is ready by Criteria.Fields may never sync it, so then it counts anyway.
func AwaitedChildren(app *readiness.App, criteria readiness.Criteria, ready bool) []kube.Key {
	var keys []kube.Key
	for _, child := range app.Children() {
		if !criteria.SkipChildren && (child.Status == "Synced" || (ready && len(criteria.Fields) > 0)) {
			keys = append(keys, ChildKey(child))
		}
	}
	return keys
}

// AwaitedApps returns those of the Applications that count towards a set's readiness: its own, unless they are being deleted.
func AwaitedApps(set kube.Key, apps []*kube.Object) []kube.Key {
	var keys []kube.Key
	for _, app := range Generated(set, apps) {
		if app.GetDeletionTimestamp() == nil {
			keys = append(keys, kube.Application.KeyOf(app))
		}
	}
	return keys
}

// Awaited returns what counts towards the member's readiness in this cluster. That may include a child that does not exist yet.
func (m *Member) Awaited(criteria readiness.Criteria) []kube.Key {
	objects, linked := make([]*kube.Object, len(m.Children)), map[kube.Key]bool{}
	for i, child := range m.Children {
		objects[i], linked[child.Key] = child.Object, true
	}
	if m.Set != nil {
		return AwaitedApps(m.Key, objects)
	}
	return slices.DeleteFunc(AwaitedChildren(m.App, criteria, true), func(key kube.Key) bool { return !linked[key] && !m.App.Local() })
}
