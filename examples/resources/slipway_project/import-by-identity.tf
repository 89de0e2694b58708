import {
  to       = slipway_project.shop
  identity = { namespace = "argocd", name = "shop" }
}
