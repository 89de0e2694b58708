package apps

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

const (
	// parallelWrites bounds the requests that one wait or teardown has in flight.
	parallelWrites = 16
	// A round looks at every object, so a round for each change of a large fleet would
	// be quadratic. The next round is put off by a multiple of the time that the last took.
	roundPacing   = 8
	maxRoundPause = 150 * time.Millisecond
)

// Target is an Application or ApplicationSet to wait for.
type Target struct {
	Ref
	// Managed says that the caller wrote it. It must then exist and not have been
	// written again, it is judged by the settings recorded on it, and it may be synced.
	// Otherwise it may appear later, and is only ever refreshed.
	Managed bool
	// Order, unless nil, has an Application that is not Managed synced first. It must exist.
	Order *readiness.Order

	// What Put knows of the write, if that was in this process.
	written     map[string]any
	memory      *readiness.Memory
	specChanged bool
	// goal, unless nil, replaces what is recorded on the object, and lets the wait start no sync but those of its Purpose.
	goal *readiness.Goal
}

// WaitRequest says what to wait for.
type WaitRequest struct {
	Targets []Target
	// Selector, unless nil, adds the Applications in Namespace that match it,
	// also those that appear during the wait. There must be MinCount of them.
	Selector  labels.Selector
	Namespace string
	MinCount  int
	// Criteria, unless nil, replaces what each target has recorded.
	Criteria *readiness.Criteria
	// Revision, unless empty, is what every target must be at.
	Revision string
	// GeneratedOnly ends the wait once the sets have generated their applications, without waiting for those.
	GeneratedOnly bool
}

// Waited is the result of a wait. After a failure it has only Syncs.
type Waited struct {
	// Objects are the targets, in their order, and then their descendants.
	Objects []*kube.Object
	// Notes hold the caveats of ready objects, such as a hook that has not run.
	Notes []string
	// Syncs are those of the targets' orders that have begun.
	Syncs []Sync
}

// Sync is what has come of one target's order.
type Sync struct {
	Key kube.Key
	readiness.Outcome
}

// Wait returns once all targets, and all that they deploy or generate, are ready at
// the same moment. It ends with a *NotReadyError as soon as one has certainly failed, or when ctx does.
//
// Each round assesses the objects, carries out the actions that their verdicts
// ask for, and sleeps until an object changes or a verdict is due for another look.
func (a Argo) Wait(ctx context.Context, req WaitRequest) (Waited, error) {
	w := &waiter{
		Argo: a, req: req, signal: kube.NewSignal(), targets: map[kube.Key]Target{}, nodes: map[kube.Key]*node{},
		views: map[kube.Key]*kube.Watch{}, unserved: map[string]string{}, clusters: map[string][]*kube.Object{}, rights: map[string]kube.Rights{},
	}
	defer w.signal.Close()
	w.deadline, _ = ctx.Deadline()
	w.timeout = time.Until(w.deadline).Round(time.Second)
	for _, target := range req.Targets {
		if _, repeated := w.targets[target.Key]; !repeated {
			w.targets[target.Key] = a.Session.recall(target)
		}
	}
	waited, err := w.run(ctx)
	for _, n := range w.reached {
		if outcome, begun := n.memory.Outcome(); begun {
			waited.Syncs = append(waited.Syncs, Sync{n.target.Key, outcome})
		}
	}
	return waited, err
}

func (w *waiter) run(ctx context.Context) (Waited, error) {
	for {
		began := time.Now()
		err := w.assessAll(ctx)
		switch {
		case err != nil:
		case w.shortfall == "" && w.count(readiness.Ready) == len(w.reached):
			return w.result(), nil
		case w.count(readiness.Failed) > 0:
			return Waited{}, w.report(ctx, nil)
		default:
			earliest := time.Now().Add(min(roundPacing*time.Since(began), maxRoundPause))
			if err = w.actOnAll(ctx, began); err == nil {
				err = w.sleep(ctx, earliest)
			}
		}
		if ctx.Err() != nil {
			return Waited{}, w.report(ctx, err)
		}
		if err != nil {
			return Waited{}, err
		}
	}
}

// A waiter is the state of one Wait.
type waiter struct {
	Argo
	req     WaitRequest
	targets map[kube.Key]Target
	// deadline is zero if there is none. timeout is how far off it was when the wait began.
	deadline time.Time
	timeout  time.Duration
	// signal fires when an object that is followed in one of the views changes.
	signal *kube.Signal
	views  map[kube.Key]*kube.Watch
	// nodes holds every object seen so far, and reached those of the last round, parents first.
	nodes   map[kube.Key]*node
	reached []*node
	// shortfall says how few applications the selector matches, and is empty if there are enough.
	shortfall string
	// unserved caches whyUnserved, clusters the clusters' Secrets, and rights the user's. All are by namespace.
	unserved map[string]string
	clusters map[string][]*kube.Object
	rights   map[string]kube.Rights
}

// assessAll updates the verdicts of the targets and their descendants. An object
// that is reached twice counts once, with the goal of its shortest path.
func (w *waiter) assessAll(ctx context.Context) error {
	roots, err := w.roots(ctx)
	if err != nil {
		return err
	}
	var reached []*node
	err = graph.Reach(roots, func(key, parentKey kube.Key) ([]kube.Key, error) {
		n, parent := w.nodes[key], w.nodes[parentKey]
		if n == nil || n.parent != parent {
			target := w.targets[key]
			target.Key = key
			if n = (&node{target: target, parent: parent}); target.memory != nil {
				n.memory = *target.memory
			}
			w.nodes[key] = n
		}
		reached = append(reached, n)
		return w.visit(ctx, n)
	})
	if err != nil {
		return err
	}
	w.reached = reached
	for _, n := range reached {
		n.announce(w.Progress)
	}
	return nil
}

// roots returns the targets, followed by the applications that the selector matches now.
func (w *waiter) roots(ctx context.Context) ([]kube.Key, error) {
	var keys []kube.Key
	for _, target := range w.req.Targets {
		keys = append(keys, target.Key)
	}
	if w.req.Selector == nil {
		return keys, nil
	}
	view, err := w.view(ctx, kube.Application.Key(w.req.Namespace, ""))
	if err != nil {
		return nil, err
	}
	for _, obj := range view.List() {
		if obj.GetDeletionTimestamp() == nil && w.req.Selector.Matches(labels.Set(obj.GetLabels())) {
			keys = append(keys, kube.Application.KeyOf(obj))
		}
	}
	w.shortfall = ""
	if found := len(keys) - len(w.req.Targets); found < w.req.MinCount {
		w.shortfall = fmt.Sprintf("the selector %q matches %s in namespace %s; waiting for at least %d",
			w.req.Selector, text.Count(found, "application"), w.req.Namespace, w.req.MinCount)
	}
	return keys, nil
}

// view returns the shared watch that holds key, and follows key in it: all of
// its objects, if key has no name.
func (w *waiter) view(ctx context.Context, key kube.Key) (*kube.Watch, error) {
	scope := key.Kind.Key(key.Namespace, "")
	view := w.views[scope]
	if view == nil {
		var err error
		if view, err = w.Client.Follow(ctx, key); err != nil {
			return nil, err
		}
		w.views[scope] = view
	}
	view.Notify(w.signal, key.Name)
	if fatal, err := view.Failure(); fatal {
		return nil, err
	}
	return view, view.Include(ctx, key.Name)
}

func (w *waiter) count(state readiness.State) (count int) {
	for _, n := range w.reached {
		if n.verdict.State == state {
			count++
		}
	}
	return count
}

func (w *waiter) result() (result Waited) {
	byCaveat := map[string][]*node{}
	for _, n := range w.reached {
		result.Objects = append(result.Objects, n.object)
		if caveat := n.verdict.Caveat; caveat != "" {
			byCaveat[caveat] = append(byCaveat[caveat], n)
		}
	}
	for _, caveat := range slices.Sorted(maps.Keys(byCaveat)) {
		var names []string
		for _, n := range byCaveat[caveat] {
			names = append(names, n.target.Key.String())
		}
		if len(names) == 1 {
			caveat = byCaveat[caveat][0].app.OwnCaveat(caveat)
		}
		result.Notes = append(result.Notes, text.List(names, 10)+": ready, but "+caveat)
	}
	return result
}

// sleep returns when an object has changed or a node is due, but not before earliest.
func (w *waiter) sleep(ctx context.Context, earliest time.Time) error {
	var next time.Time
	for _, n := range w.reached {
		if due := n.due(); !due.IsZero() && (next.IsZero() || due.Before(next)) {
			next = due
		}
	}
	if err := kube.Sleep(ctx, time.Until(earliest)); err != nil {
		return err
	}
	return w.signal.Wait(ctx, next)
}
