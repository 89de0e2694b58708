// Package versions_test holds Slipway to what its guides say about versions and rights.
package versions_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func TestMain(m *testing.M) { harness.Main(m) }

func example(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../../examples/" + name)
	harness.Check(t, err)
	return string(text)
}

func TestAFeatureIsValidOrRefusedAsTheGuideSays(t *testing.T) {
	t.Parallel()
	// Terraform refuses the last three before it starts a provider, so the examples state their versions themselves.
	// Even that is too late for a function, which an older Terraform cannot parse: the guide quotes what it says.
	for name, tc := range map[string]struct{ config, since, complaint string }{
		"write-only argument": {
			"resource \"slipway_argocd\" \"this\" {\nadmin_password_wo = \"long enough\"\n}", "1.11", "only supported in Terraform 1.11 and later",
		},
		"ephemeral token": {
			example(t, "ephemeral-resources/slipway_token/ephemeral-resource.tf") + `resource "slipway_account" "ci" { name = "ci" }`, "1.10", `required_version = ">= 1.10"`,
		},
		"function": {example(t, "functions/deep_merge/function.tf"), "1.8", "Missing newline after argument"},
		"move":     {example(t, "moved/main.tf"), "1.8", `required_version = ">= 1.8"`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, cli := range []tools.Tool{tools.Terraform, tools.Terraform.At("1.3.9")} {
				validate := harness.NewWorkspace(t, cli, tc.config).Start("validate")
				if semver.MustParse(cli.Version).LessThan(semver.MustParse(tc.since)) {
					validate.MustFail(tc.complaint)
				} else {
					validate.MustSucceed()
				}
			}
		})
	}
}

func TestAFieldThatArgoCDLacksIsRefusedWithTheVersionItNeeds(t *testing.T) {
	t.Parallel()
	env := harness.Fresh(t, harness.Options{Mode: sandbox.APIServerOnly, Empty: true})
	env.Apply(t, "", "{apiVersion: v1, kind: Namespace, metadata: {name: argocd}}")
	installCRD := func(version string) {
		crd, err := json.Marshal(schema.CRDOf(schema.Application, semver.MustParse(version)))
		harness.Check(t, err)
		env.Apply(t, "", string(crd))
	}
	config := func(automated, more string) string {
		return fmt.Sprintf(`
resource "slipway_application" "web" {
  name                 = "web"
  wait                 = false
  allow_unknown_fields = ["future"]
  spec = {
    project     = "default"
    destination = { name = "in-cluster", namespace = "web" }
    syncPolicy  = { automated = { %s } }
    %s
  }
}`, automated, more)
	}
	const source = `repoURL = "https://git.example.com/web.git", path = "web"`
	installCRD("2.12.3")

	// Dropping this false would turn automated sync on.
	ws := env.Terraform(t, config("enabled = false", "future = 1\nsources = [{ "+source+", helm = { skipTests = true } }]"))
	ws.ApplyFails("spec.syncPolicy.automated.enabled needs Argo CD 3.1 or later", "spec.sources[0].helm.skipTests needs Argo CD 2.14 or later",
		"spec.future is misspelt, or needs an Argo CD newer than "+schema.ArgoCDVersion)
	if env.Find(t, harness.Applications, argocd, "web") != nil {
		t.Fatal("the application was written without those fields")
	}

	// Argo CD reads a missing skipTests as false, so that one is not sent.
	ws.Write(config("", "source = { "+source+", helm = { skipTests = false } }"))
	ws.Apply()
	ws.Write(config("enabled = false", "source = { "+source+" }"))
	ws.ApplyFails("needs Argo CD 3.1 or later")

	installCRD("3.1.0")
	harness.Eventually(t, "the API server to use the new CRD", func() bool { return ws.StartApply().Wait().ExitCode == 0 })
	if got := harness.Field(env.Get(t, harness.Applications, argocd, "web"), "spec", "syncPolicy", "automated", "enabled"); got != "false" {
		t.Errorf("automated.enabled is %q", got)
	}
}
