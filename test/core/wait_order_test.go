package core

import (
	"net/http"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/test/harness"
)

// ordered is the target of `slipway sync`.
func (a *playedArgoCD) ordered(name string) apps.Target {
	target := a.unmanaged(name)
	target.Order = &readiness.Order{}
	return target
}

func TestAnOrderEndsAnOutdatedSyncOnlyOnceItsHookIsOver(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		const newCommit = "status: {sync: {revision: newer}}"
		a.addApp("web")
		a.reports("web", "hook-running", newCommit)
		wait := a.waitFor(a.ordered("web")).goesOnFor(time.Minute)
		a.assertSyncs("web", 0, 0)
		a.reports("web", "hook-running", newCommit, "status: {operationState: {syncResult: {resources: []}}}")
		wait.succeeds()
		a.assertSyncs("web", 1, 1)
	})
}

func TestAnOrderIsRepeatedOnlyForANewSource(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.addApp("web", "spec: {syncPolicy: null}")
		a.reports("web", "manual")
		a.syncLeadsTo("web", "progressing")
		wait := a.waitFor(a.ordered("web")).goesOnFor(time.Minute)
		a.patchApp("web", "spec: {revisionHistoryLimit: 3}")
		wait.goesOnFor(time.Minute)
		a.assertSyncs("web", 1, 0)

		a.syncLeadsTo("web", "healthy")
		a.patchApp("web", "spec: {source: {path: next}}")
		wait.succeeds()
		a.assertSyncs("web", 2, 0)
	})
}

func TestAnOrderPassesAWindowWithManualSync(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.addProject("name: default", "syncWindows: [{kind: deny, schedule: '* * * * *', duration: 1h, applications: ['*'], manualSync: true}]")
		a.addApp("web")
		a.reports("web", "healthy")
		a.waitFor(a.ordered("web")).succeeds()
		a.assertSyncs("web", 1, 0)
		syncs, _ := a.syncs("web")
		harness.Equal(t, "whether the sync counts as automated", harness.Field(syncs[0], "initiatedBy", "automated"), "false")
	})
}

func TestAnOrderThatCannotBeCarriedOutFailsAtOnce(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.waitFor(a.ordered("web")).fails("it was deleted")
		a.addApp("web")
		a.reports("web", "healthy")
		a.refuse(func(r *http.Request) int { return map[string]int{http.MethodPatch: http.StatusForbidden}[r.Method] })
		a.waitFor(a.ordered("web")).fails("patch")
	})
}
