variable "admin_password" {
  type      = string
  ephemeral = true
}

resource "slipway_argocd" "this" {
  chart = { version = "10.1.1" }

  url               = "https://argocd.example.com"
  plain_http        = true
  admin_password_wo = var.admin_password

  service_account_annotations = {
    controller = { "eks.amazonaws.com/role-arn" = "arn:aws:iam::111122223333:role/argocd" }
  }

  values = [
    { dex = { enabled = false } },
    <<-YAML
      repoServer:
        replicas: 2
    YAML
  ]
}
