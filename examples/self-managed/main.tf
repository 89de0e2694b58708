# Slipway installs Argo CD once, and an application then keeps it up to date.
# To upgrade or reconfigure it, change chart_version or local.values and apply.

terraform {
  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}

variable "kubeconfig" {
  type    = string
  default = "~/.kube/config"
}

variable "chart_repository" {
  type    = string
  default = "https://argoproj.github.io/argo-helm"
}

variable "chart_version" {
  type    = string
  default = "10.1.1"
}

provider "slipway" {
  config_path = var.kubeconfig
}

locals {
  # Both get the same values, so that the hand-over restarts nothing.
  values = {
    dex = { enabled = false }
    configs = {
      # Slipway's default for a new release, which the application would otherwise drop.
      params = { "controller.resource.health.persist" = "true" }
    }
  }
}

resource "slipway_argocd" "this" {
  chart        = { repository = var.chart_repository, version = var.chart_version }
  values       = local.values
  self_managed = true
}

resource "slipway_application" "argocd" {
  name      = "argocd"
  namespace = slipway_argocd.this.namespace
  spec = {
    project = "default"
    source = {
      repoURL        = var.chart_repository
      chart          = "argo-cd"
      targetRevision = var.chart_version
      # The release's name is part of selectors that cannot change.
      helm = { releaseName = slipway_argocd.this.release_name }
    }
    destination = { name = "in-cluster", namespace = slipway_argocd.this.namespace }
    syncPolicy = {
      automated = { prune = true, selfHeal = true }
      # The CRDs are too big for a client-side apply.
      syncOptions = ["ServerSideApply=true"]
    }
  }
  helm_values = local.values

  # A cascade would delete the controller that carries it out.
  on_destroy = "orphan"
}
