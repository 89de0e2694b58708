import {
  to       = slipway_ssh_known_host.git
  identity = { namespace = "argocd", host = "git.example.com" }
}
