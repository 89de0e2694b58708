package readiness

import (
	"fmt"
	"slices"
	"strings"
)

// judgeRunning judges an application whose operation has not finished.
func (a *assessment) judgeRunning() Verdict {
	if !a.op.active() {
		return waiting("a sync is about to start")
	}
	if verdict, blocked := a.judgeConfirmation(); blocked {
		return verdict
	}
	var verdict Verdict
	if a.op.retrying() {
		verdict = a.failedSync(fmt.Sprintf("its sync failed and is on retry %d", a.op.RetryCount), "Correct the cause, then run again.")
	} else {
		verdict = waiting(a.describeOperation("a sync is running", nil)).blaming(a.operationSuspects())
	}
	verdict.State, verdict.Unwell = Waiting, true
	inherited := !a.glance && a.op.attempt() == a.firstAttempt
	switch {
	case !a.op.retrying():
	case a.mayEndOutdated():
		// Retries are pinned to what failed, and hold up the sync of the correction.
		return verdict.after(EndOperation)
	case !a.ended && inherited && a.op.byMachine() && a.maySync():
		// What it failed on may be gone by now, and its next retry minutes away.
		return verdict.after(EndOperation)
	case !inherited && !a.outdated() && forbiddenByProject(a.op):
		return a.failedSync("its project forbids what it deploys", a.projectAdvice())
	}
	if refused, found := a.judgeRefusal(inherited); found {
		return refused
	}
	return a.unlessDegraded(verdict)
}

// mayEndOutdated reports whether the operation is for other sources or revisions, and another would follow it.
func (a *assessment) mayEndOutdated() bool {
	return !a.ended && a.outdated() && a.goal.SyncID != "" && (a.Automated() || a.maySync())
}

// failedSync is the verdict on an operation, or an attempt of it, that failed.
func (a *assessment) failedSync(cause, advice string) Verdict {
	suspects := a.operationSuspects()
	verdict := failed(a.describeOperation(cause, suspects), advice).blaming(suspects)
	verdict.Applied, verdict.Unwell = a.op.applied(), true
	return verdict
}

// forbiddenByProject goes by words, as Argo CD reports it in no other way.
func forbiddenByProject(op *Operation) bool {
	const words = "is not permitted in project"
	return strings.Contains(op.Message, words) || slices.ContainsFunc(op.results(), func(r ResourceResult) bool { return strings.Contains(r.Message, words) })
}

func (a *assessment) projectAdvice() string {
	return "Allow it in project " + a.Project() + ": a kind in clusterResourceWhitelist or namespaceResourceWhitelist (and not in a blacklist), a namespace in destinations."
}

// describeOperation adds Argo CD's message to a cause, unless suspects repeat it.
func (a *assessment) describeOperation(cause string, suspects []Suspect) string {
	if len(suspects) > 0 || a.op.Message == "" {
		return cause
	}
	return cause + ": " + a.Redact(a.op.Message)
}

// judgeIdle judges an application with no operation under way.
func (a *assessment) judgeIdle() Verdict {
	if a.syncedByHand() {
		return a.judgeHealth()
	}
	if verdict, refused := a.refuseToWipe(); refused {
		return verdict
	}
	if a.op.failed() {
		if verdict, final := a.judgeFailedSync(); final {
			return verdict
		}
	}
	if a.goal.Sync == SyncAlways && a.maySync() && !a.syncedAsAsked() {
		return a.startSync()
	}
	if a.Status.Sync.Status != synced {
		verdict := a.judgeOutOfSync()
		if verdict.Action != NoAction || len(a.goal.Fields) == 0 || (verdict.SyncDue && verdict.State == Failed) {
			return verdict
		}
		if a.op.failed() {
			return verdict // Fields do not excuse it, and the next sync has not begun.
		}
		if byFields := a.judgeHealth(); byFields.State == Ready || verdict.State == Waiting {
			return byFields
		}
		return verdict
	}
	if problem, ok := a.Problem("SyncError"); ok {
		return a.confirm(failed("Argo CD cannot sync it: "+problem, ""), Refresh, 0)
	}
	return a.judgeSynced()
}

// maySync reports whether this wait may still start its one sync.
func (a *assessment) maySync() bool {
	if a.goal.SyncID == "" || a.synced {
		return false
	}
	return a.goal.Sync == SyncAlways || (a.goal.Sync != SyncNever && a.Automated())
}

// syncedDuringWait reports whether the current spec was synced since the wait began.
func (a *assessment) syncedDuringWait() bool {
	return a.op.succeeded() && a.op.whole() && a.op.id() != a.firstOperation && !a.outdated()
}

// syncedAsAsked reports whether SyncAlways has had its sync: a whole one, of
// this spec, and since the change if there was one.
func (a *assessment) syncedAsAsked() bool {
	if !a.op.succeeded() || len(a.op.Request.Sync.Resources) > 0 || a.outdated() {
		return false
	}
	return a.syncedDuringWait() || (!a.goal.SpecChanged && a.Status.Sync.Status == synced)
}

func (a *assessment) refuseToWipe() (Verdict, bool) {
	deployed := a.Deployed()
	if len(deployed) == 0 || a.mayEmpty() || slices.ContainsFunc(deployed, func(r Resource) bool { return !r.RequiresPruning }) {
		return Verdict{}, false
	}
	return failed("its source renders nothing, so a sync would delete all that it has deployed; none was started",
		"Check the source's path and values. To really empty it, set syncPolicy.automated.prune and allowEmpty, and {}.", AllowEmpty).blaming(a.unsynced()), true
}

// judgeFailedSync judges a last operation that failed, unless it no longer matters.
func (a *assessment) judgeFailedSync() (Verdict, bool) {
	old := a.op.id() == a.firstOperation || a.ended
	switch {
	case a.maySync() && (old || a.outdated()):
		// Argo CD never repeats a failed attempt, whatever has been mended since,
		// and sees no reason to sync when only a hook was corrected.
		return a.startSync(), true
	case a.outdated() && (a.Status.Sync.Status != synced || !a.hasHooks()):
		// Another sync is due, or all that the source has is in place.
		return Verdict{}, false
	}
	cause, advice := "its sync failed", "Correct the cause, then run again: that starts a new sync."
	switch refused := a.op.refusal(); {
	case a.outdated():
		cause = "its last sync failed, and its hooks have not run since"
		if !a.synced {
			advice = "Sync it in Argo CD, which does not sync for the sake of hooks alone."
		}
	case refused != nil && refused.mendedByHand:
		advice = refused.advice
	case forbiddenByProject(a.op):
		advice = a.projectAdvice()
	case !a.synced && !a.maySync():
		advice = "Correct the cause, then sync it in Argo CD, which does not repeat a failed sync by itself."
	}
	return a.failedSync(cause, advice), true
}

func (a *assessment) startSync() Verdict {
	if verdict, closed := a.closedWindow(); closed {
		return verdict
	}
	return Verdict{Cause: "starting a sync", Action: StartSync, SyncDue: true}
}

// closedWindow is the verdict while no sync may start, and on the first look
// after that, when Argo CD has to be told to compare again.
func (a *assessment) closedWindow() (Verdict, bool) {
	opens, closed := nextOpening(a.goal.Windows, a.App, a.now, a.goal.Deadline)
	verdict := Verdict{SyncDue: true, Cause: "it needs a sync, and a sync window of project " + projectsOf(a.goal.Windows, a.App) + " is closed"}
	switch {
	case !closed && a.awaitedWindow:
		a.awaitedWindow = false
		return verdict.after(Refresh), true
	case !closed:
		return Verdict{}, false
	case opens.IsZero():
		verdict.State, verdict.Advice = Failed, Advise("It stays closed beyond the timeout. Run again when it is open, or change the project's syncWindows.")
	default:
		a.awaitedWindow, verdict.Recheck = true, opens
		verdict.Cause += " until " + opens.UTC().Format("15:04 MST")
	}
	return verdict, true
}
