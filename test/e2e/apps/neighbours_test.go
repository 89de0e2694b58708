package apps_test

import (
	"fmt"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/test/harness"
)

func namespace(name string) string {
	return "{apiVersion: v1, kind: Namespace, metadata: {name: " + name + "}}"
}

// withNamespace adds the folder ns, which has the fixture's own namespace and a Deployment in it.
func withNamespace(f *fixture) *fixture {
	f.repo.Commit(f.t, map[string]string{"ns/namespace.yaml": namespace(f.name), "ns/own.yaml": harness.Deployment("own")})
	return f
}

func TestACascadeSparesANamespaceInWhichAnotherDeploys(t *testing.T) {
	f := withNamespace(parallel(t, nil))
	web := f.hcl(app{label: "web", name: f.name + "-web"})
	ws := f.Terraform(t, f.hcl(app{path: "ns"})+web)
	ws.Apply()
	workload := f.workload("web")

	ws.Write(web)
	harness.Says(t, ws.Apply(), "leaves Namespace "+f.name+" behind, because Application argocd/"+f.name+"-web deploys in it")
	f.assertDeleted("own")
	f.assertUntouched("web", workload)

	// With the neighbour going too, so does the Namespace.
	ws.Write(f.hcl(app{path: "ns"}) + web)
	ws.Apply()
	ws.Destroy()
	if f.Find(t, harness.Namespaces, "", f.name) != nil {
		t.Error("the Namespace is still there")
	}
}

func TestANamespaceOutlastsAnApplicationThatTheSameRunOrphans(t *testing.T) {
	f := withNamespace(parallel(t, nil))
	ws := f.Terraform(t, f.hcl(app{path: "ns"})+f.hcl(app{label: "web", name: f.name + "-web", more: "on_destroy = \"orphan\"\ndepends_on = [slipway_application.this]"}))
	ws.Apply()
	workload := f.workload("web")
	harness.Says(t, ws.Destroy(), "Deployment "+f.name+"/web is in it, and is to stay")
	f.assertDeleted("own")
	f.assertUntouched("web", workload)
}

func TestANamespaceThatWasNeverSyncedNeedsNoHandover(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "ns/own.yaml": harness.Deployment("own")})
	f.applied(app{name: f.name + "-web"})
	ws := f.applied(app{path: "ns", policy: manual, more: `sync = "always"`})
	workload := f.workload("web")
	withNamespace(f).patchApplication(`metadata: {annotations: {argocd.argoproj.io/refresh: normal}}`)
	f.await("OutOfSync", "status", "sync", "status")
	ws.Destroy()
	f.assertDeleted("own")
	f.assertUntouched("web", workload)
}

func sharedAndOwn() map[string]string {
	return map[string]string{"web/web.yaml": harness.Deployment("web"), "both/web.yaml": harness.Deployment("web"), "both/extra.yaml": harness.Deployment("extra")}
}

func TestOnlyASharedObjectStaysAndGoesWithItsLastApplication(t *testing.T) {
	f := parallel(t, sharedAndOwn())
	ws := f.applied(app{path: "both"})
	workload := f.workload("web")
	other := f.applied(app{name: f.name + "-2", policy: manual, more: `sync = "never"`})

	harness.Says(t, ws.Destroy(), "leaves Deployment "+f.name+"/web behind, because Application argocd/"+f.name+"-2 deploys it too")
	f.assertUntouched("web", workload)
	f.assertDeleted("extra")
	other.Destroy()
	f.assertDeleted("web")
}

func TestWhatCannotBeTakenOutOfACascadeStopsIt(t *testing.T) {
	f := parallel(t, sharedAndOwn())
	ws := f.applied(app{path: "both"})
	workload, extra := f.workload("web"), f.workload("extra")
	f.applied(app{name: f.name + "-2", policy: manual, more: `sync = "never"`})
	user := f.User(t)
	f.Grant(t, user, argocd, rbacv1.PolicyRule{APIGroups: []string{"argoproj.io"}, Resources: []string{"applications"}, Verbs: []string{"*"}})

	t.Log("a user who may read the object but not change it gets an error, and automated sync is on again")
	reader := f.User(t)
	f.Grant(t, reader, argocd, rbacv1.PolicyRule{APIGroups: []string{"argoproj.io"}, Resources: []string{"applications"}, Verbs: []string{"*"}})
	f.Grant(t, reader, f.name, rbacv1.PolicyRule{APIGroups: []string{"apps"}, Resources: []string{"deployments"}, Verbs: []string{"get"}})
	ws.UseKubeconfig(reader.Kubeconfig)
	ws.DestroyFails("could not be taken out of its cascade", "the right to patch deployments.apps")
	harness.Equal(t, "selfHeal", harness.Field(f.application(), "spec", "syncPolicy", "automated", "selfHeal"), "true")

	t.Log("one who may not even read it leaves everything, by name")
	ws.UseKubeconfig(user.Kubeconfig)
	harness.Says(t, ws.Destroy(), "goes without its resources", "These stay: Deployment "+f.name+"/extra, Deployment "+f.name+"/web")
	f.assertUntouched("web", workload)
	f.assertUntouched("extra", extra)
}

func TestADestroyNamesWhatHasAnotherApplicationsMark(t *testing.T) {
	f := parallel(t, nil)
	ws := f.applied(app{policy: automated})
	workload := f.workload("web")
	f.Patch(t, harness.Deployments, f.name, "web", `metadata: {annotations: {argocd.argoproj.io/tracking-id: "gone:apps/Deployment:`+f.name+`/web"}}`)
	f.await("OutOfSync", "status", "sync", "status")
	harness.Says(t, ws.Destroy(), "leaves Deployment "+f.name+"/web behind")
	f.assertUntouched("web", workload)
}

// globbed returns a set with one application for each folder that matches.
func (f *fixture) globbed(glob, more string) string {
	generator := fmt.Sprintf(`{ git = { repoURL = %q, revision = "main", directories = [{ path = %q }] } }`, f.repo.URL, glob)
	return strings.ReplaceAll(f.set("this", generator, more), ".folder", ".path.basename")
}

func (f *fixture) assertNoProbeIsLeft() {
	f.t.Helper()
	harness.Eventually(f.t, "the scratch objects to go", func() bool {
		sets, err := f.Dynamic.Resource(harness.ApplicationSets).Namespace(argocd).List(f.t.Context(), metav1.ListOptions{LabelSelector: "slipway-cd.io/probe"})
		harness.Check(f.t, err)
		apps, err := f.Dynamic.Resource(harness.Applications).Namespace(argocd).List(f.t.Context(), metav1.ListOptions{LabelSelector: "slipway-cd.io/probe"})
		harness.Check(f.t, err)
		return !strings.Contains(fmt.Sprint(sets.Items, apps.Items), f.name)
	})
}

func TestATypoInASetDeletesNothing(t *testing.T) {
	f := parallel(t, twoFolders())
	ws := f.Terraform(t, f.globbed("*", ""))
	ws.Apply()
	one, two := f.workload("one"), f.workload("two")

	patched := func(name string) string {
		return strings.Replace(f.globbed("*", ""), "goTemplate = true", fmt.Sprintf("goTemplate = true\ntemplatePatch = %q", "metadata: {name: '"+name+"-{{ .path.basename }}'}"), 1)
	}
	for _, config := range []string{f.globbed("svcs/*", ""), strings.Replace(f.globbed("*", ""), f.name+"-{{", f.name+"-new-{{", 1), patched("other")} {
		ws.Write(config)
		ws.ApplyFails("would lose all of its applications", f.name+"-one, "+f.name+"-two", "allow_delete_all = true")
	}
	ws.Write(strings.Replace(f.globbed("*", ""), `revision = "main"`, `revision = "mian"`, 1))
	ws.ApplyFails("was not written", "mian")
	ws.Write(patched(f.name))
	ws.Apply()
	f.assertUntouched("two", two)

	ws.Write(f.globbed("o*", ""))
	harness.Says(t, ws.Apply(), "no longer generates "+f.name+"-two", "1 Deployment")
	harness.Eventually(t, "the dropped workload to go", func() bool { return f.Find(t, harness.Deployments, f.name, "two") == nil })
	f.assertUntouched("one", one)

	ws.Write(f.globbed("t*", "allow_delete_all = true"))
	ws.Apply()
	harness.Eventually(t, "the last workload to go", func() bool { return f.Find(t, harness.Deployments, f.name, "one") == nil })
	f.assertNoProbeIsLeft()
}

func TestASetTakesNoApplicationUnlessItAdoptsIt(t *testing.T) {
	f := parallel(t, twoFolders())
	single := f.applied(app{name: f.name + "-one", path: "two"})
	workload := f.workload("two")
	ws := f.Terraform(t, "")
	for _, config := range []string{f.set("this", folders("one"), ""), f.globbed("o*", "")} {
		ws.Write(f.owned("them") + config)
		ws.ApplyFails("would make Argo CD overwrite Application argocd/"+f.name+"-one", "adopt")
	}
	single.AssertEmptyPlan()

	single.Write(f.hcl(app{name: f.name + "-two", path: "two"}))
	single.Apply()
	ws.Write(f.globbed("t*", "adopt = true"))
	ws.Apply()
	harness.Says(t, single.Destroy(), "was left in place")
	f.assertUntouched("two", workload)
	f.assertNoProbeIsLeft()
}

func TestAnElementThatLeavesASetSparesItsNeighboursNamespace(t *testing.T) {
	f := withNamespace(parallel(t, nil))
	selfHealingSet := func(names ...string) string {
		return strings.Replace(f.set("this", folders(names...), ""), "prune = true", "prune = true, selfHeal = true", 1)
	}
	ws := f.Terraform(t, selfHealingSet("ns", "web"))
	ws.Apply()
	workload := f.workload("web")

	ws.Write(selfHealingSet("web"))
	harness.Says(t, ws.Apply(), "no longer generates "+f.name+"-ns", "leaves Namespace "+f.name+" behind")
	f.assertDeleted("own")
	f.assertUntouched("web", workload)
	ws.AssertEmptyPlan()
}
