data "slipway_application" "web" {
  name = "web"
}

output "deployed_commit" {
  value = data.slipway_application.web.status.revision
}
