# From an empty cluster to Argo CD, a healthy application and a token for CI, in one apply.
#
#   slipway provider install
#   terraform init
#   terraform apply -var kube_context=my-cluster

terraform {
  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}

provider "slipway" {
  config_path    = var.kubeconfig
  config_context = var.kube_context

  # Have each plan say what Argo CD will add, change and prune.
  preview = true
}

resource "slipway_argocd" "this" {
  chart = var.chart

  values = [{
    dex           = { enabled = false }
    notifications = { enabled = false }
  }]
}

resource "slipway_project" "quickstart" {
  name      = "quickstart"
  namespace = slipway_argocd.this.namespace

  spec = {
    sourceRepos              = [var.repo_url]
    destinations             = [{ name = "in-cluster", namespace = "guestbook" }]
    clusterResourceWhitelist = [{ group = "", kind = "Namespace" }]
  }
}

resource "slipway_application" "guestbook" {
  name      = "guestbook"
  namespace = slipway_argocd.this.namespace

  spec = {
    project     = slipway_project.quickstart.name
    source      = { repoURL = var.repo_url, path = var.path, targetRevision = var.revision }
    destination = { name = "in-cluster", namespace = "guestbook" }
    syncPolicy = {
      automated   = { prune = true, selfHeal = true }
      syncOptions = ["CreateNamespace=true"]
    }
  }

  # How long the application may be Degraded before the apply fails. The default is two minutes.
  wait_for = { degraded_grace = "10s" }

  # When an update fails, go back to what was last ready. The default leaves the update in place.
  on_failure = "rollback"
}

resource "slipway_account" "ci" {
  name      = "ci"
  namespace = slipway_argocd.this.namespace
  roles     = ["role:readonly"]
}

resource "slipway_token" "ci" {
  account    = slipway_account.ci.name
  namespace  = slipway_argocd.this.namespace
  expires_in = "720h"
}
