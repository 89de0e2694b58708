variable "github_app_key" {
  type      = string
  ephemeral = true
}

resource "slipway_repository_credentials" "team" {
  url                        = "https://github.com/example/"
  github_app_id              = 123456
  github_app_installation_id = 7890123
  github_app_private_key_wo  = var.github_app_key
}
