# <namespace>/<release>, or the namespace alone
terraform import slipway_argocd.this argocd/argocd
