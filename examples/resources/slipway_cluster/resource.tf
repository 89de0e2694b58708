variable "staging_token" {
  type      = string
  ephemeral = true
}

variable "ca_certificates" {
  type = map(string)
}

resource "slipway_cluster" "staging" {
  name            = "staging"
  server          = "https://staging.example.com:6443"
  ca_data         = var.ca_certificates["staging"]
  bearer_token_wo = var.staging_token
  labels          = { stage = "staging" }
}

resource "slipway_cluster" "production" {
  name             = "production"
  server           = "https://production.example.com"
  ca_data          = var.ca_certificates["production"]
  aws_cluster_name = "production"
  aws_role_arn     = "arn:aws:iam::111122223333:role/argocd-deployer"
  labels           = { stage = "production" }
  on_destroy       = "orphan"
}
