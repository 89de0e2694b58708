package readiness

import (
	"slices"
	"strings"
	"time"
)

// The rules in this file are for a wait that begins with a sync which a person has asked for.

// hookPause spaces the looks at a hook that holds up an order, in case its pod turns out never to start.
const hookPause = 5 * time.Second

// An Order asks for one whole sync, with hooks, whether or not the application needs it.
type Order struct {
	// Prune deletes what has left the source, even without automated.prune.
	Prune bool
	// Confirm confirms the deletions for which that sync stops, because of Prune=confirm.
	Confirm bool
}

// Outcome is what the sync of an Order has done so far.
type Outcome struct {
	Succeeded bool
	Revisions []string
	// Confirmed are the deletions that the wait has confirmed, and Pruned all that were made.
	Confirmed, Pruned []ResourceID
}

type orderMemory struct {
	// operation identifies the sync that carries out the order, once there is one.
	operation string
	outcome   Outcome
}

// Outcome returns what has come of the goal's Order, and whether its sync has begun.
func (m Memory) Outcome() (Outcome, bool) { return m.order.outcome, m.order.operation != "" }

// OrderedOperation is SyncOperation for an Order.
func (a *App) OrderedOperation(syncID string, order Order) map[string]any {
	operation := a.SyncOperation(syncID, false)
	sync, _ := operation["sync"].(map[string]any)
	sync["prune"] = a.prunesFor(order)
	if a.Spec.SyncPolicy.Retry == nil {
		delete(operation, "retry") // Someone is waiting for the answer, and can run it again.
	}
	return operation
}

// prunesFor is false after an upload, since nobody has then seen what the source renders.
func (a *App) prunesFor(order Order) bool {
	return (order.Prune || a.Prunes()) && !a.Status.Operation.uploaded()
}

// ordered reports whether the goal has an order whose sync is still to be started.
func (a *assessment) ordered() bool { return a.goal.Order != nil && !a.startedSync }

// carriesOutOrder reports whether the current or last operation is the order's.
func (a *assessment) carriesOutOrder() bool {
	return a.goal.Order != nil && a.op != nil && (a.op.Request.has(a.goal.SyncID) || a.op.id() == a.order.operation)
}

// noteOutcome keeps what the order's sync has done, since the next one takes its place in the status.
func (a *assessment) noteOutcome() {
	if !a.carriesOutOrder() {
		return
	}
	outcome := Outcome{Succeeded: a.op.succeeded(), Confirmed: a.order.outcome.Confirmed, Pruned: slices.Clone(a.order.outcome.Pruned)}
	if a.op.Result != nil {
		outcome.Revisions = a.op.Result.AllRevisions()
	}
	for _, r := range a.op.results() {
		// A retry forgets what the attempts before it have pruned.
		if r.Status == pruned && r.HookType == "" && !slices.Contains(outcome.Pruned, r.ResourceID) {
			outcome.Pruned = append(outcome.Pruned, r.ResourceID)
		}
	}
	a.order = orderMemory{a.op.id(), outcome}
}

// adoptSync lets another's sync carry out the order if it does just the same, so that no hook runs twice. That is one
// that began during the wait, as when its refresh sets off automated sync, or one that only lacks a confirmation.
func (a *assessment) adoptSync() {
	if !a.ordered() || (!a.op.Running() && !a.op.succeeded()) || !a.op.complete() || a.op.Result == nil || a.syncIsOutdated() {
		return
	}
	_, unconfirmed := a.awaitedConfirmation()
	_, wipes := a.refuseToWipe()
	prunesAlike := a.op.Request.Sync.Prune == a.prunesFor(*a.goal.Order) || len(a.unsynced(surplus)) == 0
	if (a.op.id() != a.earlierOperation || unconfirmed) && prunesAlike && !wipes {
		a.startedSync, a.order.operation = true, a.op.id()
	}
}

// judgeSyncInTheWay judges a sync that must be over before the order's can start. It is ended only if
// it is stuck or of no more use, and if the order's can follow at once.
func (a *assessment) judgeSyncInTheWay() Verdict {
	if verdict, refused := a.refuseToWipe(); refused {
		return verdict
	}
	verdict := waiting(a.describeOperation("another sync must end first", nil)).withSuspects(a.operationSuspects())
	verdict.InspectWorkloads, verdict.Advice = true, Advise("Run again when that sync has ended.")
	_, unconfirmed := a.awaitedConfirmation()
	outdated, stuck := a.syncIsOutdated(), unconfirmed || a.op.retrying() || a.op.heldByWindow()
	switch mayEnd := (a.op.automatic() && (outdated || stuck)) || (outdated && a.op.retrying()); {
	case !a.op.Running():
		return verdict
	case !mayEnd && unconfirmed:
		verdict, _ = a.judgeConfirmation()
		return verdict
	case !mayEnd:
		verdict.Advice = Advise("Run again when that sync has ended. " + a.terminateAdvice())
		return verdict
	}
	if verdict, closed := a.closedWindow(); closed {
		return verdict
	}
	verdict.CheckWindows = true
	return a.endSync(verdict)
}

// endSync asks that the running operation be ended. An order spares a hook that is at work.
func (a *assessment) endSync(verdict Verdict) Verdict {
	if a.goal.Order == nil {
		return verdict.waitAfter(EndOperation)
	}
	return verdict.waitUntil(a.now.Add(hookPause), a.now).waitAfter(EndUnlessHook)
}

// confirm asks that the deletions for which the order's sync has stopped be confirmed.
func (a *assessment) confirm(suspects []Suspect) Verdict {
	if !a.op.Request.Sync.Prune {
		// Argo CD stops for a confirmation even if the sync is going to leave the resource.
		return waiting("confirming a sync that prunes nothing").waitAfter(Confirm)
	}
	var doomed []ResourceID
	var names []string
	for _, suspect := range suspects {
		doomed, names = append(doomed, suspect.ResourceID), append(names, suspect.String())
	}
	a.order.outcome.Confirmed = doomed
	return waiting("confirming the deletion of " + strings.Join(names, ", ")).waitAfter(Confirm)
}
