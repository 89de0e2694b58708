list "slipway_application" "shop" {
  provider = slipway
  limit    = 1000

  config {
    projects       = ["shop"]
    label_selector = "stage=production"
  }
}
