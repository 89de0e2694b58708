package apps

import (
	"context"
	"errors"
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// Graph lists every set and application that the user may see, whichever Argo CD serves it.
// The objects are not whole, so they must not be written back.
func (a Argo) Graph(ctx context.Context) (*graph.Graph, error) {
	return a.readGraph(a.Namespace, nil, func(kind kube.Kind, namespace string) ([]*kube.Object, error) { return a.skim(ctx, kind, namespace) })
}

// skim lists objects without the parts that the graph does not need.
func (a Argo) skim(ctx context.Context, kind kube.Kind, namespace string) ([]*kube.Object, error) {
	return a.Client.Skim(ctx, kind, namespace, func(obj *kube.Object) {
		// Only wait_for.fields could ask for more of the history.
		if len(RecordedWait(obj).Criteria.Fields) == 0 {
			kube.TrimHistory(obj)
		}
	})
}

// GraphAround is a cheaper Graph, for a call that Terraform makes once for each of many objects.
// It reads from shared watches where it may, so only the object at key is sure to be up to date.
func (a Argo) GraphAround(ctx context.Context, key kube.Key) (*graph.Graph, error) {
	live, err := a.Client.Get(ctx, key)
	if err != nil {
		return nil, err
	}
	g, err := a.readGraph(key.Namespace, a.Session.graph.Load(), func(kind kube.Kind, namespace string) (objects []*kube.Object, err error) {
		view, err := a.Client.Watch(ctx, kind, namespace)
		if err == nil {
			objects = view.List()
		} else if kube.HasFault(err, kube.Forbidden) {
			objects, err = a.skim(ctx, kind, namespace)
		}
		if kind == key.Kind && (namespace == "" || namespace == key.Namespace) {
			objects = slices.DeleteFunc(objects, func(obj *kube.Object) bool { return kind.KeyOf(obj) == key })
			if live != nil {
				objects = append(objects, live)
			}
		}
		return objects, err
	})
	a.Session.graph.Store(g)
	return g, err
}

// readGraph lists all namespaces. If that is forbidden, it lists the given one and, if it may, Argo CD's.
// For a user who may not list sets, the graph has none.
func (a Argo) readGraph(namespace string, previous *graph.Graph, list func(kube.Kind, string) ([]*kube.Object, error)) (*graph.Graph, error) {
	widest := func(kind kube.Kind) ([]*kube.Object, error) {
		objects, err := list(kind, "")
		if !kube.HasFault(err, kube.Forbidden) {
			return objects, err
		}
		if objects, err = list(kind, namespace); err != nil || namespace == a.Namespace {
			return objects, err
		}
		more, err := list(kind, a.Namespace)
		if kube.HasFault(err, kube.Forbidden) {
			return objects, nil
		}
		return append(objects, more...), err
	}
	apps, err := widest(kube.Application)
	if err != nil {
		return nil, err
	}
	sets, err := widest(kube.ApplicationSet)
	if err != nil && !kube.HasFault(err, kube.Forbidden) {
		return nil, err
	}
	return graph.New(a.Namespace, sets, apps, previous)
}

// Generated returns the Applications that a set owns now.
func (a Argo) Generated(ctx context.Context, set kube.Key) ([]*kube.Object, error) {
	apps, err := a.Client.List(ctx, kube.Application, set.Namespace, "")
	return graph.Generated(set, apps), err
}

// RecentlyGenerated is Generated for a refresh, in which all sets of a namespace share one reading, without specs.
func (a Argo) RecentlyGenerated(ctx context.Context, set kube.Key) ([]*kube.Object, error) {
	apps, err := a.Client.RecentMetadata(ctx, kube.Application, set.Namespace)
	return graph.Generated(set, apps), err
}

// lookUp reads the metadata of deployed resources into live. One that may not be read gets an empty Lookup.
func (a Argo) lookUp(ctx context.Context, ids []readiness.ResourceID, live map[readiness.ResourceID]teardown.Lookup) error {
	lookups := make([]teardown.Lookup, len(ids))
	err := inParallel(ids, func(i int, id readiness.ResourceID) error {
		kind, served, err := a.Client.KnownKind(ctx, id.Group, id.Version, id.Kind)
		if served {
			lookups[i].Key = kind.Key(id.Namespace, id.Name)
			lookups[i].Object, err = a.Client.Head(ctx, lookups[i].Key)
		}
		if kube.HasFault(err, kube.Forbidden) {
			lookups[i], err = teardown.Lookup{}, nil
		}
		return err
	})
	for i, id := range ids {
		live[id.Identity()] = lookups[i]
	}
	return err
}

// RecordedWait returns the settings that the object's last write recorded, or the defaults.
func RecordedWait(obj *kube.Object) WaitSettings {
	settings, err := waitSettingsOf(obj)
	if err != nil {
		return WaitSettings{}
	}
	return settings
}

// CheckInstalled fails if the cluster has no Applications at all, which a list
// would report as none and a write would wait out.
func (a Argo) CheckInstalled(ctx context.Context) error {
	kind := kube.Application
	_, served, err := a.Client.FindKind(ctx, kind.Group, kind.Version, kind.Name)
	if err == nil && !served {
		return ErrNotInstalled
	}
	return err
}

// ErrNotInstalled is the failure of CheckInstalled.
var ErrNotInstalled = errors.New("the cluster does not serve Argo CD's Applications. Install Argo CD first, or check that this is the right cluster")
