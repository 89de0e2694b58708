package kube

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Mutate reads an object, hands a copy to change (nil if it does not exist),
// and stores what change returns under a resourceVersion check. If that is nil
// or unchanged, nothing is written. The result is the object as it then stands.
//
// Mutate starts again after a conflict or a lost reply, so change may see its
// own earlier result. A create waits for its kind to be installed.
func (c *Client) Mutate(ctx context.Context, key Key, change func(live *Object) (*Object, error)) (*Object, error) {
	var stored *Object
	err := retryOn(ctx, func() error {
		live, err := c.Get(ctx, key)
		if err != nil {
			return err
		}
		next, err := change(live.DeepCopy())
		if err != nil || next == nil || (live != nil && reflect.DeepEqual(live.Object, next.Object)) {
			stored = live
			return err
		}
		if live == nil {
			stored, err = c.create(ctx, key, next)
		} else {
			stored, err = c.update(ctx, key, next)
		}
		return Redact(err, next, live)
	}, Conflict, KindMissing)
	if err != nil {
		return nil, err
	}
	c.updateWatches(key, stored)
	return stored, nil
}

func (c *Client) create(ctx context.Context, key Key, obj *Object) (stored *Object, err error) {
	options := metav1.CreateOptions{FieldManager: FieldManager, FieldValidation: metav1.FieldValidationStrict}
	err = c.Do(ctx, "create", key, func(ctx context.Context) (err error) {
		stored, err = c.Resource(key.Kind, key.Namespace).Create(ctx, obj, options)
		return err
	})
	return stored, err
}

func (c *Client) update(ctx context.Context, key Key, obj *Object) (stored *Object, err error) {
	options := metav1.UpdateOptions{FieldManager: FieldManager, FieldValidation: metav1.FieldValidationStrict}
	err = c.Do(ctx, "update", key, func(ctx context.Context) (err error) {
		stored, err = c.Resource(key.Kind, key.Namespace).Update(ctx, obj, options)
		return err
	})
	if request, ok := errors.AsType[*RequestError](err); ok && request.Fault == NotFound {
		request.Fault = Conflict // It was deleted since it was read, so Mutate must start again.
	}
	return stored, err
}

// Patch applies a JSON merge patch. A metadata.uid or metadata.resourceVersion
// in the patch is a precondition, and fails with the fault Conflict. The result
// is nil if the object does not exist.
func (c *Client) Patch(ctx context.Context, key Key, patch map[string]any) (*Object, error) {
	body, err := json.Marshal(patch)
	if err != nil {
		return nil, err
	}
	var stored *Object
	err = c.doIfInstalled(ctx, "patch", key, func(ctx context.Context) (err error) {
		stored, err = c.Resource(key.Kind, key.Namespace).Patch(ctx, key.Name, types.MergePatchType, body, metav1.PatchOptions{FieldManager: FieldManager})
		return err
	})
	if HasFault(err, NotFound) {
		return nil, nil
	}
	if mayQuote(err) {
		return nil, c.redactPatch(ctx, key, patch, err)
	}
	c.updateWatches(key, stored)
	return stored, err
}

// Annotate sets one annotation and changes nothing else. The result is nil if the object does not exist.
func (c *Client) Annotate(ctx context.Context, key Key, name, value string) (*Object, error) {
	return c.Patch(ctx, key, map[string]any{"metadata": map[string]any{"annotations": map[string]any{name: value}}})
}

// Reannotate is Mutate for a change of annotations alone. seen, unless nil, is a version of the object, which may be trimmed.
// If that is still current, the change takes one request, or none if seen has it already.
func (c *Client) Reannotate(ctx context.Context, key Key, seen *Object, change func(live *Object) (*Object, error)) error {
	if next, err := change(seen.DeepCopy()); seen != nil && err == nil {
		differences, before, after := map[string]any{}, seen.GetAnnotations(), next.GetAnnotations()
		for name := range before {
			if _, kept := after[name]; !kept {
				differences[name] = nil
			}
		}
		for name, value := range after {
			if old, had := before[name]; !had || old != value {
				differences[name] = value
			}
		}
		if len(differences) == 0 {
			return nil
		}
		stored, err := c.Patch(ctx, key, map[string]any{"metadata": map[string]any{"resourceVersion": seen.GetResourceVersion(), "annotations": differences}})
		if stored != nil || (err != nil && !HasFault(err, Conflict) && !HasFault(err, Forbidden)) {
			return err
		}
	}
	_, err := c.Mutate(ctx, key, change)
	return err
}

// Delete removes an object if prepare agrees, with UID and version
// preconditions, so that what is deleted is exactly what prepare saw. Changes
// that prepare makes, such as to finalizers, are stored first. It is called
// again after a conflict, and not at all if the object does not exist.
//
// The result is the object whose deletion was asked for, or nil. Finalizers may
// still hold it: see AwaitGone.
func (c *Client) Delete(ctx context.Context, key Key, prepare func(live *Object) (bool, error)) (*Object, error) {
	var deleted *Object
	err := retryOn(ctx, func() error {
		proceed := false
		live, err := c.Mutate(ctx, key, func(live *Object) (_ *Object, err error) {
			if proceed = false; live != nil {
				proceed, err = prepare(live)
			}
			return live, err
		})
		if err != nil || !proceed {
			return err
		}
		if deleted = live; live.GetDeletionTimestamp() != nil {
			return nil
		}
		options := metav1.DeleteOptions{
			Preconditions:     &metav1.Preconditions{UID: new(live.GetUID()), ResourceVersion: new(live.GetResourceVersion())},
			PropagationPolicy: new(metav1.DeletePropagationBackground),
		}
		err = c.Do(ctx, "delete", key, func(ctx context.Context) error {
			return c.Resource(key.Kind, key.Namespace).Delete(ctx, key.Name, options)
		})
		if HasFault(err, NotFound) {
			return nil
		}
		if err != nil {
			deleted = nil
		}
		return Redact(err, live)
	}, Conflict, KindMissing)
	return deleted, err
}
