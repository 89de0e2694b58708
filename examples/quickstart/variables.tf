variable "kubeconfig" {
  description = "Path of the kubeconfig file."
  type        = string
  default     = "~/.kube/config"
}

variable "kube_context" {
  description = "Context in that file. Null means its current context."
  type        = string
  default     = null
}

variable "chart" {
  description = "Where Argo CD's chart comes from, such as { path = \"./argo-cd\" }. Null means the official chart."
  type = object({
    repository = optional(string)
    name       = optional(string)
    version    = optional(string)
    path       = optional(string)
  })
  default = null
}

variable "repo_url" {
  description = "Git repository that holds the application's manifests."
  type        = string
  default     = "https://github.com/argoproj/argocd-example-apps.git"
}

variable "path" {
  description = "Directory of the manifests in that repository."
  type        = string
  default     = "guestbook"
}

variable "revision" {
  description = "Branch, tag or commit to deploy."
  type        = string
  default     = "HEAD"
}
