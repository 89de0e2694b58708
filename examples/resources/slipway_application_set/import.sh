# <namespace>/<name>, or the name alone in the provider's argocd_namespace.
terraform import slipway_application_set.apps argocd/apps
