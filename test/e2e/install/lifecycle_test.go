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
		configure := func(values string) {
			s.Write(secretVariable + s.resource(`"big: 12345678901234567", `+values,
				`values_wo = { server = { podAnnotations = { key = var.secret } } }`, `admin_password_wo = var.secret`))
		}
		annotation := func() string {
			return s.release().Get(harness.Deployments, s.name+"-server", "spec", "template", "metadata", "annotations", "key")
		}
		s.Setenv("TF_VAR_secret", "first-secret")
		configure(`{ server = { replicas = 1 } }, "configs: {cm: {ui.bannercontent: first}}"`)
		s.Apply()
		s.wantReady()
		harness.Equal(t, "chart_version", s.stored("chart_version"), chartInUse(t).Version)
		harness.Equal(t, "server_service", s.stored("server_service"), s.name+"-server")
		harness.Equal(t, "app_version", s.stored("app_version"), s.release().Get(harness.Deployments, s.name+"-server", "metadata", "labels", "app.kubernetes.io/version"))
		harness.Equal(t, "the banner", s.setting("ui.bannercontent"), "first")
		harness.Equal(t, "health.persist", s.param("controller.resource.health.persist"), "true")
		harness.Equal(t, "leases left", len(s.release().List(leases, "")), 0)
		harness.Says(t, harness.Result{Output: s.release().Helm("list")}, s.name, "deployed")
		harness.Says(t, harness.Result{Output: s.release().Helm("get", "values", s.name)}, "ui.bannercontent: first")
		hash := s.secret("admin.password")

		configure(`{ server = { replicas = 2 } }, "dex: {enabled: false}"`)
		harness.Says(t, s.Apply(), "~ replicas = 1 -> 2")
		s.wantReady()
		s.release().WantHistory("superseded", "deployed")
		harness.Equal(t, "the banner", s.setting("ui.bannercontent"), "")
		harness.Equal(t, "the write-only value", annotation(), "first-secret")
		harness.Equal(t, "the hash", s.secret("admin.password"), hash)
		if s.env.Find(t, harness.Deployments, s.name, s.name+"-dex-server") != nil {
			t.Fatal("dex outlived the value that turned it off")
		}

		// Only what is write-only changes, which no plan or state has to compare with.
		s.Setenv("TF_VAR_secret", "second-secret")
		plan, everything := s.applySaved()
		harness.Says(t, plan, "differ at server.podAnnotations.key", "The admin password will be set")
		harness.Equal(t, "the write-only value", annotation(), "second-secret")
		s.wantPassword("second-secret")
		hides(t, "a plan, a log or state", everything, "first-secret", "second-secret", "$2a$")
		s.AssertEmptyPlan()

		// Another tool brings an old secret back, and adds values. None is stored or shown,
		// whether or not it looks secret. Their paths show, even beside a change of one's own.
		s.release().Helm("rollback", s.name, "2", "--no-hooks")
		s.release().Helm("upgrade", s.name, chartInUse(t).Archive, "--no-hooks", "--reuse-values", "--disable-openapi-validation",
			`--set=repoServer.podLabels.by=by-hand,configs.secret.githubSecret=hush-hush,configs.cm.oidc\.tls\.client=oidc-secret`)
		configure(`{ server = { replicas = 1 } }, "dex: {enabled: false}"`)
		plan, everything = s.applySaved()
		harness.Says(t, plan, `configs.cm["oidc.tls.client"], configs.secret.githubSecret, repoServer.podLabels.by, server.podAnnotations.key, server.replicas`)
		hides(t, "a plan, a log or state after a rollback", everything, "first-secret", "second-secret", "by-hand", "hush-hush", "oidc-secret")
		harness.Equal(t, "the write-only value", annotation(), "second-secret")
		harness.Equal(t, "the label", s.release().Get(harness.Deployments, s.name+"-repo-server", "spec", "template", "metadata", "labels", "by"), "")
		harness.Equal(t, "the webhook secret", s.secret("webhook.github.secret"), "")

		s.Destroy()
		s.release().WantHistory()
		harness.Equal(t, "workloads left", len(s.release().Workloads()), 0)
		harness.Equal(t, "hook jobs left", len(s.release().List(harness.Jobs, "")), 0)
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
	before := s.release().PodTemplates()

	indirect(s.name, 2)
	harness.Says(t, s.Apply(), address+" will be updated in-place")

	indirect("elsewhere", 3)
	s.ApplyFails("cannot be moved or renamed")

	s.Write(strings.Replace(s.resource(""), fmt.Sprintf("release_name = %q", s.name), `release_name = "other"`, 1))
	s.PlanFails("cannot be moved or renamed", `release_name = "other"`, "Put it back")

	s.release().WantHistory("deployed")
	harness.Equal(t, "the pod templates", s.release().PodTemplates(), before)
}

func TestAReplacementKeepsTheInstallationAndACopyCannotRemoveIt(t *testing.T) {
	t.Parallel()
	first := newSite(t)
	const newFirst, scaled = "lifecycle { create_before_destroy = true }", `{ server = { replicas = 2 } }`
	first.configure("", newFirst)
	first.Apply()
	before := first.release().PodTemplates()

	first.configure(scaled, newFirst)
	harness.Says(t, first.Apply("-replace="+address), "was left in place")
	first.Plan("-destroy") // It would refuse a claim without proof.

	copied := first.twin()
	copied.configure(scaled)
	harness.Says(t, copied.Apply(), "without proof")
	copied.DestroyFails("was not deleted", "slipway down -n "+first.name)
	copied.StartDestroy("-refresh=false").MustFail("was not deleted")

	copied.Write(copied.resource(scaled, "adopt = true") + fmt.Sprintf("provider \"slipway\" {\n config_path = %q\n owner = \"shop\"\n}", first.env.Admin.Kubeconfig))
	copied.Apply()
	first.configure(`{ server = { replicas = 3 } }`)
	harness.Says(t, first.ApplyFails(`owner "shop"`, "adopt = true", "import"), "No longer managed here")
	harness.Says(t, first.Destroy(), "Argo CD was left in place")
	first.release().WantHistory("superseded", "deployed")
	harness.Equal(t, "the pod templates", first.release().PodTemplates(), before)
}
