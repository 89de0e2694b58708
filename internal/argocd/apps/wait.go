package apps

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

const (
	// parallelWrites bounds the requests that one wait or teardown has in flight.
	parallelWrites = 16
	// A survey looks at every object, so one for each change of a large fleet
	// would be quadratic. The next is put off by a multiple of what the last took.
	surveyPacing   = 8
	maxSurveyPause = 150 * time.Millisecond
)

// Target is an Application or ApplicationSet to wait for.
type Target struct {
	Ref
	// Managed says that the caller wrote it. It must then exist and still be at
	// Ref, it is judged by the settings recorded on it, and it may be synced.
	// Otherwise it may appear later, and is only ever refreshed.
	Managed bool

	// What Put knows of the write, if that was in this process.
	written     map[string]any
	memory      readiness.Memory
	specChanged bool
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
	// GeneratedOnly is content once the sets have generated their applications, if any.
	GeneratedOnly bool
}

// Waited is the result of a wait that succeeded.
type Waited struct {
	// Objects are the targets, in their order, and then their descendants.
	Objects []*kube.Object
	// Notes say what is ready, but not quite as a user may think.
	Notes []string
}

// Wait returns once all targets, and all that they deploy or generate, are ready at
// the same moment. It ends with a *NotReadyError as soon as one has certainly failed, or when ctx does.
func (a Argo) Wait(ctx context.Context, req WaitRequest) (Waited, error) {
	w := &waiter{Argo: a, req: req, nodes: map[kube.Key]*node{}, views: map[kube.Key]*kube.Watch{}, unserved: map[string]string{}, clusters: map[string][]*kube.Object{}}
	w.req.Targets = slices.Clone(req.Targets)
	for i, target := range req.Targets {
		w.req.Targets[i] = a.Session.recall(target)
	}
	w.signal = kube.NewSignal()
	defer w.signal.Close()
	w.deadline, _ = ctx.Deadline()
	for {
		began := time.Now()
		err := w.survey(ctx)
		if err == nil {
			if ready, failed := w.outcome(); ready {
				return w.result(), nil
			} else if failed {
				return Waited{}, w.report(ctx, nil)
			}
			err = w.advance(ctx, min(surveyPacing*time.Since(began), maxSurveyPause))
		}
		if ctx.Err() != nil {
			return Waited{}, w.report(ctx, err)
		}
		if err != nil {
			return Waited{}, err
		}
	}
}

type waiter struct {
	Argo
	req      WaitRequest
	deadline time.Time
	signal   *kube.Signal
	views    map[kube.Key]*kube.Watch
	// nodes holds everything ever seen; order, what the last survey reached.
	nodes map[kube.Key]*node
	order []*node
	// shortfall is set while the selector matches too few.
	shortfall string
	// unserved remembers whyUnserved by namespace.
	unserved map[string]string
	// clusters remembers the clusters' Secrets by namespace.
	clusters map[string][]*kube.Object
}

// survey assesses the targets and, breadth first, their descendants. An object
// that is reached twice counts once, with the goal of its shortest path.
func (w *waiter) survey(ctx context.Context) error {
	targets, err := w.targets(ctx)
	if err != nil {
		return err
	}
	var order []*node
	reached := map[kube.Key]bool{}
	reach := func(target Target, parent *node) {
		if reached[target.Key] {
			return
		}
		reached[target.Key] = true
		if n := w.nodes[target.Key]; n == nil || n.parent != parent {
			w.nodes[target.Key] = &node{target: target, parent: parent, memory: target.memory}
		}
		order = append(order, w.nodes[target.Key])
	}
	for _, target := range targets {
		reach(target, nil)
	}
	for i := 0; i < len(order); i++ { //nolint:intrange // The loop appends to order.
		n := order[i]
		children, err := w.visit(ctx, n)
		if err != nil {
			return err
		}
		for _, child := range children {
			reach(Target{Ref: Ref{Key: child}}, n)
		}
	}
	w.order = order
	for _, n := range order {
		n.announce(w.Progress)
	}
	return nil
}

func (w *waiter) targets(ctx context.Context) ([]Target, error) {
	targets := w.req.Targets[:len(w.req.Targets):len(w.req.Targets)]
	if w.req.Selector == nil {
		return targets, nil
	}
	view, err := w.view(ctx, kube.Application.Key(w.req.Namespace, ""))
	if err != nil {
		return nil, err
	}
	for _, obj := range view.List() {
		if obj.GetDeletionTimestamp() == nil && w.req.Selector.Matches(labels.Set(obj.GetLabels())) {
			targets = append(targets, Target{Ref: Ref{Key: kube.Application.KeyOf(obj)}})
		}
	}
	shortfall := ""
	if found := len(targets) - len(w.req.Targets); found < w.req.MinCount {
		shortfall = fmt.Sprintf("the selector %q matches %s in namespace %s; waiting for at least %d",
			w.req.Selector, text.Count(found, "application"), w.req.Namespace, w.req.MinCount)
	}
	w.shortfall = shortfall
	return targets, nil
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

func (w *waiter) outcome() (ready, failed bool) {
	ready = w.shortfall == ""
	for _, n := range w.order {
		ready = ready && n.verdict.State == readiness.Ready
		failed = failed || n.verdict.State == readiness.Failed
	}
	return ready, failed
}

func (w *waiter) result() (result Waited) {
	concerned := map[string][]string{}
	for _, n := range w.order {
		if result.Objects = append(result.Objects, n.object); n.verdict.Caveat != "" {
			concerned[n.verdict.Caveat] = append(concerned[n.verdict.Caveat], n.target.Key.String())
		}
	}
	for _, caveat := range slices.Sorted(maps.Keys(concerned)) {
		result.Notes = append(result.Notes, text.List(concerned[caveat], 10)+": ready, but "+caveat)
	}
	return result
}

// advance carries out the verdicts' actions, then sleeps until there is news, and for at least pause.
func (w *waiter) advance(ctx context.Context, pause time.Duration) error {
	rested := time.Now().Add(pause)
	var (
		group errgroup.Group
		wake  time.Time
	)
	group.SetLimit(parallelWrites)
	for _, n := range w.order {
		if n.verdict.Action != readiness.NoAction && !n.acted {
			group.Go(func() error { return w.act(ctx, n) })
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, n := range w.order {
		if at := n.due(); !at.IsZero() && (wake.IsZero() || at.Before(wake)) {
			wake = at
		}
	}
	if err := kube.Sleep(ctx, time.Until(rested)); err != nil {
		return err
	}
	return w.signal.Wait(ctx, wake)
}
