package install

import (
	"fmt"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
)

// InputError is a fault in the [Spec]. Nothing was changed.
type InputError struct {
	Field Field
	Err   error
}

func (e *InputError) Error() string { return e.Err.Error() }
func (e *InputError) Unwrap() error { return e.Err }

// Warning is something in the [Spec] that is probably not what was meant.
type Warning struct {
	Field Field
	Text  string
}

// UnfinishedError is a failure after the release began to change. Running again carries on.
type UnfinishedError struct{ Err error }

func (e *UnfinishedError) Error() string { return e.Err.Error() }
func (e *UnfinishedError) Unwrap() error { return e.Err }

// RollbackError is a failed upgrade that [Options.Rollback] has undone. If the rollback
// failed too, Err is set, and an [*UnfinishedError] wraps this one.
type RollbackError struct {
	// Cause is why the upgrade failed. It alone is unwrapped.
	Cause error
	// Revision is the one that was gone back to, and the versions are those that run now.
	Revision                 int
	ChartVersion, AppVersion string
	// Left lists the failed upgrade's objects that were not deleted.
	Left []kube.Key
	Err  error
}

func (e *RollbackError) Unwrap() error { return e.Cause }

func (e *RollbackError) Error() string {
	if e.Err != nil {
		return fmt.Sprintf("%v\n\nThe rollback to revision %d did not succeed either: %v", e.Cause, e.Revision, e.Err)
	}
	message := fmt.Sprintf("%v\n\nThe upgrade was rolled back to revision %d, which is ready again: Argo CD %s, from the chart version %s.",
		e.Cause, e.Revision, e.AppVersion, e.ChartVersion)
	if len(e.Left) == 0 {
		return message
	}
	var lines []string
	for _, key := range e.Left {
		lines = append(lines, key.String())
	}
	return message + " These objects of the upgrade stay, since deleting them could lose data:" + bullets(lines)
}

// Conflict is an object that the chart renders and that belongs to someone else.
type Conflict struct {
	Key kube.Key
	// Release is the Helm release that it belongs to, as namespace/name, or empty.
	Release string
}

// ConflictError lists the objects that can only be taken over by adopting them.
type ConflictError struct{ Conflicts []Conflict }

func (e *ConflictError) Error() string {
	var lines []string
	for _, c := range e.Conflicts {
		holder := "not installed by Helm"
		if c.Release != "" {
			holder = "from the Helm release " + c.Release
		}
		lines = append(lines, fmt.Sprintf("%s (%s)", c.Key, holder))
	}
	return "these objects of the chart already exist and belong to something else. Nothing was changed:" + bullets(lines)
}

// ManagedError means that Argo CD manages itself, and would undo or be undone by a Helm upgrade.
type ManagedError struct{ Application kube.Key }

func (e *ManagedError) Error() string {
	return fmt.Sprintf("Argo CD is managed by its own %s, which a Helm upgrade would fight, so nothing was changed", e.Application)
}

// timeoutError explains what a wait was waiting for when its context ended. It matches the context's error, without quoting it.
type timeoutError struct {
	message string
	ctxErr  error
}

func (e *timeoutError) Error() string { return e.message }
func (e *timeoutError) Unwrap() error { return e.ctxErr }

func bullets(lines []string) string { return "\n  - " + strings.Join(lines, "\n  - ") }

func shortList(names []string) string { return text.List(names, 8) }
