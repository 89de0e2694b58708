locals {
  destination_namespace = coalesce(var.destination_namespace, var.name)
  cluster               = var.project_dest_cluster_address == null ? { name = var.project_dest_cluster_name } : { server = var.project_dest_cluster_address }

  automated = var.app_autosync == null ? false : anytrue([for setting in values(var.app_autosync) : setting != null])

  # Argo CD drops an empty helm section, and then picks a kustomization or a plugin over the chart beside it.
  has_values = anytrue([for document in var.helm_values : length(keys(document)) > 0 if document != null])
  helm       = var.detect_source_type || local.has_values ? null : { values = "{}\n" }
}

resource "slipway_project" "this" {
  count = var.argocd_project == null ? 1 : 0

  name      = var.name
  namespace = var.argocd_namespace
  spec = {
    description  = "${var.name} application project"
    sourceRepos  = [var.source_repo]
    destinations = [for namespace in distinct(concat([local.destination_namespace], var.project_extra_namespaces)) : merge(local.cluster, { namespace = namespace })]

    clusterResourceWhitelist = var.project_cluster_resource_whitelist
    # To Argo CD an empty list allows nothing, and an absent one everything.
    namespaceResourceWhitelist = length(var.project_namespace_resource_whitelist) > 0 ? var.project_namespace_resource_whitelist : null
    orphanedResources          = { warn = true }
  }

  # An Application that is kept still needs its project.
  on_destroy = var.on_destroy
  timeouts   = var.timeouts

  depends_on = [var.dependency_ids]
}

resource "slipway_application" "this" {
  name      = var.name
  namespace = var.argocd_namespace
  spec = {
    project     = var.argocd_project != null ? var.argocd_project : one(slipway_project.this[*].name)
    destination = merge(local.cluster, { namespace = local.destination_namespace })
    source = {
      repoURL        = var.source_repo
      path           = var.source_repo_path
      chart          = var.source_chart
      targetRevision = var.source_target_revision
      helm           = local.helm
    }
    syncPolicy = {
      automated   = local.automated ? { allowEmpty = var.app_autosync.allow_empty, prune = var.app_autosync.prune, selfHeal = var.app_autosync.self_heal } : null
      retry       = { limit = 5, backoff = { duration = "20s", factor = 2, maxDuration = "2m" } }
      syncOptions = ["CreateNamespace=true"]
    }
  }
  helm_values = var.helm_values

  wait       = local.automated
  wait_for   = merge(var.wait_for, { degraded_grace = coalesce(var.wait_for.degraded_grace, var.timeouts.create) })
  on_destroy = var.on_destroy
  timeouts   = var.timeouts

  depends_on = [var.dependency_ids, slipway_repository.https, slipway_repository.ssh]

  lifecycle {
    precondition {
      condition     = (var.source_repo_path == null) != (var.source_chart == null)
      error_message = "Give exactly one of source_repo_path and source_chart."
    }
  }
}
