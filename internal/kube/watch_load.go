package kube

import (
	"context"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
)

const (
	// few is how many objects are worth reading one by one from a larger namespace.
	few = 50
	// pageSize bounds the untrimmed objects that are in memory at once.
	pageSize = 500
)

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

	first, err := w.page(ctx, metav1.ListOptions{Limit: few})
	if err != nil {
		return "", err
	}
	if first.GetContinue() == "" {
		w.merge("", first)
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
	options := metav1.ListOptions{Limit: pageSize, FieldSelector: byName(name)}
	all := &unstructured.UnstructuredList{}
	for {
		page, err := w.page(ctx, options)
		if err != nil {
			return "", err
		}
		all.Items = append(all.Items, page.Items...)
		if options.Continue = page.GetContinue(); options.Continue == "" {
			all.SetResourceVersion(page.GetResourceVersion())
			w.merge(name, all)
			return all.GetResourceVersion(), nil
		}
	}
}

// byName selects one object, or all. Unlike a get, that reports a version even
// if there is none, and needs no further right.
func byName(name string) string {
	if name == "" {
		return ""
	}
	return fields.OneTermEqualSelector("metadata.name", name).String()
}

// page asks for no particular version, so never gets a stale cache: the view
// must include what this process has written.
func (w *Watch) page(ctx context.Context, options metav1.ListOptions) (*unstructured.UnstructuredList, error) {
	list := &unstructured.UnstructuredList{}
	err := w.client.read(ctx, "list", w.scope, func(ctx context.Context) error {
		page, err := w.client.Resource(w.scope.Kind, w.scope.Namespace).List(ctx, options)
		if err == nil {
			list = page
		}
		w.note("list", err)
		return err
	})
	for i := range list.Items {
		trim(&list.Items[i])
	}
	return list, err
}

// merge takes in a reading of the objects with that name, or of all.
func (w *Watch) merge(name string, list *unstructured.UnstructuredList) {
	w.mu.Lock()
	defer w.mu.Unlock()
	maps.DeleteFunc(w.objects, func(key types.NamespacedName, held *Object) bool {
		return (name == "" || name == key.Name) && !newer(held.GetResourceVersion(), list.GetResourceVersion())
	})
	for i := range list.Items {
		w.keep(&list.Items[i])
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
