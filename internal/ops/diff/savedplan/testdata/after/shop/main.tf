terraform {
  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}

resource "slipway_application" "write_only" {
  count = 1
  name  = "write-only"
  spec = {
    project     = "default"
    source      = { repoURL = "https://example.com/shop.git", path = "chart" }
    destination = { name = "in-cluster", namespace = "write-only" }
  }
  helm_values_wo = { password = "hunter12" }
}
