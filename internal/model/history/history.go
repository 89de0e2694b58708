// Package history reads what an application has deployed, and decides where a rollback goes and who would undo it. It makes no request.
//
// Argo CD adds an entry when a whole sync succeeds, before health is known. So the newest entry is often the bad release.
package history

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// Initiator is who started a sync.
type Initiator struct {
	Username  string `json:"username"`
	Automated bool   `json:"automated"`
}

// Rollback reports whether the sync is that of one of Slipway's rollbacks.
func (i Initiator) Rollback() bool { return i.Username == readiness.RollbackInitiator }

// Sync is one attempt to deploy. Its sources hold secrets.
type Sync struct {
	readiness.Deployment `json:",inline"`
	By                   Initiator `json:"initiatedBy"`
	// Started is zero in old entries, and Finished while the sync runs.
	Started  metav1.Time `json:"deployStartedAt"`
	Finished metav1.Time `json:"deployedAt"`
}

// Entry is a sync that succeeded.
type Entry struct {
	Sync `json:",inline"`
	ID   int64 `json:"id"`
}

// Attempt is a sync that has failed or is still running. Its Deployment is zero if Argo CD has not said what it is for.
type Attempt struct {
	Sync
	Running bool
	// Message is fit to show.
	Message string
}

// History is the past of one application.
type History struct {
	App *readiness.App
	// Entries come oldest first. The last one is live.
	Entries []Entry
	// Attempt is the last sync, unless that has succeeded. Argo CD keeps no earlier failure.
	Attempt *Attempt
}

// Read takes an Application that has all of its status.
func Read(obj *kube.Object) (History, error) {
	app, err := readiness.ReadApp(obj)
	if err != nil {
		return History{}, err
	}
	var stored struct {
		Status struct {
			History []Entry `json:"history"`
		} `json:"status"`
	}
	if err := kube.Decode(obj, &stored); err != nil {
		return History{}, err
	}
	return History{App: app, Entries: stored.Status.History, Attempt: attemptOf(app)}, nil
}

func attemptOf(app *readiness.App) *Attempt {
	op := app.Status.Operation
	if op == nil || op.Phase == "Succeeded" || op.Request.Sync.DryRun {
		return nil
	}
	attempt := &Attempt{Sync: Sync{By: Initiator(op.Request.InitiatedBy), Started: op.StartedAt}, Message: app.Redact(op.Message)}
	if attempt.Running = op.Phase != "Failed" && op.Phase != "Error"; !attempt.Running {
		attempt.Finished = op.FinishedAt
	}
	if op.Result != nil {
		attempt.Deployment = op.Result.Deployment
	}
	return attempt
}

// Live returns the last entry, or nil. An Attempt may have replaced a part of it.
func (h History) Live() *Entry {
	if len(h.Entries) == 0 {
		return nil
	}
	return &h.Entries[len(h.Entries)-1]
}

// Hydrated reports whether a source hydrator decides what the application deploys.
func (h History) Hydrated() bool {
	return len(fieldpath.Keys("sourceHydrator", "drySource").Get(h.App.RawSpec())) > 0
}

// Until returns when the first sync of another release began after the entry. It is zero if there is none.
func (h History) Until(entry Entry) time.Time {
	var later []Sync
	for _, e := range h.Entries {
		if e.ID > entry.ID {
			later = append(later, e.Sync)
		}
	}
	if h.Attempt != nil {
		later = append(later, h.Attempt.Sync)
	}
	i := slices.IndexFunc(later, func(s Sync) bool { return !sameRelease(s.Deployment, entry.Deployment) })
	if i < 0 {
		return time.Time{}
	}
	return later[i].Started.Time
}
