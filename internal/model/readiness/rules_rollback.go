package readiness

import (
	"slices"
	"strings"
	"time"

	"github.com/slipway-cd/slipway/internal/data/text"
)

// The rules in this file are for a wait that follows a rollback.

// Purpose says what a wait is part of. The zero value is a release that stays if it fails.
type Purpose int

// The other purposes.
const (
	// Trial is a release that is undone if it fails. A failed hook or a refused manifest then ends the wait without Argo CD's retries.
	Trial Purpose = iota + 1
	// Restoration is the rollback itself.
	Restoration
	// Comparison is a step of that, for which a comparison without errors is enough.
	Comparison
)

// RollbackInitiator is the user name on the syncs of a rollback.
const RollbackInitiator = "slipway-rollback"

// workloadPause spaces the looks at hooks and workloads, whose changes the Application does not show.
const workloadPause = time.Second

// RollbackOperation is SyncOperation for going back. It runs no hook: the old migration would meet the new schema.
func (a *App) RollbackOperation(prune, asAutomated bool) map[string]any {
	operation := a.SyncOperation("rollback", asAutomated)
	operation["initiatedBy"] = map[string]any{"username": RollbackInitiator, "automated": asAutomated}
	sync, _ := operation["sync"].(map[string]any)
	sync["prune"], sync["syncStrategy"] = prune, map[string]any{"apply": map[string]any{}}
	return operation
}

// Busy reports whether a sync has been asked for, and has not ended.
func (a *App) Busy() bool { return a.Requested != nil || a.Status.Operation.active() }

// RunningHooks returns the hooks that the operation is waiting for.
func (a *App) RunningHooks() []ResourceID {
	var hooks []ResourceID
	for _, r := range a.Status.Operation.results() {
		if r.HookType != "" && r.HookPhase == "Running" {
			hooks = append(hooks, r.ResourceID)
		}
	}
	return hooks
}

func (o *Operation) hookFailed() bool {
	return slices.ContainsFunc(o.results(), func(r ResourceResult) bool { return r.HookType != "" && r.HookPhase == "Failed" })
}

// NeedsSync reports whether a sync, which may prune or not, would change something without emptying the application.
func (a *App) NeedsSync(prune bool) bool {
	rendered := slices.ContainsFunc(a.Deployed(), func(r Resource) bool { return !r.RequiresPruning })
	return rendered && a.Status.Sync.Status != synced && (prune || !a.onlySurplus())
}

// onlySurplus reports whether it is OutOfSync for no other reason than resources that have left its source.
func (a *App) onlySurplus() bool {
	return len(a.unsynced()) > 0 && len(a.unsynced(changed, absent, forbidden)) == 0
}

// WindowVerdict says whether the goal's sync windows forbid a sync now. It is Failed if they do so until the deadline.
func WindowVerdict(app *App, goal Goal, now time.Time) (verdict Verdict, closed bool) {
	return (&assessment{App: app, goal: goal, now: now}).closedWindow()
}

// belowTrial reports whether the application is a child, or a set's, in a release that asks for rollbacks. After a kill,
// such an application may still be busy with a failed release that was never undone, and nothing else would clear that.
func (a *assessment) belowTrial() bool { return a.goal.Purpose == Trial && a.goal.SyncID == "" }

// isAsLastDeployed reports whether the application asks for what its last successful sync deployed, hooks included.
func (a *App) isAsLastDeployed() bool {
	last := a.LastDeployment()
	return last != nil && a.RendersAs(last.Spec()) && slices.Equal(last.AllRevisions(), a.Revisions())
}

// judgeRunningRestoration ends a sync of the release that is being undone, which would hold up the sync back.
func (a *assessment) judgeRunningRestoration() (Verdict, bool) {
	restoring := a.goal.Purpose == Restoration
	switch {
	case !a.op.Running() || (!restoring && !a.belowTrial()):
	case a.syncIsOutdated() && !a.endedOperation && a.op.automatic() && a.op.Request.InitiatedBy.Username != RollbackInitiator &&
		(restoring || a.op.retrying() || a.isAsLastDeployed()):
		verdict := waiting("a sync of another release is still running").withSuspects(a.operationSuspects())
		return verdict.waitUntil(a.now.Add(workloadPause), a.now).waitAfter(EndUnlessHook), true
	case restoring && a.op.heldByWindow():
		if verdict, closed := a.closedWindow(); closed {
			return verdict, true
		}
		return Verdict{Cause: "its sync is held by a sync window", CheckWindows: true}, true
	}
	return Verdict{}, false
}

// judgeRestored judges an application that has all of its old source in place. What the newer release
// has left, a failed sync or objects that nothing will prune, does not count against it.
func (a *assessment) judgeRestored() (Verdict, bool) {
	reverted := a.belowTrial() && a.op.failed() && a.syncIsOutdated() && a.Status.Sync.Status == synced && a.isAsLastDeployed()
	if (a.goal.Purpose != Restoration && !reverted) || (a.op.failed() && !a.syncIsOutdated() && !a.op.terminated()) {
		return Verdict{}, false
	}
	pruning := len(a.unsynced(leaving)) > 0 || (a.Prunes() && len(a.unsynced(surplus)) > 0)
	if a.Status.Sync.Status != synced && (!a.onlySurplus() || pruning) {
		return Verdict{}, false
	}
	// A sync that changes nothing takes the failure out of the status, where every later wait would find it.
	mayClear := a.op.failed() && !a.startedSync && a.goal.Sync != SyncNever
	if _, closed := nextOpening(a.goal, a.App, a.now); mayClear && !closed {
		return Verdict{Cause: "starting a sync", Action: StartRollback, CheckWindows: true}, true
	}
	verdict, left := a.judgeHealth(), a.unsynced()
	if len(left) == 0 {
		return verdict, true
	}
	isLeft := func(s Suspect) bool {
		return slices.ContainsFunc(left, func(l Suspect) bool { return l.ResourceID == s.ResourceID })
	}
	switch unhealthy := a.unhealthy(); {
	case verdict.State == Ready || len(a.goal.Fields) > 0:
	case len(unhealthy) == 0:
		verdict.CheckHealth = true
		if verdict.State == Waiting {
			verdict.Recheck = a.now.Add(workloadPause)
		}
	case len(slices.DeleteFunc(unhealthy, isLeft)) == 0:
		verdict = Verdict{State: Ready}
	}
	names := make([]string, len(left))
	for i, s := range left {
		names[i] = s.String()
	}
	if a.Status.Sync.Status != synced {
		verdict.Caveat = "it stays OutOfSync, because these were not pruned: " + text.List(names, 10) + "."
	}
	return verdict, true
}

// terminated reports whether the operation failed because it was told to end.
func (o *Operation) terminated() bool { return o.failed() && strings.Contains(o.Message, "terminated") }
