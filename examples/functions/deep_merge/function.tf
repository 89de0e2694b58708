locals {
  defaults = {
    server = { replicas = 1, extraArgs = ["--insecure"] }
  }

  production = <<-YAML
    server:
      replicas: 3
      extraArgs: [--enable-gzip]
  YAML
}

# { server = { replicas = 3, extraArgs = ["--enable-gzip"] } }
output "replaced" {
  value = provider::slipway::deep_merge([local.defaults, local.production])
}

# { server = { replicas = 3, extraArgs = ["--insecure", "--enable-gzip"] } }
output "appended" {
  value = provider::slipway::deep_merge([local.defaults, local.production], "append")
}
