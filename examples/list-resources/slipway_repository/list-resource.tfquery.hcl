list "slipway_repository" "shop" {
  provider = slipway

  config {
    projects = ["shop"]
  }
}
