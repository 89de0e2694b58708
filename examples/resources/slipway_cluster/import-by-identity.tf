import {
  to       = slipway_cluster.staging
  identity = { namespace = "argocd", name = "staging" }
}
