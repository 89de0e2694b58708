# The addresses and the Application of a replaced lablabs add-on, in its three modes.

variable "argo_enabled" { type = bool }
variable "argo_helm_enabled" { type = bool }
variable "helm_release_name" { type = string }
variable "helm_repo_url" { type = string }
variable "helm_chart_name" { type = string }
variable "helm_chart_version" { type = string }
variable "namespace" { type = string }
variable "values" { type = string }
variable "argo_namespace" { type = string }
variable "argo_sync_policy" { type = any }

locals {
  finalizers = ["resources-finalizer.argocd.argoproj.io"]
  spec = {
    project = "default"
    source = {
      repoURL        = var.helm_repo_url
      chart          = var.helm_chart_name
      targetRevision = var.helm_chart_version
      helm           = { releaseName = var.helm_release_name, values = var.values }
    }
    destination = { server = "https://kubernetes.default.svc", namespace = var.namespace }
    syncPolicy  = var.argo_sync_policy
    info        = [{ name = "terraform", value = "true" }]
  }
}

resource "helm_release" "this" {
  count = var.argo_enabled ? 0 : 1

  name                       = var.helm_release_name
  namespace                  = var.namespace
  chart                      = "${var.helm_repo_url}/${var.helm_chart_name}-${var.helm_chart_version}.tgz"
  values                     = [var.values]
  wait                       = false
  disable_openapi_validation = true
}

resource "kubernetes_manifest" "this" {
  count = var.argo_enabled && !var.argo_helm_enabled ? 1 : 0

  computed_fields = ["metadata.labels", "metadata.annotations", "metadata.finalizers"]
  manifest = {
    apiVersion = "argoproj.io/v1alpha1"
    kind       = "Application"
    metadata   = { name = var.helm_release_name, namespace = var.argo_namespace, finalizers = local.finalizers }
    spec       = local.spec
  }
}

resource "helm_release" "argo_application" {
  count = var.argo_enabled && var.argo_helm_enabled ? 1 : 0

  name                       = var.helm_release_name
  namespace                  = var.argo_namespace
  chart                      = "${path.module}/wrapper"
  values                     = [yamlencode({ finalizers = local.finalizers, spec = local.spec })]
  disable_openapi_validation = true
}
