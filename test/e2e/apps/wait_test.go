package apps_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestAMissingSourceFailsEarlyWithArgoCDsMessage(t *testing.T) {
	f := parallel(t, nil)
	charts := f.ChartRepo(t, sandbox.ServerOptions{})
	ws := f.Terraform(t, f.hcl(app{label: "path", name: f.name + "-path", path: "nowhere"})+
		f.hcl(app{label: "revision", name: f.name + "-revision", revision: "no-such-branch"})+
		f.hcl(app{label: "repo", name: f.name + "-repo", repo: f.repo.URL + "-gone"})+
		strings.Replace(f.hcl(app{label: "chart", name: f.name + "-chart", repo: charts.URL, revision: "1.0.0"}), "path           =", "chart =", 1))
	failsEarly(t, ws, "nowhere: app path does not exist", "unable to resolve 'no-such-branch'", "repository not found",
		f.name+"-chart is not ready: Argo CD cannot compare it", "marked unfinished", "slipway down --unfinished")
	if strings.Contains(ws.State(), "slipway_application") {
		t.Error("a failed create is in state, where Terraform taints it")
	}
}

func TestAProjectsRefusalFailsEarlyAndNamesTheRule(t *testing.T) {
	f := parallel(t, nil)
	apps := f.hcl(app{project: inProject}) +
		f.hcl(app{label: "destination", name: f.name + "-destination", project: inProject, destination: "kube-public"}) +
		f.hcl(app{label: "source", name: f.name + "-source", project: inProject, repo: f.repo.URL + "-other"})
	limits := fmt.Sprintf(`sourceRepos = [%q], destinations = [{ name = "in-cluster", namespace = %q }]`, f.repo.URL, f.name)
	ws := f.Terraform(t, apps+project(f.name, limits+`, namespaceResourceBlacklist = [{ group = "apps", kind = "Deployment" }]`))
	failsEarly(t, ws, "do not match any of the allowed destinations", "-other is not permitted in project", "apps:Deployment is not permitted in project", "namespaceResourceWhitelist")

	// The refused sync is still retrying. With the obstacle gone and the application unchanged, it is started afresh.
	ws.Write(f.hcl(app{project: inProject}) + project(f.name, limits))
	ws.Apply()
	f.workload("web")
}

func TestAFailedSyncIsStartedAgainOnceTheObstacleIsGone(t *testing.T) {
	f := parallel(t, nil)
	later := harness.Name("later")
	ws := f.workspace(app{destination: later, policy: noRetries})
	failsEarly(t, ws, "its sync failed", "Deployment "+later+"/web", fmt.Sprintf("namespaces %q not found", later))

	f.Apply(t, "", "{apiVersion: v1, kind: Namespace, metadata: {name: "+later+"}}")
	ws.Apply()
	harness.Equal(t, "the sync's initiator", harness.Field(f.application(), "status", "operationState", "operation", "initiatedBy", "username"), "slipway")
	f.Get(t, harness.Deployments, later, "web")
	ws.AssertEmptyPlan()
}

const endlessRetries = `{ automated = { prune = true }, retry = { limit = -1, backoff = { duration = "10m", maxDuration = "1h" } } }`

// retrying returns a workspace whose application's sync has failed and is to be retried in twenty minutes.
func retrying(t *testing.T) (*fixture, *harness.Workspace) {
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "bad/bad.yaml": configMap("Not_A_Name", "")})
	ws := f.applied(app{path: "bad", policy: endlessRetries, more: "wait = false"})
	f.await("1", "status", "operationState", "retryCount")
	return f, ws
}

func TestACorrectedSpecEndsTheSyncThatIsStillRetrying(t *testing.T) {
	f, ws := retrying(t)
	ws.Write(f.hcl(app{policy: endlessRetries}))
	ws.Apply()
	harness.Equal(t, "the synced path", harness.Field(f.application(), "status", "operationState", "syncResult", "source", "path"), "web")
}

func TestAPostSyncHookHoldsAndFailsTheWait(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": configMap("web", "1"), "web/hook.yaml": hook("smoke", "PostSync", sandbox.PodHold)})
	ws := f.workspace(app{policy: noRetries})
	apply := ws.StartApply()
	f.setFate("smoke", sandbox.PodHold)
	f.await("Synced", "status", "sync", "status")
	f.await("Healthy", "status", "health", "status")
	f.setFate("smoke", sandbox.PodFail)
	harness.Omits(t, apply.MustFail("Job "+f.name+"/smoke: PostSync hook failed", "exited with code 1"), "Timed out")

	// Argo CD sees no reason to sync when only a hook changes.
	f.repo.Commit(t, map[string]string{"web/hook.yaml": hook("smoke", "PostSync", sandbox.PodSucceed)})
	ws.Apply()
	harness.Equal(t, "the last sync", harness.Field(f.application(), "status", "operationState", "phase"), "Succeeded")
}

func TestSomeoneElsesRunningSyncIsLeftToFinish(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": configMap("web", "1"), "web/hook.yaml": hook("migrate", "PreSync", sandbox.PodHold)})
	ws := f.applied(app{policy: manual, more: `sync = "never"`})
	f.patchApplication(`operation: {initiatedBy: {username: colleague}, sync: {}}`)
	f.setFate("migrate", sandbox.PodHold)

	ws.Write(f.hcl(app{policy: manual, more: `sync = "always"`}))
	apply := ws.StartApply()
	f.await("update", "metadata", "annotations", "slipway-cd.io/unfinished")
	f.await("", "metadata", "annotations", "argocd.argoproj.io/refresh")
	f.setFate("migrate", sandbox.PodSucceed)
	apply.MustSucceed()
	harness.Equal(t, "the last sync's initiator", harness.Field(f.application(), "status", "operationState", "operation", "initiatedBy", "username"), "colleague")
}

func TestDegradedIsGivenItsGraceAndNoMore(t *testing.T) {
	pool := harness.Name("pool")
	f := parallel(t, map[string]string{"web/web.yaml": stuck("web", pool)})
	ws := f.workspace(app{more: `wait_for = { degraded_grace = "1s" }`})
	failsEarly(t, ws, "has been Degraded for 1s", "Deployment "+f.name+"/web: Degraded", "exceeded its progress deadline", "Unschedulable", "didn't match Pod's node affinity/selector")

	proxy := f.Proxy(t)
	ws.UseKubeconfig(proxy.Kubeconfig)
	ws.Write(f.hcl(app{more: `labels = { attempt = "2" }`}))
	apply := ws.StartApply()
	harness.Eventually(t, "the wait to begin", func() bool { return len(proxy.Requests().Matching(sandbox.Request{Verb: "watch"})) > 0 })
	f.await("", "metadata", "annotations", "argocd.argoproj.io/refresh")
	harness.Equal(t, "health during the second wait", harness.Field(f.application(), "status", "health", "status"), "Degraded")
	f.openGate(pool)
	apply.MustSucceed()
}

func TestRetriesAfterATimeoutOrAnInterruptDeleteNothing(t *testing.T) {
	pool := harness.Name("pool")
	f := parallel(t, map[string]string{"web/web.yaml": gated("web", pool), "next/web.yaml": gated("web", pool+"-next")})
	ws := f.workspace(app{})
	f.timesOut(ws, app{}, "Timed out", "marked unfinished")
	workload, application := f.workload("web"), f.application().GetUID()

	ws.Write(f.hcl(app{more: `labels = { attempt = "2" }`}))
	apply := ws.StartApply()
	f.await("2", "metadata", "labels", "attempt")
	harness.Says(t, apply.Interrupt(), "Interrupted", "marked unfinished")

	f.openGate(pool)
	ws.Apply()
	ws.AssertEmptyPlan()

	// An update that is killed saves no state, and the live spec already matches the configuration.
	ws.Write(f.hcl(app{path: "next", more: `labels = { attempt = "2" }`}))
	apply = ws.StartApply()
	f.await("next", "spec", "source", "path")
	apply.Kill()
	harness.Says(t, ws.Plan(), "An update is pending", "1 to change, 0 to destroy")
	f.openGate(pool + "-next")
	ws.Apply()
	ws.AssertEmptyPlan()

	f.assertUntouched("web", workload)
	harness.Equal(t, "the application's UID", string(f.application().GetUID()), string(application))
}

func TestAFailedUpdateStaysPendingButItsSettingsCount(t *testing.T) {
	f := parallel(t, nil)
	ws := f.applied(app{})
	workload := f.workload("web")
	ws.Write(f.hcl(app{path: "later", more: `on_destroy = "orphan"`}))
	failsEarly(t, ws, "app path does not exist", "The next apply waits for it again")
	harness.Says(t, ws.Plan("-refresh=false"), "1 to change, 0 to destroy")
	ws.Destroy()
	f.assertUntouched("web", workload)
}

func TestSmallChangesConvergeWithoutSelfHeal(t *testing.T) {
	f := parallel(t, nil)
	outputs := `
data "slipway_application" "this" { name = slipway_application.this.name }
output "revision" { value = slipway_application.this.status.revision }
output "seen" { value = "${data.slipway_application.this.status.health} ${data.slipway_application.this.status.revision} ${data.slipway_application.this.ready}" }
`
	ws := f.Terraform(t, f.hcl(app{policy: automated})+outputs)
	ws.Apply()
	commit := f.repo.Git(t, "rev-parse", "HEAD")
	harness.Equal(t, "the resource's revision", ws.Output("revision"), commit)
	harness.Equal(t, "the data source's view", ws.Output("seen"), "Healthy "+commit+" true")
	synced := harness.Field(f.application(), "status", "operationState", "startedAt")

	// A label causes no comparison and no sync in Argo CD.
	ws.Write(f.hcl(app{policy: automated, more: `labels = { team = "shop" }`}))
	ws.Apply()
	harness.Equal(t, "the last sync's start", harness.Field(f.application(), "status", "operationState", "startedAt"), synced)

	// To Argo CD, the same revision in another place has been attempted already.
	elsewhere := f.Namespace(t, "elsewhere")
	ws.Write(f.hcl(app{policy: automated, destination: elsewhere}))
	ws.Apply()
	f.Get(t, harness.Deployments, elsewhere, "web")
	harness.Equal(t, "the dropped label", harness.Field(f.application(), "metadata", "labels", "team"), "")
}

func TestAnEmptyRenderWipesNothing(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "empty/README": ""})
	ws := f.applied(app{})
	workload := f.workload("web")
	ws.Write(f.hcl(app{path: "empty", more: `sync = "always"`}) +
		f.hcl(app{label: "refused", name: f.name + "-refused", path: "empty"}) +
		f.hcl(app{label: "allowed", name: f.name + "-allowed", path: "empty", more: `wait_for = { allow_empty = true }`}))
	result := failsEarly(t, ws, "its source renders nothing", "-refused is not ready: its source renders no resources")
	harness.Omits(t, result, "-allowed is not ready")
	f.assertUntouched("web", workload)
}

func TestSyncModesWithAutomatedSyncOff(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "next/next.yaml": configMap("next", "1")})
	ws := f.workspace(app{policy: manual})
	failsEarly(t, ws, "automated sync is off", `sync = "always"`, `sync = "never"`)

	ws.Write(f.hcl(app{policy: manual, more: `sync = "never"`}))
	ws.Apply()
	harness.Equal(t, "the operation after never", harness.Field(f.application(), "status", "operationState", "phase"), "")

	ws.Write(f.hcl(app{policy: manual, more: `sync = "always"`}))
	ws.Apply()
	workload := f.workload("web")

	// Without automated.prune, Slipway's sync leaves what has left the source.
	ws.Write(f.hcl(app{policy: manual, path: "next", more: `sync = "always"`}))
	failsEarly(t, ws, "pruning is off", "Deployment "+f.name+"/web: no longer in the source")
	f.Get(t, harness.ConfigMaps, f.name, "next")
	f.assertUntouched("web", workload)

	ws.Write(f.hcl(app{policy: manual, path: "next", more: `wait_for = { fields = { "status.health.status" = "Healthy" } }`}))
	ws.Apply()
}

func TestNoSyncStartsInAClosedWindow(t *testing.T) {
	f := parallel(t, nil)
	window := `syncWindows = [{ kind = "deny", schedule = "* * * * *", duration = "1h", applications = ["*"], manualSync = true }]`
	ws := f.Terraform(t, project(f.name, window)+f.hcl(app{project: inProject, policy: manual, more: `sync = "always"`})+
		f.hcl(app{label: "automated", name: f.name + "-automated", project: inProject}))
	closed := " is not ready: it needs a sync, and a sync window of project " + f.name + " is closed"
	failsEarly(t, ws, f.name+closed, f.name+"-automated"+closed)
	if f.Find(t, harness.Deployments, f.name, "web") != nil || f.application().Object["operation"] != nil {
		t.Error("a sync was started")
	}
}

func TestSuspendedIsReadyOnlyIfAllowed(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web") + "  paused: true\n"})
	ws := f.applied(app{more: `wait_for = { allow_suspended = true }`})
	harness.Equal(t, "health", harness.Field(f.application(), "status", "health", "status"), "Suspended")
	ws.ApplyTimesOut(8*time.Second, func(timeout string) { ws.Write(f.hcl(app{timeout: timeout})) }, "Timed out")
}

func TestAnotherWritersChangeEndsTheWait(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": gated("web", "never"), "other/other.yaml": configMap("other", "1")})
	apply := f.workspace(app{policy: `{ automated = {} }`}).StartApply()
	f.workload("web")
	f.patchApplication(`spec: {source: {path: other}}`)
	apply.MustFail("another writer changed spec.source.path", "ignore_fields")
}

func TestAnUnwatchedNamespaceIsNamed(t *testing.T) {
	f := parallel(t, nil)
	failsEarly(t, f.workspace(app{namespace: f.name}), "nothing is reconciling it", "does not watch namespace "+f.name, "application.namespaces")
}
