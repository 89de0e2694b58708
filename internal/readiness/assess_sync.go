package readiness

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// stuckGrace is how long OutOfSync may outlast a sync while the controller's
// view of the cluster catches up, which after a restart of the API server is slow.
const stuckGrace = 45 * time.Second

// judgeRunning judges an application whose operation has not finished.
func (a *assessment) judgeRunning() Verdict {
	if !a.op.active() {
		return waiting("a sync is about to start")
	}
	suspects := a.operationSuspects()
	if !a.op.retrying() {
		verdict := waiting(a.describeOperation("a sync is running", nil)).blaming(suspects)
		verdict.Unwell = true
		return a.unlessDegraded(verdict)
	}

	verdict := waiting(a.describeOperation(fmt.Sprintf("its sync failed and is on retry %d", a.op.RetryCount), suspects)).blaming(suspects)
	verdict.Advice, verdict.Unwell = "Correct the cause, then run again.", true
	inherited := !a.glance && a.op.attempt() == a.firstAttempt
	switch {
	case !a.ended && a.outdated() && a.goal.SyncID != "" && (a.Automated() || a.maySync()):
		// Retries are pinned to what failed, and hold up the sync of the correction.
		return verdict.after(EndOperation)
	case !a.ended && inherited && a.op.byMachine() && a.maySync():
		// What it failed on may be gone by now, and its next retry minutes away.
		return verdict.after(EndOperation)
	case !inherited && !a.outdated() && forbiddenByProject(a.op, suspects):
		return failed(a.describeOperation("its project forbids what it deploys", suspects), a.projectAdvice()).blaming(suspects)
	}
	return a.unlessDegraded(verdict)
}

// forbiddenByProject recognises the one sync failure that no retry can cure.
// Argo CD reports it in words alone.
func forbiddenByProject(op *Operation, suspects []Suspect) bool {
	const words = "is not permitted in project"
	return strings.Contains(op.Message, words) || slices.ContainsFunc(suspects, func(s Suspect) bool { return strings.Contains(s.Problem, words) })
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
		if byFields := a.judgeHealth(); byFields.State == Ready || verdict.State == Waiting {
			return byFields
		}
		return verdict
	}
	if problem, ok := a.Problem("SyncError"); ok {
		return a.confirm(failed("Argo CD cannot sync it: "+problem, ""), Refresh, 0)
	}
	return a.judgeHealth()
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
	return a.op.succeeded() && a.op.id() != a.firstOperation && !a.outdated()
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
		"Check the source's path and values. To really empty it, set syncPolicy.automated.prune and allowEmpty, and wait_for.allow_empty.").blaming(a.unsynced()), true
}

// judgeFailedSync judges a last operation that failed, unless it no longer matters.
func (a *assessment) judgeFailedSync() (Verdict, bool) {
	old := a.op.id() == a.firstOperation || a.ended
	switch {
	case a.maySync() && (old || a.outdated()):
		// Argo CD never repeats a failed attempt, whatever has been mended since,
		// and sees no reason to sync when only a hook was corrected.
		return a.startSync(), true
	case a.outdated():
		return Verdict{}, false
	}
	suspects := a.operationSuspects()
	verdict := failed(a.describeOperation("its sync failed", suspects), "Correct the cause, then run again: that starts a new sync.").blaming(suspects)
	verdict.Unwell = true
	switch {
	case forbiddenByProject(a.op, suspects):
		verdict.Advice = a.projectAdvice()
	case !a.synced && !a.maySync():
		verdict.Advice = "Correct the cause, then sync it in Argo CD, which does not repeat a failed sync by itself."
	}
	return verdict, true
}

// judgeOutOfSync judges an application that Argo CD has just declined to sync.
func (a *assessment) judgeOutOfSync() Verdict {
	suspects := a.unsynced()
	onlySurplus := len(suspects) > 0 && !slices.ContainsFunc(a.Deployed(), func(r Resource) bool { return r.Status != synced && !r.RequiresPruning })
	switch {
	case a.goal.RolledOut:
		return waiting("it is OutOfSync until its ApplicationSet's rollout reaches it").blaming(suspects)
	case onlySurplus && !a.Prunes():
		return failed("it is OutOfSync because resources that left its source are still deployed, and pruning is off",
			"Set syncPolicy.automated.prune, or delete them by hand.").blaming(suspects)
	case !a.Automated() && !a.synced && !a.maySync() && !a.syncedDuringWait():
		return failed("it is OutOfSync, and automated sync is off", a.manualAdvice()).blaming(suspects)
	}
	if verdict, closed := a.closedWindow(); closed {
		return verdict
	}
	if a.maySync() && !a.selfHeals() && !a.syncedDuringWait() {
		return a.startSync()
	}

	verdict := failed("it is still OutOfSync after a successful sync",
		"Something changes these resources once they are applied. See `argocd app diff`, and list such fields in ignoreDifferences.")
	if !a.synced && !a.syncedDuringWait() {
		verdict = failed("it is OutOfSync, and Argo CD does not sync the same revision twice", "Sync it in Argo CD, or set syncPolicy.automated.selfHeal.")
		if a.selfHeals() {
			verdict = waiting("it is OutOfSync until self-heal syncs it")
		}
	}
	verdict.Suspects, verdict.SyncDue = suspects, true
	grace := stuckGrace
	if a.selfHeals() {
		grace = max(grace, a.degradedGrace())
	}
	if a.glance || verdict.State == Waiting {
		return verdict
	}
	return verdict.until(since(&a.stuckSince, a.now).Add(grace), a.now)
}

func (a *assessment) manualAdvice() string {
	if a.goal.SyncID == "" {
		return "Sync it in Argo CD, or turn on syncPolicy.automated. If it is a child that need not be waited for, set wait_for.children = false."
	}
	return `Turn on syncPolicy.automated, set sync = "always" to have Slipway sync each change, or set sync = "never" to leave syncing to someone else.`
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
	verdict := Verdict{SyncDue: true, Cause: "it needs a sync, and a sync window of project " + a.Project() + " is closed"}
	switch {
	case !closed && a.awaitedWindow:
		a.awaitedWindow = false
		return verdict.after(Refresh), true
	case !closed:
		return Verdict{}, false
	case opens.IsZero():
		verdict.State, verdict.Advice = Failed, "It stays closed beyond the timeout. Run again when it is open, or change the project's syncWindows."
	default:
		a.awaitedWindow, verdict.Recheck = true, opens
		verdict.Cause += " until " + opens.UTC().Format("15:04 MST")
	}
	return verdict, true
}

// unsynced returns the resources that differ from the source.
func (a *App) unsynced() []Suspect {
	var suspects []Suspect
	for _, r := range a.Deployed() {
		switch {
		case r.RequiresPruning:
			suspects = append(suspects, Suspect{r.ResourceID, "no longer in the source"})
		case r.Status != synced:
			suspects = append(suspects, Suspect{r.ResourceID, cmp.Or(r.Status, outOfSync)})
		}
	}
	return suspects
}
