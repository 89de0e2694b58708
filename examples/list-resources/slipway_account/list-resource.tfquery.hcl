list "slipway_account" "pipelines" {
  provider = slipway

  config {
    names = ["ci", "deployer"]
  }
}
