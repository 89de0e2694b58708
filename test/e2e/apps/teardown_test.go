package apps_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func projectManifest(name string) string {
	return "{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: " + name + ", namespace: argocd}, spec: {sourceRepos: ['*'], destinations: [{name: '*', namespace: '*'}]}}"
}

func withOption(manifest, option string) string {
	return strings.Replace(manifest, "metadata:\n", "metadata:\n  annotations: {argocd.argoproj.io/sync-options: \""+option+"\"}\n", 1)
}

func TestAwkwardTreesAreDestroyed(t *testing.T) {
	t.Parallel()
	trees := map[string]func(f *fixture) map[string]string{
		"a root that deploys itself": func(f *fixture) map[string]string {
			return map[string]string{"root/root.yaml": f.child(f.name, argocd, "default", "root"), "root/leaf.yaml": f.child(f.name+"-leaf", argocd, "default", "web")}
		},
		"a project with a child in it": func(f *fixture) map[string]string {
			return map[string]string{"root/project.yaml": projectManifest(f.name), "root/leaf.yaml": f.child(f.name+"-leaf", argocd, f.name, "web")}
		},
		"a project from a sibling that is in it too": func(f *fixture) map[string]string {
			f.Apply(f.t, argocd, projectManifest(f.name))
			return map[string]string{
				"root/projects.yaml": f.child(f.name+"-projects", argocd, f.name, "projects"), "projects/project.yaml": projectManifest(f.name),
				"root/leaf.yaml": f.child(f.name+"-leaf", argocd, f.name, "web"),
			}
		},
	}
	for name, tree := range trees {
		for _, by := range []string{"terraform", "slipway"} {
			t.Run(name+" by "+by, func(t *testing.T) {
				f := parallel(t, nil)
				f.repo.Commit(t, tree(f))
				ws := f.applied(app{path: "root"})
				workload := f.workload("web")
				if by == "terraform" {
					ws.Destroy()
				} else {
					harness.Says(t, f.Slipway(t, "down", f.name, "--dry-run"), "Application argocd/"+f.name+"-leaf with its 1 resource: 1 Deployment")
					f.assertUntouched("web", workload)
					f.StartSlipway(t, "down", f.name, "--yes", "--timeout=3m").MustSucceed()
				}
				f.assertDeleted("web")
				if f.Find(t, harness.Applications, argocd, f.name+"-leaf") != nil || f.Find(t, harness.Projects, argocd, f.name) != nil {
					t.Error("the child or its project is still there")
				}
			})
		}
	}
}

func TestAFailedDestroyLeavesAutomatedSyncOn(t *testing.T) {
	f := parallel(t, nil)
	f.repo.Commit(t, map[string]string{"root/project.yaml": projectManifest(f.name), "root/leaf.yaml": f.child(f.name+"-leaf", argocd, f.name, "web")})
	ws, proxy := f.proxied(f.hcl(app{path: "root"}))
	ws.Apply()
	workload := f.workload("web")

	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		return sandbox.Fault{Status: map[string]int{"delete": http.StatusForbidden}[r.Verb]}
	})
	ws.DestroyFails("Cannot delete Application argocd/" + f.name + "-leaf")
	ws.AssertEmptyPlan()
	f.assertUntouched("web", workload)

	proxy.SetHook(nil)
	f.Patch(t, harness.Deployments, f.name, "web", `metadata: {finalizers: [example.com/never]}`)
	destroy := ws.StartDestroy()
	harness.Eventually(t, "the child's deletion to begin", func() bool { return f.Get(t, harness.Deployments, f.name, "web").GetDeletionTimestamp() != nil })
	destroy.Kill()
	harness.Equal(t, "automated sync after a kill", harness.Field(f.application(), "spec", "syncPolicy", "automated"), "")
	deletes := len(proxy.Requests().Matching(sandbox.Request{Verb: "get", Name: f.name + "-leaf"}))
	destroy = ws.StartDestroy()
	harness.Eventually(t, "the second destroy to reach the child", func() bool {
		return len(proxy.Requests().Matching(sandbox.Request{Verb: "get", Name: f.name + "-leaf"})) > deletes
	})
	destroy.Interrupt()
	harness.Equal(t, "selfHeal after an interrupt", harness.Field(f.application(), "spec", "syncPolicy", "automated", "selfHeal"), "true")
}

func TestDeleteFalseCountsForTheWholeApplication(t *testing.T) {
	f := parallel(t, nil)
	f.repo.Commit(t, map[string]string{"root/leaf.yaml": f.child(f.name+"-leaf", argocd, "default", "web")})
	ws := f.applied(app{path: "root", policy: `{ automated = {}, syncOptions = ["Delete=false"] }`})
	workload := f.workload("web")

	stays := "leaves Application argocd/" + f.name + "-leaf behind, because the application has the sync option Delete=false"
	harness.Says(t, f.Slipway(t, "down", f.name, "--dry-run"), stays, "Workloads: all stay")
	result := ws.Destroy()
	harness.Says(t, result, stays)
	harness.Omits(t, result, "deletes workloads")
	f.assertDeleted()
	f.assertUntouched("web", workload)
}

func TestConfirmationIsAwaitedOnlyForWhatWouldBeDeleted(t *testing.T) {
	f := parallel(t, map[string]string{
		"kept/kept.yaml": withOption(harness.Deployment("kept"), "Prune=confirm,Delete=false"), "kept/own.yaml": harness.Deployment("own"),
		"web/web.yaml": withOption(harness.Deployment("web"), "Prune=confirm"),
	})
	ws := f.applied(app{name: f.name + "-kept", path: "kept"})
	kept := f.workload("kept")
	harness.Omits(t, ws.Destroy(), "confirmation")
	f.assertDeleted("own")
	f.assertUntouched("kept", kept)

	ws = f.applied(app{})
	workload := f.workload("web")
	result := ws.DestroyFails("waits for confirmation", "Deployment "+f.name+"/web (Prune=confirm)")
	harness.Omits(t, result, "Delete=confirm")
	f.assertUntouched("web", workload)
	f.Shell(t, regexp.MustCompile(`kubectl -n .*`).FindString(result.Output)).MustSucceed()
	ws.Destroy()
	f.assertDeleted("web")
}

func TestADeletionErrorCountsOnlyWhileItIsTrue(t *testing.T) {
	f := parallel(t, nil)
	f.Apply(t, argocd, projectManifest(f.name))
	ws := f.applied(app{project: `"` + f.name + `"`})
	workload := f.workload("web")
	f.Patch(t, harness.Deployments, f.name, "web", `metadata: {finalizers: [example.com/slow]}`)
	f.Delete(t, harness.Projects, argocd, f.name)
	harness.Eventually(t, "Argo CD to miss the project", func() bool {
		f.patchApplication(`metadata: {annotations: {argocd.argoproj.io/refresh: normal}}`)
		return strings.Contains(harness.Field(f.application(), "status", "conditions"), "does not exist")
	})
	ws.DestroyFails("cannot be deleted. Argo CD says", f.name)
	f.assertUntouched("web", workload)

	// The condition outlives its cause. What holds the deletion now is the finalizer, for longer than an error is put up with.
	f.Apply(t, argocd, projectManifest(f.name))
	result := f.StartSlipway(t, "down", f.name, "--yes", "--timeout=40s").MustFail("Deployment "+f.name+"/web is held by", "example.com/slow")
	harness.Omits(t, result, "cannot be deleted", "not found")
	f.Patch(t, harness.Deployments, f.name, "web", `metadata: {finalizers: null}`)
	ws.Destroy()
	f.assertDeleted("web")
}
