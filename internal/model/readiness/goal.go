package readiness

import "time"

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

// DefaultDegradedGrace is how long Degraded is put up with unless told otherwise.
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
	// Turn is its place in the rollout of the ApplicationSet that generates it.
	Turn Turn
	// Windows are the project's sync windows. They matter only to a verdict with SyncDue.
	Windows []Window
	// Deadline, unless zero, is when the wait ends anyway.
	Deadline time.Time
}

// ForChildren returns the goal of the applications that this one deploys.
// Fields and Revision describe this one alone, and nothing is synced.
func (g Goal) ForChildren() Goal {
	child := Goal{Criteria: g.Criteria, Sync: g.Sync, Deadline: g.Deadline}
	child.Fields = nil
	return child
}

// Memory is what one wait has seen and done about one object. The zero value
// is a wait that has just begun.
type Memory struct {
	begun bool
	// firstOperation and firstAttempt are those that were there beforehand.
	firstOperation, firstAttempt string

	// replaced is the spec that the write replaced. It stands in for the last sync of an application that has had none under its name.
	replaced map[string]any

	// refreshes counts the requests made since the spec was last changed.
	refreshes int
	// refreshedAfter is the finished operation that the last request followed.
	refreshedAfter string
	refreshedAt    time.Time
	hydration      hydrationMemory

	synced, ended, awaitedWindow bool

	// errorSince and errorChecks follow an error that may yet go away.
	errorSince  time.Time
	errorChecks int
	firstError  string

	degradedSince, stuckSince, invalidSince time.Time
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
	m.firstOperation, m.firstAttempt, m.refreshedAfter = op.id(), op.attempt(), op.finishedID()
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
