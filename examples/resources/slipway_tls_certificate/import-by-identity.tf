import {
  to       = slipway_tls_certificate.git
  identity = { namespace = "argocd", host = "git.example.com" }
}
