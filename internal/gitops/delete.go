package gitops

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Removal asks for one Application, ApplicationSet or AppProject to be taken down.
type Removal struct {
	Key kube.Key
	// Claim must hold the object, or it is left alone. kube.ImportedID names a
	// particular object whoever manages it.
	Claim string
	// Disposal is kube.Orphan if empty, as in a state that was only imported.
	Disposal kube.Disposal

	// Owner is whose failed creates go with a project.
	Owner string
	// Replacing says that a project is only being replaced, so that those stay.
	Replacing bool

	// leftover limits it to an object whose create is still unfinished.
	leftover bool
	// above lists the applications on whose behalf it is removed, so that cycles end.
	above []kube.Key
}

// asBegun only sees through a deletion that someone has begun.
const asBegun kube.Disposal = "as begun"

// RemovalOf returns the removal of this very object.
func RemovalOf(kind kube.Kind, obj *kube.Object, disposal kube.Disposal) Removal {
	return Removal{Key: kind.KeyOf(obj), Claim: kube.ImportedID(obj), Disposal: disposal}
}

// LeftoverOf returns the removal of what a failed create left, by the
// on_destroy recorded on it. It lapses once that create is taken up or finished.
func LeftoverOf(kind kube.Kind, obj *kube.Object) Removal {
	marks := kube.MarksOf(obj)
	return Removal{Key: kind.KeyOf(obj), Claim: marks.Claim.ID, Disposal: marks.OnDestroy, leftover: true}
}

// holds reports whether live, which may be nil, is still the object to remove.
func (r Removal) holds(live *kube.Object) bool {
	return live != nil && kube.Holds(r.Claim, live) && (!r.leftover || kube.MarksOf(live).Leftover())
}

// Delete takes objects down, all at once, and waits until they are gone. The
// notes say where it did less than was asked, to spare something; they are
// worth showing even with an error.
func (a Argo) Delete(ctx context.Context, removals ...Removal) (notes []string, err error) {
	t := &teardown{Argo: a}
	err = t.all(ctx, removals)
	return t.notes, err
}

// teardown is one call's worth of deletions.
type teardown struct {
	Argo
	// doomed holds the keys of the applications that are going in this call.
	doomed sync.Map

	mu    sync.Mutex
	notes []string
}

func (t *teardown) note(note string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.notes = append(t.notes, note)
}

func (t *teardown) all(ctx context.Context, removals []Removal) error {
	for _, r := range removals {
		if r.Disposal == kube.Cascade {
			t.doomed.Store(r.Key, true)
		}
	}
	// Each mostly waits for Argo CD, so the bound is generous.
	var group errgroup.Group
	group.SetLimit(16 * parallelWrites)
	errs := make([]error, len(removals))
	for i, r := range removals {
		group.Go(func() error {
			errs[i] = t.one(ctx, r)
			return nil
		})
	}
	_ = group.Wait()
	return errors.Join(errs...)
}

func (t *teardown) one(ctx context.Context, r Removal) error {
	r.Disposal = cmp.Or(r.Disposal, kube.Orphan)
	if r.Disposal == kube.Keep {
		return t.Client.Release(ctx, r.Key, r.Claim)
	}
	live, err := t.Client.Get(ctx, r.Key)
	if live == nil {
		return err
	}
	if !r.holds(live) {
		t.note(r.Key.String() + " was left in place: it has passed to another resource or configuration")
		return nil
	}
	t.Progress.Report(r.Key.String(), "deleting")
	switch r.Key.Kind {
	case kube.ApplicationSet:
		err = t.set(ctx, r, live)
	case kube.AppProject:
		err = t.project(ctx, r)
	default:
		err = t.application(ctx, r, live)
	}
	if err == nil {
		t.Progress.Done(r.Key.String(), "deleted")
	}
	return err
}

// dropFinalizers removes finalizers from an object that may be gone.
func (a Argo) dropFinalizers(ctx context.Context, key kube.Key, drop func(string) bool) error {
	_, err := a.Client.Mutate(ctx, key, func(live *kube.Object) (*kube.Object, error) {
		if live != nil {
			kube.EditFinalizers(live, drop)
		}
		return live, nil
	})
	return err
}
