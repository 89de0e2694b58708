package kube

import (
	"context"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
)

// few is how many objects are worth reading one by one from a larger namespace.
const few = 50

// Include makes the view hold the object with that name too, or all if it is empty.
func (w *Watch) Include(ctx context.Context, name string) error {
	if w.includes(name) {
		return nil
	}
	if err := w.loading.Acquire(ctx, 1); err != nil {
		return err
	}
	defer w.loading.Release(1)
	if w.includes(name) {
		return nil
	}
	w.mu.Lock()
	if len(w.wanted) >= few {
		name = ""
	}
	w.wanted[name] = false
	w.mu.Unlock()
	_, err := w.load(ctx, name)
	return err
}

func (w *Watch) includes(name string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.wanted[""] || w.wanted[name]
}

// reload reads all that is wanted, and returns a version no newer than any of it.
func (w *Watch) reload(ctx context.Context) (version string, err error) {
	if err := w.loading.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer w.loading.Release(1)
	w.mu.Lock()
	names := slices.Collect(maps.Keys(w.wanted))
	clear(w.gone)
	w.mu.Unlock()
	if slices.Contains(names, "") {
		return w.load(ctx, "")
	}

	first, err := w.lister().page(ctx, metav1.ListOptions{Limit: few})
	if err != nil {
		return "", err
	}
	if first.GetContinue() == "" {
		objects := make([]*Object, len(first.Items))
		for i := range objects {
			objects[i] = trim(&first.Items[i])
		}
		w.merge("", objects, first.GetResourceVersion())
		return first.GetResourceVersion(), nil
	}
	for _, name := range names {
		if _, err := w.load(ctx, name); err != nil {
			return "", err
		}
	}
	return first.GetResourceVersion(), nil
}

// load reads the object with that name, or all, and returns the version of that reading.
func (w *Watch) load(ctx context.Context, name string) (string, error) {
	objects, version, err := w.lister().all(ctx, metav1.ListOptions{FieldSelector: byName(name)}, func(obj *Object) { trim(obj) })
	if err == nil {
		w.merge(name, objects, version)
	}
	return version, err
}

// byName selects one object, or all. Unlike a get, that reports a version even
// if there is none, and needs no further right.
func byName(name string) string {
	if name == "" {
		return ""
	}
	return fields.OneTermEqualSelector("metadata.name", name).String()
}

// lister records each attempt as the view's state. No list of a view asks for a particular
// version, so none gets a stale cache: the view must include what this process has written.
func (w *Watch) lister() lister {
	return lister{client: w.client, scope: w.scope, attempted: func(err error) { w.note("list", err) }}
}

// merge takes in a reading of the objects with that name, or of all.
func (w *Watch) merge(name string, objects []*Object, version string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	maps.DeleteFunc(w.objects, func(key types.NamespacedName, held *Object) bool {
		return (name == "" || name == key.Name) && !newer(held.GetResourceVersion(), version)
	})
	for _, obj := range objects {
		w.keep(obj)
	}
	w.wanted[name] = true
	w.wakeAll()
}

// CatchUp makes the view of the object at key, or of all if that has no name,
// at least as new as the server is now, except that deleted objects may linger.
func (c *Client) CatchUp(ctx context.Context, key Key) error {
	objects, err := c.ListWith(ctx, key.Kind, key.Namespace, metav1.ListOptions{FieldSelector: byName(key.Name)})
	for _, obj := range objects {
		c.observe(key.Kind.KeyOf(obj), obj)
	}
	return err
}
