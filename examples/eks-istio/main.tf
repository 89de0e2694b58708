# Argo CD on an existing EKS cluster, behind an Istio that Argo CD itself installs, in one apply.
#
# A load balancer of your own ends TLS for var.host and forwards to port 30080 of the nodes, which is Istio's
# ingress gateway. The aws command must be installed and signed in.

terraform {
  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}

provider "slipway" {
  host                   = var.cluster_endpoint
  cluster_ca_certificate = base64decode(var.cluster_ca)

  # Unlike a fixed token, this is renewed when a wait outlasts it.
  exec {
    api_version = "client.authentication.k8s.io/v1beta1"
    command     = "aws"
    args        = ["eks", "get-token", "--cluster-name", var.cluster_name]
  }
}

resource "slipway_argocd" "this" {
  url        = "https://${var.host}"
  plain_http = true

  # A way in that does not depend on Istio. Both ports serve plain HTTP, so keep them closed to the outside.
  node_ports = { http = 31080, https = 31443 }

  service_account_annotations = {
    server     = { "eks.amazonaws.com/role-arn" = var.role_arn }
    controller = { "eks.amazonaws.com/role-arn" = var.role_arn }
  }

  extensions = [{
    name = "rollout-extension"
    url  = "https://github.com/argoproj-labs/rollout-extension/releases/download/v0.3.6/extension.tar"
  }]
}

locals {
  istio_charts = "https://istio-release.storage.googleapis.com/charts"

  istio = {
    project     = slipway_project.istio.name
    destination = { name = "in-cluster", namespace = "istio-system" }
    syncPolicy = {
      automated   = { prune = true, selfHeal = true }
      syncOptions = ["CreateNamespace=true", "RespectIgnoreDifferences=true"]
    }
    # istiod tightens its webhooks' failure policy once it runs.
    ignoreDifferences = [{
      group             = "admissionregistration.k8s.io"
      kind              = "ValidatingWebhookConfiguration"
      jqPathExpressions = [".webhooks[]?.failurePolicy"]
    }]
  }
}

resource "slipway_project" "istio" {
  name      = "istio"
  namespace = slipway_argocd.this.namespace

  spec = {
    sourceRepos              = [local.istio_charts]
    destinations             = [{ name = "in-cluster", namespace = "istio-system" }]
    clusterResourceWhitelist = [{ group = "*", kind = "*" }]
  }
}

resource "slipway_application" "istio_base" {
  name      = "istio-base"
  namespace = slipway_argocd.this.namespace
  spec      = merge(local.istio, { source = { repoURL = local.istio_charts, chart = "base", targetRevision = var.istio_version } })
}

resource "slipway_application" "istiod" {
  name       = "istiod"
  namespace  = slipway_argocd.this.namespace
  spec       = merge(local.istio, { source = { repoURL = local.istio_charts, chart = "istiod", targetRevision = var.istio_version } })
  depends_on = [slipway_application.istio_base]
}

# The gateway's pods get their image from istiod, so that has to be healthy first.
resource "slipway_application" "istio_ingress" {
  name       = "istio-ingressgateway"
  namespace  = slipway_argocd.this.namespace
  spec       = merge(local.istio, { source = { repoURL = local.istio_charts, chart = "gateway", targetRevision = var.istio_version } })
  depends_on = [slipway_application.istiod]

  helm_values = [{
    service = {
      type  = "NodePort"
      ports = [{ name = "http2", protocol = "TCP", port = 80, targetPort = 80, nodePort = 30080 }]
    }
  }]
}

resource "slipway_route" "argocd" {
  name       = "argo-server"
  namespace  = slipway_argocd.this.namespace
  host       = var.host
  istio      = { gateway_name = "argocd-gateway" }
  depends_on = [slipway_application.istio_ingress]
}
