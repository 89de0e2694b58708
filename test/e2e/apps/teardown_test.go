package apps_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// These tests are about what the real Argo CD makes of a teardown.

func projectManifest(name string) string {
	return "{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: " + name + ", namespace: argocd}, spec: {sourceRepos: ['*'], destinations: [{name: '*', namespace: '*'}]}}"
}

func withOption(manifest, option string) string {
	return strings.Replace(manifest, "metadata:\n", "metadata:\n  annotations: {argocd.argoproj.io/sync-options: \""+option+"\"}\n", 1)
}

func TestADestroyFinishesAndDeletesOnlyWhatItShould(t *testing.T) {
	together(t, map[string]story{
		"a root that deploys itself": func(f *fixture) []step {
			return awkwardTree(f, map[string]string{"root/root.yaml": f.child(f.name, argocd, "default", "root"), "root/leaf.yaml": f.child(f.name+"-leaf", argocd, "default", "web")})
		},
		"a project from a sibling that is in it too": func(f *fixture) []step {
			f.Apply(f.t, argocd, projectManifest(f.name))
			return awkwardTree(f, map[string]string{
				"root/projects.yaml": f.child(f.name+"-projects", argocd, f.name, "projects"), "projects/project.yaml": projectManifest(f.name),
				"root/leaf.yaml": f.child(f.name+"-leaf", argocd, f.name, "web"),
			})
		},
		"a project with a child in it, by the command": projectWithChild,
		"an endless sync":                        func(f *fixture) []step { return []step{retrying(f), {after: func() { f.assertDeleted() }}} },
		"a hook that never ends":                 endlessHook,
		"Delete=false for the whole application": deleteFalse,
		"a confirmation for what stays anyway":   needlessConfirmation,
		"an orphaned set":                        orphanedSet,
		"others' finalizers and a delete hook":   othersFinalizers,
	})
}

// awkwardTree deploys the folder root, which leads to an application named leaf with the folder web, and destroys it.
func awkwardTree(f *fixture, files map[string]string) []step {
	f.commit(files)
	return []step{{config: f.own(app{path: "root"}), after: func() { f.workload("web") }}, {after: f.assertTreeGone}}
}

func (f *fixture) assertTreeGone() {
	f.assertDeleted("web")
	if f.Find(f.t, harness.Applications, argocd, f.name+"-leaf") != nil || f.Find(f.t, harness.Projects, argocd, f.name) != nil {
		f.t.Error("the child or its project is still there")
	}
}

func projectWithChild(f *fixture) []step {
	steps := awkwardTree(f, map[string]string{"root/project.yaml": projectManifest(f.name), "root/leaf.yaml": f.child(f.name+"-leaf", argocd, f.name, "web")})
	steps[1].before = func() {
		workload := f.workload("web")
		harness.Says(f.t, f.Slipway(f.t, "down", f.name, "--dry-run"), "Application argocd/"+f.name+"-leaf with its 1 resource: 1 Deployment")
		f.assertUntouched("web", workload)
		f.StartSlipway(f.t, "down", f.name, "--yes", "--timeout=3m").MustSucceed()
		f.assertTreeGone()
	}
	return steps
}

func endlessHook(f *fixture) []step {
	f.commit(map[string]string{"web/web.yaml": configMap("web", "1"), "web/hook.yaml": hook("migrate", "PreSync", sandbox.PodHold)})
	return []step{
		{config: f.own(app{more: "wait = false"}), after: func() {
			f.setFate("migrate", sandbox.PodHold)
			f.await("Running", "status", "operationState", "phase")
		}},
		{after: func() { f.assertDeleted() }},
	}
}

func deleteFalse(f *fixture) []step {
	f.commit(map[string]string{"root/leaf.yaml": f.child(f.name+"-leaf", argocd, "default", "web")})
	stays := "leaves Application argocd/" + f.name + "-leaf behind, because the application has the sync option Delete=false"
	var workload string
	return []step{
		{config: f.own(app{path: "root", policy: `{ automated = {}, syncOptions = ["Delete=false"] }`}), after: func() {
			workload = f.workload("web")
			harness.Says(f.t, f.Slipway(f.t, "down", f.name, "--dry-run"), stays, "Workloads: all stay")
		}},
		{says: []string{stays}, omits: []string{"deletes workloads"}, after: func() {
			f.assertDeleted()
			f.assertUntouched("web", workload)
		}},
	}
}

func needlessConfirmation(f *fixture) []step {
	f.commit(map[string]string{"web/kept.yaml": withOption(harness.Deployment("kept"), "Prune=confirm,Delete=false")})
	var kept string
	return []step{
		{config: f.own(app{}), after: func() { kept = f.workload("kept") }},
		{says: []string{"deletes workloads"}, omits: []string{"confirmation"}, after: func() {
			f.assertDeleted("web")
			f.assertUntouched("kept", kept)
		}},
	}
}

func orphanedSet(f *fixture) []step {
	var workload string
	return []step{
		{config: f.ownSet("set", folders("web"), `on_destroy = "orphan"`), after: func() { workload = f.workload("web") }},
		{after: func() {
			if f.Find(f.t, harness.Applications, argocd, f.name+"-web") != nil || f.Find(f.t, harness.ApplicationSets, argocd, f.name+"-set") != nil {
				f.t.Error("the set or its application is still there")
			}
			f.assertUntouched("web", workload)
		}},
	}
}

func othersFinalizers(f *fixture) []step {
	f.commit(map[string]string{"web/hook.yaml": hook("farewell", "PostDelete", sandbox.PodSucceed)})
	const hookFinalizer, resources = "post-delete-finalizer.argocd.argoproj.io", "resources-finalizer.argocd.argoproj.io"
	has := func(finalizer string) bool { return slices.Contains(f.application().GetFinalizers(), finalizer) }
	var workload string
	return []step{
		{config: f.own(app{}), quiet: true, after: func() {
			if workload = f.workload("web"); !has(hookFinalizer) || !has(resources) {
				f.t.Fatalf("finalizers: %v", f.application().GetFinalizers())
			}
			f.patchApplication(`metadata: {finalizers: [` + strings.Join(f.application().GetFinalizers(), ", ") + `, example.com/theirs]}`)
		}},
		{config: f.own(app{more: "on_destroy = \"orphan\"\nfinalizers = [\"example.com/audit\"]"}), after: func() {
			if !has(hookFinalizer) || !has("example.com/audit") || has(resources) {
				f.t.Fatalf("finalizers after the update: %v", f.application().GetFinalizers())
			}
		}},
		{
			during: func() {
				harness.Eventually(f.t, "the deletion to begin", func() bool { return f.application().GetDeletionTimestamp() != nil })
				harness.Equal(f.t, "what holds it", strings.Join(slices.Sorted(slices.Values(f.application().GetFinalizers())), " "), "example.com/audit example.com/theirs")
				f.patchApplication(`metadata: {finalizers: null}`)
			},
			after: func() {
				if f.Find(f.t, harness.Jobs, f.name, "farewell") != nil {
					f.t.Error("the delete hook ran")
				}
				f.assertUntouched("web", workload)
			},
		},
	}
}

func TestADestroyThatIsBlockedSaysWhyAndFinishesLater(t *testing.T) {
	together(t, map[string]story{
		"Delete=confirm":            func(f *fixture) []step { return confirmedDeletion(f, "Delete=confirm", "Prune=confirm") },
		"Prune=confirm":             func(f *fixture) []step { return confirmedDeletion(f, "Prune=confirm", "Delete=confirm") },
		"a missing project":         missingProject,
		"a finalizer on a workload": heldWorkload,
		"keep":                      keptApplication,
	})
}

func confirmedDeletion(f *fixture, option, other string) []step {
	f.commit(map[string]string{"web/web.yaml": withOption(harness.Deployment("web"), option)})
	var workload string
	return []step{
		{config: f.own(app{}), after: func() { workload = f.workload("web") }},
		{
			fails: []string{"waits for confirmation", "Deployment " + f.name + "/web (" + option + ")", "argocd app confirm-deletion"}, omits: []string{other},
			inspect: func(errors string) {
				f.assertUntouched("web", workload)
				f.runAdvice(errors)
			},
		},
		{after: func() { f.assertDeleted("web") }},
	}
}

func missingProject(f *fixture) []step {
	f.Apply(f.t, argocd, projectManifest(f.name))
	var workload string
	return []step{
		{config: f.own(app{project: `"` + f.name + `"`}), after: func() {
			workload = f.workload("web")
			f.Delete(f.t, harness.Projects, argocd, f.name)
			harness.Eventually(f.t, "Argo CD to miss the project", func() bool {
				f.patchApplication(`metadata: {annotations: {argocd.argoproj.io/refresh: normal}}`)
				return strings.Contains(harness.Field(f.application(), "status", "conditions"), "does not exist")
			})
		}},
		{fails: []string{"cannot be deleted. Argo CD says"}, after: func() {
			f.assertUntouched("web", workload)
			f.Apply(f.t, argocd, projectManifest(f.name))
		}},
		{after: func() { f.assertDeleted("web") }},
	}
}

func heldWorkload(f *fixture) []step {
	return []step{
		{config: f.own(app{deleteTimeout: "25s"}), after: func() {
			f.Patch(f.t, harness.Deployments, f.name, "web", `metadata: {finalizers: [example.com/never]}`)
		}},
		{fails: []string{"is still being deleted"}, after: func() {
			harness.Eventually(f.t, "the workload's deletion to begin", func() bool { return f.Get(f.t, harness.Deployments, f.name, "web").GetDeletionTimestamp() != nil })
			f.Patch(f.t, harness.Deployments, f.name, "web", `metadata: {finalizers: null}`)
			harness.Eventually(f.t, "the application to go", func() bool { return f.application() == nil })
		}},
		{after: func() { f.assertDeleted("web") }},
	}
}

func keptApplication(f *fixture) []step {
	return []step{
		{config: f.own(app{more: `on_destroy = "keep"`})},
		{after: func() {
			for name := range f.Get(f.t, harness.Applications, argocd, f.name).GetAnnotations() {
				if strings.HasPrefix(name, "slipway-cd.io/") {
					f.t.Errorf("the mark %s is still there", name)
				}
			}
		}},
		{config: f.own(app{}), fails: []string{"Slipway does not manage it", "adopt = true", "import"}},
	}
}
