package readiness

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// SyncMode says when Slipway may start a sync.
type SyncMode string

// The sync modes. The zero value is SyncAuto.
const (
	// SyncAuto starts one only where automated sync is on and Argo CD would not.
	SyncAuto SyncMode = "auto"
	// SyncAlways starts one after every change.
	SyncAlways SyncMode = "always"
	// SyncNever starts none. Without automated sync, a clean comparison is enough.
	SyncNever SyncMode = "never"
)

// DefaultDegradedGrace is how long Degraded may last unless the user says otherwise.
const DefaultDegradedGrace = 2 * time.Minute

// Criteria is what a user may say about the meaning of ready. The zero value
// is the default. It is stored on objects as JSON, so its tags are a format.
type Criteria struct {
	// Fields maps paths to wanted values, in place of Synced and Healthy.
	Fields map[string]string `json:"fields,omitempty"`
	// SkipChildren leaves out the applications that an application deploys.
	SkipChildren bool `json:"skipChildren,omitempty"`
	// DegradedGrace is how long Degraded may last; zero means the default.
	DegradedGrace  time.Duration `json:"degradedGraceNanos,omitempty"`
	AllowSuspended bool          `json:"allowSuspended,omitempty"`
	AllowEmpty     bool          `json:"allowEmpty,omitempty"`
	// StableFor is how long ready must last before it counts. AssessOnce ignores it.
	StableFor time.Duration `json:"stableForNanos,omitempty"`
}

// Goal is everything that an assessment needs besides the object.
type Goal struct {
	Criteria
	Sync SyncMode
	// SyncID marks the operation that this wait may start. If it is empty the
	// application is someone else's, and no operation is started or ended.
	SyncID string
	// SpecChanged says that the write being waited for changed the spec.
	SpecChanged bool
	// Revision, unless empty, is the commit or chart version to insist on.
	Revision string
	// ReadOnly says that the user may not ask Argo CD for anything.
	ReadOnly bool
	// Turn is its place in the rollout of the ApplicationSet that generates it, and Step the step that selects it.
	Turn Turn
	Step Step
	// Windows are the project's sync windows. They matter only to a verdict with CheckWindows.
	Windows []Window
	// Peers is how many other objects the wait has.
	Peers int
	// Deadline, unless zero, is when the wait ends anyway.
	Deadline time.Time
	// Purpose is what the wait is part of.
	Purpose Purpose
	// Manual says that a person has asked for this very sync, so that a window's manualSync counts.
	Manual bool
	// Order, unless nil, is a sync that must have succeeded first. It needs a SyncID.
	Order *Order
}

// ForChild returns the goal of an application or set below this one: one that the
// set generates or, if set is nil, one that this application deploys. A child is never synced.
func (g Goal) ForChild(set *Set, child metav1.Object) Goal {
	if set != nil {
		return Goal{Criteria: g.Criteria, Revision: g.Revision, Deadline: g.Deadline, Purpose: g.Purpose, Turn: set.TurnOf(child), Step: set.StepOf(child)}
	}
	// Fields and Revision describe the parent alone.
	g.Fields = nil
	return Goal{Criteria: g.Criteria, Sync: g.Sync, Deadline: g.Deadline, Purpose: g.Purpose}
}

// Memory is what one wait has seen and done about one object. The zero value
// is a wait that has just begun.
type Memory struct {
	begun bool
	// earlierOperation and earlierAttempt identify the operation that was there before the wait began.
	earlierOperation, earlierAttempt string

	// replaced is the spec that the write replaced. After a rename there is no last sync to compare the source with, so this is used.
	replaced map[string]any

	// refreshes counts the requests made since the spec was last changed.
	refreshes int
	// refreshedAfter is the finished operation that the last request followed.
	refreshedAfter string
	refreshedAt    time.Time
	hydration      hydrationMemory
	order          orderMemory
	stability      stabilityMemory
	// definitionChecks counts the refreshes made for the sake of a CRD.
	definitionChecks int

	// A wait starts at most one sync, and ends at most one operation.
	startedSync, endedOperation bool
	// ended identifies that operation.
	ended string
	// awaitedWindow is set while it waits for a sync window to open.
	awaitedWindow bool

	// errorSince and errorChecks follow an error that may yet go away.
	errorSince  time.Time
	errorChecks int
	// earlierError is the error that a set had before the wait began.
	earlierError string

	// These are when each condition was first seen, and zero while it does not hold.
	degradedSince, outOfSyncSince, invalidSince, uncomparedSince time.Time
}

// AfterWrite returns the memory to begin with when the spec was written along
// with a refresh request. before is the Application that the write replaced,
// or nil.
func AfterWrite(before *App, now time.Time) Memory {
	m := Memory{begun: true, refreshes: 1, refreshedAt: now}
	if before == nil {
		return m
	}
	op := before.Status.Operation
	m.replaced = before.target()
	m.earlierOperation, m.earlierAttempt, m.refreshedAfter = op.id(), op.attempt(), op.finishedID()
	if before.refreshPending() {
		// A comparison of the old spec may be under way, and would swallow the request.
		m.refreshes = 0
	}
	return m
}

// since returns when a condition that holds now began, noting it if it is new.
func since(mark *time.Time, now time.Time) time.Time {
	if mark.IsZero() {
		*mark = now
	}
	return *mark
}
