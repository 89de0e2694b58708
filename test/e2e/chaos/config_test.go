package chaos_test

import (
	"fmt"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

const (
	argocd = harness.ArgoCDNamespace
	// shop is both the project and the namespace of the workloads.
	shop = "shop"
)

// The applications, each with one Deployment of its name: those that wait for themselves, those under one
// slipway_wait, and those of the set. The flag -apps sizes the first two groups.
var (
	solo, fleet []string
	generated   = numbered("generated", 2)
)

func numbered(prefix string, count int) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = fmt.Sprintf("%s-%d", prefix, i)
	}
	return names
}

// A cluster is a sandbox without Argo CD, and what it takes to fill it.
type cluster struct {
	*harness.Env
	chart sandbox.Chart
	repo  harness.GitRepo
	// revisions holds the commit that each phase deploys.
	revisions map[phase]string
}

func newCluster(t *testing.T) *cluster {
	env := harness.Fresh(t, harness.Options{Empty: true})
	env.Apply(t, "", "{apiVersion: v1, kind: Namespace, metadata: {name: "+shop+"}}")
	c := &cluster{Env: env, chart: env.Chart(t, ""), repo: env.GitRepo(t, nil), revisions: map[phase]string{}}
	for _, ph := range []phase{create, update} {
		files := map[string]string{}
		for _, group := range [][]string{solo, fleet, generated} {
			for _, name := range group {
				files[name+"/app.yaml"] = harness.Deployment(name, imageOf(ph))
			}
			// A slow one in each group, so that a success reported too early is seen.
			files[group[len(group)-1]+"/app.yaml"] += "  minReadySeconds: 2\n"
		}
		c.revisions[ph] = c.repo.Commit(t, files)
	}
	c.revisions[badRelease] = c.repo.Commit(t, badFiles())
	return c
}

func imageOf(ph phase) string { return "registry.example.com/app:" + ph.String() }

// config is what a phase applies. From create to update, every resource changes. The bad release changes only the applications.
func (s *scenario) config(ph phase) string {
	return fmt.Sprintf(`
locals {
  phase     = %q
  chart     = %q
  repo      = %q
  revision  = %q
  solo      = %d
  fleet     = %d
  generated = %d

  on_failure = %t ? "rollback" : null
  wait_for   = %t ? { degraded_grace = "0s" } : null
}
`, min(ph, update), s.chart.Archive, s.repo.URL, s.revisions[ph], len(solo), len(fleet), len(generated), s.plan.rollsBack, ph == badRelease) + resources
}

const resources = `
variable "adopt" { default = false }

# Without an owner, what is taken up after lost state could not be destroyed.
provider "slipway" { owner = "chaos" }

locals {
  timeouts   = { create = "6m", update = "6m", delete = "6m" }
  token_life = local.phase == "create" ? "24h" : "48h"
  source     = { repoURL = local.repo, targetRevision = local.revision }
  spec = {
    project     = slipway_project.shop.name
    destination = { name = "in-cluster", namespace = "shop" }
    # Validation makes Argo CD parse the cluster's OpenAPI for each object, which is a sixth of its CPU here.
    syncPolicy = { automated = { prune = true }, syncOptions = ["Validate=false"] }
  }
}

resource "slipway_argocd" "this" {
  chart    = { path = local.chart }
  values   = [{ dex = { enabled = false }, notifications = { enabled = false }, server = { podLabels = { phase = local.phase } } }]
  adopt    = var.adopt
  timeouts = local.timeouts
}

resource "slipway_project" "shop" {
  name      = "shop"
  namespace = slipway_argocd.this.namespace
  adopt     = var.adopt
  timeouts  = local.timeouts
  spec = {
    description  = local.phase
    sourceRepos  = [local.repo]
    destinations = [{ name = "in-cluster", namespace = "shop" }]
    roles        = [{ name = "reader", policies = ["p, proj:shop:reader, applications, get, shop/*, allow"] }]
  }
}

resource "slipway_application" "solo" {
  count     = local.solo
  name      = "solo-${count.index}"
  namespace = slipway_argocd.this.namespace
  spec      = merge(local.spec, { source = merge(local.source, { path = "solo-${count.index}" }) })
  adopt     = var.adopt
  timeouts  = local.timeouts

  on_failure = local.on_failure
  wait_for   = local.wait_for
}

resource "slipway_application" "fleet" {
  count     = local.fleet
  name      = "fleet-${count.index}"
  namespace = slipway_argocd.this.namespace
  spec      = merge(local.spec, { source = merge(local.source, { path = "fleet-${count.index}" }) })
  wait      = false
  adopt     = var.adopt
  timeouts  = local.timeouts

  on_failure = local.on_failure
}

resource "slipway_wait" "fleet" {
  applications = slipway_application.fleet[*].ref
  timeouts     = local.timeouts
}

resource "slipway_application_set" "generated" {
  name      = "generated"
  namespace = slipway_argocd.this.namespace
  adopt     = var.adopt
  timeouts  = local.timeouts
  spec = {
    generators = [{ list = { elements = [for i in range(local.generated) : { name = "generated-${i}" }] } }]
    template = {
      metadata = { name = "{{name}}" }
      spec     = merge(local.spec, { source = merge(local.source, { path = "{{name}}" }) })
    }
  }

  on_failure = local.on_failure
}

resource "slipway_account" "ci" {
  name      = "ci"
  namespace = slipway_argocd.this.namespace
  roles     = local.phase == "create" ? ["role:readonly"] : ["role:readonly", "role:admin"]
  adopt     = var.adopt
}

resource "slipway_token" "account" {
  name       = "chaos"
  namespace  = slipway_argocd.this.namespace
  account    = slipway_account.ci.name
  expires_in = local.token_life
}

resource "slipway_token" "role" {
  name       = "chaos"
  namespace  = slipway_argocd.this.namespace
  project    = slipway_project.shop.name
  role       = "reader"
  expires_in = local.token_life
}

output "account_token_id" { value = slipway_token.account.id }
output "role_token_id" { value = slipway_token.role.id }
output "account_token" {
  value     = slipway_token.account.token
  sensitive = true
}
output "role_token" {
  value     = slipway_token.role.token
  sensitive = true
}
`
