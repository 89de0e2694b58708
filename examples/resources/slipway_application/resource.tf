resource "slipway_application" "podinfo" {
  name = "podinfo"

  spec = {
    project     = "default"
    source      = { repoURL = "https://stefanprodan.github.io/podinfo", chart = "podinfo", targetRevision = "6.7.1" }
    destination = { name = "in-cluster", namespace = "podinfo" }
    syncPolicy = {
      automated   = { prune = true, selfHeal = true }
      syncOptions = ["CreateNamespace=true"]
    }
  }

  helm_values = [
    { replicaCount = 2 },
    "ui: {message: Hello}",
  ]

  # An image updater owns the parameters.
  ignore_fields = ["source.helm.parameters"]

  wait_for = { degraded_grace = "30s" }
  timeouts = { create = "15m" }
}
