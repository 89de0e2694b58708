list "slipway_route" "gitops" {
  provider = slipway

  config {
    namespace = "gitops"
  }
}
