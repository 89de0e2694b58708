package apps_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestRenamingAProjectTakesOneApply(t *testing.T) {
	f := parallel(t, nil)
	ws := f.Terraform(t, project(f.name+"-old", "")+f.hcl(app{project: inProject}))
	ws.Apply()
	workload := f.workload("web")

	ws.Write(project(f.name+"-new", "") + f.hcl(app{project: inProject}))
	harness.Says(t, ws.Apply(), "is still used by Application argocd/"+f.name)
	if f.Find(t, harness.Projects, argocd, f.name+"-old") != nil {
		t.Error("the old project is still there")
	}
	f.assertUntouched("web", workload)
	ws.AssertEmptyPlan()

	// The same name under another address is deleted and made at once, while it is in use.
	ws.Write(strings.Replace(project(f.name+"-new", ""), `"this"`, `"other"`, 1) + f.hcl(app{project: "slipway_project.other.name"}))
	ws.Apply()
	if f.Get(t, harness.Projects, argocd, f.name+"-new").GetDeletionTimestamp() != nil {
		t.Error("the surviving project is being deleted")
	}
	f.assertUntouched("web", workload)
}

func TestWhatHoldsADeletionIsNamed(t *testing.T) {
	f := parallel(t, nil)
	ws := f.applied(app{})
	ws.Write(f.hcl(app{deleteTimeout: "6s"}))
	ws.Apply()
	f.Patch(t, harness.Deployments, f.name, "web", `metadata: {finalizers: [example.com/never]}`)
	ws.DestroyFails("is still being deleted")
	harness.Eventually(t, "the workload's deletion to begin", func() bool { return f.Get(t, harness.Deployments, f.name, "web").GetDeletionTimestamp() != nil })
	ws.DestroyFails("Deployment "+f.name+"/web is held by", "example.com/never")

	f.Patch(t, harness.Deployments, f.name, "web", `metadata: {finalizers: null}`)
	harness.Eventually(t, "the application to go", func() bool { return f.application() == nil })
	ws.Destroy()
}

func TestADeletionThatNeedsConfirmationSaysSo(t *testing.T) {
	guarded := strings.Replace(harness.Deployment("web"), "metadata:\n", "metadata:\n  annotations: {argocd.argoproj.io/sync-options: Delete=confirm}\n", 1)
	f := parallel(t, map[string]string{"web/web.yaml": guarded})
	ws := f.applied(app{})
	ws.DestroyFails("waits for confirmation", "Deployment "+f.name+"/web", "argocd app confirm-deletion")
	f.patchApplication(`metadata: {annotations: {argocd.argoproj.io/deletion-approved: "` + harness.Field(f.application(), "metadata", "deletionTimestamp") + `"}}`)
	ws.Destroy()
	f.assertDeleted("web")
}

func TestAnEndlessSyncDoesNotBlockTheDeletion(t *testing.T) {
	f, ws := retrying(t)
	ws.Destroy()
	f.assertDeleted()
}

func TestAHookThatNeverEndsDoesNotBlockTheDeletion(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": configMap("web", "1"), "web/hook.yaml": hook("migrate", "PreSync", sandbox.PodHold)})
	ws := f.applied(app{more: "wait = false"})
	f.setFate("migrate", sandbox.PodHold)
	f.await("Running", "status", "operationState", "phase")
	ws.Destroy()
	f.assertDeleted()
}

func TestOthersFinalizersAreKeptAndOrphanRunsNoHook(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "web/hook.yaml": hook("farewell", "PostDelete", sandbox.PodSucceed)})
	ws := f.applied(app{})
	workload := f.workload("web")
	const hookFinalizer, resources = "post-delete-finalizer.argocd.argoproj.io", "resources-finalizer.argocd.argoproj.io"
	has := func(finalizer string) bool { return slices.Contains(f.application().GetFinalizers(), finalizer) }
	if !has(hookFinalizer) || !has(resources) {
		t.Fatalf("finalizers: %v", f.application().GetFinalizers())
	}
	f.patchApplication(`metadata: {finalizers: [` + strings.Join(f.application().GetFinalizers(), ", ") + `, example.com/theirs]}`)
	ws.AssertEmptyPlan()

	ws.Write(f.hcl(app{more: "on_destroy = \"orphan\"\nfinalizers = [\"example.com/audit\"]"}))
	ws.Apply()
	if !has(hookFinalizer) || !has("example.com/audit") || has(resources) {
		t.Fatalf("finalizers after the update: %v", f.application().GetFinalizers())
	}
	destroy := ws.StartDestroy()
	harness.Eventually(t, "the deletion to begin", func() bool { return f.application().GetDeletionTimestamp() != nil })
	harness.Equal(t, "what holds it", strings.Join(slices.Sorted(slices.Values(f.application().GetFinalizers())), " "), "example.com/audit example.com/theirs")
	f.patchApplication(`metadata: {finalizers: null}`)
	destroy.MustSucceed()
	if f.Find(t, harness.Jobs, f.name, "farewell") != nil {
		t.Error("the delete hook ran")
	}
	f.assertUntouched("web", workload)
}

func TestKeepLeavesAnUnmanagedApplication(t *testing.T) {
	f := parallel(t, nil)
	f.applied(app{more: `on_destroy = "keep"`}).Destroy()
	live := f.Get(t, harness.Applications, argocd, f.name)
	for name := range live.GetAnnotations() {
		if strings.HasPrefix(name, "slipway-cd.io/") {
			t.Errorf("the mark %s is still there", name)
		}
	}
	f.workspace(app{}).ApplyFails("Slipway does not manage it", "adopt = true", "import")
}

func TestAFailedCreateGoesWithItsProjectUnlessItWasAdopted(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": stuck("web", "never"), "kept/web.yaml": stuck("kept", "never"), "theirs/web.yaml": stuck("theirs", "never")})
	ws := f.Terraform(t, project(f.name, ""))
	ws.Apply()
	f.Apply(t, argocd, f.child(f.name+"-theirs", argocd, f.name, "theirs"))
	const impatient = "wait_for = { degraded_grace = \"0s\" }\n"
	ws.Write(project(f.name, "") + f.hcl(app{project: inProject, more: impatient}) +
		f.hcl(app{label: "kept", name: f.name + "-kept", path: "kept", project: inProject, more: impatient + `on_destroy = "orphan"`}) +
		f.hcl(app{label: "theirs", name: f.name + "-theirs", path: "theirs", project: inProject, more: impatient + "adopt = true"}))
	failsEarly(t, ws, "marked unfinished", "was there before")
	kept, theirs := f.workload("kept"), f.workload("theirs")

	ws.Destroy()
	f.assertDeleted("web")
	f.assertUntouched("kept", kept)
	f.assertUntouched("theirs", theirs)
	if f.Find(t, harness.Applications, argocd, f.name+"-kept") != nil || f.Get(t, harness.Applications, argocd, f.name+"-theirs").GetDeletionTimestamp() != nil {
		t.Error("the orphaned application should be gone, and the adopted one untouched")
	}
}

func TestAFailedCreateSurvivesTheReplacingOfItsProject(t *testing.T) {
	pool := harness.Name("pool")
	f := parallel(t, map[string]string{"web/web.yaml": stuck("web", pool)})
	ws := f.Terraform(t, project(f.name+"-old", "")+f.hcl(app{project: inProject, more: `wait_for = { degraded_grace = "0s" }`}))
	failsEarly(t, ws, "Degraded")
	workload := f.workload("web")
	ws.StartApply("-replace=slipway_project.this").MustFail("Degraded")
	f.assertUntouched("web", workload)

	f.openGate(pool)
	ws.Write(project(f.name+"-new", "") + f.hcl(app{project: inProject}))
	ws.Apply()
	f.assertUntouched("web", workload)
}

// newFirst has a replacement write its new object, without waiting for it, before the old one goes.
const newFirst = "wait = false\nlifecycle { create_before_destroy = true }"

func TestASuccessorInATenantsNamespaceKeepsTheWorkload(t *testing.T) {
	f := parallel(t, nil)
	ws := f.Terraform(t, project(f.name, "")+f.hcl(app{project: inProject}))
	ws.Apply()
	workload := f.workload("web")
	// Nothing will ever compare this one, so it must not be waited for.
	f.Apply(t, f.name, f.child("unwatched", f.name, f.name, "web"))

	ws.Write(project(f.name, "") + f.hcl(app{namespace: f.Namespace(t, "tenant"), project: inProject, policy: manual, more: newFirst}))
	harness.Says(t, ws.Apply("-replace=slipway_application.this"), "leaves Deployment "+f.name+"/web behind")
	f.assertUntouched("web", workload)
	f.Patch(t, harness.Applications, f.name, "unwatched", `metadata: {finalizers: null}`)
}

func TestAnUnknownNamespaceReplacesNothing(t *testing.T) {
	f := parallel(t, nil)
	config := func(namespace, generation string) string {
		return project(f.name, "") + strings.Replace(f.hcl(app{project: inProject}), `namespace = "argocd"`, "namespace = terraform_data.namespace.output", 1) +
			"resource \"terraform_data\" \"namespace\" {\ninput = \"" + namespace + "\"\ntriggers_replace = " + generation + "\n}"
	}
	ws := f.Terraform(t, config(argocd, "1"))
	ws.Apply()
	workload, application := f.workload("web"), string(f.application().GetUID())

	ws.Write(config(argocd, "2"))
	harness.Says(t, ws.Apply(), "slipway_application.this will be updated in-place")
	harness.Equal(t, "the application's UID", string(f.application().GetUID()), application)

	// One that turns out to differ is a rename like any other.
	tenant := f.Namespace(t, "tenant")
	ws.Write(config(tenant, "3"))
	harness.Says(t, ws.Apply(), "slipway_application.this will be updated in-place")
	f.Get(t, harness.Applications, tenant, f.name)
	f.assertUntouched("web", workload)
	ws.Destroy()
	f.assertDeleted("web")
}
