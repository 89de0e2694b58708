list "slipway_cluster" "staging" {
  provider = slipway

  config {
    label_selector = "stage=staging"
  }
}
