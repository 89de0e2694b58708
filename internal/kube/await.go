package kube

import (
	"context"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// HeldError means that an object was still being deleted when time ran out.
type HeldError struct {
	Key        Key
	Finalizers []string
	Err        error
}

func (e *HeldError) Error() string {
	return fmt.Sprintf("%s is still being deleted, held by its finalizers: %s", e.Key, strings.Join(e.Finalizers, ", "))
}

func (e *HeldError) Unwrap() error { return e.Err }

// AwaitGone waits until the object with that UID no longer exists. It returns
// a *HeldError if ctx ends first.
func (c *Client) AwaitGone(ctx context.Context, key Key, uid types.UID) error {
	var last *Object
	err := c.Await(ctx, key, func(obj *Object) (bool, error) {
		last = obj
		return obj == nil || obj.GetUID() != uid, nil
	})
	if err != nil && ctx.Err() != nil && last != nil {
		return &HeldError{Key: key, Finalizers: last.GetFinalizers(), Err: ctx.Err()}
	}
	return err
}

// Await calls done with the object, or nil while there is none, now and after
// each change, until it returns true or an error, or ctx ends.
func (c *Client) Await(ctx context.Context, key Key, done func(*Object) (bool, error)) error {
	w, err := c.Follow(ctx, key)
	if err != nil {
		return err
	}
	signal := NewSignal()
	defer signal.Close()
	w.Notify(signal, key.Name)
	// Read directly first, since the watch may not have another client's latest write yet.
	obj, err := c.Get(ctx, key)
	if err != nil {
		return err
	}
	c.updateWatches(key, obj)
	for {
		if ok, err := done(obj); ok || err != nil {
			return err
		}
		if fatal, err := w.Failure(); fatal {
			return err
		}
		if err := signal.Wait(ctx, time.Time{}); err != nil {
			return err
		}
		obj = w.Get(key)
	}
}
