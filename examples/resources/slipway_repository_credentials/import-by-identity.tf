import {
  to       = slipway_repository_credentials.team
  identity = { namespace = "argocd", name = "creds-1234567890" }
}
