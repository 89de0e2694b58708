package readiness

import (
	"strings"
	"time"

	"github.com/slipway-cd/slipway/internal/model/schema"
)

// The rules in this file establish that the status comes from a new and clean comparison of the current spec.

const (
	// An error is believed once it has survived errorChecks further
	// comparisons, errorPause apart: a project or a credential that was written
	// a moment ago may not have reached the controller.
	errorChecks = 3
	errorPause  = 1500 * time.Millisecond
	// outageGrace is how long one part of Argo CD may fail to reach another,
	// as happens just after an install or an upgrade.
	outageGrace = 2 * time.Minute
	// handoverGrace is how long the controller from before an upgrade may go on answering.
	handoverGrace = 30 * time.Second
)

const awaitingComparison = "waiting for Argo CD to compare it"

// judgeReconciled fails an application that the controller will not work on.
func (a *assessment) judgeReconciled() (Verdict, bool) {
	switch {
	case a.Metadata.DeletionTimestamp != nil:
		return failed(beingDeleted, ""), true
	case a.skipped():
		return failed("nothing is reconciling it: it has the annotation "+SkipAnnotation, "Remove that annotation."), true
	}
	return Verdict{}, false
}

// judgeRefresh holds a wait back until Argo CD has answered a refresh that the wait asked for.
func (a *assessment) judgeRefresh() (Verdict, bool) {
	switch {
	case a.once:
	case a.refreshPending():
		return Verdict{Cause: awaitingComparison, AwaitsController: true}, true
	case a.refreshes == 0:
		return Verdict{Cause: awaitingComparison, AwaitsController: true, Action: Refresh}, true
	}
	return Verdict{}, false
}

// judgeSpecError fails an application whose spec, project or destination Argo CD refuses.
func (a *assessment) judgeSpecError() (Verdict, bool) {
	problem, found := a.condition("InvalidSpecError", "UnknownError")
	if !found {
		return Verdict{}, false
	}
	verdict := failed("Argo CD refuses it: "+a.Redact(problem), "Correct the application's spec, or allow it in project "+a.Project()+".")
	var grace time.Duration
	switch {
	case strings.Contains(problem, "project default which does not exist"):
		verdict.Advice, grace = Advise("Argo CD's server creates that project when it starts. Check that it is running, or create the project."), outageGrace
	case strings.Contains(problem, "error synchronizing cache state"):
		verdict = failed("Argo CD cannot read its destination cluster: "+a.Redact(problem), "Check that cluster's address and credentials, and that it is running.")
		if strings.Contains(problem, "Client.Timeout") || strings.Contains(problem, "deadline exceeded") {
			grace = outageGrace
		}
	}
	return a.confirmError(verdict, Refresh, grace), true
}

// judgeComparison waits for a comparison of the current spec, and fails if Argo CD cannot make one.
func (a *assessment) judgeComparison() (Verdict, bool) {
	if !a.compared() {
		if left := schema.LeftOut(a.target(), a.Status.Sync.ComparedTo); left != nil && !a.once && !a.goal.ReadOnly {
			return a.confirmError(failed("Argo CD's controller ignores spec."+left[0].String()+", so it must be older than its CRDs",
				"Upgrade Argo CD, or leave that field out."), Refresh, handoverGrace), true
		}
		return Verdict{Cause: awaitingComparison, AwaitsController: true}, true
	}
	problem, found := a.condition("ComparisonError")
	if !found {
		a.errorSince, a.errorChecks = time.Time{}, 0
		return Verdict{}, false
	}
	cause := "Argo CD cannot compare it: " + a.Redact(problem)
	if strings.Contains(problem, "code = Unavailable") || strings.Contains(problem, "code = DeadlineExceeded") {
		return a.confirmError(failed(cause, "Check that Argo CD's repo-server is running."), HardRefresh, outageGrace), true
	}
	return a.confirmError(failed(cause, "Check the source's URL, path or chart, and revision, and the credentials for the repository and the cluster."), HardRefresh, 0), true
}

// confirmError holds a failure back until it has survived further comparisons, and
// has lasted for at least grace.
func (a *assessment) confirmError(verdict Verdict, refresh Action, grace time.Duration) Verdict {
	first := since(&a.errorSince, a.now)
	if a.once || (a.errorChecks >= errorChecks && a.now.Sub(first) >= grace) {
		return verdict
	}
	if due := a.refreshedAt.Add(errorPause); a.now.Before(due) {
		return verdict.waitUntil(due, a.now)
	}
	a.errorChecks++
	return verdict.waitAfter(refresh)
}
