locals {
  # Argo CD has no check of its own for an Application, and its check for an Ingress waits for a load balancer.
  health_checks = {
    "argoproj.io/Application" = { "health.lua" = <<-LUA
      local reported = obj.status and obj.status.health or {}
      return { status = reported.status or "Progressing", message = reported.message or "" }
    LUA
    }
    "networking.k8s.io/Ingress" = { "health.lua" = "return { status = \"Healthy\" }\n" }
  }

  pipeline_grant = "g, pipeline, role:admin"

  base_values = {
    dex = { enabled = false }
    configs = {
      params = { "server.insecure" = "true" }
      cm = {
        "admin.enabled"           = "true"
        "accounts.pipeline"       = "apiKey"
        "resource.customizations" = yamlencode(local.health_checks)
      }
      rbac = {
        "scopes"         = "[groups, cognito:groups, roles]"
        "policy.default" = ""
        "policy.csv"     = "${local.pipeline_grant}\ng, argocd-admin, role:admin\ng, devops-stack-admins, role:admin\n"
      }
    }
  }

  merged_values = provider::slipway::deep_merge(concat(
    [local.base_values, var.kustomized_helm_plugin ? local.plugin_values : null],
    [for document in var.helm_values : try(document["argo-cd"], null)],
  ), "append")

  # Chart 6 stopped reading these two keys of server. Every chart reads their successors, over which they used to win.
  server_values = try(merge(local.merged_values.server), {})
  current_values = provider::slipway::deep_merge([
    { for key, value in local.merged_values : key => value if key != "server" },
    { server = { for key, value in local.server_values : key => value if !contains(["config", "rbacConfig"], key) } },
    { configs = { cm = try(merge(local.server_values.config), {}), rbac = try(merge(local.server_values.rbacConfig), {}) } },
  ])

  # A caller's policy replaces the module's. Unless it has something to say about pipeline, the token keeps its rights.
  policy = try(coalesce(local.current_values.configs.rbac["policy.csv"]), "")
  values = provider::slipway::deep_merge([
    local.current_values,
    can(regex("(?m)^\\s*[gp]\\s*,\\s*pipeline\\s*,", local.policy)) ? null : {
      configs = { rbac = { "policy.csv" = "${trimspace(local.policy)}\n${local.pipeline_grant}\n" } }
    },
  ])
}

check "helm_values" {
  assert {
    condition     = alltrue([for document in var.helm_values : length(setsubtract(keys(document), ["argo-cd"])) == 0])
    error_message = "helm_values has keys beside \"argo-cd\". They do not reach the chart."
  }
}
