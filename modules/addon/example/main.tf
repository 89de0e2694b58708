terraform {
  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}

provider "slipway" {
  config_path = "~/.kube/config"
}

module "autoscaler" {
  source = "../"

  argo_enabled   = true
  argo_namespace = "argocd"

  namespace          = "kube-system"
  helm_release_name  = "cluster-autoscaler"
  helm_repo_url      = "https://kubernetes.github.io/autoscaler"
  helm_chart_name    = "cluster-autoscaler"
  helm_chart_version = "9.*"
  values             = yamlencode({ awsRegion = "eu-central-1" })
  settings           = { "autoDiscovery.clusterName" = "production" }

  argo_sync_policy = { automated = { prune = true } }
  argo_kubernetes_manifest_wait_fields = {
    "status.sync.status"   = "Synced"
    "status.health.status" = "Healthy"
  }
}
