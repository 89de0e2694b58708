list "slipway_application_set" "platform" {
  provider = slipway

  config {
    projects = ["platform"]
  }
}
