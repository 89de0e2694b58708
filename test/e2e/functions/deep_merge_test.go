// Package functions_test calls the provider's functions from Terraform and OpenTofu, with no cluster.
package functions_test

import (
	"os"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestDeepMerge(t *testing.T) {
	example, err := os.ReadFile("../../../examples/functions/deep_merge/function.tf")
	harness.Check(t, err)
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		ws := harness.NewWorkspace(t, cli, string(example)+`
resource "terraform_data" "later" { input = "x" }

locals {
  awkward = { none = null, text = "0123", big = 12345678901234567, part = 0.1, map = {}, list = [], "a.b" = [null, "on"] }
}

output "unchanged" { value = provider::slipway::deep_merge(local.awkward) == local.awkward }
output "typed" { value = provider::slipway::deep_merge(tolist([tomap({ a = toset(["x"]) }), (true ? null : tomap({ a = toset(["z"]) })), tomap({ a = toset(["y"]) })]), "append") }
output "later" { value = provider::slipway::deep_merge([{ a = terraform_data.later.output }, "b: on"]) }
output "nothing" { value = provider::slipway::deep_merge([null]) }
`)
		ws.Apply()
		for name, want := range map[string]string{
			"replaced":  `{"server":{"extraArgs":["--enable-gzip"],"replicas":3}}`,
			"appended":  `{"server":{"extraArgs":["--insecure","--enable-gzip"],"replicas":3}}`,
			"unchanged": `true`,
			"typed":     `{"a":["x","y"]}`,
			"later":     `{"a":"x","b":true}`,
			"nothing":   `{}`,
		} {
			if got := ws.Output(name); got != want {
				t.Errorf("%s is %s, want %s", name, got, want)
			}
		}
	})
}

func TestDeepMergeNamesTheFaultAndNoSecret(t *testing.T) {
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		ws := harness.NewWorkspace(t, cli, `
output "yaml" { value = provider::slipway::deep_merge([{}, file("values.yaml")]) }
output "null" { value = provider::slipway::deep_merge(null) }
output "mode" { value = provider::slipway::deep_merge([], "union") }
output "list" { value = provider::slipway::deep_merge([{ a = 1 }, { a = [] }]) }
`)
		ws.WriteFile("values.yaml", "password: *hunter2\n")
		result := ws.PlanFails("element 1: line 1: an alias names no anchor", `"replace" or "append"`, "a: a list cannot be merged over a number", "must not be null")
		if strings.Contains(result.Output, "hunter2") {
			t.Errorf("the error shows the secret:\n%s", result.Output)
		}
	})
}
