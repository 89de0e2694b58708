package apps

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// node is one object in a wait.
type node struct {
	target Target
	parent *node

	// object is the version that was last assessed; app or set is its reading.
	object *kube.Object
	app    *readiness.App
	set    *readiness.Set

	uid    types.UID
	goal   readiness.Goal
	ignore []fieldpath.Path

	verdict readiness.Verdict
	// next replaces memory when the verdict's action has been carried out.
	memory, next readiness.Memory
	acted        bool
	// stale forces another assessment although the object has not changed.
	stale bool

	// telling is the last verdict that said more than that a comparison is awaited.
	telling    readiness.Verdict
	unanswered time.Time
	probed     bool

	// children are those to follow. elsewhere remembers which are in another cluster.
	children  []kube.Key
	elsewhere map[kube.Key]bool
	// generated is set while a set has made the applications of its spec.
	generated bool
	// windowsUnknown is set if a project or Argo CD's settings could not be read.
	windowsUnknown bool
	announced      string
}

func (n *node) fail(cause, advice string, settings ...readiness.Setting) {
	n.verdict, n.children = readiness.Verdict{State: readiness.Failed, Cause: cause, Advice: readiness.Advise(advice, settings...)}, nil
}

// due returns when the node wants another look, or zero if only on a change.
func (n *node) due() time.Time {
	switch {
	case n.stale:
		return time.Now()
	case n.verdict.Unanswered && !n.probed && !n.unanswered.IsZero():
		return n.unanswered.Add(probeAfter)
	}
	return n.verdict.Recheck
}

func (n *node) announce(report kube.Progress) {
	message := n.verdict.Cause
	switch {
	case n.verdict.State == readiness.Ready:
		message = "ready"
	case n.verdict.Unanswered && n.announced != "":
		return
	}
	if message == n.announced {
		return
	}
	if n.announced = message; n.verdict.State == readiness.Ready {
		report.Done(n.target.Key.String(), message)
	} else {
		report.Report(n.target.Key.String(), message)
	}
}

// visit brings a node's verdict up to date, and returns what it deploys or generates.
func (w *waiter) visit(ctx context.Context, n *node) ([]kube.Key, error) {
	view, err := w.view(ctx, n.target.Key)
	if kube.HasFault(err, kube.Forbidden) && n.parent != nil {
		n.fail("it cannot be read: "+err.Error(), "Grant that right, or set {}.", readiness.SkipChildren)
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	obj, now := view.Get(n.target.Key), time.Now()
	due := n.due()
	if obj == nil {
		n.missing()
		return nil, nil
	}
	if n.parent != nil && n.parent.set != nil {
		if turn := n.parent.set.TurnOf(obj); turn != n.goal.Turn {
			n.goal.Turn, n.stale = turn, true
		}
	}
	if obj != n.object || (!due.IsZero() && !now.Before(due)) || n.stale {
		if err := w.assess(ctx, n, obj, now); err != nil {
			return nil, err
		}
	}
	if n.set != nil {
		return w.generatedBy(ctx, n)
	}
	return n.children, nil
}

func (n *node) missing() {
	switch {
	case n.target.Managed && n.uid == "":
		n.fail("it does not exist", "Run again to create it.")
	case n.target.Managed:
		n.fail("it was deleted during the wait", "Run again to create it.")
	default:
		*n = node{target: n.target, parent: n.parent, announced: n.announced, verdict: readiness.Verdict{Cause: "it does not exist yet"}}
	}
}

func (w *waiter) assess(ctx context.Context, n *node, obj *kube.Object, now time.Time) error {
	previous := n.object
	n.object, n.acted, n.stale = obj, false, false
	if n.uid == "" {
		if err := w.begin(n, obj); err != nil {
			n.fail(err.Error(), "")
			return nil
		}
	}
	if n.target.Managed {
		if cause, advice := n.superseded(obj); cause != "" {
			n.fail(cause, advice.Text, advice.Settings...)
			return nil
		}
	} else if previous != nil && (obj.GetUID() != n.uid || len(schema.Diff(SchemaKind(n.target.Key.Kind), SpecOf(previous), SpecOf(obj))) > 0) {
		// Its own writer has moved on, so whatever was established is void.
		n.uid, n.memory = obj.GetUID(), readiness.Memory{}
	}

	assess := w.assessApp
	if n.target.Key.Kind == kube.ApplicationSet {
		assess = w.assessSet
	}
	if err := assess(ctx, n, now); err != nil {
		return err
	}
	if n.verdict.Action == readiness.NoAction {
		n.memory = n.next
	}
	w.watchForSilence(ctx, n, now)
	return nil
}

// begin settles a node's goal when its object is first seen.
func (w *waiter) begin(n *node, obj *kube.Object) error {
	n.uid = obj.GetUID()
	switch {
	case n.parent == nil:
		n.goal = readiness.Goal{Revision: w.req.Revision, Deadline: w.deadline, SpecChanged: n.target.specChanged}
	case n.parent.set != nil:
		n.goal = n.parent.goal.ForGenerated(n.parent.set.TurnOf(obj))
	default:
		n.goal = n.parent.goal.ForChildren()
	}
	if n.target.Managed {
		settings, err := waitSettingsOf(obj)
		if err != nil {
			return err
		}
		if n.ignore, err = fieldpath.ParseAll(settings.Ignore); err != nil {
			return err
		}
		n.goal.Criteria, n.goal.Sync = settings.Criteria, settings.Sync
		if n.target.Write != "" { // Without a write, its settings are not known.
			n.goal.SyncID = kube.NewID()
		}
		if n.target.written == nil {
			n.target.written = SpecOf(obj)
		}
	}
	if n.parent == nil && w.req.Criteria != nil {
		n.goal.Criteria = *w.req.Criteria
	}
	return nil
}

// superseded says how the object is no longer what the caller wrote.
func (n *node) superseded(obj *kube.Object) (cause string, advice readiness.Advice) {
	if obj.GetUID() != n.uid {
		return "it was deleted and made again by someone else during the wait", readiness.Advise("Run again.")
	}
	if RefOf(n.target.Key.Kind, obj) != n.target.Ref {
		return "another run has written it since", readiness.Advise("Let that run finish, then run again.")
	}
	var fields []string
	for _, path := range schema.Drift(SchemaKind(n.target.Key.Kind), n.target.written, SpecOf(obj), n.ignore) {
		fields = append(fields, "spec."+path.String())
	}
	if len(fields) > 0 {
		return fmt.Sprintf("another writer changed %s during the wait", text.List(fields, 3)), readiness.Advise("If it is meant to, list those fields in {}.", readiness.IgnoreFields)
	}
	return "", readiness.Advice{}
}
