variable "git_token" {
  type      = string
  ephemeral = true
}

variable "deploy_key" {
  type      = string
  sensitive = true
}

resource "slipway_repository" "shop" {
  url         = "https://git.example.com/team/shop.git"
  username    = "deploy"
  password_wo = var.git_token
  verify      = true
}

resource "slipway_repository" "platform" {
  url             = "git@git.example.com:team/platform.git"
  ssh_private_key = var.deploy_key
}

resource "slipway_repository" "charts" {
  name       = "charts"
  type       = "helm"
  url        = "registry.example.com/charts"
  enable_oci = true
}
