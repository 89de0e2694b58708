output "application" {
  description = "The application's sync status, health and revision."
  value       = slipway_application.guestbook.status
}

output "token" {
  description = "A read-only token for Argo CD's API: terraform output -raw token"
  value       = slipway_token.ci.token
  sensitive   = true
}
