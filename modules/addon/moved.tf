# The addresses of the lablabs EKS add-ons. State has the Application at one of four, depending on the mode and on
# whether the add-on nests module.addon.
#
# Two moves to one address are refused, and a caller may have a move of its own to any of the four. So they meet at
# addresses that never held anything, two at each: one as a resource, and one as its only instance.

moved {
  from = kubernetes_manifest.this
  to   = kubernetes_manifest.either_layout
}

moved {
  from = module.addon.kubernetes_manifest.this[0]
  to   = kubernetes_manifest.either_layout[0]
}

moved {
  from = helm_release.argo_application
  to   = helm_release.either_layout
}

moved {
  from = module.addon.helm_release.argo_application[0]
  to   = helm_release.either_layout[0]
}

moved {
  from = helm_release.either_layout
  to   = helm_release.either_mode
}

moved {
  from = kubernetes_manifest.either_layout[0]
  to   = helm_release.either_mode[0]
}

moved {
  from = helm_release.either_mode
  to   = slipway_application.this
}

# A caller's move can bring an instance that has no index, which the moves above pass by. Destroying it would delete the add-on.
removed {
  from = kubernetes_manifest.either_layout
  lifecycle {
    destroy = false
  }
}

removed {
  from = module.addon.kubernetes_manifest.this
  lifecycle {
    destroy = false
  }
}

removed {
  from = module.addon.helm_release.argo_application
  lifecycle {
    destroy = false
  }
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
