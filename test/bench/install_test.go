package bench_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func BenchmarkInstall(b *testing.B) {
	table := newTable(b, "Install "+sandbox.ChartInUse()+", median of 3", "helm_release")
	run := func(name string, install func(b *testing.B, env *harness.Env, chart string) result) {
		b.Run(name, func(b *testing.B) {
			table.add(name, median(3, func() (r result) {
				b.Run("run", func(b *testing.B) {
					env := harness.Fresh(b, harness.Options{Mode: sandbox.ControlPlane, Empty: true})
					r = install(b, env, env.Chart(b, "").Archive)
				})
				return r
			}))
		})
	}
	terraform := func(config string, providers ...tools.Tool) func(*testing.B, *harness.Env, string) result {
		return func(b *testing.B, env *harness.Env, chart string) result {
			ws := env.Terraform(b, fmt.Sprintf("locals {\n  kubeconfig = %q\n  chart = %q\n}\n", env.Admin.Kubeconfig, chart)+config)
			ws.UseProviders(providers...)
			ws.MustRun("init")
			return timeTerraform(b, env, ws, "apply", "-auto-approve")
		}
	}

	run("helm", func(b *testing.B, env *harness.Env, chart string) result {
		began := time.Now()
		_, err := env.Helm(b.Context(), "install", argocd, chart, "--namespace", argocd, "--create-namespace", "--wait", "--kubeconfig", env.Admin.Kubeconfig)
		harness.Check(b, err)
		return result{wall: time.Since(began), requests: len(env.Requests(b, sandbox.Request{User: env.Admin.Name}))}
	})
	run("helm_release", terraform(`
provider "helm" { kubernetes = { config_path = local.kubeconfig } }
resource "helm_release" "argocd" {
  name             = "argocd"
  namespace        = "argocd"
  create_namespace = true
  chart            = local.chart
}`, tools.HelmProvider))
	run("slipway_argocd", terraform(`resource "slipway_argocd" "this" { chart = { path = local.chart } }`))
	run("slipway_up", func(b *testing.B, env *harness.Env, chart string) result {
		return timeSlipway(b, env, env.Admin, "up", "--chart", chart)
	})
}
