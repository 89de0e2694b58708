# The addresses of the replaced bootstrap module, as far as pinned providers can make them.

variable "chart" { type = object({ path = string }) }
variable "argocd_projects" { type = any }

resource "random_password" "argocd_server_secretkey" {
  length  = 32
  special = false
}

resource "random_uuid" "jti" {}

resource "time_static" "iat" {}

locals {
  tokens = jsonencode([{ id = random_uuid.jti.result, iat = time_static.iat.unix }])
}

resource "helm_release" "argocd" {
  name                       = "argocd"
  namespace                  = "argocd"
  create_namespace           = true
  chart                      = var.chart.path
  disable_openapi_validation = true
  values = [yamlencode({
    dex    = { enabled = false }
    server = { extraArgs = ["--insecure"] }
    configs = {
      cm     = { "accounts.pipeline" = "apiKey" }
      rbac   = { "policy.csv" = "g, pipeline, role:admin" }
      secret = { extra = { "accounts.pipeline.tokens" = local.tokens, "server.secretkey" = random_password.argocd_server_secretkey.result } }
    }
  })]
}

resource "null_resource" "this" {
  depends_on = [helm_release.argocd]
}

output "argocd_server_secretkey" {
  value     = random_password.argocd_server_secretkey.result
  sensitive = true
}

output "argocd_accounts_pipeline_tokens" {
  value = local.tokens
}
