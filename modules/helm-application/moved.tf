# The address of catalystcommunity/terraform-kubernetes-argocd-application.

moved {
  from = kubectl_manifest.application
  to   = slipway_application.this
}
