variable "name" {
  description = "The Application's name."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?$", var.name))
    error_message = "name must be an Application's name: lower-case letters, digits, and inner hyphens and dots."
  }
}

variable "namespace" {
  description = "Where the Application goes, which is where Argo CD runs. It does not move the workloads."
  type        = string
  default     = "argo-cd"
  nullable    = false

  validation {
    condition     = can(regex("^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$", var.namespace))
    error_message = "namespace must be a namespace's name: at most 63 lower-case letters, digits and inner hyphens."
  }
}

variable "project" {
  description = "The Application's project."
  type        = string
  default     = "default"
  nullable    = false
}

variable "source_repo_url" {
  description = "The URL of the Helm repository."
  type        = string
  nullable    = false

  validation {
    condition     = var.source_repo_url != ""
    error_message = "source_repo_url must not be empty."
  }
}

variable "source_chart" {
  description = "The chart's name."
  type        = string
  nullable    = false

  validation {
    condition     = var.source_chart != ""
    error_message = "source_chart must not be empty."
  }
}

variable "source_target_revision" {
  description = "A version or a range. Argo CD follows the newest match with no apply, by default across major versions."
  type        = string
  default     = ">=1.0.0"
  nullable    = false

  validation {
    condition     = var.source_target_revision != ""
    error_message = "source_target_revision must not be empty."
  }
}

variable "helm_values" {
  description = "YAML for the chart, passed on untouched and hidden in plans."
  type        = string
  default     = ""
  nullable    = false
  sensitive   = true

  validation {
    condition     = can(provider::slipway::deep_merge(var.helm_values))
    error_message = "helm_values must be a YAML map."
  }
}

variable "destination_namespace" {
  description = "Where the workloads go."
  type        = string
  default     = "argo-cd"
  nullable    = false

  validation {
    condition     = can(regex("^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$", var.destination_namespace))
    error_message = "destination_namespace must be a namespace's name: at most 63 lower-case letters, digits and inner hyphens."
  }
}

variable "sync_policy" {
  description = "The Application's `syncPolicy`, spelt as in Argo CD. Without `automated`, syncing is manual."
  type        = any
  default = {
    automated   = { prune = true, selfHeal = true }
    retry       = { limit = 3, backoff = { duration = "5s", factor = 2, maxDuration = "3m" } }
    syncOptions = ["CreateNamespace=true", "PrunePropagationPolicy=foreground", "PruneLast=true"]
  }

  validation {
    condition     = var.sync_policy == null ? true : can(keys(var.sync_policy))
    error_message = "sync_policy must be an object."
  }

  validation {
    condition     = length(setsubtract(try(keys(var.sync_policy), []), ["automated", "retry", "syncOptions", "managedNamespaceMetadata"])) == 0
    error_message = "sync_policy may have automated, retry, syncOptions and managedNamespaceMetadata."
  }

  validation {
    condition = alltrue([
      for limit in [try(var.sync_policy.retry.backoff.duration, null), try(var.sync_policy.retry.backoff.maxDuration, null)] :
      limit == null || can(regex("^[0-9]*$", limit)) || can(timeadd("2000-01-01T00:00:00Z", limit))
    ])
    error_message = "In sync_policy, retry.backoff.duration and maxDuration must be durations, such as \"5s\" or \"3m\"."
  }
}

variable "spec_override" {
  description = "Fields of the spec, of any types. Each replaces the whole field: `source` discards the chart and its values."
  type        = any
  default     = {}
  nullable    = false

  validation {
    condition     = can(keys(var.spec_override))
    error_message = "spec_override must be an object."
  }
}

variable "wait" {
  description = "Wait until the application is synced and healthy."
  type        = bool
  default     = false
  nullable    = false
}

variable "adopt" {
  description = "Take over an existing Application of this name. With `false`, that is an error."
  type        = bool
  default     = true
  nullable    = false
}

variable "on_destroy" {
  description = "`cascade` deletes the workloads with the Application, `orphan` leaves the workloads, and `keep` leaves both. It counts once applied."
  type        = string
  default     = "orphan"
  nullable    = false

  validation {
    condition     = contains(["cascade", "orphan", "keep"], var.on_destroy)
    error_message = "on_destroy must be \"cascade\", \"orphan\" or \"keep\"."
  }
}

variable "timeouts" {
  description = "How long each operation may take, waiting included."
  type = object({
    create = optional(string, "10m")
    update = optional(string, "10m")
    delete = optional(string, "10m")
  })
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for limit in values(var.timeouts) : try(timecmp(timeadd("2000-01-01T00:00:00Z", limit), "2000-01-01T00:00:00Z") > 0, false)])
    error_message = "Each of timeouts must be a duration above zero, such as \"90s\" or \"15m\"."
  }
}
