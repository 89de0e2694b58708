import {
  to       = slipway_repository.shop
  identity = { namespace = "argocd", name = "repo-1234567890" }
}
