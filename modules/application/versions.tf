terraform {
  # moved.tf moves resources across types. OpenTofu reads versions.tofu in place of this file.
  required_version = ">= 1.8"

  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}
