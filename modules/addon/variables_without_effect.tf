# These are accepted so that existing calls keep working.

variable "argo_helm_wait_node_selector" {
  description = "No effect: there is no wait Job."
  type        = map(string)
  default     = {}
  nullable    = false
}

variable "argo_helm_wait_tolerations" {
  description = "No effect: there is no wait Job."
  type        = any
  default     = []
  nullable    = false
}

variable "argo_helm_wait_backoff_limit" {
  description = "No effect: there is no wait Job."
  type        = number
  default     = 6
  nullable    = false
}

variable "argo_helm_wait_kubectl_version" {
  description = "No effect: there is no wait Job."
  type        = string
  default     = null
}

variable "argo_kubernetes_manifest_computed_fields" {
  description = "No effect: there is no server-side apply."
  type        = list(string)
  default     = ["metadata.labels", "metadata.annotations", "metadata.finalizers"]
  nullable    = false
}

variable "argo_kubernetes_manifest_field_manager_name" {
  description = "No effect: there is no server-side apply."
  type        = string
  default     = "Terraform"
  nullable    = false
}

variable "argo_kubernetes_manifest_field_manager_force_conflicts" {
  description = "No effect: there is no server-side apply."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_atomic" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_cleanup_on_fail" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_dependency_update" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_devel" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_disable_openapi_validation" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_disable_webhooks" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_force_update" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_lint" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_package_verify" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_recreate_pods" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_replace" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_reset_values" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_reuse_values" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_wait" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_wait_for_jobs" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = false
  nullable    = false
}

variable "helm_render_subchart_notes" {
  description = "No effect: it is for plain Helm mode."
  type        = bool
  default     = true
  nullable    = false
}

variable "helm_description" {
  description = "No effect: it is for plain Helm mode."
  type        = string
  default     = ""
  nullable    = false
}

variable "helm_repo_ca_file" {
  description = "No effect: it is for plain Helm mode."
  type        = string
  default     = ""
  nullable    = false
}

variable "helm_repo_cert_file" {
  description = "No effect: it is for plain Helm mode."
  type        = string
  default     = ""
  nullable    = false
}

variable "helm_repo_key_file" {
  description = "No effect: it is for plain Helm mode."
  type        = string
  default     = ""
  nullable    = false
}

variable "helm_repo_username" {
  description = "No effect: it is for plain Helm mode."
  type        = string
  default     = ""
  nullable    = false
}

variable "helm_repo_password" {
  description = "No effect: it is for plain Helm mode."
  type        = string
  default     = ""
  nullable    = false
  sensitive   = true
}

variable "helm_keyring" {
  description = "No effect: it is for plain Helm mode."
  type        = string
  default     = "~/.gnupg/pubring.gpg"
  nullable    = false
}

variable "helm_timeout" {
  description = "No effect: it is for plain Helm mode."
  type        = number
  default     = 300
  nullable    = false
}

variable "helm_release_max_history" {
  description = "No effect: it is for plain Helm mode."
  type        = number
  default     = 0
  nullable    = false
}

variable "helm_set_sensitive" {
  description = "No effect but a warning: it is for plain Helm mode."
  type        = any
  default     = {}
  nullable    = false
  sensitive   = true
}

variable "helm_postrender" {
  description = "No effect: it is for plain Helm mode."
  type        = any
  default     = null
}
