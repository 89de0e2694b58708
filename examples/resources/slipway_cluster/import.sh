# By <namespace>/<name> of the Secret, or by server URL. Its secrets stay in the cluster and out of state.
terraform import slipway_cluster.staging argocd/staging
