resource "slipway_account" "ci" {
  name      = "ci"
  namespace = slipway_argocd.this.namespace
  roles     = ["role:readonly"]
  policy    = <<-EOT
    p, ci, applications, sync, shop/*, allow
  EOT
}
