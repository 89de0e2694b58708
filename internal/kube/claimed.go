package kube

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// HandoverGrace is how long a create waits for the previous holder of a name to
// start deleting it. Terraform runs both halves of a renamed for_each key at once.
const HandoverGrace = 4 * time.Second

// Write describes a claimed create or update of one object.
type Write struct {
	Key Key
	Takeover

	// Labels, Annotations and Finalizers replace those of the previous write.
	// What other writers have added stays.
	Labels      map[string]string
	Annotations map[string]string
	Finalizers  []string

	// OnDestroy is recorded so that a clean-up can honour it without state.
	OnDestroy Disposal
	// Unfinished leaves a mark on the object until Finish is called.
	Unfinished bool

	// Fill puts the content into obj: a copy of the live object, or a bare one
	// with no UID. It may be called several times.
	Fill func(obj *Object) error
	// Identical reports whether live already has that content. If it is nil,
	// the content is identical when Fill changes nothing.
	Identical func(live *Object) bool
	// Stamp, if set, is the last edit of an object that is going to be written.
	Stamp func(obj *Object)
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
	Before *Object
	// After is the object as stored, or as it would be in a dry run.
	After *Object
}

type terminatingError struct{ uid types.UID }

func (terminatingError) Error() string { return "the object is being deleted" }

// Write creates or updates an object under a claim. It returns a *TakenError
// if the object is another's, and waits out one that is being deleted.
func (c *Client) Write(ctx context.Context, w Write) (Written, error) {
	graceEnds := time.Now().Add(HandoverGrace)
	for {
		written, err := c.writeOnce(ctx, w)
		var (
			terminating terminatingError
			taken       *TakenError
		)
		switch {
		case errors.As(err, &terminating):
			if err := c.AwaitGone(ctx, w.Key, terminating.uid); err != nil {
				return Written{}, fmt.Errorf("the name is not free yet: %w", err)
			}
		case errors.As(err, &taken) && w.MayBeHandedOver(taken.Holder) && time.Now().Before(graceEnds):
			if Sleep(ctx, HandoverGrace/16) != nil {
				return Written{}, err
			}
		default:
			return written, err
		}
	}
}

// MayBeHandedOver reports whether a refused create should try again for HandoverGrace.
func (t Takeover) MayBeHandedOver(holder Claim) bool {
	return t.Previous == "" && t.Claim.Manager == Terraform && holder.Manager == Terraform && holder.Owner == t.Claim.Owner
}

func (c *Client) writeOnce(ctx context.Context, w Write) (Written, error) {
	var result Written
	stored, err := c.Mutate(ctx, w.Key, func(live *Object) (*Object, error) {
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
func (w Write) next(live *Object) (*Object, Outcome, error) {
	obj, outcome := w.Key.New(), Created
	if live != nil {
		obj, outcome = live.DeepCopy(), Updated
	}
	if err := w.Fill(obj); err != nil {
		return nil, "", err
	}
	if live != nil {
		identical := reflect.DeepEqual(obj.Object, live.Object)
		if w.Identical != nil {
			identical = w.Identical(live)
		}
		if err := w.Check(w.Key, live, identical); err != nil {
			return nil, "", err
		}
	}

	before := MarksOf(obj)
	obj.SetLabels(replaceKeys(obj.GetLabels(), before.Keys.Labels, w.Labels))
	obj.SetAnnotations(replaceKeys(obj.GetAnnotations(), before.Keys.Annotations, w.Annotations))
	EditFinalizers(obj, func(f string) bool { return slices.Contains(before.Keys.Finalizers, f) }, w.Finalizers...)
	marks := Marks{Claim: w.Claim, Unfinished: before.Unfinished, Adopted: before.Adopted, OnDestroy: w.OnDestroy, Keys: Keys{
		Labels:      slices.Sorted(maps.Keys(w.Labels)),
		Annotations: slices.Sorted(maps.Keys(w.Annotations)),
		Finalizers:  w.Finalizers,
	}}
	marks.Put(obj)
	if live != nil && !w.Always && reflect.DeepEqual(obj.Object, live.Object) {
		return live, Unchanged, nil
	}

	marks.Unfinished, marks.Adopted = w.stage(live, before)
	marks.Put(obj)
	if w.Stamp != nil {
		w.Stamp(obj)
	}
	return obj, outcome, nil
}

func (w Write) stage(live *Object, before Marks) (stage Stage, adopted bool) {
	switch {
	case !w.Unfinished:
		return Finished, false
	case w.Previous != "":
		return Updating, false
	case live == nil, before.Leftover():
		return Creating, false
	case before.Claim == w.Claim && before.Unfinished != Creating:
		return Updating, false
	}
	return Creating, true
}

// Finish removes the unfinished mark of a write that has been seen through. It
// returns a *TakenError if the object has changed hands since.
func (c *Client) Finish(ctx context.Context, key Key, claimID string) error {
	_, err := c.Mutate(ctx, key, func(live *Object) (*Object, error) {
		if live == nil {
			return nil, fmt.Errorf("%s was deleted by someone else", key)
		}
		marks := MarksOf(live)
		if !Holds(claimID, live) {
			return nil, &TakenError{Key: key, Holder: marks.Claim}
		}
		marks.Unfinished, marks.Adopted = Finished, false
		marks.Put(live)
		return live, nil
	})
	return err
}

// Remove deletes an object if the claim holds it, and waits until it is gone.
// An object that is absent or another's is left alone, without error.
func (c *Client) Remove(ctx context.Context, key Key, claimID string) error {
	doomed, err := c.Delete(ctx, key, func(live *Object) (bool, error) { return Holds(claimID, live), nil })
	if err != nil || doomed == nil || len(doomed.GetFinalizers()) == 0 {
		return err
	}
	return c.AwaitGone(ctx, key, doomed.GetUID())
}

// Release leaves an object in place and drops the claim on it, if it holds.
func (c *Client) Release(ctx context.Context, key Key, claimID string) error {
	_, err := c.Mutate(ctx, key, func(live *Object) (*Object, error) {
		if live != nil && Holds(claimID, live) {
			Unmark(live)
		}
		return live, nil
	})
	return err
}
