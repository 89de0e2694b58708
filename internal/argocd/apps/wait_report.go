package apps

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

const (
	// explained is how many problems get their details; the rest get a line.
	explained = 5
	// explainTimeout is the time allowed for looking into causes, on top of the wait's own.
	explainTimeout = 10 * time.Second
	// silentFor is how long a refresh must be unanswered to count as the cause.
	silentFor = 10 * time.Second
)

// Problem is one object that is not ready.
type Problem struct {
	// Path leads from a target to the object.
	Path []kube.Key
	// State is readiness.Failed, or Waiting if it might still have become ready.
	State readiness.State
	Cause string
	// Details name the resources and pods behind the cause, a line each.
	Details []string
	Advice  readiness.Advice

	// foreign says that the object is no longer as it was written.
	foreign bool
	step    readiness.Step
}

func (p Problem) String() string {
	last := len(p.Path) - 1
	var b strings.Builder
	fmt.Fprintf(&b, "%s is not ready: %s.", p.Path[last], strings.TrimRight(p.Cause, ". "))
	if last > 0 {
		steps := make([]string, len(p.Path))
		for i, key := range p.Path {
			steps[i] = key.ID()
		}
		b.WriteString("\n  Path: " + strings.Join(steps, " > "))
	}
	for _, line := range p.Details {
		b.WriteString("\n  " + line)
	}
	return b.String()
}

// NotReadyError ends a wait that did not succeed.
type NotReadyError struct {
	// Problems lists all that are not ready, failures first.
	Problems []Problem
	// Total is the number of applications waited for. Of these, Unready are not ready or deploy one that is not.
	Total, Unready int
	// Notes are causes that belong to no one object.
	Notes []string
	// Ended is the context's error, or nil if a failure ended the wait.
	Ended error

	// trials holds the targets that ask for a rollback.
	trials map[kube.Key]bool
}

func (e *NotReadyError) Unwrap() error { return e.Ended }

// Error leaves out the advice, which only a front end can word. See WithAdvice.
func (e *NotReadyError) Error() string { return e.describe(Problem.String) }

// WithAdvice returns the message of err. If a wait has failed, each problem in it is followed by its advice.
func WithAdvice(err error, spelling readiness.Spelling) string {
	if undone, ok := errors.AsType[*UndoneError](err); ok {
		return strings.Replace(err.Error(), undone.Error(), undone.describe(func(err error) string { return WithAdvice(err, spelling) }), 1)
	}
	notReady, ok := errors.AsType[*NotReadyError](err)
	if !ok {
		return err.Error()
	}
	advised := notReady.describe(func(p Problem) string { return strings.TrimSpace(p.String() + "\n" + p.Advice.In(spelling)) })
	return strings.Replace(err.Error(), notReady.Error(), advised, 1)
}

func (e *NotReadyError) describe(paragraph func(Problem) string) string {
	var head []string
	switch {
	case errors.Is(e.Ended, context.DeadlineExceeded):
		head = append(head, "Timed out.")
	case e.Ended != nil:
		head = append(head, "Interrupted.")
	}
	if e.Unready > 1 {
		head = append(head, fmt.Sprintf("%d of %d applications are not ready.", e.Unready, e.Total))
	}
	paragraphs := []string{strings.Join(append(head, e.Notes...), " ")}
	var rest []string
	for i, problem := range e.Problems {
		switch id := problem.Path[len(problem.Path)-1].ID(); {
		case i < explained:
			paragraphs = append(paragraphs, paragraph(problem))
		case problem.step.Number > 0:
			rest = append(rest, fmt.Sprintf("%s (%s)", id, problem.step))
		default:
			rest = append(rest, id)
		}
	}
	if len(rest) > 0 {
		paragraphs = append(paragraphs, "Also not ready: "+text.List(rest, 50)+".")
	}
	return strings.TrimSpace(strings.Join(paragraphs, "\n\n"))
}

// report describes the last round. cause is the error that cut the wait short, if any.
func (w *waiter) report(ctx context.Context, cause error) error {
	result := &NotReadyError{Ended: ctx.Err(), trials: map[kube.Key]bool{}}
	for _, n := range w.reached {
		result.trials[n.target.Key] = n.parent == nil && n.goal.Purpose == readiness.Trial
	}
	if result.Ended != nil {
		ctx = context.WithoutCancel(ctx)
	}
	ctx, cancel := context.WithTimeout(ctx, explainTimeout)
	defer cancel()
	interrupted, timedOut := errors.Is(result.Ended, context.Canceled), errors.Is(result.Ended, context.DeadlineExceeded)
	var outage error
	if timedOut {
		outage = w.outage(ctx, cause)
	}
	if outage != nil {
		result.Notes = append(result.Notes, "The cluster could not be read in the end: "+strings.TrimRight(outage.Error(), ".")+".")
	} else if w.shortfall != "" {
		result.Notes = append(result.Notes, "Too few: "+w.shortfall+".")
	}

	unready := slices.DeleteFunc(slices.Clone(w.reached), func(n *node) bool { return n.verdict.State == readiness.Ready })
	// Failures first, and last what only has to stay ready. Among equals the deepest, since a parent
	// often just mirrors its child, and then the earliest step of a rollout, which holds up the others.
	urgency := func(n *node) int {
		if n.verdict.Settling && !n.memory.Relapsed() {
			return -1
		}
		return int(n.verdict.State)
	}
	slices.SortStableFunc(unready, func(a, b *node) int {
		return cmp.Or(cmp.Compare(urgency(b), urgency(a)), cmp.Compare(len(b.path()), len(a.path())), cmp.Compare(a.goal.Step.Number, b.goal.Step.Number))
	})
	result.Total, result.Unready = w.countAffected(unready)
	for i, n := range unready {
		verdict := n.reportedVerdict(timedOut)
		if outage != nil {
			// What it was doing when last seen says nothing about now.
			verdict = readiness.Verdict{Cause: "its state is unknown", Advice: readiness.Advise("Run again once the cluster answers.")}
		}
		problem := Problem{Path: n.path(), State: verdict.State, Cause: verdict.Cause, Advice: verdict.Advice, foreign: n.foreign, step: n.goal.Step}
		if n.app != nil && i < explained {
			verdict.InspectWorkloads = verdict.InspectWorkloads && !interrupted
			problem.Details = w.Explain(ctx, n.app, verdict)
		}
		result.Problems = append(result.Problems, problem)
	}
	return result
}

// countAffected returns the number of applications, and how many of them are unready or have an unready descendant.
func (w *waiter) countAffected(unready []*node) (total, affected int) {
	held := map[*node]bool{}
	for _, n := range unready {
		for ; n != nil; n = n.parent {
			held[n] = true
		}
	}
	for _, n := range w.reached {
		if n.target.Key.Kind == kube.Application {
			if total++; held[n] {
				affected++
			}
		}
	}
	return total, affected
}

// outage returns why a wait that timed out cannot see the cluster, or nil. cause is the error, if any, that it was ended by.
func (w *waiter) outage(ctx context.Context, cause error) error {
	if request, ok := errors.AsType[*kube.RequestError](cause); ok && !errors.Is(request.Err, context.DeadlineExceeded) {
		return request
	}
	for _, view := range w.views {
		if _, err := view.Failure(); err != nil {
			return err
		}
	}
	if len(w.reached) == 0 {
		return nil
	}
	// A watch does not notice that its packets are being dropped, so one request tests the connection.
	ctx, cancel := context.WithTimeout(ctx, explainTimeout/2)
	defer cancel()
	if _, err := w.Client.Get(ctx, w.reached[0].target.Key); kube.HasFault(err, kube.Unreachable) || kube.HasFault(err, kube.Busy) {
		return err
	}
	return nil
}

func (n *node) path() []kube.Key {
	if n.parent == nil {
		return []kube.Key{n.target.Key}
	}
	return append(n.parent.path(), n.target.Key)
}

// reportedVerdict is the verdict to show in the end. A refresh that was asked for a moment ago explains
// nothing, so the verdict before it is shown. One that has long been unanswered is the cause itself.
func (n *node) reportedVerdict(timedOut bool) readiness.Verdict {
	verdict, silence := n.verdict, time.Since(n.unansweredSince)
	switch {
	case !verdict.AwaitsController:
	case n.lastAnswer.Cause != "" && silence < silentFor:
		return n.lastAnswer
	case timedOut:
		controller := "application controller"
		if n.set != nil {
			controller = "ApplicationSet controller"
		}
		verdict.Cause = fmt.Sprintf("nothing is reconciling it: Argo CD has not looked at it for %s, so its status is not to be trusted", silence.Round(time.Second))
		verdict.Advice = readiness.Advise(fmt.Sprintf("Check that Argo CD's %s is running, is not overloaded, and watches namespace %s.", controller, n.target.Key.Namespace))
	}
	return verdict
}
