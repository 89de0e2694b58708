# By <namespace>/<name> of the Secret, or by URL. Its secrets stay in the cluster and out of state.
terraform import slipway_repository_credentials.team argocd/creds-1234567890
