package gitops

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/readiness"
	"github.com/slipway-cd/slipway/internal/text"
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
func (t *teardown) set(ctx context.Context, r Removal, live *kube.Object) error {
	before, err := t.Generated(ctx, r.Key)
	if err != nil {
		return err
	}
	if PreservesResources(live) {
		r.Disposal = kube.Orphan
	}
	inReverse, err := t.leaveToController(ctx, r, live, before)
	if err != nil {
		return err
	}
	doomed, err := t.Client.Delete(ctx, r.Key, func(live *kube.Object) (bool, error) {
		if !r.holds(live) {
			return false, nil
		}
		if !inReverse {
			unstructured.RemoveNestedField(live.Object, "spec", "strategy", "deletionOrder")
		}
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
	apps, err := t.Client.List(ctx, kube.Application, r.Key.Namespace, "")
	if err != nil {
		return err
	}
	var (
		removals []Removal
		released []*kube.Object
	)
	for _, app := range apps {
		switch {
		case ownedBy(app, doomed):
			removals = append(removals, RemovalOf(kube.Application, app, r.Disposal))
		case len(app.GetOwnerReferences()) == 0 && slices.ContainsFunc(before, func(was *kube.Object) bool { return was.GetUID() == app.GetUID() }):
			released = append(released, app)
		}
	}
	if len(released) > 0 {
		t.note(fmt.Sprintf("%s left %s behind: its applicationsSync policy, or the controller's, forbids it to delete applications", r.Key, text.List(names(released), 10)))
	}
	if err := t.all(ctx, removals); err != nil {
		return fmt.Errorf("%s is kept until its applications are gone: %w", r.Key, err)
	}
	if err := t.releaseSet(ctx, doomed); err != nil {
		return err
	}
	return t.Client.AwaitGone(ctx, r.Key, doomed.GetUID())
}

// leaveToController reports whether the set's controller may delete the
// applications in reverse order, as the set asks. It cascades without any guard.
func (t *teardown) leaveToController(ctx context.Context, r Removal, set *kube.Object, apps []*kube.Object) (bool, error) {
	if order, _, _ := unstructured.NestedString(set.Object, "spec", "strategy", "deletionOrder"); !strings.EqualFold(order, "Reverse") || r.Disposal != kube.Cascade {
		return false, nil
	}
	for _, app := range apps {
		t.doomed.Store(kube.Application.KeyOf(app), true)
	}
	risky, err := t.reaches(ctx, member{Object: set, key: r.Key}, map[kube.Key]bool{}, func(ctx context.Context, app *readiness.App, children []member) (bool, error) {
		if care, err := t.needsCare(ctx, app, children); care || err != nil {
			return care, err
		}
		shared, _, err := t.shared(ctx, app)
		return len(shared) > 0, err
	})
	if risky {
		t.note(r.Key.String() + " did not delete its applications in reverse order, because some of what they deploy must stay")
	}
	return !risky && err == nil, err
}

func ownedBy(app, set *kube.Object) bool {
	return slices.ContainsFunc(app.GetOwnerReferences(), func(owner metav1.OwnerReference) bool { return owner.UID == set.GetUID() })
}

// releaseSet lets a deleted set go. It leaves a newer one of that name alone.
func (a Argo) releaseSet(ctx context.Context, set *kube.Object) error {
	_, err := a.Client.Mutate(ctx, kube.ApplicationSet.KeyOf(set), func(live *kube.Object) (*kube.Object, error) {
		if live != nil && live.GetUID() == set.GetUID() {
			kube.EditFinalizers(live, func(f string) bool { return f == teardownFinalizer || IsResourcesFinalizer(f) })
		}
		return live, nil
	})
	return err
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
