// Package readiness decides whether an Application or ApplicationSet is ready,
// and if not, why and what would move it on. It does no I/O: an object and the
// time go in, a verdict comes out, and the caller carries out its action.
//
// Start at [Assess]. Its file lists the rules in their order, and says where a new one goes.
package readiness

import "time"

// State is the outcome of an assessment.
type State int

// The states.
const (
	// Waiting means that it may still become ready.
	Waiting State = iota
	// Ready means that the current spec is deployed and well.
	Ready
	// Failed means that it will not become ready unless someone steps in.
	Failed
)

func (s State) String() string { return [...]string{"waiting", "ready", "failed"}[s] }

// Action is a write that the caller should make before assessing again.
type Action int

// The actions.
const (
	NoAction Action = iota
	// Refresh asks Argo CD for a new comparison. It removes the request in the
	// same write as the result, which is the only proof of freshness it gives.
	Refresh
	// HardRefresh also bypasses the cached manifests, and a cached error.
	HardRefresh
	// Hydrate asks the source hydrator to look for a new commit, which a refresh does not.
	Hydrate
	// StartSync starts the operation that App.SyncOperation describes or, for an Order, App.OrderedOperation.
	StartSync
	// EndOperation terminates the running operation.
	EndOperation
	// EndUnlessHook is EndOperation, unless one of App.RunningHooks is really at work.
	EndUnlessHook
	// StartRollback starts the operation that App.RollbackOperation describes, without pruning.
	StartRollback
	// Confirm sets ApprovalAnnotation to the start of the running operation, which confirms the deletions of no later one.
	Confirm
)

// Verdict is the result of an assessment. Its text holds no Helm value,
// credential or Secret content.
type Verdict struct {
	State State
	// Cause completes the sentence "It is not ready: ...".
	Cause  string
	Advice Advice
	// Suspects are the resources behind the cause, worst first.
	Suspects []Suspect
	// Applied names what a failed sync has changed all the same.
	Applied []string
	// Caveat, on a ready application, completes the sentence "It is ready, but ...".
	Caveat string
	// Settling is set while it waits for nothing but the end of Criteria.StableFor.
	Settling bool

	Action Action
	// Recheck, unless zero, is when the verdict changes even if the object does not.
	Recheck time.Time
	// AwaitsController is set while Argo CD has yet to act on a refresh.
	AwaitsController bool
	// CheckWindows asks the caller to read the project's sync windows into the Goal, and to assess again.
	CheckWindows bool
	// CheckMissing asks the caller to mark the OutOfSync resources that do not exist as Missing, and to assess again.
	CheckMissing bool
	// CheckHealth asks the caller to fill in the health of resources, which Argo CD has kept out of the status, and to assess again.
	CheckHealth bool
	// InspectWorkloads says that the workloads and their pods would explain the cause further.
	InspectWorkloads bool
}

// Suspect is a resource that keeps an application from being ready.
type Suspect struct {
	ResourceID
	// Problem is what Argo CD says of it.
	Problem string
}

const beingDeleted = "it is being deleted"

func waiting(cause string) Verdict { return Verdict{State: Waiting, Cause: cause} }

func failed(cause, advice string, settings ...Setting) Verdict {
	return Verdict{State: Failed, Cause: cause, Advice: Advise(advice, settings...)}
}

// waitUntil turns a verdict into Waiting for as long as now is before end.
func (v Verdict) waitUntil(end, now time.Time) Verdict {
	if now.Before(end) {
		v.State, v.Recheck = Waiting, end
	}
	return v
}

// waitAfter turns a verdict into Waiting, and asks for an action first.
func (v Verdict) waitAfter(action Action) Verdict {
	v.State, v.Action = Waiting, action
	return v
}

func (v Verdict) withSuspects(suspects []Suspect) Verdict {
	v.Suspects = suspects
	return v
}
