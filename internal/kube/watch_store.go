package kube

import (
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
)

// watchStore gives a Watch the methods that a reflector calls, without exporting them on Watch.
// Events, lists and the client's own writes arrive in any order, and the newer version wins.
type watchStore Watch

func (s *watchStore) Add(obj any) error    { return s.event(obj.(*Object), false) }
func (s *watchStore) Update(obj any) error { return s.event(obj.(*Object), false) }
func (s *watchStore) Delete(obj any) error { return s.event(obj.(*Object), true) }
func (s *watchStore) Resync() error        { return nil }

func (s *watchStore) event(obj *Object, deleted bool) error {
	w := (*Watch)(s)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.version = obj.GetResourceVersion()
	name := nameOf(obj)
	if !w.wants(name.Name) || w.hasNewer(name, w.version) {
		return nil
	}
	if deleted {
		delete(w.objects, name)
		w.deletedAt[name] = w.version
	} else {
		w.client.trimForWatch(obj)
		w.objects[name] = obj
	}
	w.wake(name.Name)
	return nil
}

// Replace gets no objects, because Watch.list has already stored them.
func (s *watchStore) Replace(_ []any, version string) error {
	w := (*Watch)(s)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.version, w.started = version, true
	w.wakeAll()
	return nil
}

// wants and hasNewer must be called with w.mu held.
func (w *Watch) wants(name string) bool {
	_, all := w.wanted[""]
	_, this := w.wanted[name]
	return all || this
}

func (w *Watch) hasNewer(name types.NamespacedName, version string) bool {
	held := w.objects[name]
	return newer(w.deletedAt[name], version) || (held != nil && newer(held.GetResourceVersion(), version))
}

// updateWatches gives the watches that cover key a version of the object that a request returned.
func (c *Client) updateWatches(key Key, obj *Object) {
	if obj == nil {
		return
	}
	c.mu.Lock()
	watches := []*Watch{c.watches[key.Kind.Key(key.Namespace, "")], c.watches[key.Kind.Key("", "")]}
	c.mu.Unlock()
	for _, w := range watches {
		if w != nil {
			w.update(obj)
		}
	}
}

// update stores obj unless the stream or the cache is already past its version. It does so even
// if nobody wants obj yet, because a list of the whole namespace that is older may be under way.
func (w *Watch) update(obj *Object) {
	w.mu.Lock()
	defer w.mu.Unlock()
	name, version := nameOf(obj), obj.GetResourceVersion()
	held := w.objects[name]
	if (w.version != "" && !newer(version, w.version)) || (held != nil && !newer(version, held.GetResourceVersion())) {
		return
	}
	obj = obj.DeepCopy()
	w.client.trimForWatch(obj)
	w.objects[name] = obj
	w.wake(name.Name)
}

func nameOf(obj *Object) types.NamespacedName {
	return types.NamespacedName{Namespace: obj.GetNamespace(), Name: obj.GetName()}
}

func newer(version, than string) bool {
	order, err := resourceversion.CompareResourceVersion(version, than)
	return err == nil && order > 0
}

// trimForWatch drops the bulky parts that no user of a Watch reads.
func (c *Client) trimForWatch(obj *Object) {
	TrimHistory(obj)
	dropApplyRecords(obj)
	c.parts.share(obj)
}

// TrimHistory cuts an Application's history, which holds up to ten copies of its sources, to the last sync.
func TrimHistory(obj *Object) {
	status, _ := obj.Object["status"].(map[string]any)
	if history, _ := status["history"].([]any); len(history) > 1 {
		status["history"] = []any{history[len(history)-1]}
	}
}
