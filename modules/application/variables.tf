variable "name" {
  description = "The name of the Application, and of its project."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?$", var.name))
    error_message = "name must be an Application's name: lower-case letters, digits, and inner hyphens and dots."
  }
}

variable "argocd_namespace" {
  description = "Where Argo CD runs."
  type        = string
  default     = "argocd"
  nullable    = false

  validation {
    condition     = can(regex("^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$", var.argocd_namespace))
    error_message = "argocd_namespace must be a namespace's name: at most 63 lower-case letters, digits and inner hyphens."
  }
}

variable "source_repo" {
  description = "The URL of the Git or Helm repository."
  type        = string
  nullable    = false

  validation {
    condition     = var.source_repo != ""
    error_message = "source_repo must not be empty."
  }
}

variable "source_repo_path" {
  description = "The directory in the Git repository. Give this or `source_chart`."
  type        = string
  default     = null
}

variable "source_chart" {
  description = "The chart in the Helm repository. Give this or `source_repo_path`."
  type        = string
  default     = null
}

variable "source_target_revision" {
  description = "A branch, a tag or a commit, or the version of `source_chart`."
  type        = string
  nullable    = false

  validation {
    condition     = var.source_target_revision != ""
    error_message = "source_target_revision must not be empty."
  }
}

variable "destination_namespace" {
  description = "Where the workloads go. Null means `name`."
  type        = string
  default     = null

  validation {
    condition     = var.destination_namespace == null || can(regex("^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$", var.destination_namespace))
    error_message = "destination_namespace must be a namespace's name: at most 63 lower-case letters, digits and inner hyphens."
  }
}

variable "helm_values" {
  description = "A list of objects, merged in order: maps by key, and lists replaced. What is sensitive stays hidden in plans."
  type        = any
  default     = []
  nullable    = false

  validation {
    condition     = can([for document in concat(var.helm_values) : keys(document) if document != null])
    error_message = "helm_values must be a list of objects, such as [{ replicas = 2 }]."
  }
}

variable "detect_source_type" {
  description = "Without `helm_values`, let Argo CD tell a chart from a kustomization or plain manifests. By default the source must be a chart."
  type        = bool
  default     = false
  nullable    = false
}

variable "dependency_ids" {
  description = "The `id` outputs of modules that this one comes after."
  type        = map(string)
  default     = {}
  nullable    = false
}

variable "app_autosync" {
  description = "Automated sync. `{}` or null turns it off, and the wait with it."
  type = object({
    allow_empty = optional(bool)
    prune       = optional(bool)
    self_heal   = optional(bool)
  })
  default = { allow_empty = false, prune = true, self_heal = true }
}

variable "argocd_project" {
  description = "An existing project to use. The module then makes none, and only the destination is taken from the `project_*` inputs. It must be known at plan time."
  type        = string
  default     = null

  validation {
    condition     = var.argocd_project != ""
    error_message = "argocd_project must be a project's name, or null for a project of the application's own."
  }
}

variable "project_dest_cluster_name" {
  description = "The destination cluster's name in Argo CD."
  type        = string
  default     = "in-cluster"
  nullable    = false
}

variable "project_dest_cluster_address" {
  description = "The destination cluster's URL, in place of its name."
  type        = string
  default     = null
}

variable "project_extra_namespaces" {
  description = "Further namespaces that the project lets the chart write to."
  type        = list(string)
  default     = []
  nullable    = false
}

variable "project_cluster_resource_whitelist" {
  description = "The cluster-wide kinds that the project allows. An empty list allows none. The core group is the empty string."
  type        = list(object({ group = string, kind = string }))
  default     = [{ group = "*", kind = "*" }]
  nullable    = false
}

variable "project_namespace_resource_whitelist" {
  description = "The namespaced kinds that the project allows. An empty list allows **all**."
  type        = list(object({ group = string, kind = string }))
  default     = [{ group = "*", kind = "*" }]
  nullable    = false
}

variable "source_credentials_https" {
  description = "The login for an `https://` repository. `https_insecure` skips the check of its certificate."
  type = object({
    username       = string
    password       = string
    https_insecure = optional(bool, false)
  })
  default   = null
  sensitive = true
}

variable "source_credentials_ssh_key" {
  description = "The private key for a `git@` or `ssh://` repository. Whether it is null must be known at plan time."
  type        = string
  default     = null
  sensitive   = true
}

variable "wait_for" {
  description = "What counts as ready, as in `slipway_application`. By default only the application's own Synced and Healthy count, and Degraded is borne until the timeout. `{ children = true, degraded_grace = \"2m\" }` is stricter, and fails sooner."
  type = object({
    fields          = optional(map(string))
    children        = optional(bool, false)
    degraded_grace  = optional(string)
    stable_for      = optional(string)
    allow_suspended = optional(bool, false)
    allow_empty     = optional(bool, true)
  })
  default  = {}
  nullable = false

  validation {
    condition     = var.wait_for.degraded_grace == null || try(timecmp(timeadd("2000-01-01T00:00:00Z", var.wait_for.degraded_grace), "2000-01-01T00:00:00Z") >= 0, false)
    error_message = "wait_for.degraded_grace must be a duration, such as \"0s\" or \"2m\"."
  }
}

variable "on_destroy" {
  description = "`cascade` deletes the workloads with the Application, `orphan` leaves the workloads, and `keep` leaves both. It counts once applied."
  type        = string
  default     = "cascade"
  nullable    = false

  validation {
    condition     = contains(["cascade", "orphan", "keep"], var.on_destroy)
    error_message = "on_destroy must be \"cascade\", \"orphan\" or \"keep\"."
  }
}

variable "timeouts" {
  description = "How long each operation may take, waiting included."
  type = object({
    create = optional(string, "15m")
    update = optional(string, "5m")
    delete = optional(string, "15m")
  })
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for limit in values(var.timeouts) : try(timecmp(timeadd("2000-01-01T00:00:00Z", limit), "2000-01-01T00:00:00Z") > 0, false)])
    error_message = "Each of timeouts must be a duration above zero, such as \"90s\" or \"15m\"."
  }
}
