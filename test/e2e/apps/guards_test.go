package apps_test

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestACascadeSparesAGrandchildThatTerraformManagesEvenIfTheRootNoLongerRenders(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "other/other.yaml": harness.Deployment("other")})
	middle, leaf := f.name+"-middle", f.name+"-leaf"
	f.repo.Commit(t, map[string]string{
		"root/middle.yaml": f.child(middle, argocd, "default", "middle"), "root/other.yaml": f.child(f.name+"-other", argocd, "default", "other"),
		"middle/leaf.yaml": f.child(leaf, argocd, "default", "web"),
	})
	root := f.applied(app{path: "root"})
	theirs := f.applied(app{name: leaf, more: "adopt = true"})
	workload := f.workload("web")

	root.Write(f.hcl(app{path: "gone"}))
	failsEarly(t, root, "app path does not exist")
	harness.Says(t, root.Destroy(), middle+" leaves Application argocd/"+leaf+" behind, because Terraform manages it too")
	f.assertDeleted("other")
	f.assertUntouched("web", workload)
	theirs.AssertEmptyPlan()
}

func TestADeletionWaitsUntilItsSuccessorHasBeenCompared(t *testing.T) {
	f := newFixture(t, harness.Shared(t), nil)
	ws := f.applied(app{policy: automated, more: newFirst})
	workload := f.workload("web")
	f.await("Synced", "status", "sync", "status")

	proxy := f.Proxy(t)
	ws.UseKubeconfig(proxy.Kubeconfig)
	ws.Write(f.hcl(app{name: f.name + "-2", policy: manual, more: newFirst}))
	resume := f.PauseController(t)
	apply := ws.StartApply("-replace=slipway_application.this")
	harness.Eventually(t, "the deletion to look at its successor", func() bool {
		requests := proxy.Requests()
		return len(requests.Matching(sandbox.Request{Verb: "get", Name: f.name + "-2"})) > 1 || len(requests.Matching(sandbox.Request{Verb: "delete"})) > 0
	})
	resume()
	harness.Says(t, apply.MustSucceed(), "deploys it too")
	f.assertUntouched("web", workload)
}

func TestASetWhoseTeardownWasCutShortIsAppliedAgain(t *testing.T) {
	f := parallel(t, map[string]string{"one/web.yaml": harness.Deployment("one"), "two/web.yaml": harness.Deployment("two")})
	ws := f.Terraform(t, f.set("this", folders("one", "two"), ""))
	ws.Apply()
	workload := f.workload("one")

	proxy := f.Proxy(t)
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.Verb == "delete" && r.Resource == "applications" {
			return sandbox.Fault{Status: 403}
		}
		return sandbox.Fault{}
	})
	ws.UseKubeconfig(proxy.Kubeconfig)
	ws.DestroyFails("is kept until its applications are gone")

	ws.UseKubeconfig(f.Admin.Kubeconfig)
	ws.Write(f.set("this", folders("one"), ""))
	ws.Apply()
	f.assertUntouched("one", workload)
	harness.Eventually(t, "the application that left the set to go", func() bool { return f.Find(t, harness.Applications, argocd, f.name+"-two") == nil })
	ws.AssertEmptyPlan()
}

// setWith is set with further attributes in its spec.
func (f *fixture) setWith(generator, spec string) string {
	return strings.Replace(f.set("this", generator, ""), "goTemplate = true", "goTemplate = true\n"+spec, 1)
}

func TestASetThatMayNotDeleteSaysWhatItLeft(t *testing.T) {
	f := parallel(t, nil)
	ws := f.Terraform(t, f.setWith(folders("web"), `syncPolicy = { applicationsSync = "create-only" }`))
	ws.Apply()
	workload := f.workload("web")
	harness.Says(t, ws.Destroy(), "leaves Application argocd/"+f.name+"-web behind")
	f.assertUntouched("web", workload)
}

func TestASetsReverseOrderGivesWayToASharedWorkload(t *testing.T) {
	f := parallel(t, nil)
	ws := f.Terraform(t, f.setWith(folders("web"), `strategy = { type = "RollingSync", deletionOrder = "Reverse", rollingSync = { steps = [{ matchExpressions = [] }] } }`))
	ws.Apply()
	workload := f.workload("web")
	f.applied(app{policy: manual, more: `sync = "never"`})
	harness.Says(t, ws.Destroy(), "does not delete its applications in reverse order", "deploys it too")
	f.assertUntouched("web", workload)
}
