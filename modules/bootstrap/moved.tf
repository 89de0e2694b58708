# The addresses of the bootstrap module of camptocamp/devops-stack-module-argocd.

moved {
  from = helm_release.argocd
  to   = slipway_argocd.this
}

moved {
  from = argocd_project.devops_stack_applications
  to   = slipway_project.this
}

moved {
  from = jwt_hashed_token.argocd
  to   = slipway_token.pipeline
}

# The key lives on in the cluster, and the ID and the time in the token.
removed {
  from = random_password.argocd_server_secretkey
  lifecycle {
    destroy = false
  }
}

removed {
  from = random_uuid.jti
  lifecycle {
    destroy = false
  }
}

removed {
  from = time_static.iat
  lifecycle {
    destroy = false
  }
}

removed {
  from = null_resource.this
  lifecycle {
    destroy = false
  }
}
