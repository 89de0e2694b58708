import {
  to       = slipway_argocd.this
  identity = { namespace = "argocd", release_name = "argocd" }
}
