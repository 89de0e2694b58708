import {
  to       = slipway_route.ingress
  identity = { namespace = "argocd", name = "argocd" }
}
