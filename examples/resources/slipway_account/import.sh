terraform import slipway_account.ci argocd/ci
