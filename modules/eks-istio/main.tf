locals {
  role = { serviceAccount = { annotations = { "eks.amazonaws.com/role-arn" = var.argocd_role_arn } } }

  # These are values, not plain_http and extensions, which render other pods and so would restart a release that is moved here.
  values = {
    controller = local.role
    server = merge(local.role, {
      extraArgs = ["--insecure"]
      service   = { type = "NodePort", nodePortHttp = 31080, nodePortHttps = 31443 }
      extensions = {
        enabled = true
        image   = { repository = "quay.io/argoprojlabs/argocd-extension-installer" }
        extensionList = [{
          name = "rollout-extension"
          env  = [{ name = "EXTENSION_URL", value = "https://github.com/argoproj-labs/rollout-extension/releases/download/v0.3.6/extension.tar" }]
        }]
      }
    })
  }

  proxy_values = var.enable_proxy_extension ? [{ configs = { params = { "server.enable.proxy.extension" = true } } }] : []
}

resource "slipway_argocd" "this" {
  count = var.enable_argocd ? 1 : 0

  namespace              = "argocd"
  release_name           = "argocd"
  chart                  = var.chart
  values                 = flatten([local.values, local.proxy_values, var.helm_values])
  remaining_applications = var.remaining_applications
  timeouts               = var.timeouts

  lifecycle {
    precondition {
      condition     = var.argocd_role_arn != null
      error_message = "argocd_role_arn is required unless enable_argocd is false."
    }
  }
}

resource "slipway_route" "this" {
  count = var.enable_argocd ? 1 : 0

  name      = "argo-server"
  namespace = slipway_argocd.this[0].namespace
  host      = var.argocd_virtual_service_host
  istio     = { gateway_name = "argocd-gateway" }
  timeouts  = var.timeouts
}

resource "slipway_project" "cluster" {
  count = var.enable_argocd && var.cluster_name != null ? 1 : 0

  name      = var.cluster_name
  namespace = slipway_argocd.this[0].namespace
  spec = {
    sourceRepos              = ["*"]
    destinations             = [{ server = "*", namespace = "*" }]
    clusterResourceWhitelist = [{ group = "*", kind = "*" }]
  }
}
