list "slipway_repository_credentials" "all" {
  provider = slipway
}
