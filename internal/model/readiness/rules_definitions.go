package readiness

import (
	"cmp"
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
)

// definitionDoublings is how often the pause between two looks at a CRD doubles, starting from errorPause.
const definitionDoublings = 3

// pollDefinitions adds refreshes to a wait that may hang on a CRD. Argo CD compares an application again when an
// object with its tracking mark changes, and it marks everything but CRDs. So it would call a CRD missing or not
// established until its next periodic comparison, which can come later than any grace.
func (a *assessment) pollDefinitions(verdict Verdict) Verdict {
	if verdict.State != Waiting || verdict.Action != NoAction || a.once || a.goal.ReadOnly || !a.mayAwaitDefinition() {
		return verdict
	}
	due := a.refreshedAt.Add(errorPause << min(a.definitionChecks, definitionDoublings))
	switch {
	case !a.now.Before(due):
		a.definitionChecks++
		verdict.Action = Refresh
	case verdict.Recheck.IsZero() || due.Before(verdict.Recheck):
		verdict.Recheck = due
	}
	return verdict
}

// mayAwaitDefinition reports whether a CRD could be what keeps the application from being ready.
// Where a CRD's own health is not recorded, the application's stands in for it.
func (a *App) mayAwaitDefinition() bool {
	return slices.ContainsFunc(a.Deployed(), func(r Resource) bool {
		return r.Is(kube.CRD) && (!r.Synced() || cmp.Or(r.Health.Status, a.Status.Health.Status) != healthy)
	})
}
