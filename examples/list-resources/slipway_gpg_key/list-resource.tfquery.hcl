list "slipway_gpg_key" "all" {
  provider = slipway
}
