// Package claimed writes and removes objects as package ownership allows.
package claimed

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Terraform runs the write that needs a name and the one that frees it at once, if it has a slot for both.
const (
	// HandoverGrace is how long a writer waits in case the holder of a name is about to give it up.
	HandoverGrace = 4 * time.Second
	// vacateGrace is how long it waits if the plan has said so.
	vacateGrace = time.Minute
)

// Await pauses a writer that has needed a name since began, and reports whether to try again.
func Await(ctx context.Context, began time.Time, vacating bool) bool {
	waited := time.Since(began)
	return (waited < HandoverGrace || (vacating && waited < vacateGrace)) && kube.Sleep(ctx, HandoverGrace/16) == nil
}

// Write describes a claimed create or update of one object.
type Write struct {
	Key kube.Key
	ownership.Takeover

	// Labels, Annotations and Finalizers replace those of the previous write.
	// What other writers have added stays.
	Labels      map[string]string
	Annotations map[string]string
	Finalizers  []string

	// OnDestroy is recorded so that a clean-up can honour it without state.
	OnDestroy ownership.Disposal
	// Declared says that a manifest asks for OnDestroy.
	Declared bool
	// Unfinished leaves a mark on the object until Finish is called.
	Unfinished bool
	// OnlyIfChanged leaves that mark off an object that was finished and had the content already.
	OnlyIfChanged bool

	// Fill puts the content into obj: a copy of the live object, or a bare one
	// with no UID. It may be called several times.
	Fill func(obj *kube.Object) error
	// Identical reports whether live already has that content. If it is nil,
	// the content is identical when Fill changes nothing.
	Identical func(live *kube.Object) bool
	// Note, if set, adds to Slipway's own marks. That alone leaves the outcome Unchanged.
	Note func(obj *kube.Object)
	// Stamp, if set, is the last edit of an object that is going to be written.
	Stamp func(obj *kube.Object)
	// Always writes even if nothing differs, for the sake of Stamp.
	Always bool
	// DryRun works out the result and writes nothing.
	DryRun bool
}

// Outcome says what a write did.
type Outcome string

// The outcomes.
const (
	Created   Outcome = "created"
	Updated   Outcome = "updated"
	Unchanged Outcome = "unchanged"
)

// Written is the result of a Write.
type Written struct {
	Outcome Outcome
	// Before is the object that was found, or nil.
	Before *kube.Object
	// After is the object as stored, or as it would be in a dry run.
	After *kube.Object
}

type terminatingError struct{ uid types.UID }

func (terminatingError) Error() string { return "the object is being deleted" }

// Do creates or updates the object. It returns an *ownership.TakenError if that
// is another's, and waits out one that is being deleted.
func (w Write) Do(ctx context.Context, c *kube.Client) (Written, error) {
	began := time.Now()
	for {
		written, err := w.once(ctx, c)
		if terminating, ok := errors.AsType[terminatingError](err); ok {
			if err := c.AwaitGone(ctx, w.Key, terminating.uid); err != nil {
				return Written{}, fmt.Errorf("the name is not free yet: %w", err)
			}
		} else if !MayBeHandedOver(ctx, w.Takeover, err, began) {
			return written, err
		}
	}
}

// MayBeHandedOver is Await for a write that has failed with err. Only a create tries again, and only if the holder may be of its own configuration.
func MayBeHandedOver(ctx context.Context, t ownership.Takeover, err error, began time.Time) bool {
	taken, ok := errors.AsType[*ownership.TakenError](err)
	return ok && t.Previous == "" && t.Claim.Manager == ownership.Terraform && taken.Holder.Manager == ownership.Terraform &&
		(taken.Vacating || taken.Holder.Owner == t.Claim.Owner) && Await(ctx, began, taken.Vacating)
}

func (w Write) once(ctx context.Context, c *kube.Client) (Written, error) {
	var result Written
	stored, err := c.Mutate(ctx, w.Key, func(live *kube.Object) (*kube.Object, error) {
		if live != nil && live.GetDeletionTimestamp() != nil {
			if !w.DryRun {
				return nil, terminatingError{live.GetUID()}
			}
			live = nil
		}
		next, outcome, err := w.next(live)
		result = Written{Outcome: outcome, Before: live, After: next}
		if w.DryRun {
			return nil, err
		}
		return next, err
	})
	if !w.DryRun {
		result.After = stored
	}
	return result, err
}

// next computes the object to store in place of live, which may be nil.
func (w Write) next(live *kube.Object) (*kube.Object, Outcome, error) {
	obj, outcome := w.Key.New(), Created
	if live != nil {
		obj, outcome = live.DeepCopy(), Updated
	}
	if err := w.Fill(obj); err != nil {
		return nil, "", err
	}
	identical := live != nil && reflect.DeepEqual(obj.Object, live.Object)
	if live != nil && w.Identical != nil {
		identical = w.Identical(live)
	}
	decided, err := w.Decide(w.Key, live, identical, time.Now())
	if err != nil {
		return nil, "", err
	}

	marks := ownership.MarksOf(obj)
	if w.OnlyIfChanged && identical && marks.Unfinished == ownership.Finished {
		w.Unfinished = false
	}
	obj.SetLabels(kube.ReplaceKeys(obj.GetLabels(), marks.Keys.Labels, w.Labels))
	obj.SetAnnotations(kube.ReplaceKeys(obj.GetAnnotations(), marks.Keys.Annotations, w.Annotations))
	kube.EditFinalizers(obj, func(f string) bool { return slices.Contains(marks.Keys.Finalizers, f) }, w.Finalizers...)
	marks.Claim, marks.Unproven, marks.OnDestroy, marks.Declared = decided.Claim, decided.Unproven, w.OnDestroy, w.Declared
	marks.Keys = ownership.Keys{Labels: slices.Sorted(maps.Keys(w.Labels)), Annotations: slices.Sorted(maps.Keys(w.Annotations)), Finalizers: w.Finalizers}
	marks.Put(obj)
	unchanged := live != nil && !w.Always && reflect.DeepEqual(obj.Object, live.Object)
	if w.Note != nil {
		w.Note(obj)
	}
	if unchanged {
		if w.Unfinished {
			marks.Deadline = decided.Deadline // A create that had failed is waited for again.
			marks.Put(obj)
		}
		return obj, Unchanged, nil
	}

	if marks.Progress = (ownership.Progress{}); w.Unfinished {
		marks.Progress = decided.Progress
	}
	marks.Put(obj)
	if w.Stamp != nil {
		w.Stamp(obj)
	}
	return obj, outcome, nil
}

// Finish removes the unfinished mark of a write that has been seen through. It
// returns an *ownership.TakenError if the object has changed hands since.
func Finish(ctx context.Context, c *kube.Client, key kube.Key, claim ownership.Claim) error {
	return FinishSeen(ctx, c, key, claim, nil, nil)
}

// FinishSeen is Finish for an object that a wait has just seen, which saves reading it. An edit of
// its annotations goes into the same request. Both seen and edit may be nil.
func FinishSeen(ctx context.Context, c *kube.Client, key kube.Key, claim ownership.Claim, seen *kube.Object, edit func(*kube.Object)) error {
	return c.Reannotate(ctx, key, seen, func(live *kube.Object) (*kube.Object, error) {
		if live == nil {
			return nil, fmt.Errorf("%s was deleted by someone else", key)
		}
		marks, err := claim.Finish(key, live)
		if err != nil {
			return nil, err
		}
		if marks.Put(live); edit != nil {
			edit(live)
		}
		return live, nil
	})
}

// GiveUp records that a create has stopped waiting, also after an interrupt.
// If it cannot, the create's deadline says the same a little later.
func GiveUp(ctx context.Context, c *kube.Client, key kube.Key, claim ownership.Claim) error {
	ctx, cancel := kube.Cleanup(ctx)
	defer cancel()
	return Edit(ctx, c, key, claim, func(live *kube.Object) {
		ownership.Edit(live, func(marks *ownership.Marks) { marks.Deadline = time.Time{} })
	})
}

// Edit changes an object if the claim holds it.
func Edit(ctx context.Context, c *kube.Client, key kube.Key, claim ownership.Claim, change func(*kube.Object)) error {
	_, err := c.Mutate(ctx, key, func(live *kube.Object) (*kube.Object, error) {
		if live != nil && claim.Holds(live) {
			change(live)
		}
		return live, nil
	})
	return err
}

// Remove deletes an object if the claim may, and waits until it is gone. One
// that is absent or another's is left alone, without error.
func Remove(ctx context.Context, c *kube.Client, key kube.Key, claim ownership.Claim, disposal ownership.Disposal) error {
	doomed, err := c.Delete(ctx, key, func(live *kube.Object) (bool, error) { return claim.MayRemove(key, live, disposal, time.Now()) })
	if err != nil || doomed == nil || len(doomed.GetFinalizers()) == 0 {
		return err
	}
	return c.AwaitGone(ctx, key, doomed.GetUID())
}
