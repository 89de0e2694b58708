package gitops

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/readiness"
)

// Inventory is the sets and applications that one Argo CD serves.
type Inventory struct {
	Sets, Applications []*kube.Object
}

// Inventory lists what is in Argo CD's namespace and, if the user may look
// there, what it has reconciled in others.
func (a Argo) Inventory(ctx context.Context) (Inventory, error) {
	inv, err := a.everywhere(func(kind kube.Kind, namespace string) ([]*kube.Object, error) {
		return a.Client.List(ctx, kind, namespace, "")
	})
	inv.Applications = slices.DeleteFunc(inv.Applications, func(app *kube.Object) bool {
		controller, _, _ := unstructured.NestedString(app.Object, "status", "controllerNamespace")
		return app.GetNamespace() != a.Namespace && controller != a.Namespace
	})
	inv.Sets = slices.DeleteFunc(inv.Sets, func(set *kube.Object) bool {
		return set.GetNamespace() != a.Namespace && len(generated(kube.ApplicationSet.KeyOf(set), inv.Applications)) == 0
	})
	return inv, err
}

// everywhere lists both kinds as widely as the user may. One who may list no sets has none.
func (a Argo) everywhere(list func(kind kube.Kind, namespace string) ([]*kube.Object, error)) (Inventory, error) {
	widest := func(kind kube.Kind) ([]*kube.Object, error) {
		return kube.Widest(a.Namespace, func(namespace string) ([]*kube.Object, error) { return list(kind, namespace) })
	}
	apps, err := widest(kube.Application)
	if err != nil {
		return Inventory{}, err
	}
	sets, err := widest(kube.ApplicationSet)
	if err != nil && !kube.HasFault(err, kube.Forbidden) {
		return Inventory{}, err
	}
	return Inventory{Sets: sets, Applications: apps}, nil
}

func (inv Inventory) each(visit func(kube.Kind, *kube.Object)) {
	for _, set := range inv.Sets {
		visit(kube.ApplicationSet, set)
	}
	for _, app := range inv.Applications {
		visit(kube.Application, app)
	}
}

// Leftovers returns the removals of what the owner's failed creates left
// behind, each by the on_destroy that was recorded on it.
func (inv Inventory) Leftovers(owner string) []Removal {
	var removals []Removal
	inv.each(func(kind kube.Kind, obj *kube.Object) {
		if marks := kube.MarksOf(obj); marks.Leftover() && marks.Claim.Owner == owner && obj.GetDeletionTimestamp() == nil {
			removals = append(removals, LeftoverOf(kind, obj))
		}
	})
	return removals
}

// going returns the applications whose deletion has begun, to be seen through
// as it was begun, and if asked the owner's leftovers.
func (inv Inventory) going(owner string, leftovers bool) []Removal {
	var removals []Removal
	for _, app := range inv.Applications {
		if app.GetDeletionTimestamp() != nil {
			removals = append(removals, RemovalOf(kube.Application, app, asBegun))
		}
	}
	if leftovers {
		removals = append(removals, inv.Leftovers(owner)...)
	}
	return removals
}

// below maps each set and application to those that it generates or deploys.
func (inv Inventory) below() (map[kube.Key][]kube.Key, error) {
	below := map[kube.Key][]kube.Key{}
	for _, obj := range inv.Applications {
		app, err := readiness.ReadApp(obj)
		if err != nil {
			return nil, err
		}
		for _, child := range app.Nested() {
			if key := ChildKey(child); key != appKey(app) {
				below[appKey(app)] = append(below[appKey(app)], key)
			}
		}
		if set, ok := GeneratedBy(obj); ok {
			below[set] = append(below[set], appKey(app))
		}
	}
	return below, nil
}

// roots returns the removals of the objects that no other one deploys or
// generates, and so would not make again. Of a cycle it returns all.
func (inv Inventory) roots(disposal kube.Disposal) ([]Removal, error) {
	below, err := inv.below()
	if err != nil {
		return nil, err
	}
	made := map[kube.Key]bool{}
	inv.each(func(kind kube.Kind, obj *kube.Object) {
		for _, key := range below[kind.KeyOf(obj)] {
			made[key] = true
		}
	})
	var roots, all []Removal
	inv.each(func(kind kube.Kind, obj *kube.Object) {
		if all = append(all, RemovalOf(kind, obj, disposal)); !made[kind.KeyOf(obj)] {
			roots = append(roots, RemovalOf(kind, obj, disposal))
		}
	})
	if len(roots) == 0 {
		return all, nil
	}
	return roots, nil
}

// without returns what is left once the removals have taken all that they may take with them.
func (inv Inventory) without(removals []Removal) (Inventory, error) {
	below, err := inv.below()
	if err != nil {
		return Inventory{}, err
	}
	gone := map[kube.Key]bool{}
	var take func(key kube.Key, withDescendants bool)
	take = func(key kube.Key, withDescendants bool) {
		if gone[key] {
			return
		}
		if gone[key] = true; withDescendants {
			for _, child := range below[key] {
				take(child, true)
			}
		}
	}
	for _, r := range removals {
		if r.Disposal != kube.Keep {
			take(r.Key, r.Disposal != kube.Orphan || r.Key.Kind == kube.ApplicationSet)
		}
	}
	left := func(kind kube.Kind, objects []*kube.Object) []*kube.Object {
		return slices.DeleteFunc(slices.Clone(objects), func(obj *kube.Object) bool { return gone[kind.KeyOf(obj)] })
	}
	return Inventory{Sets: left(kube.ApplicationSet, inv.Sets), Applications: left(kube.Application, inv.Applications)}, nil
}

func names(objects []*kube.Object) []string {
	result := make([]string, len(objects))
	for i, obj := range objects {
		result[i] = obj.GetKind() + " " + obj.GetNamespace() + "/" + obj.GetName()
	}
	return result
}

// Generated returns the Applications that a set owns now.
func (a Argo) Generated(ctx context.Context, set kube.Key) ([]*kube.Object, error) {
	apps, err := a.Client.List(ctx, kube.Application, set.Namespace, "")
	return generated(set, apps), err
}

// RecentlyGenerated is Generated for a refresh, in which all sets of a namespace share one reading, of metadata only.
func (a Argo) RecentlyGenerated(ctx context.Context, set kube.Key) ([]*kube.Object, error) {
	apps, err := a.Client.RecentMetadata(ctx, kube.Application, set.Namespace)
	return generated(set, apps), err
}
