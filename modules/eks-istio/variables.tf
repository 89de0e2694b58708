variable "enable_argocd" {
  description = "With `false`, the module creates nothing."
  type        = bool
  default     = true
  nullable    = false
}

variable "argocd_role_arn" {
  description = "The IAM role of the server and the application controller. Required unless `enable_argocd` is `false`."
  type        = string
  default     = null

  validation {
    condition     = var.argocd_role_arn == null ? true : can(regex("^arn:[a-z-]+:iam::[0-9]{12}:role/.", var.argocd_role_arn))
    error_message = "argocd_role_arn must be an IAM role's ARN, such as arn:aws:iam::123456789012:role/argocd."
  }
}

variable "argocd_virtual_service_host" {
  description = "The host at which the gateway serves Argo CD, over plain HTTP. It may be a wildcard."
  type        = string
  default     = "argo.k8s.raj.ninja"
  nullable    = false

  validation {
    condition     = can(regex("^(\\*|(\\*\\.)?[a-z0-9]([-a-z0-9.]*[a-z0-9])?)$", var.argocd_virtual_service_host))
    error_message = "argocd_virtual_service_host must be a host name in lower case, with no scheme, port or path."
  }
}

variable "enable_proxy_extension" {
  description = "Switch on the server's proxy for extensions. A change restarts Argo CD's pods."
  type        = bool
  default     = true
  nullable    = false
}

variable "cluster_name" {
  description = "Make a project of this name, in Argo CD's namespace, that allows every repository, destination and kind."
  type        = string
  default     = null

  validation {
    condition     = var.cluster_name == null || can(regex("^[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?$", var.cluster_name))
    error_message = "cluster_name must be fit for a project's name: lower-case letters, digits, and inner hyphens and dots."
  }
}

variable "helm_values" {
  description = "More values for the chart, over the module's own: a list of objects or YAML strings."
  type        = any
  default     = []
  nullable    = false

  validation {
    condition     = can([for document in concat(var.helm_values) : provider::slipway::deep_merge([document])])
    error_message = "helm_values must be a list of objects or YAML maps, such as [{ dex = { enabled = false } }]."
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

variable "remaining_applications" {
  description = "What destroying does about applications that are still there: `refuse`, `cascade`, `orphan` or `keep`, as in `slipway_argocd`."
  type        = string
  default     = "keep"
  nullable    = false

  validation {
    condition     = contains(["refuse", "cascade", "orphan", "keep"], var.remaining_applications)
    error_message = "remaining_applications must be \"refuse\", \"cascade\", \"orphan\" or \"keep\"."
  }
}

variable "timeouts" {
  description = "How long each operation may take, waiting included."
  type = object({
    create = optional(string, "5m")
    update = optional(string, "5m")
    delete = optional(string, "5m")
  })
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for limit in values(var.timeouts) : try(timecmp(timeadd("2000-01-01T00:00:00Z", limit), "2000-01-01T00:00:00Z") > 0, false)])
    error_message = "Each of timeouts must be a duration above zero, such as \"90s\" or \"15m\"."
  }
}
