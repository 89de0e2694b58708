# The addresses of the lablabs EKS add-ons. State has the Application at one of four, depending on the mode and on
# whether the add-on nests module.addon. Two moves to one address are refused, so they form a chain.

moved {
  from = module.addon.kubernetes_manifest.this
  to   = kubernetes_manifest.this
}

moved {
  from = module.addon.helm_release.argo_application
  to   = module.addon.kubernetes_manifest.this
}

moved {
  from = kubernetes_manifest.this
  to   = helm_release.argo_application
}

moved {
  from = helm_release.argo_application
  to   = slipway_application.this
}

# A plain Helm release is the running add-on.
removed {
  from = helm_release.this
  lifecycle {
    destroy = false
  }
}

removed {
  from = module.addon.helm_release.this
  lifecycle {
    destroy = false
  }
}

# The add-on still needs its IAM role.
removed {
  from = aws_iam_role.this
  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_iam_policy.this
  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_iam_role_policy_attachment.this
  lifecycle {
    destroy = false
  }
}

removed {
  from = aws_iam_role_policy_attachment.this_additional
  lifecycle {
    destroy = false
  }
}

removed {
  from = module.addon-irsa
  lifecycle {
    destroy = false
  }
}

removed {
  from = module.addon-oidc
  lifecycle {
    destroy = false
  }
}
