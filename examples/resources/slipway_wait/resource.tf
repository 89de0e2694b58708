# Hold back what depends on this until applications that are managed elsewhere are ready.
resource "slipway_wait" "platform" {
  names     = ["cert-manager"]
  selector  = { tier = "ingress" }
  min_count = 2

  timeouts = { create = "20m" }
}
