variable "cluster_name" {
  description = "The EKS cluster's name."
  type        = string
}

variable "cluster_endpoint" {
  description = "The URL of its API server."
  type        = string
}

variable "cluster_ca" {
  description = "Its certificate authority data, in base64 as EKS reports it."
  type        = string
}

variable "role_arn" {
  description = "The IAM role that Argo CD's server and controller assume."
  type        = string
}

variable "host" {
  description = "The host name under which people reach Argo CD."
  type        = string
}

variable "istio_version" {
  description = "The version of Istio's charts."
  type        = string
  default     = "1.27.3"
}
