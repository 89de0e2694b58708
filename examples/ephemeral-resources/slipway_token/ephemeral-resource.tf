terraform {
  required_version = ">= 1.10"
}

ephemeral "slipway_token" "run" {
  namespace  = slipway_account.ci.namespace
  account    = slipway_account.ci.name
  expires_in = "30m"
}
