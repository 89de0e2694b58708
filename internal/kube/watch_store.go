package kube

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
)

// watchStore is the face that a Watch shows to its reflector. Events, reads and
// the client's own writes arrive in any order; the newer version wins.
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
	if !w.wants(name.Name) || w.knowsBetter(name, w.version) {
		return nil
	}
	if deleted {
		delete(w.objects, name)
		w.gone[name] = w.version
	} else {
		w.objects[name] = trim(obj)
	}
	w.wake(name.Name)
	return nil
}

// Replace gets no objects: see Watch.list.
func (s *watchStore) Replace(_ []any, version string) error {
	w := (*Watch)(s)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.version, w.started = version, true
	w.wakeAll()
	return nil
}

// wants, knowsBetter and keep are called with w.mu held.
func (w *Watch) wants(name string) bool {
	_, all := w.wanted[""]
	_, this := w.wanted[name]
	return all || this
}

func (w *Watch) knowsBetter(name types.NamespacedName, version string) bool {
	held := w.objects[name]
	return newer(w.gone[name], version) || (held != nil && newer(held.GetResourceVersion(), version))
}

func (w *Watch) keep(obj *Object) {
	if name := nameOf(obj); !w.knowsBetter(name, obj.GetResourceVersion()) {
		w.objects[name] = obj
	}
}

// observe tells the views of key about a version that a request returned.
func (c *Client) observe(key Key, obj *Object) {
	if obj == nil {
		return
	}
	c.mu.Lock()
	views := []*Watch{c.watches[key.Kind.Key(key.Namespace, "")], c.watches[key.Kind.Key("", "")]}
	c.mu.Unlock()
	for _, w := range views {
		if w != nil {
			w.observe(obj)
		}
	}
}

// observe also keeps what nobody has asked for yet: a reading of the whole
// namespace may be under way, and be older than this version.
func (w *Watch) observe(obj *Object) {
	w.mu.Lock()
	defer w.mu.Unlock()
	name, version := nameOf(obj), obj.GetResourceVersion()
	held := w.objects[name]
	if (w.version != "" && !newer(version, w.version)) || (held != nil && !newer(version, held.GetResourceVersion())) {
		return
	}
	w.objects[name] = trim(obj.DeepCopy())
	w.wake(name.Name)
}

func nameOf(obj *Object) types.NamespacedName {
	return types.NamespacedName{Namespace: obj.GetNamespace(), Name: obj.GetName()}
}

func newer(version, than string) bool {
	order, err := resourceversion.CompareResourceVersion(version, than)
	return err == nil && order > 0
}

// trim drops the bulky parts that no waiter reads.
func trim(obj *Object) *Object {
	unstructured.RemoveNestedField(obj.Object, "status", "history")
	return dropWriters(obj)
}
