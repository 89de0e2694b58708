package apps_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// These tests are about a rollback that cannot simply go ahead.

// failDuringHook starts a release whose workload turns Degraded while a hook with that fate has not ended.
func (f *fixture) failDuringHook(ws *harness.Workspace, version int, fate string) *harness.Command {
	f.t.Helper()
	f.Patch(f.t, harness.Deployments, f.name, f.name, `spec: {progressDeadlineSeconds: 600}`)
	ws.Write(f.release(app{more: impatient}, fmt.Sprintf(`version = %d, stalled = true, phase = "Sync", hook = %q`, version, fate)))
	apply := ws.StartApply()
	harness.Eventually(f.t, "the hook", func() bool {
		return strings.Contains(harness.Field(f.application(), "status", "operationState", "syncResult", "resources"), fmt.Sprintf("%s-%d", f.name, version))
	})
	f.Patch(f.t, harness.Deployments, f.name, f.name, `spec: {progressDeadlineSeconds: 1}`)
	return apply
}

func (f *fixture) awaitPause() {
	f.t.Helper()
	harness.Eventually(f.t, "the rollback to begin", func() bool { return f.application().GetAnnotations()["slipway-cd.io/paused"] != "" })
}

func TestARollbackLetsAHookFinishAndEndsOneThatCannotStart(t *testing.T) {
	f := parallel(t, releaseChart)
	ws := f.Terraform(t, f.release(app{}, "version = 1"))
	ws.Apply()

	apply := f.failDuringHook(ws, 2, sandbox.PodHold)
	f.awaitPause()
	f.setFate("migrate", sandbox.PodSucceed)
	apply.MustFail("it is Degraded", rolledBack)
	harness.Equal(t, "the hook's completions", harness.Field(f.Get(t, harness.Jobs, f.name, f.name+"-2"), "status", "succeeded"), "1")
	f.assertRuns(f.name, 1)

	f.failDuringHook(ws, 3, sandbox.PodImagePullBackOff).MustFail("it is Degraded", rolledBack)
	f.assertRuns(f.name, 1)
	f.assertAtRest(f.name)
}

func TestAKilledRollbackIsTakenUpByTheNextRun(t *testing.T) {
	f := parallel(t, releaseChart)
	// With that, no later write of the spec would bring back an automated sync that a kill has lost.
	const theirs = `ignore_fields = ["syncPolicy.automated"]` + "\n"
	good, bad := f.release(app{more: theirs}, "version = 1"), f.release(app{more: theirs + impatient}, `version = 2, broken = true, claims = ["new"]`)
	ws, proxy := f.proxied(good)
	ws.Apply()
	workload := f.workload(f.name)

	// An update is the release's own write, and then the rollback's: the pause, the old spec, the sync back, and the end.
	for reached := int64(2); reached <= 4; reached++ {
		var updates atomic.Int64
		proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
			return sandbox.Fault{Drop: r.Verb == "update" && updates.Add(1) > reached}
		})
		ws.Write(bad)
		apply := ws.StartApply()
		harness.Eventually(t, fmt.Sprintf("update %d", reached+1), func() bool { return updates.Load() > reached || !apply.Running() })
		apply.Kill()
		proxy.SetHook(nil)
	}
	ws.ApplyFails(rolledBack)
	f.assertRuns(f.name, 1)
	f.assertAtRest(f.name)
	f.assertUntouched(f.name, workload)
	f.assertKept(claims, f.name, f.name+"-new")
	ws.Write(good)
	ws.Apply()
	ws.AssertEmptyPlan()
}

func TestNeitherAnInterruptNorAnothersChangeIsRolledBack(t *testing.T) {
	f := parallel(t, releaseChart)
	ws := f.Terraform(t, f.release(app{}, "version = 1"))
	ws.Apply()
	start := func(version string) *harness.Command {
		ws.Write(f.release(app{}, "broken = true, version = "+version))
		apply := ws.StartApply()
		harness.Eventually(t, "version "+version, func() bool {
			return strings.Contains(harness.Field(f.Get(t, harness.Deployments, f.name, f.name), "spec"), "app:"+version)
		})
		return apply
	}
	harness.Omits(t, start("2").Interrupt(), "rolled back")
	harness.Says(t, harness.Result{Output: harness.Field(f.application(), "spec")}, "version: 2")

	apply := start("3")
	f.patchApplication(`spec: {source: {helm: {values: "version: 4"}}}`)
	apply.MustFail("another writer changed", "was not rolled back: someone else has changed it")
	f.await("version: 4", "spec", "source", "helm", "values")

	// A change that comes while the rollback has it paused must not leave it so.
	ws.Write(f.release(app{}, "version = 1"))
	ws.Apply()
	apply = f.failDuringHook(ws, 5, sandbox.PodHold)
	f.awaitPause()
	f.patchApplication(`spec: {source: {helm: {values: "version: 6"}}}`)
	f.setFate("migrate", sandbox.PodSucceed)
	apply.MustFail("was not rolled back: someone else has changed it")
	f.await("true", "spec", "syncPolicy", "automated", "prune")
}

func TestAUserWhoCannotSpareAClaimGoesBackWithoutPruning(t *testing.T) {
	f := parallel(t, releaseChart)
	user := f.User(t)
	f.Grant(t, user, argocd, rbacv1.PolicyRule{APIGroups: []string{"argoproj.io"}, Resources: []string{"*"}, Verbs: []string{"*"}})
	ws := f.Terraform(t, f.release(app{}, "version = 1")+f.releaseSet("version = 1", "", "one"))
	ws.UseKubeconfig(user.Kubeconfig)
	ws.Apply()

	const bad = `version = 2, broken = true, claims = ["new"]`
	ws.Write(f.release(app{more: impatient}, bad) + f.releaseSet(bad, impatient, "one"))
	ws.ApplyFails(f.name+" "+rolledBack, "automated.prune is switched off", "-set was not rolled back: going back could delete PersistentVolumeClaim")
	f.assertRuns(f.name, 1)
	f.assertKept(claims, f.name, f.name+"-new")
	f.assertKept(claims, f.name, f.name+"-one-new")
	harness.Says(t, ws.Plan(), "+ prune")
}

func TestAClosedWindowHoldsTheSyncBack(t *testing.T) {
	f := parallel(t, releaseChart)
	config := func(more, values string) string {
		return f.ownProject(f.name, "") + f.release(app{project: f.inOwnProject(), more: more}, values)
	}
	ws := f.Terraform(t, config("", "version = 1"))
	ws.Apply()
	ws.Write(config(impatient, "version = 2, stalled = true"))
	apply := ws.StartApply()
	harness.Eventually(t, "the release", func() bool { return strings.Contains(harness.Field(f.application(), "status", "history"), "stalled") })
	f.Patch(t, harness.Projects, argocd, f.name, `spec: {syncWindows: [{kind: deny, schedule: "* * * * *", duration: 1h, applications: ["*"], manualSync: true}]}`)
	f.degrade(f.name)
	apply.MustFail("the rollback failed too", "a sync window of project "+f.name+" is closed")
	harness.Says(t, harness.Result{Output: harness.Field(f.Get(t, harness.Deployments, f.name, f.name), "spec")}, "app:2")
}
