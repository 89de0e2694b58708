# By <namespace>/<name> of the Secret, or by URL. Its secrets stay in the cluster and out of state.
terraform import slipway_repository.shop argocd/repo-1234567890
terraform import slipway_repository.shop https://git.example.com/team/shop.git
