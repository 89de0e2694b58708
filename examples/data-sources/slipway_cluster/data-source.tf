data "slipway_cluster" "staging" {
  name = "staging"
}

# Argo CD's own cluster, which needs no Secret.
data "slipway_cluster" "local" {
  server = "https://kubernetes.default.svc"
}

output "staging" {
  value = {
    server = data.slipway_cluster.staging.server
    region = lookup(data.slipway_cluster.staging.labels, "region", null)
  }
}
