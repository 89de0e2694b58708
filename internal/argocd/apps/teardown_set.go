package apps

import (
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

const (
	// teardownFinalizer keeps a deleted set until its applications are gone. The
	// garbage collector would otherwise delete them with no regard for
	// on_destroy, and a run that died would find no trace of them.
	teardownFinalizer = kube.MarkPrefix + "teardown"
	// setControllerGrace is how long a controller gets to show that it has
	// stopped generating, before it is taken to be absent.
	setControllerGrace = 15 * time.Second
)

func holdsSet(finalizer string) bool {
	return finalizer == teardownFinalizer || graph.IsResourcesFinalizer(finalizer)
}

// stopSet begins a set's deletion, and waits for the controller to drop its own
// finalizer. From then on the controller makes no application again. For a set
// that deletes in reverse order, it also means that the applications have gone.
func (r *run) stopSet(ctx context.Context, s *teardown.Step) error {
	deleted, err := r.Client.Delete(ctx, s.Key, func(live *kube.Object) (bool, error) {
		if !s.Matches(live) {
			return false, changedHands(s.Key)
		}
		if !s.InReverse {
			unstructured.RemoveNestedField(live.Object, "spec", "strategy", "deletionOrder")
		}
		if live.GetDeletionTimestamp() == nil {
			kube.EditFinalizers(live, nil, teardownFinalizer, graph.ResourcesFinalizer)
		}
		return true, nil
	})
	if deleted == nil {
		return err
	}
	limited := ctx
	if !s.InReverse {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, setControllerGrace)
		defer cancel()
	}
	err = r.Client.Await(limited, s.Key, func(set *kube.Object) (bool, error) {
		return set == nil || !slices.Contains(set.GetFinalizers(), graph.ResourcesFinalizer), nil
	})
	if err == nil || (limited.Err() != nil && ctx.Err() == nil) {
		return nil
	}
	return fmt.Errorf("%s is still held by the ApplicationSet controller, which deletes its applications step by step; see which of them is left: %w", s.Key, err)
}

// finishSet lets a stopped set go, with any application that it made after the plan.
func (r *run) finishSet(ctx context.Context, s *teardown.Step) error {
	apps, err := r.Generated(ctx, s.Key)
	apps = slices.DeleteFunc(apps, func(app *kube.Object) bool { return !metav1.IsControlledBy(app, s.Object) })
	switch {
	case err != nil || len(apps) == 0:
	case !s.Set.MayDelete():
		err = r.setOwner(ctx, apps, nil)
	default:
		var notes []string
		notes, err = r.in(s.Home).TakeDown(ctx, func(g *graph.Graph, request *teardown.Request) { request.ChooseApps(g, apps, s.Workloads) })
		r.note(notes...)
	}
	if err == nil {
		err = r.dropFinalizers(ctx, s.Key, s.Object, holdsSet)
	}
	if err != nil {
		return err
	}
	return r.Client.AwaitGone(ctx, s.Key, s.Object.GetUID())
}

// setOwner makes the applications those of a set, or of none if that is nil.
func (a Argo) setOwner(ctx context.Context, apps []*kube.Object, set *kube.Object) error {
	for _, app := range apps {
		err := a.edit(ctx, kube.Application.KeyOf(app), app, func(live *kube.Object) {
			owners := slices.DeleteFunc(live.GetOwnerReferences(), func(owner metav1.OwnerReference) bool { return owner.Kind == kube.ApplicationSet.Name })
			if set != nil {
				owners = append(owners, *metav1.NewControllerRef(set, set.GroupVersionKind()))
			}
			live.SetOwnerReferences(owners)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
