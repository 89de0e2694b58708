# For a local account: lasts 90 days, and is renewed by any apply in its last 30.
resource "slipway_token" "ci" {
  name         = "pipeline"
  namespace    = slipway_account.ci.namespace
  account      = slipway_account.ci.name
  expires_in   = "2160h"
  renew_before = "720h"
}

# For a role in a project's spec.roles.
resource "slipway_token" "deployer" {
  name      = "pipeline"
  namespace = slipway_project.shop.namespace
  project   = slipway_project.shop.name
  role      = "deployer"
}
