import {
  to       = slipway_application_set.apps
  identity = { namespace = "argocd", name = "apps" }
}
