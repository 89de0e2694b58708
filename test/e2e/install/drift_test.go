package install_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

func (s *site) policy(key string) string {
	return s.release().Get(harness.ConfigMaps, "argocd-rbac-cm", "data", key)
}

func TestEditsAreUndoneAndWhatOtherResourcesWriteStays(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	certificate, err := filepath.Abs("../stored/testdata/config/test-ca.pem")
	harness.Check(t, err)
	configure := func(banner, more string) {
		s.Write(s.resource(fmt.Sprintf(`{
  configs      = { cm = { "ui.bannercontent" = %q }, secret = { extra = { "server.secretkey" = "key" } } }
  extraObjects = [{ apiVersion = "v1", kind = "Secret", metadata = { name = "extra" }, stringData = { key = "extra-secret" } }]
}`, banner), "plain_http = true") + fmt.Sprintf(`
resource "slipway_account" "ci" {
  name      = "ci"
  namespace = slipway_argocd.this.namespace
  roles     = ["role:readonly"]
}
resource "slipway_token" "ci" {
  account   = slipway_account.ci.name
  namespace = slipway_argocd.this.namespace
}
resource "slipway_ssh_known_host" "git" {
  namespace = slipway_argocd.this.namespace
  host      = "git.example.com"
  keys      = ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]
}
resource "slipway_tls_certificate" "git" {
  namespace   = slipway_argocd.this.namespace
  host        = "git.example.com"
  certificate = file(%q)
}
resource "slipway_route" "this" {
  namespace = slipway_argocd.this.namespace
  host      = "cd.example.com"
  ingress   = {}
}`, certificate) + more)
	}
	configure("one", "")
	s.Apply()
	harness.Omits(t, s.AssertEmptyPlan(), "will be undone")

	s.env.Patch(t, harness.ConfigMaps, s.name, "argocd-rbac-cm", `data: {policy.default: "role:admin", policy.extra.csv: "g, intruder, role:admin"}`)
	s.env.Patch(t, harness.ConfigMaps, s.name, "argocd-cm", `data: {accounts.ops: apiKey}`)
	s.env.Patch(t, harness.Secrets, s.name, "extra", `stringData: {key: edited-secret}`)
	s.release().Kubectl("set", "env", "deployment", s.name+"-server", "ADDED=added-text")
	// An account and a certificate that were made by hand are safe once a resource has imported them.
	pemText, err := os.ReadFile(certificate)
	harness.Check(t, err)
	s.release().Kubectl("patch", "configmap", "argocd-tls-certs-cm", "--patch", fmt.Sprintf(`{"data": {"ops.example.com": %q}}`, pemText))
	ops := fmt.Sprintf(`
resource "slipway_account" "ops" {
  name       = "ops"
  namespace  = %[1]q
  depends_on = [slipway_argocd.this]
}
import {
  to = slipway_account.ops
  id = "%[1]s/ops"
}
resource "slipway_tls_certificate" "ops" {
  namespace   = %[1]q
  host        = "ops.example.com"
  certificate = file(%[2]q)
  depends_on  = [slipway_argocd.this]
}
import {
  to = slipway_tls_certificate.ops
  id = "%[1]s/ops.example.com"
}`, s.name, certificate)
	configure("one", ops)
	plan, everything := s.applySaved()
	harness.Says(t, plan, `"drifted" ->`, `argocd-rbac-cm was edited at data["policy.default"], and has gained data["policy.extra.csv"]`,
		"extra was edited at data.key", "containers.server.env.ADDED")
	hides(t, "a plan, a log or state", everything, "role:admin", "intruder", "edited-secret", "added-text")
	harness.Equal(t, "the policies", s.policy("policy.default")+s.policy("policy.extra.csv")+s.policy("policy.ci.csv"), "g, ci, role:readonly\n")
	harness.Equal(t, "the imported account", s.setting("accounts.ops"), "apiKey")
	s.wantReady()
	s.release().WantHistory("deployed")

	// An upgrade leaves what the other resources wrote, so that none of them has a change afterwards.
	configure("two", ops)
	harness.Omits(t, s.Apply(), "was edited", "has gained", "will be undone")
	s.AssertEmptyPlan()
}

func TestTheCommandTellsOfEditsAndUndoesThem(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.release().HelmInstall()
	up := func(flags ...string) harness.Result {
		return s.env.StartSlipway(t, append([]string{"up", "-n", s.name, "--chart", chartInUse(t).Archive, "--set=crds.install=false"}, flags...)...).MustSucceed()
	}
	const edits = `argocd-rbac-cm was edited at data["policy.default"], and has gained data["policy.extra.csv"]`
	s.env.Patch(t, harness.ConfigMaps, s.name, "argocd-rbac-cm", `data: {policy.default: "role:admin", policy.extra.csv: "g, intruder, role:admin"}`)
	harness.Says(t, up("--adopt"), edits, "the next run undoes it")

	dry := up("--dry-run")
	harness.Says(t, dry, edits, "~ ConfigMap "+s.name+"/argocd-rbac-cm", "would be repaired")
	harness.Omits(t, dry, "role:admin", "Deployment")
	harness.Equal(t, "the default policy after a dry run", s.policy("policy.default"), "role:admin")

	harness.Says(t, up(), edits, ": repaired")
	harness.Equal(t, "the policies", s.policy("policy.default")+s.policy("policy.extra.csv"), "")
	harness.Says(t, up("--dry-run"), ": unchanged")
}
