package core

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/test/harness"
)

// These tests are about the syncs that a wait starts, ends and leaves alone.

var (
	syncAlways = apps.WaitSettings{Sync: readiness.SyncAlways}
	syncNever  = apps.WaitSettings{Sync: readiness.SyncNever}
)

func TestSyncModesWithAutomatedSyncOff(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.finds("web", "manual")
		a.waitFor(a.write("web", apps.WaitSettings{}, manualSync)).fails("automated sync is off", "<always sync>", "<never sync>")
		a.waitFor(a.write("web", syncNever, manualSync)).succeeds()
		a.assertSyncs("web", 0, 0)

		a.waitFor(a.write("web", syncAlways, manualSync)).succeeds()
		a.assertSyncs("web", 1, 0)
		syncs, _ := a.syncs("web")
		harness.Equal(t, "the sync's initiator", harness.Field(syncs[0], "initiatedBy", "username"), "slipway")
		harness.Equal(t, "whether it prunes", harness.Field(syncs[0], "sync", "prune"), "false")
	})
}

func TestAFailedSyncIsStartedAgainOnceForEachWait(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.finds("web", "sync-failed")
		a.waitFor(a.write("web", apps.WaitSettings{})).fails("its sync failed", "Not_A_Name")
		a.assertSyncs("web", 0, 0)

		a.syncLeadsTo("web", "sync-failed")
		a.waitFor(a.write("web", apps.WaitSettings{})).fails("its sync failed")
		a.assertSyncs("web", 1, 0)

		a.syncLeadsTo("web", "healthy")
		a.waitFor(a.write("web", apps.WaitSettings{})).succeeds()
		a.assertSyncs("web", 2, 0)
	})
}

func TestARetryingSyncFromBeforeTheWaitIsStartedAfresh(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.finds("web", "forbidden-kind")
		a.waitFor(a.write("web", apps.WaitSettings{})).fails("is not permitted in project", "namespaceResourceWhitelist")
		a.assertSyncs("web", 0, 0)
		a.waitFor(a.write("web", apps.WaitSettings{})).succeeds()
		a.assertSyncs("web", 1, 1)
	})
}

func TestAPostSyncHookHoldsAndFailsTheWait(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.finds("web", "hook-running")
		wait := a.waitFor(a.write("web", apps.WaitSettings{})).goesOnFor(5 * time.Minute)
		web := a.app("web")
		harness.Equal(t, "the status meanwhile", harness.Field(web, "status", "sync", "status")+" "+harness.Field(web, "status", "health", "status"), "Synced Healthy")
		a.reports("web", "hook-failed")
		wait.fails("Job " + a.target + "/smoke: PostSync hook failed")
	})
}

func TestSomeoneElsesRunningSyncIsLeftToFinish(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		const byColleague = "status: {operationState: {operation: {initiatedBy: {automated: null, username: colleague}}}}"
		a.write("web", syncNever, manualSync)
		a.reports("web", "hook-running", byColleague)
		wait := a.waitFor(a.write("web", syncAlways, manualSync)).goesOnFor(5 * time.Minute)
		a.reports("web", "healthy", byColleague)
		wait.succeeds()
		a.assertSyncs("web", 0, 0)
		harness.Equal(t, "the last sync's initiator", harness.Field(a.app("web"), "status", "operationState", "operation", "initiatedBy", "username"), "colleague")
	})
}

func TestAnEmptyRenderStartsNoSync(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.finds("emptied", "emptied")
		a.waitFor(a.write("emptied", syncAlways)).fails("its source renders nothing")
		a.assertSyncs("emptied", 0, 0)

		a.finds("empty", "empty")
		a.waitFor(a.write("empty", apps.WaitSettings{})).fails("empty is not ready: its source renders no resources", "<allow empty>")
		a.waitFor(a.write("empty", apps.WaitSettings{Criteria: readiness.Criteria{AllowEmpty: true}})).succeeds()
		a.assertSyncs("empty", 0, 0)
	})
}

// addProject creates an AppProject, whose metadata and spec are given in flow YAML without the braces.
func (a *playedArgoCD) addProject(metadata, spec string) {
	a.t.Helper()
	a.env.Apply(a.t, a.namespace, fmt.Sprintf("{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {%s}, spec: {%s}}", metadata, spec))
}

func TestNoSyncStartsInAClosedWindow(t *testing.T) {
	deny := func(schedule, duration string) string {
		return fmt.Sprintf("syncWindows: [{kind: deny, schedule: %q, duration: %s, applications: ['*'], manualSync: true}]", schedule, duration)
	}
	t.Run("of its own project", func(t *testing.T) {
		playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
			a.addProject("name: default", deny("* * * * *", "1h"))
			a.finds("manual", "manual")
			a.finds("automated", "manual")
			const closed = " is not ready: it needs a sync, and a sync window of project default is closed"
			a.waitFor(a.write("manual", syncAlways, manualSync)).fails("manual" + closed)
			a.waitFor(a.write("automated", apps.WaitSettings{})).fails("automated" + closed)
			a.assertSyncs("manual", 0, 0)
			a.assertSyncs("automated", 0, 0)
		})
	})
	t.Run("of a global project", func(t *testing.T) {
		playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
			a.env.Apply(t, a.namespace, `{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm},
  data: {globalProjects: "[{projectName: freeze, labelSelector: {matchLabels: {frozen: 'yes'}}}]"}}`)
			a.addProject("name: freeze", deny("* * * * *", "1h"))
			a.addProject("name: default, labels: {frozen: 'yes'}", "")
			a.finds("web", "manual")
			a.waitFor(a.write("web", syncAlways, manualSync)).fails("a sync window of project freeze is closed")
			a.assertSyncs("web", 0, 0)
		})
	})
	t.Run("until it opens", func(t *testing.T) {
		playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
			// The fake clock starts at midnight.
			a.addProject("name: default", deny("0 0 * * *", "5m"))
			a.finds("web", "manual")
			wait := a.waitFor(a.write("web", syncAlways, manualSync)).goesOnFor(4 * time.Minute)
			a.assertSyncs("web", 0, 0)
			wait.succeeds()
			a.assertSyncs("web", 1, 0)
		})
	})
	t.Run("that may not be read, so Argo CD is left to hold the sync back", func(t *testing.T) {
		playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
			a.refuse(func(r *http.Request) int {
				return map[bool]int{true: http.StatusForbidden}[strings.Contains(r.URL.Path, "/appprojects/")]
			})
			a.finds("web", "manual")
			a.waitFor(a.write("web", syncAlways, manualSync)).succeeds()
			syncs, _ := a.syncs("web")
			harness.Equal(t, "whether the sync counts as automated", harness.Field(syncs[0], "initiatedBy", "automated"), "true")
		})
	})
}

func TestAPrunedResourceIsWaitedForUntilItHasGone(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.env.Apply(t, a.target, "{apiVersion: v1, kind: ConfigMap, metadata: {name: slow, finalizers: [example.com/cleanup]}}")
		a.env.Delete(t, harness.ConfigMaps, a.target, "slow")
		a.finds("web", "healthy", fmt.Sprintf(`
status:
  sync: {status: OutOfSync}
  resources: [{%[1]s, name: stays, status: Synced}, {%[1]s, name: slow, status: OutOfSync, requiresPruning: true}]
  operationState: {syncResult: {resources: [{%[1]s, group: "", name: slow, status: Pruned}]}}`, "version: v1, kind: ConfigMap, namespace: "+a.target))
		target := a.write("web", apps.WaitSettings{})
		a.waitFor(target).timesOut("waiting for pruned resources to go", "held by the finalizer example.com/cleanup")
	})
}

func TestASyncOfChosenResourcesDoesNotHideTheWholeOneBeforeIt(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		afterWholeSyncOf := func(revision string) string {
			return fmt.Sprintf(`status:
  sync: {revision: current}
  operationState: {phase: Succeeded, operation: {initiatedBy: {automated: false}, sync: {resources: [{kind: ConfigMap, name: settings}]}}}
  history:
  - {id: 1, deployedAt: "2000-01-01T00:00:00Z", revision: first}
  - {id: 2, deployedAt: "2000-01-01T00:00:00Z", revision: %s, source: {repoURL: "https://git.example.com/shop.git", path: web}}`, revision)
		}
		a.addApp("web")
		a.reports("web", "hook-failed", afterWholeSyncOf("current"))
		a.waitFor(a.unmanaged("web")).succeeds()
		a.reports("web", "hook-failed", afterWholeSyncOf("earlier"))
		a.waitFor(a.unmanaged("web")).fails("chosen resources")
	})
}
