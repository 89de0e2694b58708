# Many applications under one wait. A resource that waits holds one of Terraform's ten
# slots; with wait = false all are written at once, and Argo CD works on them together.

terraform {
  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}

provider "slipway" {
  config_path = "~/.kube/config"
}

variable "services" {
  description = "The folders of the repository to deploy, each into a namespace of its name."
  type        = set(string)
  default     = ["cart", "catalogue", "checkout"]
}

resource "slipway_application" "service" {
  for_each = var.services

  name = each.key
  wait = false

  spec = {
    project     = "default"
    source      = { repoURL = "https://git.example.com/shop.git", path = each.key, targetRevision = "main" }
    destination = { name = "in-cluster", namespace = each.key }
    syncPolicy  = { automated = { prune = true, selfHeal = true }, syncOptions = ["CreateNamespace=true"] }
  }
}

resource "slipway_wait" "services" {
  applications = [for service in slipway_application.service : service.ref]
}
