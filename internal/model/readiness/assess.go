package readiness

import (
	"strings"
	"time"

	"github.com/slipway-cd/slipway/internal/model/schema"
)

const (
	// An error is believed once it has survived errorChecks further
	// comparisons, errorPause apart: a project or a credential that was written
	// a moment ago may not have reached the controller.
	errorChecks = 3
	errorPause  = 1500 * time.Millisecond
	// outageGrace is how long one part of Argo CD may fail to reach another,
	// as happens just after an install or an upgrade.
	outageGrace = 2 * time.Minute
)

// Assess judges an application. The memory it returns replaces the one given,
// but only once the verdict's action, if it has one, has been carried out.
func Assess(app *App, goal Goal, memory Memory, now time.Time) (Verdict, Memory) {
	a := &assessment{App: app, goal: goal, Memory: memory, now: now, op: app.Status.Operation}
	if !a.begun {
		a.begun, a.firstOperation, a.firstAttempt = true, a.op.id(), a.op.attempt()
	}
	verdict := a.judge()
	switch verdict.Action {
	case Refresh, HardRefresh:
		a.refreshes++
		a.refreshedAfter, a.refreshedAt = a.op.finishedID(), now
	case Hydrate:
		a.hydration.requests++
		a.hydration.requestedAt = now
	case StartSync:
		a.synced = true
	case EndOperation:
		a.ended = true
	case NoAction:
	}
	return verdict, a.Memory
}

// Glance describes an application as it stands, for a caller that neither
// writes nor waits. It takes the status at its word and allows no grace.
func Glance(app *App, goal Goal, now time.Time) Verdict {
	goal.SyncID = ""
	a := &assessment{App: app, goal: goal, now: now, op: app.Status.Operation, glance: true}
	return a.judge()
}

// Fresh reports whether the status is known to describe the current spec.
func Fresh(app *App, memory Memory) bool {
	return memory.refreshes > 0 && !app.refreshPending() && app.compared()
}

// compared reports whether the last comparison was of the current sources and destination.
func (a *App) compared() bool { return schema.SameTarget(a.target(), a.Status.Sync.ComparedTo) }

type assessment struct {
	*App
	Memory
	goal   Goal
	op     *Operation
	now    time.Time
	glance bool
}

func (a *assessment) judge() Verdict {
	const comparing = "waiting for Argo CD to compare it"
	switch {
	case a.Metadata.DeletionTimestamp != nil:
		return failed("it is being deleted", "")
	case a.skipped():
		return failed("nothing is reconciling it: it has the annotation "+SkipAnnotation, "Remove that annotation.")
	case a.glance:
	case a.refreshPending():
		return Verdict{Cause: comparing, Unanswered: true}
	case a.refreshes == 0:
		return Verdict{Cause: comparing, Unanswered: true, Action: Refresh}
	}
	// Argo CD leaves comparedTo stale when it refuses the spec, so this comes first.
	if problem, ok := a.condition("InvalidSpecError", "UnknownError"); ok {
		return a.refusal(problem)
	}
	if verdict, final := a.judgeHydration(); final {
		return verdict
	}
	if verdict, final := a.judgeUpload(); final {
		return verdict
	}
	if !a.compared() {
		return Verdict{Cause: comparing, Unanswered: true}
	}
	if problem, ok := a.condition("ComparisonError"); ok {
		return a.comparisonError(problem)
	}
	a.errorSince, a.errorChecks = time.Time{}, 0
	if !a.atRevision() {
		return a.awaitRevision()
	}
	return a.judgeDeployment()
}

func (a *assessment) refusal(problem string) Verdict {
	if strings.Contains(problem, "project default which does not exist") {
		return a.confirm(failed("Argo CD refuses it: "+a.Redact(problem), "Argo CD's server creates that project when it starts. Check that it is running, or create the project."), Refresh, outageGrace)
	}
	if !strings.Contains(problem, "error synchronizing cache state") {
		return a.confirm(failed("Argo CD refuses it: "+a.Redact(problem), "Correct the application's spec, or allow it in project "+a.Project()+"."), Refresh, 0)
	}
	var grace time.Duration
	if strings.Contains(problem, "Client.Timeout") || strings.Contains(problem, "deadline exceeded") {
		grace = outageGrace
	}
	return a.confirm(failed("Argo CD cannot read its destination cluster: "+a.Redact(problem), "Check that cluster's address and credentials, and that it is running."), Refresh, grace)
}

func (a *assessment) comparisonError(problem string) Verdict {
	cause := "Argo CD cannot compare it: " + a.Redact(problem)
	if strings.Contains(problem, "code = Unavailable") || strings.Contains(problem, "code = DeadlineExceeded") {
		return a.confirm(failed(cause, "Check that Argo CD's repo-server is running."), HardRefresh, outageGrace)
	}
	return a.confirm(failed(cause, "Check the source's URL, path or chart, and revision, and the credentials for the repository and the cluster."), HardRefresh, 0)
}

// confirm holds a failure back until it has survived further comparisons, and
// has lasted for at least grace.
func (a *assessment) confirm(verdict Verdict, refresh Action, grace time.Duration) Verdict {
	first := since(&a.errorSince, a.now)
	if a.glance || (a.errorChecks >= errorChecks && a.now.Sub(first) >= grace) {
		return verdict
	}
	if due := a.refreshedAt.Add(errorPause); a.now.Before(due) {
		return verdict.until(due, a.now)
	}
	a.errorChecks++
	return verdict.after(refresh)
}

// judgeDeployment goes on from a clean comparison of the current spec.
func (a *assessment) judgeDeployment() Verdict {
	if a.Status.Health.Status != degraded {
		a.degradedSince = time.Time{}
	}
	if a.Status.Sync.Status == synced {
		a.stuckSince = time.Time{}
	}
	if a.goal.SyncID != "" && (a.Requested.has(a.goal.SyncID) || (a.op != nil && a.op.Request.has(a.goal.SyncID))) {
		a.synced = true
	}
	if a.syncedByHand() && len(a.goal.Fields) == 0 {
		return Verdict{State: Ready}
	}
	if a.Requested != nil || a.op.active() {
		return a.judgeRunning()
	}
	a.invalidSince = time.Time{}

	before := a.Memory
	verdict := a.judgeIdle()
	decisive := verdict.State != Waiting || verdict.Action != NoAction || a.Status.Sync.Status != synced
	if decisive && !a.settled() {
		a.Memory = before
		return waiting("waiting for Argo CD to compare it after the sync").after(Refresh)
	}
	return verdict
}

// syncedByHand reports whether the user has left every sync to someone else.
func (a *assessment) syncedByHand() bool {
	return a.goal.Sync == SyncNever && !a.Automated() && a.goal.Turn == NoRollout
}

// settled reports whether sync and health were worked out after the last
// operation ended. Equal times prove nothing, as they have whole seconds.
func (a *assessment) settled() bool {
	return a.op == nil || a.glance || a.refreshedAfter == a.op.finishedID() ||
		a.Status.ReconciledAt.After(a.op.FinishedAt.Time) || a.Status.Health.LastTransitionTime.After(a.op.FinishedAt.Time)
}
