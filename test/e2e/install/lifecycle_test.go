package install_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func TestInstallUpgradeAndRemove(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		s := newSite(t, cli)
		s.configure(`"configs: {cm: {ui.bannercontent: first}}\nbig: 12345678901234567"`)
		s.Apply()
		s.wantReady()
		harness.Equal(t, "chart_version", s.stored("chart_version"), chartInUse(t).Version)
		harness.Equal(t, "server_service", s.stored("server_service"), s.name+"-server")
		harness.Equal(t, "app_version", s.stored("app_version"), s.get(harness.Deployments, s.name+"-server", "metadata", "labels", "app.kubernetes.io/version"))
		harness.Equal(t, "the banner", s.setting("ui.bannercontent"), "first")
		harness.Equal(t, "health.persist", s.param("controller.resource.health.persist"), "true")
		harness.Equal(t, "leases left", len(s.list(leases, "")), 0)
		harness.Says(t, harness.Result{Output: s.helm("list")}, s.name, "deployed")
		harness.Says(t, harness.Result{Output: s.helm("get", "values", s.name)}, "ui.bannercontent: first")
		s.AssertEmptyPlan()

		s.configure(`{ dex = { enabled = false } }`)
		s.Apply()
		s.wantReady()
		s.wantHistory("superseded", "deployed")
		harness.Equal(t, "the banner", s.setting("ui.bannercontent"), "")
		if s.env.Find(t, harness.Deployments, s.name, s.name+"-dex-server") != nil {
			t.Fatal("dex outlived the value that turned it off")
		}

		s.Destroy()
		s.wantHistory()
		harness.Equal(t, "workloads left", len(s.workloads()), 0)
		harness.Equal(t, "hook jobs left", len(s.list(harness.Jobs, "")), 0)
		if s.env.Find(t, clusterRoles, "", s.name+"-server") != nil || s.env.Find(t, harness.ConfigMaps, s.name, "slipway-installation") != nil {
			t.Fatal("destroy left a cluster role or the record")
		}
		harness.Equal(t, "the namespace", harness.Field(s.env.Get(t, harness.Namespaces, "", s.name), "status", "phase"), "Active")
	})
}

func TestNamesNeverReplaceTheInstallation(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	// The output of terraform_data is unknown whenever its trigger changes.
	indirect := func(namespace string, trigger int) {
		s.Write(strings.Replace(s.resource(""), fmt.Sprintf("%q", s.name), "terraform_data.namespace.output", 1) +
			fmt.Sprintf("resource \"terraform_data\" \"namespace\" {\n input = %q\n triggers_replace = %d\n}", namespace, trigger))
	}
	indirect(s.name, 1)
	s.Apply()
	before := s.podTemplates()

	indirect(s.name, 2)
	harness.Says(t, s.Apply(), address+" will be updated in-place")

	indirect("elsewhere", 3)
	s.ApplyFails("cannot be moved or renamed")

	s.Write(strings.Replace(s.resource(""), fmt.Sprintf("release_name = %q", s.name), `release_name = "other"`, 1))
	s.PlanFails("cannot be moved or renamed", `release_name = "other"`, "Put it back")

	s.wantHistory("deployed")
	harness.Equal(t, "the pod templates", s.podTemplates(), before)
}

func TestOnlyTheClaimHolderChangesOrRemovesIt(t *testing.T) {
	t.Parallel()
	first := newSite(t)
	first.configure("", "lifecycle { create_before_destroy = true }")
	first.Apply()
	before := first.podTemplates()

	harness.Says(t, first.Apply("-replace="+address), "was left in place")
	harness.Equal(t, "the pod templates after a replacement", first.podTemplates(), before)

	second := first.twin()
	second.configure(`{ server = { replicas = 2 } }`)
	second.ApplyFails("already exists", "adopt = true", "import")

	otherOwner := fmt.Sprintf("provider \"slipway\" {\n config_path = %q\n owner = \"other\"\n}", first.env.Admin.Kubeconfig)
	second.Write(second.resource("") + otherOwner)
	second.ApplyFails("already exists")
	second.Write(second.resource("", "adopt = true") + otherOwner)
	second.Apply()

	first.configure(`{ server = { replicas = 3 } }`)
	harness.Says(t, first.ApplyFails(`owner "other"`), "No longer managed here")
	first.Destroy()
	first.wantHistory("deployed")
	harness.Equal(t, "the pod templates", first.podTemplates(), before)
}

func TestDamageAndDriftAreShownAndRepaired(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.configure(`{ server = { replicas = 1 } }`)
	s.Apply()
	s.configure(`{ server = { replicas = 2 } }`)
	s.Apply()

	s.helm("rollback", s.name, "1", "--no-hooks")
	harness.Says(t, s.Apply(), "values differ at server.replicas")
	harness.Equal(t, "replicas", s.get(harness.Deployments, s.name+"-server", "spec", "replicas"), "2")

	// No value of another tool is stored or shown, whether or not it looks secret. Its paths show beside a change of one's own.
	s.helm("upgrade", s.name, chartInUse(t).Archive, "--no-hooks", "--reuse-values",
		`--set=repoServer.podLabels.by=by-hand,configs.secret.githubSecret=hush-hush,configs.cm.oidc\.tls\.client=oidc-secret`)
	s.configure(`{ server = { replicas = 2, podLabels = { own = "change" } } }`)
	plan, everything := s.applySaved()
	harness.Says(t, plan, `differ at configs.cm["oidc.tls.client"], configs.secret.githubSecret, repoServer.podLabels.by`)
	hides(t, "a plan, a log or state", everything, "by-hand", "hush-hush", "oidc-secret")
	harness.Equal(t, "the label", s.get(harness.Deployments, s.name+"-repo-server", "spec", "template", "metadata", "labels", "by"), "")
	harness.Equal(t, "the webhook secret", s.secret("webhook.github.secret"), "")

	s.env.Delete(t, harness.Deployments, s.name, s.name+"-repo-server")
	harness.Says(t, s.Apply(), `"damaged" ->`, "missing: Deployment "+s.name+"/"+s.name+"-repo-server")
	s.wantReady()
	s.env.Get(t, harness.Deployments, s.name, s.name+"-repo-server")
	s.AssertEmptyPlan()

	s.helm("uninstall", s.name, "--keep-history")
	harness.Says(t, s.Apply(), address+" will be created")
	s.wantReady()
}

func TestACopyCannotRemoveTheInstallation(t *testing.T) {
	t.Parallel()
	first := newSite(t)
	const newFirst = "lifecycle { create_before_destroy = true }"
	first.configure("", newFirst)
	first.Apply()
	first.configure(`{ server = { replicas = 2 } }`, newFirst)
	first.Apply("-replace=" + address)
	first.Plan("-destroy")

	copied := first.twin()
	copied.configure(`{ server = { replicas = 2 } }`)
	harness.Says(t, copied.Apply(), "without proof")
	copied.DestroyFails("was not deleted", "slipway down -n "+first.name)
	copied.StartDestroy("-refresh=false").MustFail("was not deleted")
	first.wantHistory("superseded", "deployed")

	copied.Write(copied.resource(`{ server = { replicas = 2 } }`, "adopt = true") + fmt.Sprintf("provider \"slipway\" {\n config_path = %q\n owner = \"shop\"\n}", first.env.Admin.Kubeconfig))
	copied.Apply()
	copied.Write(copied.resource(`{ server = { replicas = 2 } }`, "adopt = true"))
	harness.Says(t, copied.Apply(), "owner has changed")
	copied.Destroy()
	first.wantHistory()
}
