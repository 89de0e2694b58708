terraform {
  required_providers {
    slipway = { source = "slipway-cd/slipway" }
  }
}

provider "slipway" {
  config_path = "~/.kube/config"
}

module "database" {
  source = "../"

  name                   = "database"
  source_repo            = "https://git.example.com/shop.git"
  source_repo_path       = "charts/database"
  source_target_revision = "main"
}

module "web" {
  source = "../"

  name                   = "web"
  source_repo            = "https://git.example.com/shop.git"
  source_repo_path       = "charts/web"
  source_target_revision = "main"
  helm_values            = [{ replicas = 2 }]

  dependency_ids = { database = module.database.id }
}
