# The root-level addresses and the objects of the replaced eks-with-istio code.

variable "chart" { type = string }

resource "helm_release" "argocd" {
  count = 1

  name                       = "argocd"
  namespace                  = "argocd"
  create_namespace           = true
  chart                      = var.chart
  disable_openapi_validation = true
  set = [for name, value in {
    "server.serviceAccount.annotations.eks\\.amazonaws\\.com/role-arn"     = "arn:aws:iam::123456789012:role/argocd"
    "controller.serviceAccount.annotations.eks\\.amazonaws\\.com/role-arn" = "arn:aws:iam::123456789012:role/argocd"

    "server.service.type"                             = "NodePort"
    "server.service.nodePortHttp"                     = "31080"
    "server.service.nodePortHttps"                    = "31443"
    "server.extraArgs[0]"                             = "--insecure"
    "server.enable.proxy.extension"                   = "true"
    "server.extensions.enabled"                       = "true"
    "server.extensions.image.repository"              = "quay.io/argoprojlabs/argocd-extension-installer"
    "server.extensions.extensionList[0].name"         = "rollout-extension"
    "server.extensions.extensionList[0].env[0].name"  = "EXTENSION_URL"
    "server.extensions.extensionList[0].env[0].value" = "https://github.com/argoproj-labs/rollout-extension/releases/download/v0.3.6/extension.tar"
  } : { name = name, value = value }]
}

resource "kubectl_manifest" "argo_gateway" {
  count = 1

  validate_schema = false
  yaml_body = yamlencode({
    apiVersion = "networking.istio.io/v1alpha3"
    kind       = "Gateway"
    metadata   = { name = "argocd-gateway", namespace = helm_release.argocd[0].namespace }
    spec = {
      selector = { istio = "ingressgateway" }
      servers  = [{ hosts = ["argocd.example.com"], port = { number = 80, name = "http", protocol = "HTTP" } }]
    }
  })
}

resource "kubectl_manifest" "argocd_virtual_service" {
  count = 1

  validate_schema = false
  yaml_body = yamlencode({
    apiVersion = "networking.istio.io/v1alpha3"
    kind       = "VirtualService"
    metadata   = { name = "argo-server", namespace = helm_release.argocd[0].namespace }
    spec = {
      hosts    = ["argocd.example.com"]
      gateways = ["argocd-gateway"]
      http     = [{ match = [{ uri = { prefix = "/" } }], route = [{ destination = { host = "argocd-server", port = { number = 80 } } }] }]
    }
  })
}

resource "kubectl_manifest" "argo_projects" {
  count = 1

  validate_schema = false
  yaml_body = yamlencode({
    apiVersion = "argoproj.io/v1alpha1"
    kind       = "AppProject"
    metadata   = { name = "production", namespace = "default" }
    spec       = { sourceRepos = ["*"] }
  })

  depends_on = [helm_release.argocd]
}
