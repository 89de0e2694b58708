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

  argocd_projects = {
    platform = { destination_cluster = "in-cluster" }
  }

  helm_values = [{
    argo-cd = { server = { replicas = 2 } }
  }]
}

output "argocd_auth_token" {
  value     = module.argocd.argocd_auth_token
  sensitive = true
}
