package apps_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// These tests are about a failure that must come early, and name the cause that Argo CD gives.

func TestACreateFailsEarlyAndSucceedsOnceTheCauseIsGone(t *testing.T) {
	together(t, map[string]story{
		"missing sources":                missingSources,
		"a project's refusals":           projectRefuses,
		"a failed sync is started again": missingNamespace,
		"a failed hook":                  failedHook,
		"a closed window":                closedWindow,
		"sets that generate nothing":     emptySets,
	})
}

func missingSources(f *fixture) []step {
	charts := f.ChartRepo(f.t, sandbox.ServerOptions{})
	return []step{{
		config: f.own(app{label: "path", path: "nowhere"}) + f.own(app{label: "revision", revision: "no-such-branch"}) + f.own(app{label: "repo", repo: f.repo.URL + "-gone"}) +
			strings.Replace(f.own(app{label: "chart", repo: charts.URL, revision: "1.0.0"}), "path           =", "chart =", 1),
		fails: []string{
			"nowhere: app path does not exist", "unable to resolve 'no-such-branch'", "repository not found",
			f.name + "-chart is not ready: Argo CD cannot compare it", "marked unfinished", "slipway down --unfinished",
		},
		after: func() {
			if strings.Contains(f.shared.State(), f.name) {
				f.t.Error("a failed create is in state, where Terraform taints it")
			}
		},
	}}
}

func projectRefuses(f *fixture) []step {
	limits := fmt.Sprintf(`sourceRepos = [%q], destinations = [{ name = "in-cluster", namespace = %q }]`, f.repo.URL, f.name)
	web := f.own(app{project: f.inOwnProject()})
	return []step{
		{
			config: web + f.own(app{label: "destination", project: f.inOwnProject(), destination: "kube-public"}) +
				f.own(app{label: "source", project: f.inOwnProject(), repo: f.repo.URL + "-other"}) +
				f.ownProject(f.name, limits+`, namespaceResourceBlacklist = [{ group = "apps", kind = "Deployment" }]`),
			fails: []string{"do not match any of the allowed destinations", "-other is not permitted in project", "apps:Deployment is not permitted in project", "namespaceResourceWhitelist"},
		},
		// The refused sync is still retrying. With the obstacle gone and the application unchanged, it is started afresh.
		{config: web + f.ownProject(f.name, limits), after: func() { f.workload("web") }},
	}
}

func missingNamespace(f *fixture) []step {
	later := harness.Name("later")
	config := f.own(app{destination: later, policy: noRetries})
	return []step{
		{config: config, fails: []string{"its sync failed", "Deployment " + later + "/web", fmt.Sprintf("namespaces %q not found", later)}},
		{
			before: func() { f.Apply(f.t, "", "{apiVersion: v1, kind: Namespace, metadata: {name: "+later+"}}") },
			config: config, quiet: true,
			after: func() {
				f.assertLastSync("slipway", "operation", "initiatedBy", "username")
				f.Get(f.t, harness.Deployments, later, "web")
			},
		},
	}
}

func failedHook(f *fixture) []step {
	f.commit(map[string]string{"web/web.yaml": configMap("web", "1"), "web/hook.yaml": hook("smoke", "PostSync", sandbox.PodFail)})
	config := f.own(app{policy: noRetries})
	return []step{
		{config: config, fails: []string{"Job " + f.name + "/smoke: PostSync hook failed", "exited with code 1"}},
		{
			// Argo CD sees no reason to sync when only a hook changes.
			before: func() { f.commit(map[string]string{"web/hook.yaml": hook("smoke", "PostSync", sandbox.PodSucceed)}) },
			config: config, after: func() { f.assertLastSync("Succeeded", "phase") },
		},
	}
}

func closedWindow(f *fixture) []step {
	const window = `syncWindows = [{ kind = "deny", schedule = "* * * * *", duration = "1h", applications = ["*"], manualSync = true }]`
	return []step{{
		config: f.ownProject(f.name, window) + f.own(app{project: f.inOwnProject()}),
		fails:  []string{f.name + " is not ready: it needs a sync, and a sync window of project " + f.name + " is closed"},
		after: func() {
			if f.Find(f.t, harness.Deployments, f.name, "web") != nil || f.application().Object["operation"] != nil {
				f.t.Error("a sync was started")
			}
		},
	}}
}

func emptySets(f *fixture) []step {
	git := func(repo string) string {
		return fmt.Sprintf(`{ git = { repoURL = %q, revision = "main", directories = [{ path = "none/*" }] } }`, repo)
	}
	return []step{{
		config: f.ownSet("none", git(f.repo.URL), "") + f.ownSet("allowed", git(f.repo.URL), "wait_for = { allow_empty = true }") + f.ownSet("failing", git(f.repo.URL+"-gone"), ""),
		fails:  []string{"-none is not ready: it generates no application", "wait_for.allow_empty", "-failing is not ready: it cannot generate its applications", "repository not found"},
		omits:  []string{"-allowed is not ready"},
	}}
}

func TestAnUpdateFailsEarlyAndCostsNoWorkload(t *testing.T) {
	together(t, map[string]story{
		"a prune that is confirmed":        pruneConfirmed,
		"a prune that is taken back":       pruneTakenBack,
		"what no retry can mend":           immutableField,
		"an empty render":                  emptyRender,
		"a manual sync that may not prune": manualSync,
		"a failed update's settings count": failedUpdate,
	})
}

// withMetadata adds to the metadata of a configMap.
func withMetadata(manifest, more string) string {
	return strings.Replace(manifest, "metadata: {", "metadata: {"+more+", ", 1)
}

// awaitingConfirmation deploys the folder web, and then fails to prune a resource that the folder fewer lacks.
func awaitingConfirmation(f *fixture, inspect func(errors string)) []step {
	stays := configMap("stays", "1")
	f.commit(map[string]string{
		"web/web.yaml": stays, "fewer/web.yaml": stays,
		"web/guarded.yaml": withMetadata(configMap("guarded", "1"), "annotations: {argocd.argoproj.io/sync-options: Prune=confirm}"),
	})
	return []step{
		{config: f.own(app{policy: automated})},
		{config: f.own(app{policy: automated, path: "fewer"}), fails: []string{"Prune=confirm", "ConfigMap " + f.name + "/guarded"}, inspect: inspect},
	}
}

// runAdvice runs the kubectl commands that the errors suggest.
func (f *fixture) runAdvice(errors string) {
	f.t.Helper()
	f.Shell(f.t, strings.Join(regexp.MustCompile(`kubectl -n .*`).FindAllString(errors, -1), " && ")).MustSucceed()
}

func pruneTakenBack(f *fixture) []step {
	return append(awaitingConfirmation(f, nil), step{config: f.own(app{policy: automated}), after: func() { f.Get(f.t, harness.ConfigMaps, f.name, "guarded") }})
}

// The confirmed resource is also slow to go.
func pruneConfirmed(f *fixture) []step {
	steps := awaitingConfirmation(f, func(errors string) {
		f.Patch(f.t, harness.ConfigMaps, f.name, "guarded", "metadata: {finalizers: [example.com/cleanup]}")
		// The command would go on to wait for the resource, which is left to the next apply here.
		command := f.Shell(f.t, "exec "+regexp.MustCompile("slipway sync [^`]*").FindString(errors))
		f.await("Succeeded", "status", "operationState", "phase")
		harness.Eventually(f.t, "the command to see the prune", func() bool { return strings.Contains(command.Output(), "waiting for pruned resources") })
		harness.Says(f.t, command.Interrupt(), "confirmed the deletion of ConfigMap "+f.name+"/guarded")
	})
	return append(steps, step{
		config: f.own(app{policy: automated, path: "fewer", more: `labels = { attempt = "2" }`}),
		during: func() {
			f.await("2", "metadata", "labels", "attempt")
			f.await("Succeeded", "status", "operationState", "phase")
			harness.Says(f.t, f.Slipway(f.t, "status", f.name), "waiting for pruned resources to go", "held by the finalizer example.com/cleanup")
			harness.Equal(f.t, "the mark of an update that is still waiting", f.mark("unfinished"), "update")
			f.Patch(f.t, harness.ConfigMaps, f.name, "guarded", "metadata: {finalizers: null}")
		},
		after: func() {
			if f.Find(f.t, harness.ConfigMaps, f.name, "guarded") != nil {
				f.t.Error("the confirmed resource is still there")
			}
		},
	})
}

func immutableField(f *fixture) []step {
	frozen := func(value string) string { return configMap("frozen", value) + "immutable: true\n" }
	f.commit(map[string]string{"web/web.yaml": frozen("1"), "next/frozen.yaml": frozen("2"), "next/fine.yaml": configMap("fine", "1"), "invalid/bad.yaml": configMap("Not_A_Name", "")})
	// The last of the retries is hours away.
	const policy = `{ automated = { prune = true }, retry = { limit = 12 } }`
	return []step{
		{config: f.own(app{policy: policy})},
		{
			config: f.own(app{policy: policy, path: "next"}) + f.own(app{label: "invalid", path: "invalid"}),
			fails:  []string{"it changes a field that cannot be changed", "The sync did apply ConfigMap " + f.name + "/fine", "the API server calls a manifest invalid", "Not_A_Name"},
			after:  func() { f.assertLastSync("Running", "phase") },
		},
	}
}

func emptyRender(f *fixture) []step {
	f.commit(map[string]string{"empty/README": ""})
	var workload string
	return []step{
		{config: f.own(app{}), after: func() { workload = f.workload("web") }},
		{
			config: f.own(app{path: "empty", more: `sync = "always"`}) + f.own(app{label: "refused", path: "empty"}) +
				f.own(app{label: "allowed", path: "empty", more: `wait_for = { allow_empty = true }`}),
			fails: []string{"its source renders nothing", "-refused is not ready: its source renders no resources", "wait_for.allow_empty"},
			omits: []string{"-allowed is not ready"},
			after: func() { f.assertUntouched("web", workload) },
		},
	}
}

func manualSync(f *fixture) []step {
	f.commit(map[string]string{"next/next.yaml": configMap("next", "1")})
	var workload string
	return []step{
		{config: f.own(app{policy: manual, more: `sync = "always"`}), after: func() { workload = f.workload("web") }},
		{
			// Without automated.prune, Slipway's sync leaves what has left the source.
			config: f.own(app{policy: manual, path: "next", more: `sync = "always"`}),
			fails:  []string{"pruning is off", "Deployment " + f.name + "/web: no longer in the source"},
			after: func() {
				f.Get(f.t, harness.ConfigMaps, f.name, "next")
				f.assertUntouched("web", workload)
			},
		},
		{config: f.own(app{policy: manual, path: "next", more: `wait_for = { fields = { "status.health.status" = "Healthy" } }`})},
	}
}

func failedUpdate(f *fixture) []step {
	var workload string
	return []step{
		{config: f.own(app{}), after: func() { workload = f.workload("web") }},
		{
			config: f.own(app{path: "later", more: `on_destroy = "orphan"`}), fails: []string{"app path does not exist", "The next apply waits for it again"},
			after: func() {
				harness.Says(f.t, f.shared.Plan("-refresh=false"), "slipway_application."+f.name+" will be updated in-place")
			},
		},
		{after: func() {
			f.assertDeleted()
			f.assertUntouched("web", workload)
		}},
	}
}
