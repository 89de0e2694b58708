data "slipway_application" "web" {
  name = "web"
}

# The commit to promote: one whose sync succeeded, of an application that is well.
output "deployed_commit" {
  value = data.slipway_application.web.status.deployed_revision

  precondition {
    condition     = data.slipway_application.web.status.ready
    error_message = "web is not ready: ${data.slipway_application.web.cause}."
  }
}

output "out_of_sync" {
  value = [for r in data.slipway_application.web.resources : "${r.kind}/${r.name}" if r.sync != "Synced"]
}
