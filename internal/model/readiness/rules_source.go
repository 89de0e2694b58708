package readiness

import (
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/model/schema"
)

// The rules in this file are about the cases in which Argo CD reports a current comparison of
// something other than the application's source.

// hydrationRequests is how many hydrations must fail for that to be believed.
const hydrationRequests = 3

const (
	awaitingHydrator = "waiting for the source hydrator"
	awaitingHydrated = "waiting for Argo CD to compare it after the hydration"
)

// Hydration is the source hydrator's current or last run.
type Hydration struct {
	Phase       string         `json:"phase"`
	Message     string         `json:"message"`
	StartedAt   metav1.Time    `json:"startedAt"`
	FinishedAt  metav1.Time    `json:"finishedAt"`
	DrySHA      string         `json:"drySHA"`
	HydratedSHA string         `json:"hydratedSHA"`
	Settings    map[string]any `json:"sourceHydrator"`
}

func (h *Hydration) id() string {
	return fmt.Sprint(h.StartedAt.Unix(), h.FinishedAt.Unix(), h.DrySHA, h.HydratedSHA)
}

type hydrationMemory struct {
	requests    int
	requestedAt time.Time
	// before identifies the run that was there at the first request, and compared the one at the last refresh.
	before, compared string
}

// judgeHydration asks for a hydration of the dry source, and then for a comparison.
// Until both are done, the status describes the sync branch as it was before.
func (a *assessment) judgeHydration() (verdict Verdict, final bool) {
	settings := a.RawSpec()["sourceHydrator"]
	if settings == nil {
		return Verdict{}, false
	}
	run := a.Status.Hydrator.Current
	current := run != nil && schema.SameHydrator(settings, run.Settings)
	_, requested := a.Metadata.Annotations[HydrateAnnotation]
	verdict = Verdict{Cause: awaitingHydrator, Advice: Advise("Check that Argo CD's setting hydrator.enabled is on, and that its commit server runs.")}
	switch {
	case !current || run.Phase == "Hydrating" || (requested && !a.once):
		return verdict, true
	case a.once, a.goal.ReadOnly:
	case a.hydration.requests == 0:
		a.hydration.before = run.id()
		return verdict.waitAfter(Hydrate), true
	case run.Phase == "Hydrated" && run.id() == a.hydration.before && a.Status.Hydrator.LastCompared == "":
		// Before Argo CD 3.5, a comparison that ends at the same moment can swallow the request.
		return a.requestHydration(verdict, errorPause), true
	}
	if run.Phase != "Hydrated" {
		verdict = failed("its hydration failed: "+a.Redact(run.Message), "Correct the cause, then run again.")
		if a.once || a.hydration.requests >= hydrationRequests {
			return verdict, true
		}
		return a.requestHydration(verdict, errorPause), true
	}
	if !a.once && a.hydration.compared != run.id() {
		a.hydration.compared = run.id()
		return waiting(awaitingHydrated).waitAfter(Refresh), true
	}
	return Verdict{}, false
}

// requestHydration asks for another hydration, once the last request is pause old.
func (a *assessment) requestHydration(verdict Verdict, pause time.Duration) Verdict {
	if due := a.hydration.requestedAt.Add(pause); a.now.Before(due) {
		return verdict.waitUntil(due, a.now)
	}
	return verdict.waitAfter(Hydrate)
}

// judgeUpload fails an application whose last sync was of uploaded manifests,
// since Argo CD compares against those until the next. Slipway has not seen what the source renders, and cannot
// tell what a sync would prune. So it starts one only for an Order, and that one prunes nothing.
func (a *assessment) judgeUpload() (verdict Verdict, final bool) {
	switch {
	case !a.op.uploaded():
		return Verdict{}, false
	case a.Requested != nil || a.op.active():
		return a.judgeRunning(), true
	case a.ordered():
		return a.startSync(), true
	}
	return failed("its status describes manifests from `argocd app sync --local`, not its source", "Sync it once from its source with "+a.command("sync")+", then run again."), true
}
