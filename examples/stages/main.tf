# One version through dev, a canary and a fleet. A stage is written only once the one before
# it has stayed ready. A stage that fails goes back to what it ran, and the apply stops there.
#
#   terraform apply -var repo_url=https://git.example.com/shop.git -var release=v1.4.0

terraform {
  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}

provider "slipway" {
  config_path = var.kubeconfig
}

locals {
  spec = { for place in setunion(["dev", "canary"], var.regions) : place => {
    project     = "default"
    source      = { repoURL = var.repo_url, path = "shop", targetRevision = var.release }
    destination = { name = "in-cluster", namespace = "shop-${place}" }
    syncPolicy  = { automated = { prune = true, selfHeal = true }, syncOptions = ["CreateNamespace=true"] }
  } }
}

resource "slipway_application" "dev" {
  name       = "shop-dev"
  spec       = local.spec["dev"]
  wait_for   = { stable_for = var.stable_for, degraded_grace = var.degraded_grace }
  on_failure = "rollback"
}

resource "slipway_application" "canary" {
  depends_on = [slipway_application.dev]

  name       = "shop-canary"
  spec       = local.spec["canary"]
  wait_for   = { stable_for = var.stable_for, degraded_grace = var.degraded_grace }
  on_failure = "rollback"
}

# The regions are written together and share one wait. If one of them fails, all go back.
resource "slipway_application" "fleet" {
  for_each   = var.regions
  depends_on = [slipway_application.canary]

  name       = "shop-${each.key}"
  spec       = local.spec[each.key]
  wait       = false
  on_failure = "rollback"
}

resource "slipway_wait" "fleet" {
  applications = [for region in slipway_application.fleet : region.ref]
}
