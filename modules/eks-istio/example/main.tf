terraform {
  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}

provider "slipway" {
  config_path = "~/.kube/config"
}

module "argocd" {
  source = "../"

  argocd_role_arn             = "arn:aws:iam::123456789012:role/argocd"
  argocd_virtual_service_host = "argocd.example.com"
}
