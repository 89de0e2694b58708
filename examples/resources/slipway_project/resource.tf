resource "slipway_project" "shop" {
  name = "shop"

  spec = {
    description  = "The shop team's applications"
    sourceRepos  = ["https://git.example.com/shop/*"]
    destinations = [{ name = "in-cluster", namespace = "shop-*" }]

    # CreateNamespace=true needs this.
    clusterResourceWhitelist = [{ group = "", kind = "Namespace" }]
  }
}
