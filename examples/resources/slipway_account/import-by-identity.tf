import {
  to       = slipway_account.ci
  identity = { namespace = "argocd", name = "ci" }
}
