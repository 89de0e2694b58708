variable "namespace" {
  description = "Where Argo CD runs. It is created if need be, and cannot change."
  type        = string
  default     = "argocd"
  nullable    = false

  validation {
    condition     = can(regex("^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$", var.namespace))
    error_message = "namespace must be a namespace's name: at most 63 lower-case letters, digits and inner hyphens."
  }
}

variable "argocd_projects" {
  description = "Projects to create, by name. `destination_cluster` is a cluster's name in Argo CD, such as `in-cluster`."
  type = map(object({
    destination_cluster  = string
    allowed_source_repos = optional(list(string), ["*"])
    allowed_namespaces   = optional(list(string), ["*"])
  }))
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for project in values(var.argocd_projects) : project.destination_cluster != null && project.destination_cluster != ""])
    error_message = "Each of argocd_projects needs a destination_cluster, such as \"in-cluster\"."
  }

  validation {
    condition     = alltrue([for name in keys(var.argocd_projects) : can(regex("^[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?$", name))])
    error_message = "The keys of argocd_projects must be projects' names: lower-case letters, digits, and inner hyphens and dots."
  }
}

variable "helm_values" {
  description = "A list of objects, each with the chart's values under the key `argo-cd`. They are merged in order over the module's own, with lists appended, and are hidden in plans."
  type        = any
  default     = [{ argo-cd = {} }]
  nullable    = false

  validation {
    condition     = can([for document in concat(var.helm_values) : keys(document)])
    error_message = "helm_values must be a list of objects, such as [{ argo-cd = { dex = { enabled = true } } }]."
  }

  validation {
    condition     = try(length(keys(var.helm_values[0])) == 0 || contains(keys(var.helm_values[0]), "argo-cd"), true)
    error_message = "helm_values must have the chart's values under the key \"argo-cd\"."
  }
}

variable "chart" {
  description = "Where Argo CD's chart comes from, as in `slipway_argocd`. Without a `version`, a new installation gets the provider's pinned one, and an existing one keeps its own."
  type = object({
    repository = optional(string)
    name       = optional(string)
    version    = optional(string)
    path       = optional(string)
    plain_http = optional(bool)
    credentials = optional(object({
      username        = optional(string)
      password        = optional(string)
      ca_certificate  = optional(string)
      registry_config = optional(string)
    }))
  })
  default = null
}

variable "self_managed" {
  description = "Install Argo CD and then leave the release alone, for an Application to manage. With `false`, changes to `helm_values` and `chart` are rolled out."
  type        = bool
  default     = true
  nullable    = false
}

variable "kustomized_helm_plugin" {
  description = "Add the `kustomized-helm` plugin to the repo-server."
  type        = bool
  default     = true
  nullable    = false
}

variable "remaining_applications" {
  description = "What destroying does about applications that are still there: `refuse`, `cascade`, `orphan` or `keep`, as in `slipway_argocd`."
  type        = string
  default     = "refuse"
  nullable    = false

  validation {
    condition     = contains(["refuse", "cascade", "orphan", "keep"], var.remaining_applications)
    error_message = "remaining_applications must be \"refuse\", \"cascade\", \"orphan\" or \"keep\"."
  }
}

variable "timeouts" {
  description = "How long each operation may take, waiting included."
  type = object({
    create = optional(string, "3h")
    update = optional(string, "3h")
    delete = optional(string, "3h")
  })
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for limit in values(var.timeouts) : try(timecmp(timeadd("2000-01-01T00:00:00Z", limit), "2000-01-01T00:00:00Z") > 0, false)])
    error_message = "Each of timeouts must be a duration above zero, such as \"90s\" or \"15m\"."
  }
}
