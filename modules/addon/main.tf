locals {
  create = var.enabled && var.argo_enabled

  chart_inputs = { helm_release_name = var.helm_release_name, helm_repo_url = var.helm_repo_url, helm_chart_version = var.helm_chart_version }
  git_inputs = {
    argo_name                   = var.argo_name
    argo_source_repo_url        = var.argo_source_repo_url
    argo_source_target_revision = var.argo_source_target_revision
    argo_source_path            = var.argo_source_path
  }
  required_inputs = {
    helm           = merge(local.chart_inputs, { helm_chart_name = var.helm_chart_name })
    helm-directory = merge(local.chart_inputs, { argo_source_path = var.argo_source_path })
    kustomize      = local.git_inputs
    directory      = local.git_inputs
  }[var.argo_source_type]
  missing_inputs = [for name, value in merge(local.required_inputs, { namespace = var.namespace }) : name if value == null || value == ""]

  # Slipway reads a value between slashes as a regular expression, and * as any value.
  wait_fields = {
    for path, wanted in var.argo_kubernetes_manifest_wait_fields : path => (
      var.argo_helm_enabled ? (startswith(wanted, "/") ? "/^\\Q${wanted}\\E$/" : wanted) : (contains(["*", ""], wanted) ? "*" : "/${wanted}/")
    )
  }
  wait_timeout = var.argo_helm_enabled ? var.argo_helm_wait_timeout : "10m"
  sync         = coalesce(var.sync, !var.argo_helm_enabled && contains(keys(var.argo_operation), "sync") ? "always" : "auto")

  # The fields of argo_spec that lack something which only a deep merge would keep.
  partial_fields = [
    for key in local.shared_fields : key
    if can(keys(var.argo_spec[key])) && jsonencode(local.deep_spec[key]) != jsonencode(local.shallow_spec[key])
  ]
}

resource "slipway_application" "this" {
  count = local.create ? 1 : 0

  name        = local.name
  namespace   = var.argo_namespace
  labels      = local.labels
  annotations = local.annotations
  finalizers  = local.other_finalizers
  spec        = local.spec

  sync = local.sync
  wait = local.sync == "always" || length(local.wait_fields) > 0
  wait_for = {
    fields         = local.wait_fields
    children       = false
    allow_empty    = true
    degraded_grace = local.wait_timeout
  }
  on_destroy = coalesce(var.on_destroy, local.cascades ? "cascade" : "orphan")
  timeouts   = { create = local.wait_timeout, update = local.wait_timeout, delete = var.argo_helm_enabled ? "5m" : "10m" }

  lifecycle {
    precondition {
      condition     = length(local.missing_inputs) == 0
      error_message = "With argo_source_type = \"${var.argo_source_type}\", these inputs are required: ${join(", ", local.missing_inputs)}."
    }

    precondition {
      condition     = !local.is_chart || alltrue([for value in values(var.settings) : !can(length(keys(value))) && !can(length(concat(value)))])
      error_message = "For a chart, each of settings must be a string, a number or a bool. Put lists and maps in values."
    }

    precondition {
      condition     = try(local.overlay.apiVersion, var.argo_apiversion) == var.argo_apiversion
      error_message = "The apiVersion in argo_helm_values must be \"argoproj.io/v1alpha1\", the only version that Argo CD serves."
    }

    precondition {
      condition     = var.argo_helm_enabled || alltrue([for wanted in values(var.argo_kubernetes_manifest_wait_fields) : wanted == "*" || can(regexall(wanted, ""))])
      error_message = "In manifest mode, each value of argo_kubernetes_manifest_wait_fields must be a regular expression or \"*\"."
    }

    # Releases of the replaced module disagree here, and a wrong guess could drop the values or switch on pruning.
    precondition {
      condition     = local.spec_merge != "undecided" || length(local.partial_fields) == 0
      error_message = "argo_spec gives part of a field that the module also sets. Set argo_spec_merge to \"shallow\" to replace the whole field, as universal-addon did before v0.0.16, or to \"deep\" to merge into it, as it has since."
    }
  }
}

check "inputs" {
  assert {
    condition     = !local.create || var.on_destroy != null || contains(keys(local.metadata), "finalizers")
    error_message = "argo_metadata has no finalizers, so destroying will leave the workloads. Set on_destroy to \"cascade\" to delete them, or to \"orphan\" to confirm."
  }

  assert {
    condition     = !local.create || length(var.helm_set_sensitive) == 0
    error_message = "helm_set_sensitive does not reach Argo CD. Put those values in settings or values, marked with sensitive()."
  }

  assert {
    condition     = !local.create || join("", [var.helm_repo_username, var.helm_repo_password, var.helm_repo_ca_file, var.helm_repo_cert_file, var.helm_repo_key_file]) == ""
    error_message = "The credentials in helm_repo_* do not reach Argo CD. Register the repository with slipway_repository."
  }
}
