package readiness

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/schema"
)

// This file covers the cases in which Argo CD reports a current comparison of
// something other than the application's source.

// Hydration is the source hydrator's current or last run.
type Hydration struct {
	Phase       string         `json:"phase"`
	Message     string         `json:"message"`
	FinishedAt  metav1.Time    `json:"finishedAt"`
	HydratedSHA string         `json:"hydratedSHA"`
	Settings    map[string]any `json:"sourceHydrator"`
}

// judgeHydration holds an application back until its dry source has been
// hydrated, and compared after that. Until then the sync branch is the old one.
func (a *assessment) judgeHydration() (verdict Verdict, final bool) {
	spec, _ := a.raw["spec"].(map[string]any)
	if spec["sourceHydrator"] == nil {
		return Verdict{}, false
	}
	run := a.Status.Hydrator.Current
	current := run != nil && len(schema.Diff(schema.Application,
		map[string]any{"sourceHydrator": spec["sourceHydrator"]}, map[string]any{"sourceHydrator": run.Settings})) == 0
	switch {
	case current && run.Phase == "Failed":
		return a.confirm(failed("its hydration failed: "+a.Redact(run.Message),
			"Correct the cause, then run again. Argo CD repeats an unchanged hydration only after two minutes."), Refresh, 0), true
	case !current || run.Phase != "Hydrated":
		return Verdict{Cause: "waiting for the source hydrator", Advice: "Check that Argo CD's setting hydrator.enabled is on, and that its commit server runs."}, true
	}
	if id := fmt.Sprint(run.HydratedSHA, run.FinishedAt.Unix()); !a.glance && a.hydration != id {
		a.hydration = id
		return waiting("waiting for Argo CD to compare it after the hydration").after(Refresh), true
	}
	return Verdict{}, false
}

// judgeUpload fails an application whose last sync was of uploaded manifests,
// since Argo CD compares against those until the next. Slipway starts none: it
// has not seen what the source renders, so cannot tell what a sync would prune.
func (a *assessment) judgeUpload() (verdict Verdict, final bool) {
	switch {
	case a.op == nil || len(a.op.Request.Sync.Manifests) == 0:
		return Verdict{}, false
	case a.Requested != nil || a.op.active():
		return a.judgeRunning(), true
	}
	return failed("its status describes manifests from `argocd app sync --local`, not its source", "Sync it once from its source in Argo CD, then run again."), true
}
