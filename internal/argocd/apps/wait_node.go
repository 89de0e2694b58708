package apps

import (
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// A node is one object in a wait.
type node struct {
	target Target
	// parent deploys or generates it, and is nil for a target.
	parent *node

	// object is the version that was last assessed, and app or set is that version decoded.
	object *kube.Object
	app    *readiness.App
	set    *readiness.Set

	// These are set when the object is first seen.
	uid    types.UID
	goal   readiness.Goal
	ignore []fieldpath.Path

	verdict readiness.Verdict
	memory  readiness.Memory
	// next replaces memory when the verdict's action has been carried out. It is nil in between, since a wait may have thousands of nodes.
	next *readiness.Memory
	// acted says that the action has been tried.
	acted bool
	// refused says that the action was a refresh, which the user may not ask for.
	refused bool
	// reassess forces another assessment although the object has not changed.
	reassess bool

	// unansweredSince is when the verdicts began to await the controller, or zero. lastAnswer is the verdict before that.
	unansweredSince time.Time
	lastAnswer      readiness.Verdict
	// controllerChecked says that the wait has looked for a reason why no controller answers.
	controllerChecked bool

	// children are those of an application to follow. inThisCluster caches where each is, if the destination does not tell.
	children      []kube.Key
	inThisCluster map[kube.Key]bool
	// generated is set while a set has made the applications of its spec.
	generated bool
	// windowsUnknown is set if a project or Argo CD's settings could not be read.
	windowsUnknown bool
	// foreign is set if someone else has changed the object since the write that is waited for.
	foreign bool
	// announced is the last message that was reported as progress.
	announced string
}

// decide records the outcome of an assessment.
func (n *node) decide(verdict readiness.Verdict, next readiness.Memory) {
	n.verdict, n.next = verdict, &next
}

// advance makes the last assessment's memory count.
func (n *node) advance() { n.memory, n.next = *n.next, nil }

func (n *node) fail(cause, advice string, settings ...readiness.Setting) {
	n.verdict, n.children = readiness.Verdict{State: readiness.Failed, Cause: cause, Advice: readiness.Advise(advice, settings...)}, nil
}

// due returns when the node must be assessed again even if its object does not change, or zero.
func (n *node) due() time.Time {
	switch {
	case n.reassess:
		return time.Now()
	case n.verdict.AwaitsController && !n.controllerChecked && !n.unansweredSince.IsZero():
		return n.unansweredSince.Add(checkControllerAfter)
	}
	return n.verdict.Recheck
}

// announce reports the verdict as progress, if it has changed. The wait for a refresh is news only at the start.
func (n *node) announce(report kube.Progress) {
	message := n.verdict.Cause
	switch {
	case n.verdict.State == readiness.Ready:
		message = "ready"
	case n.verdict.AwaitsController && n.announced != "":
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

// markAbsent gives the verdict for an object that does not exist. Only one that others manage may still appear.
func (n *node) markAbsent() {
	switch {
	case n.target.Managed && n.uid == "":
		n.fail("it does not exist", "Run again to create it.")
	case n.target.Managed:
		n.fail("it was deleted during the wait", "Run again to create it.")
	case n.target.Order != nil:
		n.fail("it was deleted during the wait", "")
	default:
		*n = node{target: n.target, parent: n.parent, announced: n.announced, verdict: readiness.Verdict{Cause: "it does not exist yet"}}
	}
}

// setGoal works out what is asked of a node, when its object is first seen.
func (w *waiter) setGoal(n *node, obj *kube.Object) error {
	n.uid, n.inThisCluster = obj.GetUID(), map[kube.Key]bool{}
	if n.parent != nil {
		n.goal = n.parent.goal.ForChild(n.parent.set, obj)
		return nil
	}
	n.goal = readiness.Goal{Revision: w.req.Revision, Deadline: w.deadline, SpecChanged: n.target.specChanged}
	if n.target.Managed {
		settings, err := waitSettingsOf(obj)
		if err != nil {
			return err
		}
		if n.ignore, err = fieldpath.ParseAll(settings.Ignore); err != nil {
			return err
		}
		n.goal.Criteria, n.goal.Sync = settings.Criteria, settings.Sync
		if n.target.Write != "" { // An object that Slipway never wrote has no recorded settings, and is never synced.
			n.goal.SyncID = kube.NewID()
		}
		if settings.Rollback {
			n.goal.Purpose = readiness.Trial
		}
		if n.target.written == nil {
			n.target.written = SpecOf(obj)
		}
	}
	if n.target.Order != nil {
		n.goal.Order, n.goal.SyncID, n.goal.Manual = n.target.Order, kube.NewID(), true
	}
	if n.target.goal != nil {
		n.goal, n.ignore = *n.target.goal, append(n.ignore, undo.AutomatedPath)
		n.goal.Deadline = w.deadline
	}
	if w.req.Criteria != nil {
		n.goal.Criteria = *w.req.Criteria
	}
	return nil
}

// restart begins the wait for an object anew, because whoever manages it has changed it. An order holds
// for the new sources and destination, as when a parent is synced along with its child, but no other change repeats it.
func (n *node) restart(previous, obj *kube.Object) {
	if n.target.Order != nil {
		if obj.GetUID() == n.uid && schema.SameTarget(SpecOf(previous), SpecOf(obj)) {
			return
		}
		n.goal.SyncID = kube.NewID()
	}
	n.uid, n.memory = obj.GetUID(), readiness.Memory{}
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
	for _, path := range schema.Edits(SchemaKind(n.target.Key.Kind), n.target.written, SpecOf(obj), n.ignore) {
		fields = append(fields, "spec."+path.String())
	}
	if len(fields) > 0 {
		return fmt.Sprintf("another writer changed %s during the wait", text.List(fields, 3)), readiness.Advise("If it is meant to, list those fields in {}.", readiness.IgnoreFields)
	}
	return "", readiness.Advice{}
}
