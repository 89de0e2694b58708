package apps_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestABadReleaseIsUndone(t *testing.T) {
	together(t, map[string]story{
		"values that break the workload":           brokenValues,
		"a branch that has moved":                  movedBranch,
		"a commit that Argo CD has deployed first": deployedCommit,
		"another branch, while the old one moves":  otherBranch,
		"a hook that fails":                        failingMigration,
		"old hooks stay away":                      oldHooks,
		"data that the release has added":          addedData,
		"what nothing prunes":                      unprunedLeftovers,
		"an application that Slipway syncs":        syncedBySlipway,
		"a StatefulSet's broken pod":               stuckStatefulSet,
		"what owns a claim":                        claimOwner,
		"values that do not render":                unrenderedValues,
		"a release that turns automated sync on":   automatedByTheRelease,
		"a new name":                               renamedRelease,
	})
}

func TestAFleetsBadReleaseIsUndone(t *testing.T) {
	together(t, map[string]story{
		"under one wait":                    underOneWait,
		"a set":                             setGoesBack,
		"a set whose branch moves":          setIsPinned,
		"a rolling set":                     rollingSetGoesBack,
		"a claim that a slow sibling makes": lateClaim,
		"a root":                            rootGoesBack,
		"nothing to go back to":             nothingWasReady,
		"a way back that is shut":           rollbackFailsToo,
	})
}

func brokenValues(f *fixture) []step {
	first := f.commit(releaseChart)
	release := func(values, password, more string) string {
		return f.release(app{more: more + fmt.Sprintf("\nhelm_values_wo = { password = %q }", password)}, values)
	}
	good := release("version = 1", "first-hunter2", `wait_for = { degraded_grace = "1ms" }`+"\n"+`labels = { release = "one" }`)
	bad := release("version = 2, broken = true", "second-hunter2", impatient+`labels = { release = "two", more = "yes" }`)
	var workload string
	undone := step{
		config: bad, omits: []string{"hunter2", "pinned"},
		fails: []string{"failed, and was rolled back", "it is Degraded", "Deployment " + f.name + "/" + f.name, rolledBack + " with its earlier spec at " + first, "tries the change again"},
		after: func() {
			f.assertRuns(f.name, 1)
			f.assertUntouched(f.name, workload)
			f.assertAtRest(f.name)
			harness.Equal(f.t, "the labels", fmt.Sprint(f.application().GetLabels()), "map[release:one]")
			harness.Equal(f.t, "the password", harness.Field(f.Get(f.t, harness.Deployments, f.name, f.name), "spec", "template", "metadata", "annotations", "password"), "first-hunter2")
			kept := f.application().GetAnnotations()["slipway-cd.io/last-ready"]
			if state := f.shared.State(); kept == "" || strings.Contains(state, kept) || strings.Contains(state, "hunter2") {
				f.t.Error("the way back must be on the Application, and not in state")
			}
		},
	}
	return []step{
		{config: good, after: func() { workload = f.workload(f.name) }},
		undone, undone,
		{config: good, omits: []string{"Plan to"}, quiet: true},
	}
}

func movedBranch(f *fixture) []step {
	first := f.commit(releaseChart)
	config := func(version string) string { return f.release(app{more: impatient}, "version = "+version) }
	pinned := step{
		config: config("2"), fails: []string{rolledBack, `spec.source.targetRevision is pinned to ` + first + ` in place of "main"`, "lifts the pin"},
		after: func() {
			f.assertRuns(f.name, 1)
			f.assertAtRest(f.name)
			f.await(first, "spec", "source", "targetRevision")
		},
	}
	again := pinned
	pinned.before = func() { f.commit(map[string]string{"chart/values.yaml": "{version: 1, broken: true}"}) }
	return []step{
		{config: f.release(app{}, "version = 1")},
		pinned, again,
		{
			before: func() { f.commit(map[string]string{"chart/values.yaml": "{}"}) },
			config: f.release(app{}, "version = 2"), quiet: true,
			after: func() { f.assertRuns(f.name, 2); f.await("main", "spec", "source", "targetRevision") },
		},
	}
}

// The newest entry of Argo CD's history is then the bad one, and the application is not ready when Slipway writes it.
func deployedCommit(f *fixture) []step {
	first := f.commit(releaseChart)
	return []step{
		{config: f.release(app{}, "version = 1")},
		{
			before: func() {
				f.commit(map[string]string{"chart/values.yaml": "{version: 1, broken: true}"})
				f.patchApplication(`metadata: {annotations: {argocd.argoproj.io/refresh: normal}}`)
				f.await("Degraded", "status", "health", "status")
			},
			config: f.release(app{more: impatient}, "version = 1"), fails: []string{rolledBack, "pinned to " + first},
			after: func() { f.assertRuns(f.name, 1) },
		},
	}
}

// Only Argo CD can tell that the old branch has moved, and it must not deploy that to find out.
func otherBranch(f *fixture) []step {
	first := f.commit(releaseChart)
	var moved string
	return []step{
		{config: f.release(app{}, "")},
		{
			before: func() {
				f.repo.Git(f.t, "branch", "next")
				moved = f.commit(map[string]string{"chart/values.yaml": "{version: 3}"})
			},
			config: f.release(app{revision: "next", more: impatient}, "broken = true"), fails: []string{rolledBack, "pinned to " + first},
			after: func() {
				f.assertRuns(f.name, 1)
				if strings.Contains(harness.Field(f.application(), "status", "history"), moved) {
					f.t.Error("the commit that the old branch has moved to was deployed")
				}
			},
		},
	}
}

// Argo CD would retry for five minutes, which is longer than the timeout.
func failingMigration(f *fixture) []step {
	f.commit(releaseChart)
	good := f.release(app{}, `version = 1, hook = "succeed"`)
	return []step{
		{config: good},
		{
			config: f.release(app{}, `version = 2, hook = "fail"`), fails: []string{"PreSync hook failed", "exited with code 1", rolledBack},
			after: func() {
				f.assertRuns(f.name, 1)
				f.assertAtRest(f.name)
				harness.Equal(f.t, "the exit code of a wait", f.Slipway(f.t, "wait", f.name).ExitCode, 0)
			},
		},
		{config: good, omits: []string{"Plan to"}},
	}
}

func oldHooks(f *fixture) []step {
	f.commit(releaseChart)
	return []step{
		{config: f.release(app{}, `version = 1, hook = "succeed"`), after: func() { f.Delete(f.t, harness.Jobs, f.name, f.name+"-1") }},
		{
			config: f.release(app{}, `version = 2, hook = "fail", phase = "PostSync"`), fails: []string{"PostSync hook failed", rolledBack},
			after: func() {
				f.assertRuns(f.name, 1)
				if job := f.Find(f.t, harness.Jobs, f.name, f.name+"-1"); job != nil && job.GetDeletionTimestamp() == nil {
					f.t.Error("the old migration has run again")
				}
			},
		},
	}
}

func addedData(f *fixture) []step {
	f.commit(releaseChart)
	const more = `claims = ["new"], namespace = true, extra = true, confirm = true`
	var claim string
	uid := func() string { return string(f.Get(f.t, claims, f.name, f.name+"-new").GetUID()) }
	return []step{
		{config: f.release(app{}, `version = 1, claims = ["old"]`)},
		{
			config: f.release(app{more: impatient}, "version = 2, broken = true, "+more),
			fails: []string{
				rolledBack, fmt.Sprintf("until a release has them again: ConfigMap %[1]s/%[1]s-confirm, Namespace %[1]s-more, PersistentVolumeClaim %[1]s/%[1]s-new", f.name),
				fmt.Sprintf("come back empty: PersistentVolumeClaim %[1]s/%[1]s-old", f.name),
			},
			after: func() {
				f.assertKept(claims, f.name, f.name+"-new")
				f.assertKept(harness.Namespaces, "", f.name+"-more")
				f.assertAtRest(f.name)
				f.await("true", "spec", "syncPolicy", "automated", "prune")
				if claim = uid(); f.Find(f.t, harness.ConfigMaps, f.name, f.name+"-extra") != nil {
					f.t.Error("the release's ConfigMap was not pruned")
				}
			},
		},
		{config: f.release(app{}, "version = 2, "+more), quiet: true, after: func() { harness.Equal(f.t, "the claim", uid(), claim) }},
	}
}

func unprunedLeftovers(f *fixture) []step {
	f.commit(releaseChart)
	f.commit(map[string]string{"chart/templates/side.yaml": "{{- if .Values.side }}\n" + stuck("side", "never") + "{{- end }}"})
	const policy = `{ automated = {} }`
	return []step{
		{config: f.release(app{policy: policy}, "version = 1")},
		{
			config: f.release(app{policy: policy, more: impatient}, "version = 2, side = true"),
			fails:  []string{rolledBack, "these were not pruned: Deployment " + f.name + "/side"},
			after:  func() { f.assertRuns(f.name, 1); f.assertKept(harness.Deployments, f.name, "side") },
		},
	}
}

func syncedBySlipway(f *fixture) []step {
	f.commit(releaseChart)
	const always = `sync = "always"` + "\n"
	return []step{
		{config: f.release(app{policy: manual, more: always}, "version = 1")},
		{
			config: f.release(app{policy: manual, more: always + impatient}, "version = 2, broken = true"), fails: []string{rolledBack},
			after: func() {
				f.assertRuns(f.name, 1)
				harness.Equal(f.t, "automated sync", harness.Field(f.application(), "spec", "syncPolicy", "automated"), "")
			},
		},
	}
}

func stuckStatefulSet(f *fixture) []step {
	f.commit(releaseChart)
	f.commit(map[string]string{"chart/templates/db.yaml": strings.Replace(harness.Deployment("db", `"registry.example.com/db:{{ .Values.db }}"`), "Deployment", "StatefulSet", 1)})
	return []step{
		{config: f.release(app{}, "db = 1")},
		{
			config: f.release(app{more: impatient}, `db = "missing", stalled = true`),
			during: func() {
				harness.Eventually(f.t, "the broken pod", func() bool {
					return strings.Contains(harness.Field(f.Find(f.t, harness.Pods, f.name, "db-0"), "status"), "ImagePullBackOff")
				})
				f.degrade(f.name)
			},
			fails: []string{rolledBack, "deleted the broken pod " + f.name + "/db-0"},
		},
	}
}

func claimOwner(f *fixture) []step {
	f.commit(releaseChart)
	f.commit(map[string]string{"chart/templates/db.yaml": "{{- if .Values.db }}\n" + strings.Replace(harness.Deployment("db"), "Deployment", "StatefulSet", 1) +
		`  persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
{{- end }}`})
	return []step{
		{config: f.release(app{}, "version = 1")},
		{
			config: f.release(app{more: impatient}, "db = true, stalled = true"),
			during: func() {
				harness.Eventually(f.t, "the StatefulSet to own its claim", func() bool {
					return harness.Field(f.Find(f.t, claims, f.name, "data-db-0"), "metadata", "ownerReferences") != ""
				})
				f.degrade(f.name)
			},
			fails: []string{rolledBack, "has them again: StatefulSet " + f.name + "/db"},
			after: func() { f.assertKept(claims, f.name, "data-db-0") },
		},
	}
}

func unrenderedValues(f *fixture) []step {
	f.commit(releaseChart)
	good := f.release(app{}, "version = 1")
	return []step{
		{config: good},
		{config: f.release(app{}, `claims = 5.5`), fails: []string{"cannot compare it", rolledBack}, omits: []string{"pinned"}},
		{config: good, omits: []string{"Plan to"}},
	}
}

func automatedByTheRelease(f *fixture) []step {
	f.commit(releaseChart)
	return []step{
		{config: f.release(app{policy: manual, more: `sync = "always"`}, "version = 1")},
		{config: f.release(app{policy: manual}, "version = 1")},
		{config: f.release(app{more: impatient}, "version = 2, broken = true"), fails: []string{rolledBack}, after: func() { f.assertRuns(f.name, 1) }},
	}
}

func lateClaim(f *fixture) []step {
	f.commit(releaseChart)
	return []step{
		{config: f.releaseSet("version = 1", "", "one", "two")},
		{
			config: f.releaseSet(`version = 2, claims = ["new"], hook = "hold"`, "", "one", "two"),
			during: func() {
				release := func(name, fate string) {
					harness.Eventually(f.t, "the hook of "+name, func() bool { return f.SetPodFate(f.t.Context(), f.name, "job-name="+f.name+"-"+name+"-2", fate) == nil })
				}
				release("two", sandbox.PodHold)
				release("one", sandbox.PodFail)
				harness.Eventually(f.t, "the failed sync to be ended", func() bool {
					return harness.Field(f.Find(f.t, harness.Applications, argocd, f.name+"-one"), "status", "operationState", "phase") == "Failed"
				})
				release("two", sandbox.PodSucceed)
			},
			fails: []string{"-set " + rolledBack, "Kept, by their annotations", "-two-new"},
			after: func() { f.assertRuns(f.name+"-two", 1); f.assertKept(claims, f.name, f.name+"-two-new") },
		},
	}
}

func renamedRelease(f *fixture) []step {
	f.commit(releaseChart)
	named := func(name, more, values string) string {
		return f.hcl(app{label: f.name, name: name, path: "chart", source: `helm = { releaseName = "web" }`, more: undoing + more + "helm_values = { " + values + " }"})
	}
	var workload string
	return []step{
		{config: named(f.name, "", "version = 1"), after: func() { workload = f.workload("web") }},
		{
			config: named(f.name+"-new", impatient, "version = 2, broken = true"), fails: []string{f.name + "-new " + rolledBack},
			after: func() { f.assertRuns("web", 1); f.assertUntouched("web", workload) },
		},
		{config: named(f.name+"-new", "", "version = 1"), omits: []string{"Plan to"}},
	}
}

func underOneWait(f *fixture) []step {
	f.commit(releaseChart)
	fleet := func(version int, values, more string) string {
		member := func(label, more, values string) string {
			return f.release(app{label: label, more: "wait = false\n" + more}, values)
		}
		own := fmt.Sprintf("version = %d", version)
		// A refresh cannot see this one go back.
		hidden := fmt.Sprintf("helm_values_wo = { %s }\nhelm_values_wo_version = %d\n", own, version)
		return member("bad", more, own+values) + member("fine", "", own) + member("hidden", hidden, "") +
			strings.Replace(member("keeps", "", own), undoing, "", 1) + fmt.Sprintf(`
resource "slipway_wait" %[1]q {
  applications = [for a in [slipway_application.%[1]s-bad, slipway_application.%[1]s-fine, slipway_application.%[1]s-hidden, slipway_application.%[1]s-keeps] : a.ref]
}`, f.name)
	}
	undone := step{
		config: fleet(3, ", broken = true", impatient), fails: []string{"-bad is not ready", "-bad " + rolledBack, "-fine " + rolledBack, "-hidden " + rolledBack},
		omits: []string{"-keeps was"},
		after: func() {
			for _, label := range []string{"bad", "fine", "hidden"} {
				f.assertRuns(f.name+"-"+label, 2)
			}
			f.assertRuns(f.name+"-keeps", 3)
		},
	}
	return []step{{config: fleet(1, "", "")}, {config: fleet(2, "", "")}, undone, undone}
}

func setGoesBack(f *fixture) []step {
	f.commit(releaseChart)
	good := f.releaseSet(`version = 1, hook = "succeed"`, "", "one", "two")
	var workload string
	back := func() {
		f.assertRuns(f.name+"-one", 1)
		f.assertRuns(f.name+"-two", 1)
		f.assertUntouched(f.name+"-one", workload)
	}
	return []step{
		{config: good, after: func() { workload = f.workload(f.name + "-one") }},
		{
			config: f.releaseSet(`version = 2, hook = "fail"`, "", "one", "two"), fails: []string{"PreSync hook failed", "-set " + rolledBack}, omits: []string{"pinned"},
			after: func() {
				back()
				harness.Equal(f.t, "the exit code of a wait", f.Slipway(f.t, "wait", "appset/"+f.name+"-set").ExitCode, 0)
			},
		},
		{
			config: f.releaseSet(`version = 2, stalled = true, claims = ["new"]`, impatient, "one", "two", "three"),
			during: func() {
				harness.Eventually(f.t, "the claims", func() bool {
					return f.Find(f.t, claims, f.name, f.name+"-two-new") != nil && f.Find(f.t, claims, f.name, f.name+"-three-new") != nil
				})
				f.degrade(f.name + "-one")
			},
			fails: []string{"-set " + rolledBack, "Kept, by their annotations", "no longer generates " + f.name + "-three"}, omits: []string{"stays OutOfSync"},
			after: func() {
				back()
				harness.Eventually(f.t, "the new application to go", func() bool { return f.Find(f.t, harness.Applications, argocd, f.name+"-three") == nil })
				for _, name := range []string{"one", "two", "three"} {
					f.assertKept(claims, f.name, f.name+"-"+name+"-new")
				}
			},
		},
		{config: good, omits: []string{"Plan to"}},
	}
}

func setIsPinned(f *fixture) []step {
	first := f.commit(releaseChart)
	return []step{
		{config: f.releaseSet("version = 1", "", "one", "two")},
		{
			before: func() { f.commit(map[string]string{"chart/values.yaml": "{version: 1, broken: true}"}) },
			config: f.releaseSet("version = 2", impatient, "one", "two"), fails: []string{rolledBack, "spec.template.spec.source.targetRevision is pinned to " + first},
			omits: []string{"cannot pin"},
			after: func() { f.assertRuns(f.name+"-one", 1); f.assertRuns(f.name+"-two", 1) },
		},
	}
}

func rollingSetGoesBack(f *fixture) []step {
	f.commit(releaseChart)
	return []step{
		{config: rolling(f.releaseSet("version = 1", "", "one", "two"))},
		{
			config: rolling(f.releaseSet("version = 2, broken = true", impatient, "one", "two")), fails: []string{"-one is not ready", "-set " + rolledBack},
			after: func() { f.assertRuns(f.name+"-one", 1); f.assertRuns(f.name+"-two", 1) },
		},
	}
}

func rootGoesBack(f *fixture) []step {
	f.commit(releaseChart)
	child := strings.Replace(f.child(f.name+"-child", argocd, "default", "chart"), "targetRevision: main}", "targetRevision: main, helm: {valuesObject: {{ toJson .Values }}}}", 1)
	f.commit(map[string]string{"root/Chart.yaml": releaseChart["chart/Chart.yaml"], "root/templates/child.yaml": child})
	root := func(more, values string) string {
		return strings.Replace(f.release(app{more: more}, values), `"chart"`, `"root"`, 1)
	}
	return []step{
		{config: root("", "version = 1")},
		{
			config: root(impatient, `version = 2, broken = true, claims = ["new"]`), fails: []string{"-child is not ready", f.name + " " + rolledBack, f.name + "-child-new"},
			after: func() { f.assertRuns(f.name+"-child", 1); f.assertKept(claims, f.name, f.name+"-child-new") },
		},
	}
}

func nothingWasReady(f *fixture) []step {
	f.commit(releaseChart)
	created := f.release(app{label: "new", more: impatient}, "broken = true")
	unwaited := strings.Replace(f.release(app{more: "wait = false"}, "version = 1, broken = true"), undoing, "", 1)
	return []step{
		{config: unwaited, after: func() { f.await("Degraded", "status", "health", "status") }},
		{
			config: created + f.release(app{more: impatient}, "version = 2, broken = true"),
			fails:  []string{"-new was not rolled back: it is new", f.name + " was not rolled back: no earlier spec of it is known to have been ready", "The change is written"},
			after:  func() { f.assertKept(harness.Deployments, f.name, f.name+"-new") },
		},
	}
}

func rollbackFailsToo(f *fixture) []step {
	f.commit(releaseChart)
	old := f.GitRepo(f.t, releaseChart)
	config := func(allowed ...string) string {
		return f.ownProject(f.name, `sourceRepos = ["`+strings.Join(allowed, `", "`)+`"]`)
	}
	return []step{
		{config: config(old.URL) + f.release(app{project: f.inOwnProject(), repo: old.URL}, "version = 1")},
		{
			config: config(f.repo.URL) + f.release(app{project: f.inOwnProject(), more: impatient}, "version = 2, broken = true"),
			fails:  []string{"it is Degraded", "the rollback failed too", "is not permitted in project", "automated.prune is switched off"},
			after: func() {
				f.await(old.URL, "spec", "source", "repoURL")
				f.await("true", "spec", "syncPolicy", "automated", "selfHeal")
			},
		},
	}
}
