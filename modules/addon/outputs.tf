locals {
  manifest = {
    apiVersion = var.argo_apiversion
    kind       = "Application"
    metadata   = { name = local.name, namespace = var.argo_namespace, labels = local.labels, annotations = local.annotations, finalizers = local.finalizers }
    spec       = local.spec
  }

  attributes = [for application in slipway_application.this : { manifest = local.manifest, object = local.manifest }]

  release_metadata = [for application in slipway_application.this : {
    name           = local.given_name
    namespace      = application.namespace
    values         = jsonencode(merge(local.metadata, { apiVersion = var.argo_apiversion, spec = local.spec }))
    chart          = "argocd-application"
    version        = "0.1.0"
    app_version    = null
    revision       = null
    first_deployed = null
    last_deployed  = null
    notes          = null
  }]
}

output "helm_release_metadata" {
  description = "Always `{}`: it belongs to plain Helm mode."
  value       = {}

  # This is an output's condition because in that mode there is no resource to carry it.
  precondition {
    condition     = !var.enabled || var.argo_enabled || !var.helm_enabled
    error_message = "Plain Helm mode is not supported: this module deploys through Argo CD. Set argo_enabled = true, or helm_enabled = false to create nothing. An existing Helm release is left running either way."
  }
}

output "helm_release_application_metadata" {
  description = "In Argo-Helm mode, a list of one object with `name`, `namespace` and `values`. There is no release, so its revision, times and notes are null. Otherwise `{}`."
  value       = [local.release_metadata, {}][local.create && var.argo_helm_enabled ? 0 : 1]
}

output "kubernetes_application_attributes" {
  description = "In manifest mode, the Application as it was written, under both `manifest` and `object`. Otherwise `{}`."
  value       = [one(local.attributes), {}][local.create && !var.argo_helm_enabled ? 0 : 1]
}

output "ref" {
  description = "Names the last write, for `slipway_wait`. Null if nothing is created."
  value       = one(slipway_application.this[*].ref)
}
