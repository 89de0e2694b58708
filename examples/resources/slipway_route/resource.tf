# An Ingress that ends TLS. slipway_argocd has plain_http = true.
resource "slipway_route" "ingress" {
  namespace   = slipway_argocd.this.namespace
  host        = "argocd.example.com"
  annotations = { "cert-manager.io/cluster-issuer" = "letsencrypt" }
  ingress     = { class_name = "traefik", tls_secret = "argocd-example-com" }
}

# An HTTPRoute on the HTTPS listener of a shared Gateway.
resource "slipway_route" "gateway" {
  name      = "internal"
  namespace = slipway_argocd.this.namespace
  host      = "argocd.internal.example.com"
  gateway   = { namespace = "edge", name = "internal", section_name = "https" }
}

# An Istio Gateway and VirtualService, once Argo CD has installed Istio.
resource "slipway_route" "istio" {
  name       = "mesh"
  namespace  = slipway_argocd.this.namespace
  host       = "*.cd.example.com"
  istio      = { tls_secret = "cd-example-com" }
  depends_on = [slipway_application.istio]
}
