output "id" {
  description = "An opaque string that exists once Argo CD and the projects do. Updates do not change it."
  value       = slipway_argocd.this.id
  depends_on  = [slipway_project.this]
}

output "argocd_namespace" {
  description = "Argo CD's namespace. Whatever uses it comes after the installation."
  value       = slipway_argocd.this.namespace
}

output "argocd_project_names" {
  description = "The projects' names, sorted. Whatever uses one comes after the projects."
  value       = [for project in slipway_project.this : project.name]
}

output "argocd_server_secretkey" {
  description = "The key with which Argo CD signs tokens."
  value       = data.slipway_argocd.this.signing_key
  sensitive   = true
}

output "argocd_auth_token" {
  description = "An administrator's token for Argo CD's API, of the account `pipeline`. It does not expire, and is known in plans once it exists."
  value       = slipway_token.pipeline.token
  sensitive   = true
}

output "argocd_accounts_pipeline_tokens" {
  description = "That token's list as JSON, for a chart that renders `accounts.pipeline.tokens`."
  value       = "[${slipway_token.pipeline.entry}]"
  sensitive   = true
}
