package apps_test

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// These tests are about a success that must not be reported.

var jobs = schema.GroupVersionResource{Group: "batch", Version: "v1", Resource: "jobs"}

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

func TestAChangeToAHookAloneIsRunOrNamed(t *testing.T) {
	f := parallel(t, map[string]string{
		"web/Chart.yaml":          "apiVersion: v2\nname: web\nversion: 1.0.0\n",
		"web/templates/web.yaml":  configMap("web", "1"),
		"web/templates/hook.yaml": strings.Replace(hook("migrate", "PreSync", sandbox.PodSucceed), "image: registry.example.com/hook:1", `image: "hook:{{ .Values.tag }}"`, 1),
	})
	ran := func(tag string) bool {
		return strings.Contains(fmt.Sprint(f.Get(t, jobs, f.name, "migrate").Object), "hook:"+tag)
	}
	ws := f.applied(app{more: `helm_values = { tag = "v1" }`})
	ws.Write(f.hcl(app{more: `helm_values = { tag = "v2" }`}))
	harness.Omits(t, ws.Apply(), "no hook has run")
	harness.Equal(t, "whether the new hook ran", ran("v2"), true)

	ws.Write(f.hcl(app{more: "helm_values = { tag = \"v3\" }\nsync = \"never\""}))
	harness.Says(t, ws.Apply(), f.name+": ready, but no hook has run")
	harness.Equal(t, "whether the hook was left alone", ran("v2"), true)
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

// These need settings that the shared Argo CD does not have.
func TestAnArgoCDWithEverySwitchOn(t *testing.T) {
	t.Parallel()
	env := harness.Fresh(t, harness.Options{Values: `
controller: {extraArgs: [--hydrator-enabled, "--commit-server=127.0.0.1:1"]}
applicationSet: {extraArgs: [--enable-progressive-syncs]}
configs:
  cm:
    globalProjects: "[{projectName: freeze, labelSelector: {matchLabels: {frozen: 'yes'}}}]"
`})

	t.Run("a global project's window stops a sync", func(t *testing.T) {
		t.Parallel()
		f := newFixture(t, env, nil)
		f.Apply(t, argocd, fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: freeze}
spec: {syncWindows: [{kind: deny, schedule: "* * * * *", duration: 1h, applications: ["*"], manualSync: true}]}
---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: %s, labels: {frozen: "yes"}}
spec: {sourceRepos: ["*"], destinations: [{name: "*", namespace: "*"}]}`, f.name))
		failsEarly(t, f.workspace(app{project: fmt.Sprintf("%q", f.name), policy: manual, more: `sync = "always"`}), "a sync window of project freeze is closed")
		if f.application().Object["operation"] != nil || f.Find(t, harness.Deployments, f.name, "web") != nil {
			t.Error("a sync was started")
		}
	})

	t.Run("a rollout reaches its steps and names what is in none", func(t *testing.T) {
		t.Parallel()
		f := newFixture(t, env, map[string]string{"one/a.yaml": configMap("one", "1"), "two/a.yaml": configMap("two", "1"), "stray/a.yaml": configMap("stray", "1")})
		ws := f.Terraform(t, f.rollingSet("one", "two"))
		ws.Apply()
		f.Get(t, harness.ConfigMaps, f.name, "two")
		ws.Write(f.rollingSet("one", "two", "stray"))
		failsEarly(t, ws, f.name+"-stray is not ready", "no step of its set's RollingSync selects it")
	})

	// No commit server runs, so the first hydration is put into the status, and any real one fails.
	t.Run("a hydrator is asked for the new commit", func(t *testing.T) {
		t.Parallel()
		f := newFixture(t, env, map[string]string{"dry/web.yaml": configMap("web", "1"), "live/web.yaml": configMap("web", "1")})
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
	})
}

// rollingSet returns a set without automated sync, whose steps are the folders one and two.
func (f *fixture) rollingSet(names ...string) string {
	step := func(folder string) string {
		return fmt.Sprintf(`{ matchExpressions = [{ key = "folder", operator = "In", values = [%q] }] }`, folder)
	}
	return strings.NewReplacer(
		"goTemplate = true", fmt.Sprintf("goTemplate = true\nstrategy = { type = \"RollingSync\", rollingSync = { steps = [%s, %s] } }", step("one"), step("two")),
		`-{{ .folder }}" }`, `-{{ .folder }}", labels = { folder = "{{ .folder }}" } }`,
		"syncPolicy  = { automated = { prune = true } }", "",
	).Replace(f.set("this", folders(names...), ""))
}
