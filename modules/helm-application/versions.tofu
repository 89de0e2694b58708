terraform {
  # moved.tf moves resources across types.
  required_version = ">= 1.10"

  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}
