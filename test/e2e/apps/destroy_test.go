package apps_test

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

// These tests are about what Terraform deletes in the course of an apply.

func TestAReplacementCostsNoWorkload(t *testing.T) {
	together(t, map[string]story{
		"renaming a project takes one apply":  projectRenamed,
		"a successor in a tenant's namespace": successorInTenant,
		"an unknown namespace":                unknownNamespace,
	})
}

func projectRenamed(f *fixture) []step {
	var workload string
	web, other := f.own(app{project: f.inOwnProject()}), f.name+"-other"
	return []step{
		{config: f.ownProject(f.name+"-old", "") + web, after: func() { workload = f.workload("web") }},
		{config: f.ownProject(f.name+"-new", "") + web, says: []string{"is still used by Application argocd/" + f.name}, quiet: true, after: func() {
			if f.Find(f.t, harness.Projects, argocd, f.name+"-old") != nil {
				f.t.Error("the old project is still there")
			}
			f.assertUntouched("web", workload)
		}},
		// The same name under another address is deleted and made at once, while it is in use.
		{config: strings.Replace(project(f.name+"-new", ""), "this", other, 1) + f.own(app{project: "slipway_project." + other + ".name"}), after: func() {
			if f.Get(f.t, harness.Projects, argocd, f.name+"-new").GetDeletionTimestamp() != nil {
				f.t.Error("the surviving project is being deleted")
			}
			f.assertUntouched("web", workload)
		}},
		{},
	}
}

// newFirst has a replacement write its new object, without waiting for it, before the old one goes.
const newFirst = "wait = false\nlifecycle { create_before_destroy = true }"

func successorInTenant(f *fixture) []step {
	var workload string
	successor := f.ownProject(f.name, "") + f.own(app{namespace: f.Namespace(f.t, "tenant"), project: f.inOwnProject(), policy: manual, more: newFirst})
	return []step{
		{config: f.ownProject(f.name, "") + f.own(app{project: f.inOwnProject()}), after: func() {
			workload = f.workload("web")
			// Nothing will ever compare this one, so it must not be waited for.
			f.Apply(f.t, f.name, f.child("unwatched", f.name, f.name, "web"))
		}},
		{config: successor, replace: "slipway_application." + f.name, says: []string{"leaves Deployment " + f.name + "/web behind"}, after: func() {
			f.assertUntouched("web", workload)
			f.Patch(f.t, harness.Applications, f.name, "unwatched", `metadata: {finalizers: null}`)
			f.Delete(f.t, harness.Applications, f.name, "unwatched")
		}},
		{},
	}
}

func unknownNamespace(f *fixture) []step {
	config := func(namespace, generation string) string {
		return f.ownProject(f.name, "") + strings.Replace(f.own(app{project: f.inOwnProject()}), `namespace = "argocd"`, "namespace = terraform_data.namespace.output", 1) +
			"resource \"terraform_data\" \"namespace\" {\ninput = \"" + namespace + "\"\ntriggers_replace = " + generation + "\n}\n"
	}
	var workload, application string
	tenant, updated := f.Namespace(f.t, "tenant"), []string{"slipway_application." + f.name + ": Plan to update"}
	return []step{
		{config: config(argocd, "1"), after: func() { workload, application = f.workload("web"), string(f.application().GetUID()) }},
		{config: config(argocd, "2"), says: updated, after: func() { harness.Equal(f.t, "the application's UID", string(f.application().GetUID()), application) }},
		// One that turns out to differ is a rename like any other.
		{config: config(tenant, "3"), says: updated, after: func() {
			f.Get(f.t, harness.Applications, tenant, f.name)
			f.assertUntouched("web", workload)
		}},
		{after: func() { f.assertDeleted("web") }},
	}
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
