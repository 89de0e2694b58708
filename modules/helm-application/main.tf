locals {
  spec = merge({
    project     = var.project
    destination = { server = "https://kubernetes.default.svc", namespace = var.destination_namespace }
    source = {
      repoURL        = var.source_repo_url
      chart          = var.source_chart
      targetRevision = var.source_target_revision
      helm           = { version = "v3", values = var.helm_values }
    }
    syncPolicy = var.sync_policy
  }, var.spec_override)

  # The values are hidden after the merge, since spec_override may bring its own. Each for runs once or not at all.
  hidden_values = {
    for key, source in local.spec : key => merge(source, {
      for key, helm in source : key => merge(helm, {
        for key, value in helm : key => sensitive(value) if contains(["values", "valuesObject"], key)
      }) if key == "helm" && can(keys(helm))
    }) if key == "source" && can(keys(source))
  }
}

resource "slipway_application" "this" {
  name      = var.name
  namespace = var.namespace
  spec      = merge(local.spec, local.hidden_values)

  wait       = var.wait
  adopt      = var.adopt
  on_destroy = var.on_destroy
  timeouts   = var.timeouts
}
