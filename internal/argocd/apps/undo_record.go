package apps

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/changes"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// lastReady returns the record for a write to leave on its object. It is empty if the write asks for no
// rollback, or if nothing is known to have been ready.
func (a Argo) lastReady(ctx context.Context, d Desired, identical func(*kube.Object) bool) (string, error) {
	if !d.Wait.Rollback {
		return "", nil
	}
	if _, err := (&undo.Record{Spec: d.Spec, Labels: d.Labels, Annotations: d.Annotations}).Encode(); err != nil {
		return "", fmt.Errorf("%s was not written: %w", d.Key, err)
	}
	if d.DryRun {
		return "", nil
	}
	former := d.former
	if former == nil || d.renamed != nil {
		live, err := a.Client.Get(ctx, d.Key)
		if err != nil {
			return "", err
		}
		former = cmp.Or(live, former)
	}
	if former == nil || former.GetDeletionTimestamp() != nil {
		return "", nil
	}
	root, err := a.family(ctx, d.Key.Kind, former)
	if err != nil {
		return "", err
	}
	settings := RecordedWait(former)
	settings.Criteria.StableFor = max(settings.Criteria.StableFor, d.Wait.Criteria.StableFor)
	record := undo.Before(root, readiness.Goal{Criteria: settings.Criteria, Sync: settings.Sync}, identical(former), time.Now())
	// Under a new name, the old spec might render other objects.
	if record == nil || (d.Key.Kind.KeyOf(former) != d.Key && changes.CheckRename(former, d.Key, record.Spec) != nil) {
		return "", nil
	}
	text, err := record.Encode()
	if err != nil {
		return "", fmt.Errorf("%s was not written: %w", d.Key, err)
	}
	return text, nil
}

// family returns an application or set, linked to all below it that may be read. It lists each kind once for
// each namespace, and makes no request for an application without children.
func (a Argo) family(ctx context.Context, kind kube.Kind, obj *kube.Object) (*graph.Member, error) {
	root := kind.KeyOf(obj)
	objects, lists := map[kube.Key]*kube.Object{root: obj}, map[kube.Key][]*kube.Object{}
	list := func(kind kube.Kind, namespace string) (_ []*kube.Object, err error) {
		scope := kind.Key(namespace, "")
		if _, listed := lists[scope]; !listed {
			if lists[scope], err = a.Client.List(ctx, kind, namespace, ""); kube.HasFault(err, kube.Forbidden) {
				return nil, nil
			}
			for _, found := range lists[scope] {
				objects[kind.KeyOf(found)] = cmp.Or(objects[kind.KeyOf(found)], found)
			}
		}
		return lists[scope], err
	}
	var reached []*kube.Object
	err := graph.Reach([]kube.Key{root}, func(key, _ kube.Key) (below []kube.Key, err error) {
		if key != root {
			_, err = list(key.Kind, key.Namespace)
		}
		if objects[key] == nil {
			return nil, err
		}
		reached = append(reached, objects[key])
		if key.Kind == kube.ApplicationSet {
			apps, err := list(kube.Application, key.Namespace)
			return graph.AwaitedApps(key, apps), err
		}
		app, err := readiness.ReadApp(objects[key])
		if err != nil {
			return nil, err
		}
		for _, child := range app.Nested() {
			below = append(below, graph.ChildKey(child))
		}
		return below, nil
	})
	if err != nil {
		return nil, err
	}
	g, err := a.link(reached)
	return g.Get(root), err
}

// link makes a graph of sets and applications.
func (a Argo) link(objects []*kube.Object) (*graph.Graph, error) {
	ofKind := func(kind kube.Kind) []*kube.Object {
		return slices.DeleteFunc(slices.Clone(objects), func(obj *kube.Object) bool { return obj.GetKind() != kind.Name })
	}
	return graph.New(a.Namespace, ofKind(kube.ApplicationSet), ofKind(kube.Application), nil)
}

// Approvals returns, for each target of a successful wait that asks for rollbacks, the edit which makes what the wait saw the
// way back. Until that is stored, a wait that fails goes back to the release before.
func (a Argo) Approvals(targets []Target, waited Waited) (map[kube.Key]func(*kube.Object), error) {
	asks := func(obj *kube.Object) bool { return RecordedWait(obj).Rollback }
	if !slices.ContainsFunc(waited.Objects, asks) {
		return nil, nil
	}
	g, err := a.link(waited.Objects)
	if err != nil {
		return nil, err
	}
	approvals := map[kube.Key]func(*kube.Object){}
	for _, target := range targets {
		if m := g.Get(target.Key); target.Managed && m != nil && asks(m.Object) {
			text, _ := undo.Of(m).Encode() // One that is too large leaves none, and the next write says so.
			approvals[target.Key] = func(live *kube.Object) {
				if RefOf(target.Key.Kind, live) == target.Ref {
					kube.SetAnnotation(live, secrecy.LastReadyMark, text)
				}
			}
		}
	}
	return approvals, nil
}
