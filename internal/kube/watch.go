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

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
)

// Watch is a live view of one kind in one namespace, shared by everyone who
// asks for it. It reflects this client's own writes at once. Its objects are
// shared and trimmed: never change them or write them back.
type Watch struct {
	client *Client
	scope  Key

	mu      sync.Mutex
	objects map[types.NamespacedName]*Object
	// version is the newest resourceVersion that the server has reported.
	version string
	listed  bool
	// failure is why the view is out of date, and fatal says that it will stay so.
	failure   error
	fatal     bool
	listeners map[string]map[*Signal]struct{}
}

// Watch returns the shared view of a kind in a namespace, or in all if that is
// empty, once it is filled. A kind that is not installed has no objects yet.
func (c *Client) Watch(ctx context.Context, kind Kind, namespace string) (*Watch, error) {
	scope := kind.Key(namespace, "")
	c.mu.Lock()
	w := c.watches[scope]
	if w == nil {
		w = &Watch{client: c, scope: scope, objects: map[types.NamespacedName]*Object{}, listeners: map[string]map[*Signal]struct{}{}}
		c.watches[scope] = w
		go w.run(c.life)
	}
	c.mu.Unlock()

	signal := NewSignal()
	defer signal.Close()
	w.Notify(signal, "")
	for {
		w.mu.Lock()
		listed, failure, fatal := w.listed, w.failure, w.fatal
		w.mu.Unlock()
		switch {
		case fatal:
			return nil, failure
		case listed:
			return w, nil
		}
		if err := signal.Wait(ctx, time.Time{}); err != nil {
			if failure != nil {
				return nil, fmt.Errorf("%w: %w", err, failure)
			}
			return nil, err
		}
	}
}

// run keeps the view filled until ctx ends or a fault proves lasting.
func (w *Watch) run(ctx context.Context) {
	source := listWatch{&cache.ListWatch{ListWithContextFunc: w.list, WatchFuncWithContext: w.open}}
	for ctx.Err() == nil {
		// A new reflector each round, so that an expired watch is replaced at once.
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

func (w *Watch) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	// Never a stale cache: the view must include what this process has written.
	options.ResourceVersion = ""
	list := &unstructured.UnstructuredList{}
	err := w.client.read(ctx, "list", w.scope, func(ctx context.Context) error {
		page, err := w.client.Resource(w.scope.Kind, w.scope.Namespace).List(ctx, options)
		if err == nil {
			list = page
		}
		w.note("list", err)
		return err
	})
	return list, w.giveUpOn(err)
}

func (w *Watch) open(ctx context.Context, options metav1.ListOptions) (stream watch.Interface, err error) {
	if options.ResourceVersion == "" {
		return nil, errors.New("the kind was not installed when it was listed")
	}
	err = w.client.Do(ctx, "watch", w.scope, func(context.Context) (err error) {
		// The stream must outlive the attempt's own deadline.
		stream, err = w.client.Resource(w.scope.Kind, w.scope.Namespace).Watch(ctx, options)
		w.note("watch", err)
		return err
	})
	return stream, w.giveUpOn(err)
}

// note records the result of one attempt.
func (w *Watch) note(verb string, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.failure = nil; err != nil && classify(err) != KindMissing {
		w.failure = w.client.failure(verb, w.scope, err)
	}
}

// giveUpOn ends the watch if err cannot be outlived, and returns err. The next
// caller of Client.Watch starts a new one.
func (w *Watch) giveUpOn(err error) error {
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

// Failure returns why the view is out of date, or nil, and whether it has
// stopped for good.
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

// List returns all objects, ordered by namespace and name.
func (w *Watch) List() []*Object {
	w.mu.Lock()
	objects := slices.Collect(maps.Values(w.objects))
	w.mu.Unlock()
	slices.SortFunc(objects, func(a, b *Object) int {
		return cmp.Or(strings.Compare(a.GetNamespace(), b.GetNamespace()), strings.Compare(a.GetName(), b.GetName()))
	})
	return objects
}

// CatchUp makes the view of a kind in a namespace at least as new as the
// server is now, except that deleted objects may linger.
func (c *Client) CatchUp(ctx context.Context, kind Kind, namespace string) error {
	objects, err := c.List(ctx, kind, namespace, "")
	for _, obj := range objects {
		c.observe(kind.KeyOf(obj), obj)
	}
	return err
}
