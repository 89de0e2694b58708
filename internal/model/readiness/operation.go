package readiness

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/model/schema"
)

// initiator is the user name on the operations that Slipway starts, and the
// name of the info entry that tells them apart.
const initiator = "slipway"

// OperationRequest is a sync as it was asked for.
type OperationRequest struct {
	InitiatedBy struct {
		Username  string `json:"username"`
		Automated bool   `json:"automated"`
	} `json:"initiatedBy"`
	Info []struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	} `json:"info"`
	Sync struct {
		DryRun    bool  `json:"dryRun"`
		Prune     bool  `json:"prune"`
		Resources []any `json:"resources"`
		// Strategy has Apply for a sync that runs no hook.
		Strategy struct {
			Apply *struct{} `json:"apply"`
		} `json:"syncStrategy"`
		// Manifests are those that were uploaded in place of the source's.
		Manifests []string `json:"manifests"`
	} `json:"sync"`
}

// Operation is the state of the current or last sync. Its methods accept nil.
type Operation struct {
	Request    OperationRequest `json:"operation"`
	Phase      string           `json:"phase"`
	Message    string           `json:"message"`
	RetryCount int              `json:"retryCount"`
	StartedAt  metav1.Time      `json:"startedAt"`
	// FinishedAt is also set between retries, while the phase is Running.
	FinishedAt metav1.Time `json:"finishedAt"`
	Result     *struct {
		Deployment `json:",inline"`
		Resources  []ResourceResult `json:"resources"`
	} `json:"syncResult"`
}

// ResourceResult is what a sync did to one resource or hook.
type ResourceResult struct {
	ResourceID `json:",inline"`
	Status     string `json:"status"`
	Message    string `json:"message"`
	HookType   string `json:"hookType"`
	HookPhase  string `json:"hookPhase"`
}

// What a sync says of a resource, besides that it is synced.
const (
	syncFailed   = "SyncFailed"
	pruned       = "Pruned"
	pruneSkipped = "PruneSkipped"
)

// Running reports whether the operation is under way and has not been told to end.
func (o *Operation) Running() bool { return o != nil && o.Phase == "Running" }

func (o *Operation) active() bool    { return o.Running() || (o != nil && o.Phase == "Terminating") }
func (o *Operation) retrying() bool  { return o.Running() && o.RetryCount > 0 }
func (o *Operation) notDryRun() bool { return o != nil && !o.Request.Sync.DryRun }
func (o *Operation) failed() bool {
	return o.notDryRun() && (o.Phase == "Failed" || o.Phase == "Error")
}
func (o *Operation) succeeded() bool {
	return o.notDryRun() && o.Phase == "Succeeded"
}

// id tells operations apart. The start time alone would not, as it has whole seconds.
func (o *Operation) id() string {
	if o == nil {
		return ""
	}
	return fmt.Sprint(o.StartedAt.Unix(), o.Request.Info, o.Request.InitiatedBy)
}

// attempt also changes with each retry.
func (o *Operation) attempt() string {
	if o == nil {
		return ""
	}
	return fmt.Sprint(o.id(), o.RetryCount)
}

// finishedID identifies an operation that has ended, and is empty for any other.
func (o *Operation) finishedID() string {
	if o == nil || o.active() {
		return ""
	}
	return fmt.Sprint(o.id(), o.FinishedAt.Unix())
}

// has reports whether this is the sync that a wait started under that ID.
func (r *OperationRequest) has(syncID string) bool {
	if r == nil {
		return false
	}
	for _, info := range r.Info {
		if info.Name == initiator && info.Value == syncID {
			return true
		}
	}
	return false
}

// automatic reports whether Argo CD or Slipway started the operation, and not a person.
func (o *Operation) automatic() bool {
	by := o.Request.InitiatedBy
	return by.Automated || by.Username == initiator || by.Username == RollbackInitiator
}

// syncIsOutdated reports whether the operation is known to be for other sources or
// revisions than the ones that the application has now.
func (a *App) syncIsOutdated() bool {
	result := a.Status.Operation.Result
	return result != nil && (!slices.Equal(result.AllRevisions(), a.Revisions()) || !schema.SameSources(a.target(), result.Spec()))
}

// whole reports whether the operation covered every resource that needed a sync. Self-heal lists resources, but lists all of those.
func (o *Operation) whole() bool {
	return len(o.Request.Sync.Resources) == 0 || o.Request.InitiatedBy.Automated
}

// complete reports whether the operation is of all that the source has, hooks included.
func (o *Operation) complete() bool {
	return o.notDryRun() && !o.uploaded() && len(o.Request.Sync.Resources) == 0 && o.Request.Sync.Strategy.Apply == nil
}

// uploaded reports whether the operation is of manifests that were sent in place of the source's.
func (o *Operation) uploaded() bool { return o != nil && len(o.Request.Sync.Manifests) > 0 }

func (o *Operation) heldByWindow() bool { return strings.Contains(o.Message, "blocked by sync window") }

// results returns what the operation has done in its latest attempt.
func (o *Operation) results() []ResourceResult {
	if o == nil || o.Result == nil {
		return nil
	}
	return o.Result.Resources
}

// resultFor returns what the operation did to a resource. It is zero if it did nothing.
func (o *Operation) resultFor(id ResourceID) ResourceResult {
	for _, r := range o.results() {
		if r.Identity() == id.Identity() {
			return r
		}
	}
	return ResourceResult{}
}

// applied returns the resources that the operation wrote or pruned.
func (o *Operation) applied() []string {
	var names []string
	for _, r := range o.results() {
		switch {
		case r.HookType != "":
		case r.Status == synced:
			names = append(names, r.String())
		case r.Status == pruned:
			names = append(names, r.String()+" (pruned)")
		}
	}
	return names
}

// operationSuspects returns the resources and hooks that failed in the
// operation or, if none did, the hooks that it is waiting for.
func (a *App) operationSuspects() []Suspect {
	var broken, running []Suspect
	for _, r := range a.Status.Operation.results() {
		hook := ""
		if r.HookType != "" {
			hook = r.HookType + " hook "
		}
		switch {
		case r.Status == syncFailed || r.HookPhase == "Failed" || r.HookPhase == "Error":
			broken = append(broken, Suspect{r.ResourceID, hook + "failed: " + cmp.Or(a.Redact(r.Message), "no reason given")})
		case hook != "" && r.HookPhase == "Running":
			running = append(running, Suspect{r.ResourceID, hook + "is still running"})
		}
	}
	if len(broken) > 0 {
		return broken
	}
	return running
}

// SyncOperation returns the operation that a StartSync verdict asks for.
//
// A client's sync bypasses Argo CD's guard against wiping an application, so
// it is pinned to the very sources and revisions whose render was judged.
// With asAutomated, Argo CD holds it back during a closed sync window.
func (a *App) SyncOperation(syncID string, asAutomated bool) map[string]any {
	sync := map[string]any{"prune": a.Prunes(), "syncOptions": a.Spec.SyncPolicy.SyncOptions}
	if a.multiSource() {
		sync["sources"], sync["revisions"] = a.target()["sources"], a.Status.Sync.Revisions
	} else {
		sync["source"], sync["revision"] = a.target()["source"], a.Status.Sync.Revision
	}
	// An operation inherits nothing from the policy. Five retries are what an automated sync gets.
	retry := maps.Clone(a.Spec.SyncPolicy.Retry)
	if retry == nil && a.Automated() {
		retry = map[string]any{"limit": 5}
	}
	delete(retry, "refresh") // It would unpin the revision.
	return map[string]any{
		"initiatedBy": map[string]any{"username": initiator, "automated": asAutomated},
		"info":        []any{map[string]any{"name": initiator, "value": syncID}},
		"sync":        sync,
		"retry":       retry,
	}
}
