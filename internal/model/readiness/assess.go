package readiness

import (
	"time"

	"github.com/slipway-cd/slipway/internal/model/schema"
)

// A comparison may have to queue behind those of a wait's other applications: for turnTime each, and longestQueue in all.
const (
	turnTime     = 100 * time.Millisecond
	longestQueue = 15 * time.Second
)

// Assess judges an application. The memory it returns replaces the one given,
// but only once the verdict's action, if it has one, has been carried out.
func Assess(app *App, goal Goal, memory Memory, now time.Time) (Verdict, Memory) {
	a := &assessment{App: app, goal: goal, Memory: memory, now: now, op: app.Status.Operation}
	if !a.begun {
		a.begun, a.earlierOperation, a.earlierAttempt = true, a.op.id(), a.op.attempt()
	}
	if a.op.Running() && a.op.id() == a.ended {
		a.endedOperation = false // Argo CD has written the start of a retry over the request to end it.
	}
	verdict := a.goal.Step.name(a.holdUntilStable(a.judge()))
	a.noteOutcome()
	switch verdict.Action {
	case Refresh, HardRefresh:
		a.refreshes++
		a.refreshedAfter, a.refreshedAt = a.op.finishedID(), now
	case Hydrate:
		a.hydration.requests++
		a.hydration.requestedAt = now
	case StartSync, StartRollback:
		a.startedSync = true
	case EndOperation, EndUnlessHook:
		a.endedOperation, a.ended = true, a.op.id()
	case NoAction, Confirm:
	}
	return verdict, a.Memory
}

// AssessOnce judges an application as it stands, for a caller that neither
// writes nor waits. It believes the status, however old, allows no grace, and ignores StableFor.
func AssessOnce(app *App, goal Goal, now time.Time) Verdict {
	goal.SyncID = ""
	a := &assessment{App: app, goal: goal, now: now, op: app.Status.Operation, once: true}
	return goal.Step.name(a.judge())
}

// Fresh reports whether the status is known to describe the current spec.
func Fresh(app *App, memory Memory) bool {
	return memory.refreshes > 0 && !app.refreshPending() && app.compared()
}

// compared reports whether the last comparison was of the current sources and destination.
func (a *App) compared() bool { return schema.SameTarget(a.target(), a.Status.Sync.ComparedTo) }

// An assessment is one pass of the rules over an application. A rule may update the Memory.
type assessment struct {
	*App
	Memory
	goal Goal
	// op is the current or last operation, or nil.
	op  *Operation
	now time.Time
	// once is set by AssessOnce. A rule must then give its verdict at once, without a grace or an action.
	once bool
}

// A rule returns a verdict and true to end the assessment, or false to leave it to the next rule.
type rule func(*assessment) (Verdict, bool)

// judge applies the rules in order, and the first verdict stands. Each rule may rely on those before it having passed.
//
// A new rule goes into the list here if it is about whether the status can be believed. If it is about a sync
// under way, it goes into judgeRunning, and otherwise into judgeIdle. Give it a case in TestAssess.
func (a *assessment) judge() Verdict {
	for _, rule := range []rule{
		(*assessment).judgeReconciled,
		(*assessment).judgeRefresh,
		// Argo CD leaves comparedTo stale when it refuses the spec, so this comes before judgeComparison.
		(*assessment).judgeSpecError,
		(*assessment).judgeHydration,
		(*assessment).judgeUpload,
		(*assessment).judgeComparison,
		(*assessment).judgeRevision,
	} {
		if verdict, final := rule(a); final {
			return verdict
		}
	}
	return a.pollDefinitions(a.judgeDeployment())
}

// judgeDeployment judges an application whose current spec Argo CD has compared without an error.
func (a *assessment) judgeDeployment() Verdict {
	if a.Status.Health.Status != degraded {
		a.degradedSince = time.Time{}
	}
	if a.Status.Sync.Status == synced {
		a.outOfSyncSince = time.Time{}
	}
	if a.goal.SyncID != "" && (a.Requested.has(a.goal.SyncID) || (a.op != nil && a.op.Request.has(a.goal.SyncID))) {
		a.startedSync = true
	}
	a.adoptSync()
	if a.goal.Purpose == Comparison || (a.syncLeftToOthers() && len(a.goal.Fields) == 0) {
		return Verdict{State: Ready}
	}
	if a.Requested != nil || a.op.active() {
		return a.judgeRunning()
	}
	a.invalidSince = time.Time{}

	// Just after a sync, the status may still be that from before it. Nothing is concluded from such a status.
	before := a.Memory
	verdict := a.judgeIdle()
	decisive := verdict.State != Waiting || verdict.Action != NoAction || a.Status.Sync.Status != synced
	if decisive && !a.comparedSinceSync() {
		a.Memory = before
		return a.awaitComparisonAfterSync()
	}
	a.uncomparedSince = time.Time{}
	return verdict
}

// awaitComparisonAfterSync asks for a comparison, unless the one that Argo CD makes after each sync is still to come. A refresh
// costs more than that one, since it asks Git for the revision again, and a fleet would ask when the controller is busiest.
func (a *assessment) awaitComparisonAfterSync() Verdict {
	verdict := waiting("waiting for Argo CD to compare it after the sync")
	if a.op.succeeded() && a.Status.Sync.Status != synced {
		if due := since(&a.uncomparedSince, a.now).Add(min(time.Duration(a.goal.Peers)*turnTime, longestQueue)); a.now.Before(due) {
			return verdict.waitUntil(due, a.now)
		}
	}
	return verdict.waitAfter(Refresh)
}

// syncLeftToOthers reports whether the user has left every sync to someone else.
func (a *assessment) syncLeftToOthers() bool {
	return a.goal.Sync == SyncNever && !a.Automated() && a.goal.Turn == NoRollout
}

// comparedSinceSync reports whether sync and health were worked out after the last
// operation ended. Times have whole seconds, so equal ones prove nothing.
func (a *assessment) comparedSinceSync() bool {
	return a.op == nil || a.once || a.refreshedAfter == a.op.finishedID() ||
		a.Status.ReconciledAt.After(a.op.FinishedAt.Time) || a.Status.Health.LastTransitionTime.After(a.op.FinishedAt.Time)
}
