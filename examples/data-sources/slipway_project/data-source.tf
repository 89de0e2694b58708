# A project that another team manages.
data "slipway_project" "shop" {
  name = "shop"
}

output "permitted_repositories" {
  value = try(data.slipway_project.shop.spec.sourceRepos, [])
}
