package kube

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
)

// Watch is a cache of one kind in one namespace, which a watch request keeps up to date. All
// callers share it. It holds at least the objects that were asked for, and shows this client's
// own writes at once. Its objects are shared and trimmed: never change them or write them back.
type Watch struct {
	client *Client
	scope  Key
	// loading is held during each list request, so that their results are merged in order.
	loading *semaphore.Weighted

	mu      sync.Mutex
	objects map[types.NamespacedName]*Object
	// order is the sorted names of objects, as of the last List.
	order []types.NamespacedName
	// wanted has the names whose events are kept, or "" for all. The value is true once they have also been listed.
	wanted map[string]bool
	// deletedAt has the version at which each object was deleted, so that an older list cannot bring it back.
	deletedAt map[types.NamespacedName]string
	// version is the newest resourceVersion that the stream has reached.
	version string
	// listedAt is when the last list of all objects began.
	listedAt time.Time
	// started is set once the first list is in.
	started bool
	// failure is why the cache is out of date. fatal says that the watch has stopped.
	failure   error
	fatal     bool
	listeners map[string]map[*Signal]struct{}
}

// Watch returns the shared Watch of a kind in a namespace, or in all if that is
// empty, once it holds every object. A kind that is not installed has none yet.
func (c *Client) Watch(ctx context.Context, kind Kind, namespace string) (*Watch, error) {
	return c.Follow(ctx, kind.Key(namespace, ""))
}

// Follow is Watch for a caller that needs only the object at key. In a large namespace
// the other objects are then not loaded. A key with no name stands for all.
func (c *Client) Follow(ctx context.Context, key Key) (*Watch, error) {
	scope := key.Kind.Key(key.Namespace, "")
	c.mu.Lock()
	w := c.watches[scope]
	if w == nil {
		w = &Watch{
			client: c, scope: scope, loading: semaphore.NewWeighted(1), objects: map[types.NamespacedName]*Object{},
			wanted: map[string]bool{key.Name: false}, deletedAt: map[types.NamespacedName]string{}, listeners: map[string]map[*Signal]struct{}{},
		}
		c.watches[scope] = w
		go w.run(c.watchCtx)
	}
	c.mu.Unlock()
	if err := w.awaitStart(ctx); err != nil {
		return nil, err
	}
	return w, w.Include(ctx, key.Name)
}

func (w *Watch) awaitStart(ctx context.Context) error {
	signal := NewSignal()
	defer signal.Close()
	w.Notify(signal, "")
	for {
		w.mu.Lock()
		started, failure, fatal := w.started, w.failure, w.fatal
		w.mu.Unlock()
		switch {
		case fatal:
			return failure
		case started:
			return nil
		}
		if err := signal.Wait(ctx, time.Time{}); err != nil {
			if _, failure := w.Failure(); failure != nil {
				return fmt.Errorf("%w: %w", err, failure)
			}
			return err
		}
	}
}

// run lists and watches until ctx ends or a request fails permanently.
func (w *Watch) run(ctx context.Context) {
	source := listWatch{&cache.ListWatch{ListWithContextFunc: w.list, WatchFuncWithContext: w.open}}
	for ctx.Err() == nil {
		// Reflector.Run would back off for up to 30 seconds before it replaced an expired watch.
		reflector := cache.NewReflectorWithOptions(source, &Object{}, (*watchStore)(w), cache.ReflectorOptions{Name: w.scope.String()})
		_ = reflector.ListAndWatchWithContext(ctx) // list and open have recorded why.
		if fatal, _ := w.Failure(); fatal {
			return
		}
		_ = Sleep(ctx, 250*time.Millisecond)
	}
}

// listWatch keeps the reflector to a plain list followed by a watch, which
// every supported Kubernetes version serves.
type listWatch struct{ *cache.ListWatch }

func (listWatch) IsWatchListSemanticsUnSupported() bool { return true }

// list fills the cache itself, and gives the reflector only the version to watch from.
func (w *Watch) list(ctx context.Context, _ metav1.ListOptions) (runtime.Object, error) {
	version, err := w.reload(ctx)
	list := &unstructured.UnstructuredList{}
	list.SetResourceVersion(version)
	return list, w.stopIfFatal(err)
}

func (w *Watch) open(ctx context.Context, options metav1.ListOptions) (stream watch.Interface, err error) {
	if options.ResourceVersion == "" {
		return nil, errors.New("the kind was not installed when it was listed")
	}
	err = w.client.Do(ctx, "watch", w.scope, func(context.Context) (err error) {
		// The stream must outlive the attempt's own deadline.
		stream, err = w.client.Resource(w.scope.Kind, w.scope.Namespace).Watch(ctx, options)
		w.recordAttempt("watch", err)
		return err
	})
	return stream, w.stopIfFatal(err)
}

// recordAttempt sets or clears what Failure returns, while a request is still being retried.
func (w *Watch) recordAttempt(verb string, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.fatal {
		return
	}
	w.failure = nil
	if err != nil && classify(err) != KindMissing {
		w.failure = w.client.failure(verb, w.scope, err)
	}
}

// stopIfFatal returns err, and stops the watch unless listing again can get past it.
// The next caller of Client.Watch then starts a new one.
func (w *Watch) stopIfFatal(err error) error {
	if err == nil || HasFault(err, KindMissing) || apierrors.IsResourceExpired(err) || apierrors.IsGone(err) {
		return err
	}
	w.client.mu.Lock()
	delete(w.client.watches, w.scope)
	w.client.mu.Unlock()

	w.mu.Lock()
	defer w.mu.Unlock()
	w.failure, w.fatal = err, true
	w.wakeAll()
	return errors.New(err.Error()) // Untyped, so that the reflector does not retry it itself.
}

// Failure returns whether the watch has stopped, and why the cache is out of date, or nil if it is not.
func (w *Watch) Failure() (fatal bool, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.fatal, w.failure
}

// Get returns the object, or nil.
func (w *Watch) Get(key Key) *Object {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.objects[types.NamespacedName{Namespace: key.Namespace, Name: key.Name}]
}

// List returns the objects that the cache holds, ordered by namespace and name.
func (w *Watch) List() []*Object {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.order) != len(w.objects) || slices.ContainsFunc(w.order, func(name types.NamespacedName) bool { return w.objects[name] == nil }) {
		w.order = slices.SortedFunc(maps.Keys(w.objects), func(a, b types.NamespacedName) int {
			return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
		})
	}
	objects := make([]*Object, len(w.order))
	for i, name := range w.order {
		objects[i] = w.objects[name]
	}
	return objects
}
