package apps_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

const redeploys = "would delete workloads only to deploy them again"

func twoFolders() map[string]string {
	return map[string]string{"one/web.yaml": harness.Deployment("one"), "two/web.yaml": harness.Deployment("two")}
}

func TestAChangedAddressIsRefusedUntilItIsMoved(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		f := newFixture(t, harness.Shared(t), nil)
		module := func(name string) string { return fmt.Sprintf("module %q { source = \"./module\" }\n", name) }
		moved := func(from, to string) string { return fmt.Sprintf("moved {\nfrom = %s\nto = %s\n}\n", from, to) }
		ws := f.Workspace(t, cli, f.hcl(app{more: "count = 1"}))
		ws.WriteFile("module/main.tf", "terraform {\nrequired_providers {\nslipway = { source = \"slipway-cd/slipway\" }\n}\n}\n"+f.hcl(app{}))
		ws.Apply()
		workload := f.workload("web")

		from := "slipway_application.this[0]"
		for _, step := range []struct{ config, to string }{
			{f.hcl(app{more: `for_each = toset(["old"])`}), `slipway_application.this["old"]`},
			{f.hcl(app{more: `for_each = toset(["new"])`}), `slipway_application.this["new"]`},
			{f.hcl(app{label: "other"}), "slipway_application.other"},
			{module("first"), "module.first.slipway_application.this"},
			{module("second"), "module.second.slipway_application.this"},
		} {
			ws.Write(step.config)
			ws.ApplyFails(redeploys, "moved {", "from = slipway_application.", "-replace")
			ws.Write(step.config + moved(from, step.to))
			harness.Says(t, ws.Apply(), "0 added, 0 changed, 0 destroyed")
			from = step.to
		}
		f.assertUntouched("web", workload)
	})
}

func TestARefactorIsSeenAcrossProviderAliases(t *testing.T) {
	f := parallel(t, nil)
	providers := func(second string) string {
		return fmt.Sprintf("provider \"slipway\" {\nconfig_path = %q\n}\nprovider \"slipway\" {\nalias = \"second\"\nconfig_path = %q\n}\n", f.Admin.Kubeconfig, second)
	}
	same, other := providers(f.Admin.Kubeconfig), f.hcl(app{label: "other", more: "provider = slipway.second"})
	ws := f.applied(app{})
	workload := f.workload("web")
	ws.Write(same + other)
	ws.ApplyFails(redeploys, "moved {")
	f.assertUntouched("web", workload)

	// At another address the alias is another cluster, to which the application may move.
	ws.Write(providers(f.Proxy(t).Kubeconfig) + other)
	harness.Says(t, ws.Plan(), "1 to add, 0 to change, 1 to destroy")

	// What a refused plan noted does not count against later ones.
	ws.Write(same)
	ws.Apply()
	f.assertDeleted("web")
	ws.Write(same + other)
	ws.Apply()
}

func TestADestroyIgnoresChangesThatWereNeverApplied(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		f := newFixture(t, harness.Shared(t), twoFolders())
		pair := func(first, second string) string {
			return f.hcl(app{label: "one", name: f.name + first, path: "one"}) + f.hcl(app{label: "two", name: f.name + second, path: "two"})
		}
		ws := f.Workspace(t, cli, pair("-a", "-b"))
		ws.Apply()

		// The provider cannot tell the refresh before a destroy from the plan of a refactor.
		ws.Write(f.hcl(app{label: "other", name: f.name + "-a", path: "one"}))
		ws.DestroyFails(redeploys, "add -refresh=false")
		harness.Says(t, ws.Plan("-destroy", "-refresh=false"), "0 to add, 0 to change, 2 to destroy")

		for _, config := range []string{
			pair("-a", "-b") + f.set("this", folders("one", "two"), ""),
			pair("-b", "-a"),
		} {
			ws.Write(config)
			harness.Says(t, ws.Plan("-destroy"), "0 to add, 0 to change, 2 to destroy")
		}
		ws.Destroy()
		f.assertDeleted("one", "two")
	})
}

func TestACreateThatMayBeTheDestroyedApplicationIsRefused(t *testing.T) {
	f := parallel(t, twoFolders())
	ws := f.applied(app{path: "one"})
	workload := f.workload("one")
	unknown := func(field, config string) string {
		return strings.Replace(config, field, strings.SplitN(field, "=", 2)[0]+"= terraform_data.later.output", 1) + `resource "terraform_data" "later" { input = "x" }`
	}
	elsewhere := f.hcl(app{label: "other", path: "two"})
	for name, config := range map[string]string{
		"the same source":      f.hcl(app{label: "other", name: f.name + "-2", path: "one"}),
		"an unknown name":      unknown(fmt.Sprintf("name      = %q", f.name), elsewhere),
		"an unknown namespace": unknown(`namespace = "argocd"`, elsewhere),
		"an import":            f.hcl(app{label: "other", path: "one"}) + fmt.Sprintf("import {\nto = slipway_application.other\nid = %q\n}", f.name),
	} {
		t.Log(name)
		ws.Write(config)
		ws.PlanFails(redeploys)
		ws.Start("plan", "-refresh=false").MustFail(redeploys)
	}
	ws.Write(elsewhere)
	ws.Start("plan", "-refresh=false").MustFail(redeploys)
	f.assertUntouched("one", workload)

	// One that has nothing in common with it is no refactor.
	ws.Write(f.hcl(app{label: "other", name: f.name + "-2", path: "two"}))
	ws.Apply()
	f.assertDeleted("one")
}

func TestApplicationsBecomeASetAndBack(t *testing.T) {
	f := parallel(t, twoFolders())
	singles := func(more string) string {
		return f.hcl(app{label: "one", name: f.name + "-one", path: "one", more: more}) + f.hcl(app{label: "two", name: f.name + "-two", path: "two", more: more})
	}
	ws := f.Terraform(t, singles(""))
	ws.Apply()
	one, two := f.workload("one"), f.workload("two")

	ws.Write(f.set("this", folders("one", "two"), ""))
	ws.PlanFails(redeploys, `apply on_destroy = "orphan"`)
	ws.Write(singles(`on_destroy = "orphan"`))
	ws.Apply()
	ws.Write(f.set("this", folders("one", "two"), ""))
	ws.Apply()
	ws.AssertEmptyPlan()

	ws.Write(singles(""))
	ws.PlanFails(redeploys)
	ws.Write(strings.Replace(f.set("this", folders("one", "two"), ""), `"this"`, `"other"`, 1))
	ws.PlanFails(redeploys, "from = slipway_application_set.")
	ws.Write(f.set("this", folders("one", "two"), `on_destroy = "orphan"`))
	ws.Apply()
	ws.Write(singles(""))
	ws.Apply()
	f.assertUntouched("one", one)
	f.assertUntouched("two", two)
}

func TestANewNameTakesOverTheRunningObjects(t *testing.T) {
	f := parallel(t, map[string]string{
		"web/Chart.yaml": "{apiVersion: v2, name: web, version: 1.0.0}", "web/templates/web.yaml": harness.Deployment("web-{{ .Release.Name }}"),
	})
	ws := f.applied(app{})
	deployment := "web-" + f.name
	workload, pin := f.workload(deployment), fmt.Sprintf("helm = { releaseName = %q }", f.name)

	ws.Write(f.hcl(app{name: f.name + "-2"}))
	ws.PlanFails("would replace the workloads", pin)
	ws.Write(f.hcl(app{name: f.name + "-2", source: pin}))
	harness.Says(t, ws.Apply(), "0 added, 1 changed, 0 destroyed")
	ws.AssertEmptyPlan()
	if f.application() != nil {
		t.Error("the old application is still there")
	}
	ws.AssertIdentity("name", f.name+"-2")

	// Nothing syncs this one, so Slipway has to pass the objects on by itself.
	ws.Write(f.hcl(app{name: f.name + "-3", source: pin, policy: manual, more: "wait = false"}))
	ws.Apply()
	f.assertUntouched(deployment, workload)
	ws.Destroy()
	f.assertDeleted(deployment)
}

func TestARenameWithoutRightsOnTheWorkloadsGoesByASync(t *testing.T) {
	f := parallel(t, nil)
	user := f.User(t)
	f.Grant(t, user, argocd, rbacv1.PolicyRule{APIGroups: []string{"argoproj.io"}, Resources: []string{"applications"}, Verbs: []string{"*"}})
	ws := f.workspace(app{})
	ws.UseKubeconfig(user.Kubeconfig)
	ws.Apply()
	workload := f.workload("web")

	ws.Write(f.hcl(app{name: f.name + "-2", path: "typo"}))
	ws.ApplyFails("has not taken over from Application argocd/"+f.name, "app path does not exist")
	harness.Equal(t, "the old application's selfHeal", harness.Field(f.application(), "spec", "syncPolicy", "automated", "selfHeal"), "true")
	ws.Write(f.hcl(app{name: f.name + "-2", more: "wait = false"}))
	ws.Apply()
	f.assertUntouched("web", workload)
	ws.Destroy()
	f.assertDeleted("web")
}

// killOnce applies, and kills the CLI at the first request after stored has become true.
func killOnce(t *testing.T, ws *harness.Workspace, proxy *sandbox.Proxy, stored func() bool) {
	t.Helper()
	proxy.SetHook(func(sandbox.Request) sandbox.Fault {
		if stored() {
			return sandbox.Fault{Status: http.StatusServiceUnavailable}
		}
		return sandbox.Fault{}
	})
	defer proxy.SetHook(nil)
	saved, apply := ws.State(), ws.StartApply()
	harness.Eventually(t, "the apply to get there", stored)
	apply.Kill()
	ws.WriteFile("terraform.tfstate", saved)
}

// The core's tests kill a rename at each of its writes. This one shows that state follows.
func TestAKilledRenameIsFoundAgain(t *testing.T) {
	f := parallel(t, nil)
	ws, proxy := f.proxied(f.hcl(app{name: f.name + "-old"}))
	ws.Apply()
	workload := f.workload("web")

	// State that still has the old name, as after a kill just before it was saved.
	saved := ws.State()
	ws.Write(f.hcl(app{name: f.name + "-new"}))
	ws.Apply()
	ws.WriteFile("terraform.tfstate", saved)
	ws.AssertEmptyPlan()
	harness.Equal(t, "selfHeal", harness.Field(f.Get(t, harness.Applications, argocd, f.name+"-new"), "spec", "syncPolicy", "automated", "selfHeal"), "true")
	f.assertUntouched("web", workload)

	// A destroy in the middle of a rename finds both names.
	ws.Write(f.hcl(app{}))
	killOnce(t, ws, proxy, func() bool { return f.application() != nil })
	ws.Destroy()
	f.assertDeleted("web")
}

func TestSwappingTwoNamesLosesNothing(t *testing.T) {
	f := parallel(t, twoFolders())
	config := func(first, second string) string {
		return f.hcl(app{label: "one", name: f.name + first, path: "one"}) + f.hcl(app{label: "two", name: f.name + second, path: "two"})
	}
	ws := f.Terraform(t, config("-a", "-b"))
	ws.Apply()
	one, two := f.workload("one"), f.workload("two")

	ws.Write(config("-b", "-a"))
	ws.Apply()
	harness.Equal(t, "the path of b", harness.Field(f.Get(t, harness.Applications, argocd, f.name+"-b"), "spec", "source", "path"), "one")

	// One at a time, the first cannot get its name until the second has run.
	ws.Write(config("-a", "-b"))
	ws.StartApply("-parallelism=1").MustFail("has not freed the name yet")
	ws.Apply()
	f.assertUntouched("one", one)
	f.assertUntouched("two", two)
	ws.AssertEmptyPlan()
	ws.Destroy()
	f.assertDeleted("one", "two")
}

func TestNamesThatShiftAlongAListLoseNothing(t *testing.T) {
	f := parallel(t, twoFolders())
	f.repo.Commit(t, map[string]string{"zero/web.yaml": harness.Deployment("zero")})
	config := func(list string) string {
		return f.hcl(app{name: f.name + "-${local.list[count.index]}", path: "${local.list[count.index]}", more: "count = length(local.list)"}) + "locals { list = " + list + " }"
	}
	ws := f.Terraform(t, config(`["one", "two"]`))
	ws.Apply()
	one, two := f.workload("one"), f.workload("two")
	for _, list := range []string{`["two", "one"]`, `["zero", "two", "one"]`} {
		ws.Write(config(list))
		harness.Omits(t, ws.Apply(), "without proof")
		f.assertUntouched("one", one)
		f.assertUntouched("two", two)
	}
	ws.Destroy()
	f.assertDeleted("zero", "one", "two")
}

func TestAPlanThatWasNeverAppliedProvesNothing(t *testing.T) {
	f := parallel(t, twoFolders())
	ws := f.applied(app{path: "one"})
	workload := f.workload("one")
	ws.Plan("-replace=slipway_application.this")
	ws.Write(f.hcl(app{path: "one"}) + f.hcl(app{label: "copied", path: "two"}))
	ws.ApplyFails("already exists")
	f.assertUntouched("one", workload)
}

func TestARenamedSetKeepsItsApplications(t *testing.T) {
	f := parallel(t, twoFolders())
	ws := f.Terraform(t, f.set("this", folders("one", "two"), ""))
	ws.Apply()
	workload, application := f.workload("one"), f.Get(t, harness.Applications, argocd, f.name+"-one").GetUID()

	ws.Write(strings.Replace(f.set("this", folders("one", "two"), ""), f.name+"-this", f.name+"-renamed", 1))
	harness.Says(t, ws.Apply(), "0 added, 1 changed, 0 destroyed")
	if f.Find(t, harness.ApplicationSets, argocd, f.name+"-this") != nil || f.Get(t, harness.Applications, argocd, f.name+"-one").GetUID() != application {
		t.Error("the old set is still there, or its application was made anew")
	}
	f.assertUntouched("one", workload)
	ws.AssertEmptyPlan()
	harness.Says(t, ws.Plan("-replace=slipway_application_set.this"), `destroy_deletes = "2 Deployments"`)
	harness.Says(t, ws.Destroy(), "These are deleted: 2 Deployments")
	f.assertDeleted("one", "two")
}

func TestCreateBeforeDestroyReplacesItsOwnObject(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		f := newFixture(t, harness.Shared(t), map[string]string{
			"web/web.yaml": harness.Deployment("web"), "v2/web.yaml": harness.Deployment("web", "registry.example.com/app:2"),
		})
		config := func(path string) string {
			const triggered = "lifecycle {\ncreate_before_destroy = true\nreplace_triggered_by = [terraform_data.version]\n}"
			return strings.Replace(project(f.name, fmt.Sprintf("description = %q", path)), "spec =", triggered+"\nspec =", 1) +
				f.hcl(app{project: inProject, path: path, more: triggered}) + fmt.Sprintf(`resource "terraform_data" "version" { input = %q }`, path)
		}
		ws := f.Workspace(t, cli, config("web"))
		ws.Apply()
		workload := f.workload("web")
		ws.Apply("-replace=slipway_application.this")

		ws.Write(config("typo"))
		ws.ApplyFails("app path does not exist")
		ws.Write(config("v2"))
		ws.Plan("-out=tfplan")
		ws.MustRun("apply", "tfplan")
		harness.Says(t, harness.Result{Output: harness.Field(f.Get(t, harness.Deployments, f.name, "web"), "spec", "template")}, "app:2")
		f.assertUntouched("web", workload)
		ws.AssertEmptyPlan()
		ws.Destroy()
		f.assertDeleted("web")
	})
}

func TestAPlanSaysWhatACascadeOrAMoveCosts(t *testing.T) {
	const claim = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}"
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "web/a.yaml": configMap("a", "1"), "web/b.yaml": configMap("b", "1"), "web/data.yaml": claim})
	f.repo.Commit(t, map[string]string{"web/namespace.yaml": namespace(f.name + "-extra")})
	const synced = `wait_for = { fields = { "status.sync.status" = "Synced" } }` // The sandbox binds no volume.
	ws := f.applied(app{more: synced})
	workload := f.workload("web")
	inside := "PersistentVolumeClaim " + f.name + "/data, 2 ConfigMaps, 1 Deployment"
	all := []string{"Destroying Application argocd/" + f.name + " deletes workloads", "Namespace " + f.name + "-extra, " + inside}

	harness.Omits(t, ws.AssertEmptyPlan(), "Warning")
	harness.Says(t, ws.Plan("-destroy"), all...)
	harness.Says(t, ws.Plan("-replace=slipway_application.this"), `destroy_deletes = "`+all[1]+`" -> (known after apply)`)
	ws.Write("")
	harness.Says(t, ws.Plan(), all...)

	ws.Write(f.hcl(app{destination: "elsewhere", more: synced}))
	harness.Says(t, ws.Plan(), "Argo CD prunes these from the old one", "namespace: "+inside)
	harness.Omits(t, ws.Plan(), "destroy_deletes")
	ws.Write(f.hcl(app{destination: "elsewhere", policy: manual, more: synced}))
	harness.Says(t, ws.Plan(), "left behind in the old one", inside)
	f.assertUntouched("web", workload)
}
