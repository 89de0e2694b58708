# The addresses of msfidelis/eks-with-istio. A root module first moves its resources to these; see the migration guide.

moved {
  from = helm_release.argocd
  to   = slipway_argocd.this
}

moved {
  from = kubectl_manifest.argocd_virtual_service
  to   = slipway_route.this
}

# The route takes over the Gateway along with its VirtualService.
removed {
  from = kubectl_manifest.argo_gateway
  lifecycle {
    destroy = false
  }
}

# This project is in the namespace default, where Argo CD does not look.
removed {
  from = kubectl_manifest.argo_projects
  lifecycle {
    destroy = false
  }
}
