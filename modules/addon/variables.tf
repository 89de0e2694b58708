variable "enabled" {
  description = "With `false`, the module creates nothing."
  type        = bool
  default     = true
  nullable    = false
}

variable "argo_enabled" {
  description = "Deploy through Argo CD. With `false` the plan fails, unless `helm_enabled` is `false` too."
  type        = bool
  default     = false
  nullable    = false
}

variable "argo_helm_enabled" {
  description = "Follow the rules of Argo-Helm mode instead of manifest mode. It is the same Application in both."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_enabled" {
  description = "With `false`, and `argo_enabled` off, the module creates nothing."
  type        = bool
  default     = true
  nullable    = false
}

variable "helm_release_name" {
  description = "The name of the Application, and of the release that it renders. Required for a chart."
  type        = string
  default     = null
}

variable "helm_repo_url" {
  description = "The URL of the Helm repository. Required for `helm`."
  type        = string
  default     = null
}

variable "helm_chart_name" {
  description = "The chart's name. Required for `helm`."
  type        = string
  default     = null
}

variable "helm_chart_version" {
  description = "The chart's version, or a range. Required for `helm`."
  type        = string
  default     = null
}

variable "helm_skip_crds" {
  description = "Leave out the chart's CRDs."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_create_namespace" {
  description = "With `true`, the sync option `CreateNamespace=true` is added."
  type        = bool
  default     = null
}

variable "namespace" {
  description = "Where the workloads go. Required."
  type        = string
  default     = null

  validation {
    condition     = var.namespace == null || can(regex("^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$", var.namespace))
    error_message = "namespace must be a namespace's name: at most 63 lower-case letters, digits and inner hyphens."
  }
}

variable "values" {
  description = "YAML for the chart, passed on untouched."
  type        = string
  default     = ""
  nullable    = false

  validation {
    condition     = can(provider::slipway::deep_merge(var.values))
    error_message = "values must be a YAML map."
  }
}

variable "settings" {
  description = "Helm parameters by name. For `kustomize` and `directory`, that section of the source."
  type        = any
  default     = {}
  nullable    = false

  validation {
    condition     = can(keys(var.settings))
    error_message = "settings must be an object."
  }
}

variable "settings_force_string" {
  description = "Pass `settings` as strings. With `false`, Helm types them as it does for `--set`."
  type        = bool
  default     = true
  nullable    = false
}

variable "argo_source_type" {
  description = "`helm`, `helm-directory` (a chart in Git), `kustomize` or `directory`."
  type        = string
  default     = "helm"
  nullable    = false

  validation {
    condition     = contains(["helm", "helm-directory", "kustomize", "directory"], var.argo_source_type)
    error_message = "argo_source_type must be \"helm\", \"helm-directory\", \"kustomize\" or \"directory\"."
  }
}

variable "argo_name" {
  description = "The Application's name. Required for `kustomize` and `directory`."
  type        = string
  default     = null
}

variable "argo_source_repo_url" {
  description = "The Git repository. Required for `kustomize` and `directory`."
  type        = string
  default     = null
}

variable "argo_source_target_revision" {
  description = "A branch, a tag or a commit. Required for `kustomize` and `directory`."
  type        = string
  default     = null
}

variable "argo_source_path" {
  description = "The directory in that repository. Required for all but `helm`."
  type        = string
  default     = null
}

variable "argo_namespace" {
  description = "Where the Application goes, which is where Argo CD runs."
  type        = string
  default     = "argo"
  nullable    = false

  validation {
    condition     = can(regex("^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$", var.argo_namespace))
    error_message = "argo_namespace must be a namespace's name: at most 63 lower-case letters, digits and inner hyphens."
  }
}

variable "argo_project" {
  description = "The Application's project."
  type        = string
  default     = "default"
  nullable    = false
}

variable "argo_destination_server" {
  description = "The destination cluster's URL."
  type        = string
  default     = "https://kubernetes.default.svc"
  nullable    = false
}

variable "argo_apiversion" {
  description = "The Application's API version. Argo CD has only this one."
  type        = string
  default     = "argoproj.io/v1alpha1"
  nullable    = false

  validation {
    condition     = var.argo_apiversion == "argoproj.io/v1alpha1"
    error_message = "argo_apiversion must be \"argoproj.io/v1alpha1\", the only version that Argo CD serves."
  }
}

variable "argo_info" {
  description = "The Application's `info`."
  type        = list(object({ name = string, value = string }))
  default     = [{ name = "terraform", value = "true" }]
  nullable    = false
}

variable "argo_sync_policy" {
  description = "The Application's `syncPolicy`. The default leaves syncing to people."
  type        = any
  default     = {}
  nullable    = false

  validation {
    condition     = can(keys(var.argo_sync_policy))
    error_message = "argo_sync_policy must be an object."
  }

  validation {
    condition = alltrue([
      for limit in [try(var.argo_sync_policy.retry.backoff.duration, null), try(var.argo_sync_policy.retry.backoff.maxDuration, null)] :
      limit == null || can(regex("^[0-9]*$", limit)) || can(timeadd("2000-01-01T00:00:00Z", limit))
    ])
    error_message = "In argo_sync_policy, retry.backoff.duration and maxDuration must be durations, such as \"5s\" or \"3m\"."
  }
}

variable "argo_metadata" {
  description = "The Application's `labels`, `annotations` and `finalizers`. Without Argo CD's resources finalizer, destroying leaves the workloads."
  type        = any
  default     = { finalizers = ["resources-finalizer.argocd.argoproj.io"] }
  nullable    = false

  validation {
    condition     = can(keys(var.argo_metadata))
    error_message = "argo_metadata must be an object."
  }
}

variable "argo_spec_override" {
  description = "Fields of the spec, each of which replaces the whole field. `argo_spec` comes after it."
  type        = any
  default     = {}
  nullable    = false

  validation {
    condition     = can(keys(var.argo_spec_override))
    error_message = "argo_spec_override must be an object."
  }
}

variable "argo_spec" {
  description = "Fields to merge into the spec, as `argo_spec_merge` says."
  type        = any
  default     = {}
  nullable    = false

  validation {
    condition     = can(keys(var.argo_spec))
    error_message = "argo_spec must be an object."
  }
}

variable "argo_spec_merge" {
  description = "`deep` merges `argo_spec` at every depth. `shallow` replaces whole fields. Null means `deep` in Argo-Helm mode. In manifest mode it means whichever gives a usable spec, and the plan fails if both do and they differ."
  type        = string
  default     = null

  validation {
    condition     = var.argo_spec_merge == null ? true : contains(["deep", "shallow"], var.argo_spec_merge)
    error_message = "argo_spec_merge must be \"deep\" or \"shallow\"."
  }
}

variable "argo_helm_values" {
  description = "Argo-Helm mode: YAML merged last, with `spec`, `labels`, `annotations`, `finalizers`, `apiVersion`, `nameOverride` and `fullnameOverride`."
  type        = string
  default     = ""
  nullable    = false

  validation {
    condition     = can(provider::slipway::deep_merge(var.argo_helm_values))
    error_message = "argo_helm_values must be a YAML map."
  }
}

variable "argo_operation" {
  description = "Manifest mode: if it has `sync`, every change is synced and waited for. Its details are not read."
  type        = any
  default     = {}
  nullable    = false

  validation {
    condition     = can(keys(var.argo_operation))
    error_message = "argo_operation must be an object."
  }
}

variable "argo_kubernetes_manifest_wait_fields" {
  description = "Paths in the Application and the values to wait for: exact in Argo-Helm mode, and regular expressions or `*` in manifest mode. With none, there is no wait."
  type        = map(string)
  default     = {}
  nullable    = false
}

variable "argo_helm_wait_timeout" {
  description = "Argo-Helm mode: how long to wait. Manifest mode waits 10 minutes."
  type        = string
  default     = "10m"
  nullable    = false

  validation {
    condition     = try(timecmp(timeadd("2000-01-01T00:00:00Z", var.argo_helm_wait_timeout), "2000-01-01T00:00:00Z") > 0, false)
    error_message = "argo_helm_wait_timeout must be a duration above zero, such as \"90s\" or \"15m\"."
  }
}

variable "sync" {
  description = "As in `slipway_application`: `always` syncs each change and waits for that, and `never` waits for someone else's sync. Null means `auto`, unless `argo_operation` says otherwise."
  type        = string
  default     = null

  validation {
    condition     = var.sync == null ? true : contains(["auto", "always", "never"], var.sync)
    error_message = "sync must be \"auto\", \"always\" or \"never\"."
  }
}

variable "on_destroy" {
  description = "`cascade`, `orphan` or `keep`, as in `slipway_application`. Null follows the finalizers in `argo_metadata`."
  type        = string
  default     = null

  validation {
    condition     = var.on_destroy == null ? true : contains(["cascade", "orphan", "keep"], var.on_destroy)
    error_message = "on_destroy must be \"cascade\", \"orphan\" or \"keep\"."
  }
}
