output "ref" {
  description = "Names the last write, so that one `slipway_wait` can cover many applications."
  value       = slipway_application.this.ref
}
