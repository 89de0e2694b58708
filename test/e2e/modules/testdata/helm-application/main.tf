# The address and the Application of the replaced Catalyst module.

variable "name" { type = string }
variable "namespace" { type = string }
variable "source_repo_url" { type = string }
variable "source_chart" { type = string }
variable "helm_values" { type = string }
variable "spec_override" { type = any }

resource "kubectl_manifest" "application" {
  sensitive_fields = ["spec.source.helm.values"]
  validate_schema  = false
  yaml_body = yamlencode({
    apiVersion = "argoproj.io/v1alpha1"
    kind       = "Application"
    metadata   = { name = var.name, namespace = var.namespace }
    spec = merge({
      project = "default"
      source  = { repoURL = var.source_repo_url, chart = var.source_chart, targetRevision = ">=1.0.0", helm = { version = "v3", values = var.helm_values } }
      syncPolicy = {
        automated   = { prune = true, selfHeal = true }
        retry       = { limit = 3, backoff = { duration = "5s", factor = 2, maxDuration = "3m" } }
        syncOptions = ["CreateNamespace=true", "PrunePropagationPolicy=foreground", "PruneLast=true"]
      }
    }, var.spec_override)
  })
}
