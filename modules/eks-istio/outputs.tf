output "argocd_namespace" {
  description = "Argo CD's namespace, or null without Argo CD. Whatever uses it comes after the installation."
  value       = one(slipway_argocd.this[*].namespace)
}

output "chart_version" {
  description = "The version of the chart that runs, or null without Argo CD."
  value       = one(slipway_argocd.this[*].chart_version)
}
