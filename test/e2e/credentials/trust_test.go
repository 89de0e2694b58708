package credentials_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/test/harness"
)

const knownHosts = "argocd-ssh-known-hosts-cm"

func knownHost(name, host, key, rest string) string {
	return fmt.Sprintf("resource \"slipway_ssh_known_host\" %q {\n host = %q\n keys = [%q]\n %s\n}\n", name, host, key, rest)
}

// trustedHostsShareTheirConfigMaps installs Argo CD's chart in env, which must not have it yet.
func trustedHostsShareTheirConfigMaps(t *testing.T, env *harness.Env) {
	hosts := func() string {
		return harness.Field(env.Get(t, harness.ConfigMaps, argocd, knownHosts), "data", "ssh_known_hosts")
	}
	_, ours, _ := newSSHKey(t)
	_, charts, _ := newSSHKey(t)
	archive := env.Chart(t, "").Archive
	config := func(chartHost string) string {
		return fmt.Sprintf(`
resource "slipway_argocd" "this" {
  chart  = { path = %q }
  values = { configs = { ssh = { extraHosts = "%s %s" } } }
}
resource "slipway_tls_certificate" "git" {
  namespace   = slipway_argocd.this.namespace
  host        = "git.example.com"
  certificate = %q
}
`, archive, chartHost, charts, env.CACert) + knownHost("git", "[git.example.com]:2222", ours+" a comment", "namespace = slipway_argocd.this.namespace")
	}
	ws := env.Terraform(t, config("one.example.com"))
	ws.Apply()

	ws.Write(config("two.example.com"))
	harness.Says(t, ws.Apply(), "0 added, 1 changed")
	if got := hosts(); !strings.Contains(got, "[git.example.com]:2222 "+ours) || !strings.Contains(got, "two.example.com "+charts) || strings.Contains(got, "one.example.com") {
		t.Fatalf("after an upgrade, the known hosts are:\n%s", got)
	}
	ws.AssertEmptyPlan()

	// What an upgrade by another tool does.
	chartsOnly := "# A comment.\ntwo.example.com " + charts + "\n"
	_, err := env.Kubectl(t.Context(), "", "patch", "configmap", knownHosts, "--namespace="+argocd, "--field-manager=helm",
		fmt.Sprintf(`--patch={"data": {"ssh_known_hosts": %q}}`, chartsOnly))
	harness.Check(t, err)
	env.Patch(t, harness.ConfigMaps, argocd, "argocd-tls-certs-cm", `{data: {git.example.com: edited, other.example.com: theirs}}`)
	plan := ws.PlanJSON()
	assertUpdates(t, plan, "slipway_ssh_known_host.git", "keys")
	assertUpdates(t, plan, "slipway_tls_certificate.git", "certificate")
	ws.MustRun("apply", "tfplan")
	if got := hosts(); got != chartsOnly+"[git.example.com]:2222 "+ours+"\n" {
		t.Fatalf("after the repair, the known hosts are:\n%s", got)
	}

	other := env.Terraform(t, knownHost("this", "two.example.com", ours, ""))
	other.ApplyFails("entry for two.example.com", "Slipway does not manage it", "adopt = true")
	other.Write(knownHost("this", "two.example.com", charts, ""))
	other.Import("slipway_ssh_known_host.this", "argocd/two.example.com")
	other.AssertEmptyPlan()

	ws.Destroy("-target=slipway_ssh_known_host.git", "-target=slipway_tls_certificate.git")
	certificates := harness.Field(env.Get(t, harness.ConfigMaps, argocd, "argocd-tls-certs-cm"), "data")
	if hosts() != chartsOnly || certificates != "map[other.example.com:theirs]" {
		t.Errorf("the destroy left these known hosts and certificates:\n%s%s", hosts(), certificates)
	}
}

func TestKnownHostSaysWhyItIsNotThisResourcesToRemove(t *testing.T) {
	t.Parallel()
	env, host := harness.Shared(t), harness.Name("git")+".example.com"
	_, key, _ := newSSHKey(t)
	client, err := kube.New(env.Config)
	harness.Check(t, err)
	defer client.Close()
	writeElsewhere := func() {
		t.Helper()
		_, err := trust.KnownHosts.Write(t.Context(), client, argocd, host, trust.JoinKeys([]string{key}),
			ownership.Takeover{Claim: ownership.Claim{ID: kube.NewID(), Manager: ownership.Terraform}})
		harness.Check(t, err)
	}
	writeElsewhere()
	ws := env.Terraform(t, knownHost("this", host, key, ""))
	ws.Apply()
	ws.DestroyFails("was not deleted", "adopt = true")
	writeElsewhere()
	harness.Says(t, ws.Plan(), "No longer managed here")
	ws.Destroy()
	if !strings.Contains(harness.Field(env.Get(t, harness.ConfigMaps, argocd, knownHosts), "data", "ssh_known_hosts"), host) {
		t.Error("the earlier holder removed the entry")
	}
}
