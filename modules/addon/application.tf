# What the inputs make of the Application. An index such as [a, b][c ? 0 : 1] stands where a conditional would force both to one type.
locals {
  is_chart = contains(["helm", "helm-directory"], var.argo_source_type)

  helm = {
    releaseName = var.helm_release_name
    values      = var.values
    skipCrds    = var.helm_skip_crds
    parameters = [
      for name, value in var.settings : { name = name, value = try(tostring(value), null), forceString = var.settings_force_string }
    ]
  }
  chart_source = { repoURL = var.helm_repo_url, targetRevision = var.helm_chart_version, helm = local.helm }
  git_source   = { repoURL = var.argo_source_repo_url, targetRevision = var.argo_source_target_revision, path = var.argo_source_path }
  sources = {
    helm           = merge(local.chart_source, { chart = var.helm_chart_name })
    helm-directory = merge(local.chart_source, { path = var.argo_source_path })
    kustomize      = merge(local.git_source, { for key in ["kustomize"] : key => var.settings if length(keys(var.settings)) > 0 })
    directory      = merge(local.git_source, { for key in ["directory"] : key => var.settings if length(keys(var.settings)) > 0 })
  }

  sync_options = lookup(merge({ syncOptions = null }, var.argo_sync_policy), "syncOptions", null)
  sync_policy = merge(var.argo_sync_policy, var.helm_create_namespace == true ? {
    syncOptions = anytrue([for option in coalesce(local.sync_options, []) : startswith(option, "CreateNamespace=")]) ? local.sync_options : concat(coalesce(local.sync_options, []), ["CreateNamespace=true"])
  } : null)

  base_spec = merge({
    project     = var.argo_project
    source      = local.sources[var.argo_source_type]
    destination = { server = var.argo_destination_server, namespace = var.namespace }
    syncPolicy  = local.sync_policy
    info        = var.argo_info
  }, var.argo_spec_override)

  overlay = provider::slipway::deep_merge(var.argo_helm_enabled ? var.argo_helm_values : "")

  # A field is merged only where both sides have it, so that an unknown or sensitive value hides no more than its own field.
  deep_spec    = merge(local.base_spec, var.argo_spec, { for key in local.shared_fields : key => provider::slipway::deep_merge([{ field = local.base_spec[key] }, { field = var.argo_spec[key] }]).field })
  shallow_spec = merge(local.base_spec, var.argo_spec)
  merged_spec  = [local.shallow_spec, local.deep_spec][local.spec_merge == "shallow" ? 0 : 1]
  spec = merge(local.merged_spec, {
    for key, value in try(merge(local.overlay.spec), {}) : key => provider::slipway::deep_merge([{ field = lookup(local.merged_spec, key, null) }, { field = value }]).field
  })

  shared_fields = [for key in keys(var.argo_spec) : key if contains(keys(local.base_spec), key)]

  # Manifest mode once merged argo_spec shallowly, and later deeply. Many an argo_spec can only have worked one way.
  source_fields      = try(keys(var.argo_spec.source), ["repoURL", "path"])
  destination_fields = try(keys(var.argo_spec.destination), ["server"])
  must_be_deep = anytrue([
    var.argo_helm_enabled,
    length(keys(var.argo_spec_override)) > 0,
    !contains(local.source_fields, "repoURL"),
    length(setintersection(local.source_fields, ["chart", "path"])) == 0,
    length(setintersection(local.destination_fields, ["server", "name"])) == 0,
  ])
  must_be_shallow = contains(local.destination_fields, "name") && !contains(local.destination_fields, "server")
  spec_merge      = coalesce(var.argo_spec_merge, local.must_be_deep ? "deep" : local.must_be_shallow ? "shallow" : "undecided")

  given_name = local.is_chart ? var.helm_release_name : var.argo_name
  name       = try(coalesce(local.overlay.fullnameOverride), local.given_name)

  metadata = provider::slipway::deep_merge([
    var.argo_helm_enabled ? { labels = {
      "app.kubernetes.io/name"     = try(coalesce(local.overlay.nameOverride), "argocd-application")
      "app.kubernetes.io/instance" = local.given_name
    } } : null,
    { for key, value in var.argo_metadata : key => value if value != null },
    { for key, value in local.overlay : key => value if key != "spec" },
  ])
  labels      = lookup(local.metadata, "labels", null)
  annotations = lookup(local.metadata, "annotations", null)
  finalizers  = try(concat(local.metadata.finalizers), [])

  other_finalizers = [for name in local.finalizers : name if !startswith(name, "resources-finalizer.argocd.argoproj.io")]
  cascades         = length(local.other_finalizers) < length(local.finalizers)
}
