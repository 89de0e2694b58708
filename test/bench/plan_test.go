package bench_test

import (
	"encoding/json"
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// helmFleet gives each application what a real one has: Helm values as text, and labels.
const helmFleet = `
locals {
  labels = { fleet = "bench", team = "shop" }
  specs = { for name, spec in local.apps : name => merge(spec, {
    source = merge(spec.source, { helm = { values = <<-YAML
      replicaCount: 2
      image:
        repository: registry.example.com/shop/${name}
        tag: "1.4.2"
      resources:
        requests: { cpu: 100m, memory: 128Mi }
      ingress:
        enabled: true
        hosts: [${name}.shop.example.com]
      YAML
    } })
  }) }
}
`

var (
	plannedFloor = contender{name: floor, config: helmFleet + `
resource "terraform_data" "app" {
  for_each         = local.specs
  triggers_replace = { labels = local.labels, spec = each.value }
}`}

	plannedSlipway = contender{name: "slipway_application", config: helmFleet + `
resource "slipway_application" "app" {
  for_each = local.specs
  name     = each.key
  labels   = local.labels
  spec     = each.value
  wait     = false
  timeouts = { create = "5m", update = "5m", delete = "5m" }
}` + waitForAll}

	plannedKubectl = contender{name: "kubectl_manifest", providers: []tools.Tool{tools.KubectlProvider}, config: helmFleet + `
provider "kubectl" { config_path = local.kubeconfig }
resource "kubectl_manifest" "app" {
  for_each = local.specs
  yaml_body = yamlencode({
    apiVersion = "argoproj.io/v1alpha1"
    kind       = "Application"
    metadata   = { name = each.key, namespace = "argocd", labels = local.labels, finalizers = ["` + finalizer + `"] }
    spec       = each.value
  })
  timeouts {
    create = "5m"
  }
}`}
)

func BenchmarkPlan(b *testing.B) {
	for _, scale := range []struct{ size, rounds int }{{100, 9}, {1000, 3}} {
		b.Run(fmt.Sprint(scale.size), func(b *testing.B) {
			table := newTable(b, fmt.Sprintf("A plan with no changes, %d applications, median of %d rounds", scale.size, scale.rounds), plannedKubectl.name)
			f := fleet{size: scale.size, repo: storedRepo}
			// Slipway alone keeps the status in state. Straight after the apply, Terraform has a new one to compare for each application.
			refreshed := plannedSlipway
			refreshed.name += ", after a refresh"
			contenders := []contender{plannedFloor, plannedSlipway, refreshed, plannedKubectl}
			plans := make([]func() result, len(contenders))
			for i, c := range contenders {
				env := harness.Fresh(b, harness.Options{Mode: sandbox.APIServerOnly})
				ws := c.workspace(b, env, f)
				apply := ws.StartApply()
				if c.name != floor {
					f.reportHealthy(b, env)
				}
				if apply.MustSucceed(); c.name == refreshed.name {
					ws.MustRun("apply", "-refresh-only", "-auto-approve")
				}
				plans[i] = func() result { return timeTerraform(b, env, ws, "plan", "-detailed-exitcode") }
			}
			for range scale.rounds {
				for i, c := range contenders {
					table.add(c.name, plans[i]())
				}
			}
		})
	}
}

// reportHealthy stands in for the controller. Once all applications exist, it gives each the status of a deployed one.
func (f fleet) reportHealthy(b *testing.B, env *harness.Env) {
	b.Helper()
	status := healthyStatus(b)
	var written *unstructured.UnstructuredList
	harness.Eventually(b, "all applications", func() bool {
		first, err := applications(env).List(b.Context(), metav1.ListOptions{Limit: 1})
		harness.Check(b, err)
		if rest := first.GetRemainingItemCount(); rest == nil || int(*rest) < f.size-1 {
			return false
		}
		written, err = applications(env).List(b.Context(), metav1.ListOptions{})
		return err == nil
	})
	f.each(b, func(i int) error {
		app := &written.Items[i]
		patch, _ := json.Marshal(map[string]any{
			"metadata": map[string]any{"annotations": map[string]any{"argocd.argoproj.io/refresh": nil}},
			"status":   status(app),
		})
		_, err := applications(env).Patch(b.Context(), app.GetName(), types.MergePatchType, patch, metav1.PatchOptions{})
		return err
	})
}
