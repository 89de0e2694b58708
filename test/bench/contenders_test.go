package bench_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// A contender is one way to manage a fleet with Terraform.
type contender struct {
	name string
	// config may use local.apps, a map of names to specs, and local.kubeconfig.
	config    string
	providers []tools.Tool
	// parallelism is Terraform's default if zero.
	parallelism int
}

func (c contender) workspace(b *testing.B, env *harness.Env, f fleet) *harness.Workspace {
	b.Helper()
	ws := env.Terraform(b, fmt.Sprintf(`
locals {
  kubeconfig = %q
  apps = { for i in range(%d) : "app-${i}" => {
    project     = "default"
    source      = { repoURL = %q, path = "app-${i}", targetRevision = "main" }
    destination = { name = "in-cluster", namespace = %q }
    syncPolicy  = { automated = { prune = true, selfHeal = true } }
  } }
}
`, env.Admin.Kubeconfig, f.size, f.repo, workloads)+c.config)
	ws.UseProviders(c.providers...)
	ws.MustRun("init")
	return ws
}

func (c contender) args(args ...string) []string {
	if c.parallelism > 0 {
		args = append(args, "-parallelism="+strconv.Itoa(c.parallelism))
	}
	return args
}

func (c contender) atParallelism(n int) contender {
	c.name, c.parallelism = fmt.Sprintf("%s,parallelism=%d", c.name, n), n
	return c
}

const manifestOfEach = `{
    apiVersion = "argoproj.io/v1alpha1"
    kind       = "Application"
    metadata   = { name = each.key, namespace = "argocd", finalizers = ["` + finalizer + `"] }
    spec       = each.value
  }`

func slipwayApplication(wait bool) contender {
	return contender{name: "slipway_application", config: fmt.Sprintf(`
resource "slipway_application" "app" {
  for_each = local.apps
  name     = each.key
  spec     = each.value
  wait     = %t
}`, wait)}
}

var slipwayWait = contender{name: "slipway_wait", config: slipwayApplication(false).config + waitForAll}

const waitForAll = `
resource "slipway_wait" "all" {
  applications = [for app in slipway_application.app : app.ref]
}`

var kubectlManifest = contender{name: "kubectl_manifest", providers: []tools.Tool{tools.KubectlProvider}, config: `
provider "kubectl" { config_path = local.kubeconfig }
resource "kubectl_manifest" "app" {
  for_each  = local.apps
  yaml_body = yamlencode(` + manifestOfEach + `)
  wait      = true
  wait_for {
    field {
      key   = "status.sync.status"
      value = "Synced"
    }
    field {
      key   = "status.health.status"
      value = "Healthy"
    }
  }
}`}

var kubernetesManifest = contender{name: "kubernetes_manifest", providers: []tools.Tool{tools.KubernetesProvider}, config: `
provider "kubernetes" { config_path = local.kubeconfig }
resource "kubernetes_manifest" "app" {
  for_each = local.apps
  manifest = ` + manifestOfEach + `
  wait {
    fields = { "status.sync.status" = "^Synced$", "status.health.status" = "^Healthy$" }
  }
}`}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
