package kube

import (
	"context"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
)

// maxNames is how many objects a Watch loads by name before it loads the whole namespace instead.
// A namespace with no more objects than that is loaded whole from the start.
const maxNames = 50

// Include adds the object with that name to the cache, or all objects if name is empty.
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
	if len(w.wanted) >= maxNames {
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

// reload lists all that is wanted. It returns the version to watch from, which is that of its first list.
func (w *Watch) reload(ctx context.Context) (version string, err error) {
	if err := w.loading.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer w.loading.Release(1)
	w.mu.Lock()
	names := slices.Collect(maps.Keys(w.wanted))
	clear(w.deletedAt)
	w.mu.Unlock()
	if slices.Contains(names, "") {
		return w.load(ctx, "")
	}

	began := time.Now()
	first, err := w.lister().page(ctx, metav1.ListOptions{Limit: maxNames})
	if err != nil {
		return "", err
	}
	if first.GetContinue() == "" {
		w.merge("", pointersTo(first.Items), first.GetResourceVersion(), began)
		return first.GetResourceVersion(), nil
	}
	for _, name := range names {
		if _, err := w.load(ctx, name); err != nil {
			return "", err
		}
	}
	return first.GetResourceVersion(), nil
}

// load lists the object with that name, or all, and returns the list's version.
func (w *Watch) load(ctx context.Context, name string) (string, error) {
	began := time.Now()
	objects, version, err := w.lister().all(ctx, metav1.ListOptions{FieldSelector: byName(name), Limit: smallPage})
	if err == nil {
		w.merge(name, objects, version, began)
	}
	return version, err
}

// byName is a field selector for one object, or for all. Unlike a get, a list has a version
// even if the object does not exist, and it needs no right that the watch does not.
func byName(name string) string {
	if name == "" {
		return ""
	}
	return fields.OneTermEqualSelector("metadata.name", name).String()
}

// lister returns the lister for the watch's scope. Never give it a resourceVersion, as a reflector would:
// the API server could then answer from a stale cache, without what this process has just written.
func (w *Watch) lister() lister {
	return lister{client: w.client, scope: w.scope, trim: w.client.trimForWatch, onAttempt: func(err error) { w.recordAttempt("list", err) }}
}

// merge replaces the objects with that name, or all, with the result of a list. What is newer than the list stays.
func (w *Watch) merge(name string, objects []*Object, version string, began time.Time) {
	w.mu.Lock()
	defer w.mu.Unlock()
	maps.DeleteFunc(w.objects, func(key types.NamespacedName, held *Object) bool {
		return (name == "" || name == key.Name) && !newer(held.GetResourceVersion(), version)
	})
	for _, obj := range objects {
		if key := nameOf(obj); !w.hasNewer(key, obj.GetResourceVersion()) {
			w.objects[key] = obj
		}
	}
	if w.wanted[name] = true; name == "" {
		w.listedAt = began
	}
	w.wakeAll()
}

// ListedSince reports whether the cache is at least as new as the server was at that time.
func (w *Watch) ListedSince(t time.Time) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.listedAt.After(t)
}

// CatchUp lists the object at key, or all if key has no name, so that the watches are at least
// as new as the server is now. A deleted object stays in them until its event arrives.
func (c *Client) CatchUp(ctx context.Context, key Key) error {
	l := lister{client: c, scope: key.Kind.Key(key.Namespace, ""), trim: c.trimForWatch}
	objects, _, err := l.all(ctx, metav1.ListOptions{FieldSelector: byName(key.Name), Limit: smallPage})
	for _, obj := range objects {
		c.updateWatches(key.Kind.KeyOf(obj), obj)
	}
	return err
}
