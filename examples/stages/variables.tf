# Terraform reserves the name "version".
variable "release" {
  description = "The version to deploy: a tag or a commit of the repository."
  type        = string
}

variable "repo_url" {
  description = "Git repository that holds the manifests, in its folder shop."
  type        = string
}

variable "regions" {
  description = "The members of the fleet. Each gets an application and a namespace."
  type        = set(string)
  default     = ["eu", "us"]
}

variable "stable_for" {
  description = "How long dev, and then the canary, must stay ready before the next stage begins."
  type        = string
  default     = "2m"
}

variable "degraded_grace" {
  description = "How long dev or the canary may be Degraded before its release is undone."
  type        = string
  default     = "30s"
}

variable "kubeconfig" {
  description = "Path of the kubeconfig file of a cluster that runs Argo CD."
  type        = string
  default     = "~/.kube/config"
}
