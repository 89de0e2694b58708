output "id" {
  description = "An opaque string that exists once the application is ready, for the `dependency_ids` of others. Updates do not change it."
  value       = slipway_application.this.id
}
