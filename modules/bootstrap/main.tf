resource "slipway_argocd" "this" {
  namespace              = var.namespace
  release_name           = "argocd"
  chart                  = var.chart
  values                 = sensitive(local.values)
  self_managed           = var.self_managed
  remaining_applications = var.remaining_applications
  timeouts               = var.timeouts
}

resource "slipway_project" "this" {
  for_each = var.argocd_projects

  name        = each.key
  namespace   = slipway_argocd.this.namespace
  annotations = { "devops-stack.io/argocd_namespace" = var.namespace }
  spec = {
    description              = "DevOps Stack applications in cluster ${each.value.destination_cluster}"
    sourceRepos              = each.value.allowed_source_repos
    destinations             = [for namespace in distinct(each.value.allowed_namespaces) : { name = each.value.destination_cluster, namespace = namespace }]
    clusterResourceWhitelist = [{ group = "*", kind = "*" }]
    orphanedResources        = { warn = true }
  }
}

# The account comes from the chart's values. The key and the token list stay out of them, so that no upgrade can revoke the token.
resource "slipway_token" "pipeline" {
  namespace = slipway_argocd.this.namespace
  account   = "pipeline"
}

data "slipway_argocd" "this" {
  # The token's wait ensures that the server has made its key.
  namespace       = slipway_token.pipeline.namespace
  include_secrets = true

  depends_on = [slipway_argocd.this]
}
