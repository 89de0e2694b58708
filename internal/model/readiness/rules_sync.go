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
	if a.ordered() {
		return a.judgeSyncInTheWay()
	}
	if verdict, final := a.judgeRunningRestoration(); final {
		return verdict
	}
	if verdict, blocked := a.judgeConfirmation(); blocked {
		return verdict
	}
	var verdict Verdict
	if a.op.retrying() {
		verdict = a.failedSync(fmt.Sprintf("its sync failed and is on retry %d", a.op.RetryCount), "Correct the cause, then run again.")
	} else {
		verdict = waiting(a.describeOperation("a sync is running", nil)).withSuspects(a.operationSuspects())
	}
	verdict.State, verdict.InspectWorkloads = Waiting, true
	inherited := !a.once && a.op.attempt() == a.earlierAttempt
	switch {
	case !a.op.retrying():
	case a.mayEndOutdated():
		// Argo CD retries the old source and revision, and syncs the corrected ones only after the last retry.
		return a.endSync(verdict)
	case !a.endedOperation && inherited && a.op.automatic() && a.maySync():
		// The cause may be gone by now, and the next retry minutes away. A new sync finds out at once.
		return verdict.waitAfter(EndOperation)
	case !inherited && !a.syncIsOutdated() && forbiddenByProject(a.op):
		return a.failedSync("its project forbids what it deploys", a.projectAdvice())
	case !inherited && !a.syncIsOutdated() && a.goal.Purpose == Trial && a.op.hookFailed():
		return a.failedSync("its sync failed", "Correct the cause, then run again.")
	}
	if refused, found := a.judgeRefusal(inherited); found {
		return refused
	}
	return a.failIfDegraded(verdict)
}

// mayEndOutdated reports whether the operation is for other sources or revisions, and another would follow it.
func (a *assessment) mayEndOutdated() bool {
	return !a.endedOperation && a.syncIsOutdated() && a.goal.SyncID != "" && (a.Automated() || a.maySync())
}

// failedSync is the verdict on an operation, or an attempt of it, that failed.
func (a *assessment) failedSync(cause, advice string) Verdict {
	suspects := a.operationSuspects()
	verdict := failed(a.describeOperation(cause, suspects), advice).withSuspects(suspects)
	verdict.Applied, verdict.InspectWorkloads = a.op.applied(), true
	return verdict
}

// forbiddenByProject searches the messages, as Argo CD reports this in no other way.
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
	if a.syncLeftToOthers() {
		return a.judgeHealth()
	}
	if verdict, refused := a.refuseToWipe(); refused {
		return verdict
	}
	if a.ordered() {
		return a.startSync()
	}
	if verdict, final := a.judgeRestored(); final {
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
		if verdict.Action != NoAction || len(a.goal.Fields) == 0 || (verdict.CheckWindows && verdict.State == Failed) {
			return verdict
		}
		if a.op.failed() {
			return verdict // A failed sync counts even if the fields match.
		}
		if byFields := a.judgeHealth(); byFields.State == Ready || verdict.State == Waiting {
			return byFields
		}
		return verdict
	}
	if problem, ok := a.Problem("SyncError"); ok {
		return a.confirmError(failed("Argo CD cannot sync it: "+problem, ""), Refresh, 0)
	}
	return a.judgeSynced()
}

// maySync reports whether this wait may still start its one sync.
func (a *assessment) maySync() bool {
	if a.goal.SyncID == "" || a.startedSync {
		return false
	}
	return a.goal.Sync == SyncAlways || (a.goal.Sync != SyncNever && a.Automated())
}

// syncedDuringWait reports whether the current spec was synced since the wait began.
func (a *assessment) syncedDuringWait() bool {
	return a.op.succeeded() && a.op.whole() && a.op.id() != a.earlierOperation && !a.syncIsOutdated()
}

// syncedAsAsked reports whether SyncAlways is satisfied: all resources of the current spec were
// synced, and if the write changed the spec, that was after the write.
func (a *assessment) syncedAsAsked() bool {
	if !a.op.succeeded() || len(a.op.Request.Sync.Resources) > 0 || a.syncIsOutdated() {
		return false
	}
	return a.syncedDuringWait() || (!a.goal.SpecChanged && a.Status.Sync.Status == synced)
}

// refuseToWipe fails an application whose sync would prune everything, unless its policy allows that.
func (a *assessment) refuseToWipe() (Verdict, bool) {
	deployed := a.Deployed()
	if len(deployed) == 0 || a.MayEmpty() || slices.ContainsFunc(deployed, func(r Resource) bool { return !r.RequiresPruning }) {
		return Verdict{}, false
	}
	return failed("its source renders nothing, so a sync would delete all that it has deployed; none was started",
		"Check the source's path and values. To really empty it, set syncPolicy.automated.prune and allowEmpty, and {}.", AllowEmpty).withSuspects(a.unsynced()), true
}

// judgeFailedSync judges a last operation that failed, unless it no longer matters.
func (a *assessment) judgeFailedSync() (Verdict, bool) {
	old := a.op.id() == a.earlierOperation || a.endedOperation
	switch {
	case a.maySync() && (old || a.syncIsOutdated()):
		// Argo CD never repeats a failed attempt, whatever has been mended since,
		// and sees no reason to sync when only a hook was corrected.
		return a.startSync(), true
	case a.syncIsOutdated() && (a.Status.Sync.Status != synced || !a.hasHooks()):
		// Another sync is due, or all that the source has is in place.
		return Verdict{}, false
	}
	cause, advice := "its sync failed", "Correct the cause, then run again: that starts a new sync."
	switch refused := a.op.refusal(); {
	case a.syncIsOutdated():
		cause = "its last sync failed, and its hooks have not run since"
		if !a.startedSync {
			advice = "Run " + a.command("sync") + ": Argo CD does not sync for the sake of hooks alone."
		}
	case refused != nil && refused.curedByDeletion:
		advice = refused.advice
	case forbiddenByProject(a.op):
		advice = a.projectAdvice()
	case !a.startedSync && !a.maySync():
		advice = "Correct the cause, then run " + a.command("sync") + ": Argo CD does not repeat a failed sync by itself."
	}
	return a.failedSync(cause, advice), true
}

// startSync asks for a sync, unless a sync window forbids one.
func (a *assessment) startSync() Verdict {
	if verdict, closed := a.closedWindow(); closed {
		return verdict
	}
	return Verdict{Cause: "starting a sync", Action: StartSync, CheckWindows: true}
}

// closedWindow gives a verdict while a sync window is closed. When it has opened,
// it asks for one refresh, since Argo CD does not notice that by itself.
func (a *assessment) closedWindow() (Verdict, bool) {
	opens, closed := nextOpening(a.goal, a.App, a.now)
	verdict := Verdict{CheckWindows: true, Cause: "it needs a sync, and a sync window of project " + projectsOf(a.goal.Windows, a.App) + " is closed"}
	switch {
	case !closed && a.awaitedWindow:
		a.awaitedWindow = false
		return verdict.waitAfter(Refresh), true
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
