package gitops

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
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

// set stops the generation, deletes the applications, and lets the set go last.
func (t *teardown) set(ctx context.Context, r Removal) error {
	inReverse := false
	doomed, err := t.Client.Delete(ctx, r.Key, func(live *kube.Object) (bool, error) {
		if !kube.Holds(r.Claim, live) {
			return false, nil
		}
		if preserve, _, _ := unstructured.NestedBool(live.Object, "spec", "syncPolicy", "preserveResourcesOnDeletion"); preserve {
			r.Disposal = kube.Orphan
		}
		if r.Disposal == kube.Orphan {
			// With this, the controller would itself delete the applications, workloads and all.
			unstructured.RemoveNestedField(live.Object, "spec", "strategy", "deletionOrder")
		}
		order, _, _ := unstructured.NestedString(live.Object, "spec", "strategy", "deletionOrder")
		inReverse = strings.EqualFold(order, "Reverse")
		if live.GetDeletionTimestamp() == nil {
			kube.EditFinalizers(live, nil, teardownFinalizer, ResourcesFinalizer)
		}
		return true, nil
	})
	if doomed == nil {
		return err
	}
	if err := t.awaitSetController(ctx, r.Key, inReverse); err != nil {
		return err
	}
	apps, err := t.Generated(ctx, r.Key)
	if err != nil {
		return err
	}
	var removals []Removal
	for _, app := range apps {
		removals = append(removals, RemovalOf(kube.Application, app, r.Disposal))
	}
	if err := t.all(ctx, removals); err != nil {
		return fmt.Errorf("%s is kept until its applications are gone: %w", r.Key, err)
	}
	if err := t.dropFinalizers(ctx, r.Key, func(f string) bool { return f == teardownFinalizer || IsResourcesFinalizer(f) }); err != nil {
		return err
	}
	return t.Client.AwaitGone(ctx, r.Key, doomed.GetUID())
}

// awaitSetController waits for the controller to drop its finalizer from a
// deleted set. That shows that no pass is left that could make an application
// again, and, for a set that asks for it, that they have gone in reverse order.
func (t *teardown) awaitSetController(ctx context.Context, key kube.Key, inReverse bool) error {
	limited := ctx
	if !inReverse {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, setControllerGrace)
		defer cancel()
	}
	err := t.Client.Await(limited, key, func(set *kube.Object) (bool, error) {
		return set == nil || !slices.Contains(set.GetFinalizers(), ResourcesFinalizer), nil
	})
	if err == nil || (limited.Err() != nil && ctx.Err() == nil) {
		return nil
	}
	return fmt.Errorf("%s is still held by the ApplicationSet controller, which deletes its applications step by step; see which of them is left: %w", key, err)
}
