data "slipway_argocd" "this" {
  namespace = "argocd"
}

output "in_cluster_address" {
  value = "${data.slipway_argocd.this.server_service}.argocd.svc:${data.slipway_argocd.this.https_port}"
}
