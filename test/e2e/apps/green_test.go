package apps_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// These tests are about a success that must be true, or not be reported.

func TestAFailedHookStaysRedAndItsCommitIsNotDeployed(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": configMap("web", "1"), "web/hook.yaml": hook("smoke", "PostSync", sandbox.PodSucceed)})
	child := f.name + "-child"
	manifest := strings.Replace(f.child(child, argocd, "default", "web"), "selfHeal: true}", "selfHeal: true}, retry: {limit: 0}", 1)
	good := f.repo.Commit(t, map[string]string{"root/child.yaml": manifest})
	config := func(attempt string) string {
		return f.hcl(app{path: "root", more: `labels = { attempt = "` + attempt + `" }`}) + fmt.Sprintf(`
data "slipway_application" "child" {
  name       = %q
  depends_on = [slipway_application.this]
}
output "root" { value = slipway_application.this.status.ready }
output "child" { value = "${data.slipway_application.child.status.ready} ${data.slipway_application.child.status.deployed_revision}" }
`, child)
	}
	ws := f.Terraform(t, config("1"))
	ws.Apply()
	harness.Equal(t, "the root's verdict", ws.Output("root"), "true")
	harness.Equal(t, "the child's", ws.Output("child"), "true "+good)

	f.repo.Commit(t, map[string]string{"web/web.yaml": configMap("web", "2"), "web/hook.yaml": hook("smoke", "PostSync", sandbox.PodFail)})
	harness.Says(t, f.Slipway(t, "wait", f.name), "smoke: PostSync hook failed", "The sync did apply ConfigMap "+f.name+"/web")
	f.repo.Commit(t, map[string]string{"README": "unrelated"})
	const counts = "2 of 2 applications are not ready"
	f.StartSlipway(t, "wait", f.name).MustFail("its hooks have not run since", "smoke: PostSync hook failed", counts)
	harness.Says(t, f.Slipway(t, "status", f.name), "✗ "+f.name+" ", "what it deploys has failed: argocd/"+child, " "+good[:7], "2 applications: 2 failed.")
	harness.Says(t, f.Slipway(t, "status", child, "-o", "json"), `"deployedRevision": "`+good+`"`)

	ws.Apply("-refresh-only")
	harness.Equal(t, "the root's verdict after the failure", ws.Output("root"), "false")
	harness.Equal(t, "the child's", ws.Output("child"), "false "+good)
	ws.Write(config("2"))
	failsEarly(t, ws, "its hooks have not run since")
}

func TestHousekeepingWaitsIfItWritesASpec(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "other/other.yaml": configMap("other", "1")})
	const output = `output "ready" { value = slipway_application.this.status.ready }`
	ws := f.Terraform(t, f.hcl(app{})+output)
	ws.Apply()

	ws.Write(f.hcl(app{timeout: "4m"}) + output)
	ws.PlanJSON()
	f.patchApplication(`spec: {source: {path: other}}`)
	harness.Eventually(t, "the edit to be deployed", func() bool { return f.Find(t, harness.Deployments, f.name, "web") == nil })
	ws.MustRun("apply", "tfplan")
	harness.Equal(t, "the ready replicas", harness.Field(f.Find(t, harness.Deployments, f.name, "web"), "status", "readyReplicas"), "1")
	harness.Equal(t, "the verdict", ws.Output("ready"), "true")

	// With the spec as it should be, it does not wait, even for an application that nothing reconciles.
	f.patchApplication(`metadata: {annotations: {argocd.argoproj.io/skip-reconcile: "True"}}`)
	ws.Write(f.hcl(app{timeout: "5m"}) + output)
	ws.Apply()
	harness.Equal(t, "the verdict without a wait", ws.Output("ready"), "false")
}

// The first hydration is put into the status.
func TestAHydratorIsAskedForTheNewCommit(t *testing.T) {
	f := parallel(t, map[string]string{"dry/web.yaml": configMap("web", "1"), "live/web.yaml": configMap("web", "1")})
	f.repo.Git(t, "branch", "hydrated")
	hydrated, dry := f.repo.Git(t, "rev-parse", "HEAD"), f.repo.Commit(t, map[string]string{"README": "first"})
	settings := fmt.Sprintf("{drySource: {repoURL: %q, path: dry, targetRevision: main}, syncSource: {path: live, targetBranch: hydrated}}", f.repo.URL)
	run := fmt.Sprintf("drySHA: %q, hydratedSHA: %q, sourceHydrator: %s", dry, hydrated, settings)
	f.Apply(t, argocd, fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: %[1]s}
spec: {project: default, sourceHydrator: %[2]s, destination: {name: in-cluster, namespace: %[1]s}, syncPolicy: {automated: {}}}
status:
  sourceHydrator:
    currentOperation: {phase: Hydrated, message: "", startedAt: "2020-01-01T00:00:00Z", finishedAt: "2020-01-01T00:00:00Z", %[3]s}
    lastSuccessfulOperation: {%[3]s}`, f.name, settings, run))
	f.StartSlipway(t, "wait", f.name, "--revision", dry).MustSucceed()

	f.repo.Commit(t, map[string]string{"dry/web.yaml": configMap("web", "2")})
	f.StartSlipway(t, "wait", f.name).MustFail("its hydration failed", "failed to commit hydrated manifests")
}

func TestChangesConverge(t *testing.T) {
	together(t, map[string]story{
		"a change to a hook alone is run or named":            hookAloneChanges,
		"small changes without self-heal":                     smallChanges,
		"a corrected spec ends a sync that is still retrying": correctedWhileRetrying,
		"a grandchild in another namespace":                   failingGrandchild,
		"a rollout":                                           rolloutInSteps,
	})
}

func hookAloneChanges(f *fixture) []step {
	f.commit(map[string]string{
		"chart/Chart.yaml":          "apiVersion: v2\nname: web\nversion: 1.0.0\n",
		"chart/templates/web.yaml":  configMap("web", "1"),
		"chart/templates/hook.yaml": strings.Replace(hook("migrate", "PreSync", sandbox.PodSucceed), "image: registry.example.com/hook:1", `image: "hook:{{ .Values.tag }}"`, 1),
	})
	ranV2 := func() {
		harness.Equal(f.t, "whether the last hook was v2", strings.Contains(fmt.Sprint(f.Get(f.t, harness.Jobs, f.name, "migrate").Object), "hook:v2"), true)
	}
	return []step{
		{config: f.own(app{path: "chart", more: `helm_values = { tag = "v1" }`})},
		{config: f.own(app{path: "chart", more: `helm_values = { tag = "v2" }`}), omits: []string{"no hook has run"}, after: ranV2},
		{config: f.own(app{path: "chart", more: "helm_values = { tag = \"v3\" }\nsync = \"never\""}), says: []string{f.name + ": ready, but no hook has run"}, after: ranV2},
	}
}

func smallChanges(f *fixture) []step {
	outputs := fmt.Sprintf(`
data "slipway_application" %[1]q { name = slipway_application.%[1]s.name }
locals { seen = data.slipway_application.%[1]s }
output "revision" { value = slipway_application.%[1]s.status.revision }
output "seen" { value = "${local.seen.status.health} ${local.seen.status.revision} ${local.seen.ready}" }
`, f.name)
	commit, elsewhere := f.repo.Git(f.t, "rev-parse", "HEAD"), f.Namespace(f.t, "elsewhere")
	var synced string
	return []step{
		{config: f.own(app{policy: automated}) + outputs, after: func() {
			harness.Equal(f.t, "the resource's revision", f.shared.Output("revision"), commit)
			harness.Equal(f.t, "the data source's view", f.shared.Output("seen"), "Healthy "+commit+" true")
			synced = harness.Field(f.application(), "status", "operationState", "startedAt")
		}},
		// A label causes no comparison and no sync in Argo CD.
		{config: f.own(app{policy: automated, more: `labels = { team = "shop" }`}), after: func() { f.assertLastSync(synced, "startedAt") }},
		// To Argo CD, the same revision in another place has been attempted already.
		{config: f.own(app{policy: automated, destination: elsewhere}), after: func() {
			f.Get(f.t, harness.Deployments, elsewhere, "web")
			harness.Equal(f.t, "the dropped label", harness.Field(f.application(), "metadata", "labels", "team"), "")
		}},
	}
}

const endlessRetries = `{ automated = { prune = true }, retry = { limit = -1, backoff = { duration = "10m", maxDuration = "1h" } } }`

// retrying leaves an application whose sync has failed and is to be retried in twenty minutes.
func retrying(f *fixture) step {
	f.commit(map[string]string{"bad/bad.yaml": configMap("Not_A_Name", "")})
	return step{config: f.own(app{path: "bad", policy: endlessRetries, more: "wait = false"}), after: func() { f.await("1", "status", "operationState", "retryCount") }}
}

func correctedWhileRetrying(f *fixture) []step {
	return []step{retrying(f), {config: f.own(app{policy: endlessRetries}), after: func() { f.assertLastSync("web", "syncResult", "source", "path") }}}
}

func failingGrandchild(f *fixture) []step {
	tenant, middle := f.Namespace(f.t, "tenant"), f.name+"-middle"
	f.commit(map[string]string{
		"root/middle.yaml": f.child(middle, argocd, f.name, "middle"),
		"middle/leaf.yaml": f.child("leaf", tenant, f.name, "leaf"),
		"middle/self.yaml": f.child(middle, argocd, f.name, "middle"),
		"leaf/web.yaml":    stuck("web", "never"),
	})
	root := func(waitFor string) string {
		return f.ownProject(f.name, "") + f.own(app{project: f.inOwnProject(), path: "root", more: "wait_for = " + waitFor})
	}
	return []step{
		{
			config: root(`{ degraded_grace = "1s" }`),
			fails: []string{
				"Application " + tenant + "/leaf is not ready", fmt.Sprintf("Path: argocd/%s > argocd/%s > %s/leaf", f.name, middle, tenant),
				"has been Degraded for 1s", "Deployment " + f.name + "/web: Degraded", "exceeded its progress deadline", "Unschedulable", "didn't match Pod's node affinity/selector",
			},
			after: func() {
				harness.Equal(f.t, "the root's own health", harness.Field(f.application(), "status", "health", "status"), "Healthy")
			},
		},
		{config: root(`{ children = false }`)},
		{
			// Only the leaf's folder changes, which Argo CD would take minutes to notice.
			before: func() { f.commit(map[string]string{"leaf/web.yaml": harness.Deployment("web")}) },
			config: root(`{}`),
			after: func() {
				harness.Equal(f.t, "the leaf's health", harness.Field(f.Get(f.t, harness.Applications, tenant, "leaf"), "status", "health", "status"), "Healthy")
			},
		},
	}
}

func rolloutInSteps(f *fixture) []step {
	f.commit(map[string]string{"one/a.yaml": configMap("one", "1"), "two/a.yaml": configMap("two", "1"), "stray/a.yaml": configMap("stray", "1")})
	return []step{
		{config: rolling(f.ownSet("set", folders("one", "two"), "")), after: func() { f.Get(f.t, harness.ConfigMaps, f.name, "two") }},
		{config: rolling(f.ownSet("set", folders("one", "two", "stray"), "")), fails: []string{f.name + "-stray is not ready", "no step of its set's RollingSync selects it"}},
	}
}

// rolling gives a set a RollingSync whose steps are the folders one and two.
func rolling(set string) string {
	selecting := func(folder string) string {
		return fmt.Sprintf(`{ matchExpressions = [{ key = "folder", operator = "In", values = [%q] }] }`, folder)
	}
	return strings.NewReplacer(
		"goTemplate = true", fmt.Sprintf("goTemplate = true\nstrategy = { type = \"RollingSync\", rollingSync = { steps = [%s, %s] } }", selecting("one"), selecting("two")),
		`-{{ .folder }}" }`, `-{{ .folder }}", labels = { folder = "{{ .folder }}" } }`,
		"syncPolicy  = { automated = { prune = true } }", "",
	).Replace(set)
}
