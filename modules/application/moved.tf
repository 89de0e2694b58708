# The addresses of camptocamp/devops-stack-module-application.

moved {
  from = argocd_project.this
  to   = slipway_project.this[0]
}

moved {
  from = argocd_application.this
  to   = slipway_application.this
}

moved {
  from = argocd_repository.private_https_repo
  to   = slipway_repository.https
}

moved {
  from = argocd_repository.private_ssh_repo
  to   = slipway_repository.ssh
}

removed {
  from = null_resource.this
  lifecycle {
    destroy = false
  }
}

removed {
  from = null_resource.dependencies
  lifecycle {
    destroy = false
  }
}
