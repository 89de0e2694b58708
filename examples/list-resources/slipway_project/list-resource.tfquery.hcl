list "slipway_project" "all" {
  provider = slipway
}
