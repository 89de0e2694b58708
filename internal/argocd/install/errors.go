package install

import (
	"fmt"
	"strings"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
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

// ConflictError lists everything that only adopting would take over.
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

// RightsError lists the rights that the work needs and the user lacks.
type RightsError struct {
	// Missing holds phrases such as "create, patch clusterroles.rbac.authorization.k8s.io".
	Missing []string
}

func (e *RightsError) Error() string {
	return "nothing was changed, because the cluster does not allow this user to:" + bullets(e.Missing)
}

// ManagedError means that Argo CD manages itself, and would undo or be undone by a Helm upgrade.
type ManagedError struct{ Application kube.Key }

func (e *ManagedError) Error() string {
	return fmt.Sprintf("Argo CD is managed by its own %s, which a Helm upgrade would fight, so nothing was changed", e.Application)
}

// PendingDeletionError means that a new controller would at once delete these applications' workloads.
type PendingDeletionError struct{ Applications []kube.Key }

func (e *PendingDeletionError) Error() string {
	var lines []string
	for _, key := range e.Applications {
		lines = append(lines, key.String())
	}
	first := e.Applications[0]
	return fmt.Sprintf("these applications were deleted while no controller ran, and a new one would delete their workloads. Nothing was changed:%s\n\n"+
		"Remove the finalizers of each, which leaves its workloads running, and run again:\n"+
		`  kubectl -n %s patch applications.argoproj.io %s --type merge -p '{"metadata":{"finalizers":null}}'`, bullets(lines), first.Namespace, first.Name)
}

// BusyError means that another run was still at work when time ran out.
type BusyError struct {
	Release kube.Key
	// Holder describes a live run of Slipway. It is empty if the run is another tool's.
	Holder string
	// Status, Revision and Since describe another tool's pending revision.
	Status   string
	Revision int
	Since    time.Time
	Err      error
}

func (e *BusyError) Error() string {
	if e.Holder != "" {
		return fmt.Sprintf("another run of Slipway (%s) is at work on %s. Nothing was changed; run again when it has ended", e.Holder, e.Release)
	}
	return fmt.Sprintf("%s has been %s since %s, in a run of another tool. Nothing was changed. Slipway takes such a run for dead after %.0f minutes; "+
		"if you know that it is, remove its revision and run again:\n  kubectl -n %s delete secret %s",
		e.Release, e.Status, e.Since.UTC().Format(time.RFC3339), abandonedAfter.Minutes(), e.Release.Namespace, helmrelease.SecretName(e.Release.Name, e.Revision))
}

func (e *BusyError) Unwrap() error { return e.Err }

// NotReadyError names what had not become ready when that was hopeless or time ran out.
type NotReadyError struct {
	// Causes holds a line for each object.
	Causes []string
	// Err is the context's error if that ended the wait.
	Err error
}

func (e *NotReadyError) Error() string {
	if e.Err != nil {
		return "the wait ended before these were ready:" + bullets(e.Causes)
	}
	return "these will not become ready:" + bullets(e.Causes)
}

func (e *NotReadyError) Unwrap() error { return e.Err }

func bullets(lines []string) string { return "\n  - " + strings.Join(lines, "\n  - ") }

func some(names []string) string { return text.List(names, 8) }
