# Takes over an Argo CD that a helm_release installed. With OpenTofu the move needs 1.10.

terraform {
  required_version = ">= 1.8"

  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}

provider "slipway" {
  config_path = "~/.kube/config"
}

moved {
  from = helm_release.argocd
  to   = slipway_argocd.this
}

resource "slipway_argocd" "this" {
  values = [{ dex = { enabled = false } }]
}
