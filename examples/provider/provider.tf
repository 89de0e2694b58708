terraform {
  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}

provider "slipway" {
  config_path    = "~/.kube/config"
  config_context = "production"
}
