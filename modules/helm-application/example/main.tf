terraform {
  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}

provider "slipway" {
  config_path = "~/.kube/config"
}

module "web" {
  source = "../"

  name                   = "web"
  namespace              = "argocd"
  destination_namespace  = "shop"
  source_repo_url        = "https://charts.example.com"
  source_chart           = "web"
  source_target_revision = "~1.4"
  helm_values            = yamlencode({ replicas = 2 })

  spec_override = {
    revisionHistoryLimit = 3
    ignoreDifferences    = [{ group = "apps", kind = "Deployment", jsonPointers = ["/spec/replicas"] }]
  }
}
