import {
  to       = slipway_application.podinfo
  identity = { namespace = "argocd", name = "podinfo" }
}
