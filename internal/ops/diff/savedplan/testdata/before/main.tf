locals {
  source = { repoURL = "https://example.com/shop.git", path = "chart" }
  place  = { project = "default", destination = { name = "in-cluster", namespace = "shop" } }
  spec   = merge(local.place, { source = local.source })
}

resource "slipway_application" "plain" {
  for_each   = { same = "cascade", deleted = "cascade", orphaned = "orphan", kept = "keep", replaced = "cascade", reclaimed = "orphan" }
  name       = each.key
  spec       = merge(local.spec, { destination = { name = "in-cluster", namespace = each.key } })
  on_destroy = each.value
  wait       = false
}

resource "slipway_application" "old_address" {
  name = "moved"
  spec = local.spec
  wait = false
}

resource "slipway_application" "forgotten" {
  name = "forgotten"
  spec = local.spec
  wait = false
}

resource "slipway_application" "renamed" {
  name = "old-name"
  spec = merge(local.place, { source = merge(local.source, { helm = { releaseName = "fixed" } }) })
  wait = false
}

resource "slipway_application" "values" {
  name        = "values"
  spec        = local.spec
  helm_values = { replicas = 1, old = { token = sensitive("hunter1") } }
  wait        = false
}

resource "slipway_application" "unknown_name" {
  name = "unknown-name"
  spec = merge(local.spec, { destination = { name = "in-cluster", namespace = "unknown-name" } })
  wait = false
}
