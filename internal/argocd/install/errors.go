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
