list "slipway_argocd" "this" {
  provider = slipway
}
