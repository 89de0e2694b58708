# Every resource, with each argument that stores something beyond its own value. No secret here is real.
# The fixture is destroyed where no controller runs, so nothing cascades.

provider "slipway" {
  owner = "fixture"
}

variable "repo_url" {
  type = string
}

locals {
  namespace = slipway_argocd.this.namespace

  spec = {
    project     = slipway_project.shop.name
    destination = { name = "in-cluster", namespace = "default" }
    syncPolicy  = { automated = { prune = true, selfHeal = false } }
  }
}

resource "slipway_argocd" "this" {
  chart             = { path = "chart.tgz" }
  url               = "https://argocd.example.com"
  plain_http        = true
  labels            = { team = "platform" }
  admin_password_wo = "test-admin-password"

  values    = [{ dex = { enabled = false } }, "notifications: {enabled: false}"]
  values_wo = { configs = { secret = { extra = { "server.secretkey" = "test-signing-key" } } } }
  set       = [{ name = "configs.cm.ui\\.bannercontent", value = "1", type = "string" }]

  service_account_annotations = { server = { "example.com/role" = "server" } }
}

resource "slipway_route" "this" {
  namespace = local.namespace
  host      = "argocd.example.com"
  ingress   = { class_name = "traefik", tls_secret = "argocd-example-com" }
}

resource "slipway_project" "shop" {
  name       = "shop"
  namespace  = local.namespace
  on_destroy = "orphan"

  spec = {
    sourceRepos  = [var.repo_url]
    destinations = [{ name = "in-cluster", namespace = "default" }]
    roles        = [{ name = "deployer", policies = ["p, proj:shop:deployer, applications, sync, shop/*, allow"] }]
  }
}

resource "slipway_application" "web" {
  name        = "web"
  namespace   = local.namespace
  labels      = { tier = "web" }
  annotations = { "example.com/contact" = "shop" }
  on_destroy  = "orphan"

  spec           = merge(local.spec, { source = { repoURL = var.repo_url, path = "web", targetRevision = "main" } })
  helm_values    = [{ replicas = 2, zip = "0123", nothing = null }, "ui: {colour: blue}"]
  helm_values_wo = { password = "test-helm-password" }
  ignore_fields  = ["source.helm.parameters"]
  wait_for       = { degraded_grace = "30s" }
  timeouts       = { create = "15m" }
}

resource "slipway_application" "jobs" {
  name       = "jobs"
  namespace  = local.namespace
  on_destroy = "orphan"
  wait       = false
  sync       = "always"

  spec     = merge(local.spec, { sources = [{ repoURL = var.repo_url, path = "jobs" }] })
  wait_for = { fields = { "status.health.status" = "Healthy" } }
}

resource "slipway_application_set" "generated" {
  name       = "generated"
  namespace  = local.namespace
  on_destroy = "orphan"

  spec = {
    goTemplate = true
    generators = [{ list = { elements = [{ path = "generated" }] } }]
    template = {
      metadata = { name = "{{ .path }}" }
      spec     = merge(local.spec, { source = { repoURL = var.repo_url, path = "{{ .path }}" } })
    }
  }
}

resource "slipway_wait" "all" {
  applications     = [slipway_application.jobs.ref]
  application_sets = [slipway_application_set.generated.ref]
  selector         = slipway_application.web.labels
  triggers         = { release = 1 }
}

resource "slipway_repository" "plain" {
  namespace = local.namespace
  url       = "https://git.example.com/team/shop.git"
  username  = "deploy"
  password  = "test-repository-password"
}

# The recorder makes this Secret first, to give it a digest key that is plainly a test's.
resource "slipway_repository" "counted" {
  name               = "counted"
  namespace          = local.namespace
  adopt              = true
  url                = "https://git.example.com/team/platform.git"
  username           = "deploy"
  password_wo        = "test-counted-password"
  secrets_wo_version = 1
}

resource "slipway_repository_credentials" "team" {
  namespace   = local.namespace
  url         = "https://git.example.com/team/"
  username    = "deploy"
  password_wo = "test-template-password"
}

resource "slipway_cluster" "staging" {
  name            = "staging"
  namespace       = local.namespace
  server          = "https://staging.example.com"
  ca_data         = file("test-ca.pem")
  bearer_token_wo = "test-cluster-token"
  namespaces      = ["shop"]
  labels          = { stage = "staging" }
}

resource "slipway_ssh_known_host" "git" {
  namespace = local.namespace
  host      = "git.example.com"
  keys      = ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]
}

resource "slipway_tls_certificate" "git" {
  namespace   = local.namespace
  host        = "git.example.com"
  certificate = file("test-ca.pem")
}

resource "slipway_gpg_key" "releases" {
  namespace  = local.namespace
  public_key = file("test-key.asc")
}

resource "slipway_account" "ci" {
  name      = "ci"
  namespace = local.namespace
  roles     = ["role:readonly"]
  policy    = "p, ci, applications, sync, shop/*, allow"
}

# A hundred years, so that the fixture does not fall due.
resource "slipway_token" "account" {
  namespace    = local.namespace
  account      = slipway_account.ci.name
  expires_in   = "876000h"
  renew_before = "720h"
}

resource "slipway_token" "role" {
  namespace = local.namespace
  project   = slipway_project.shop.name
  role      = "deployer"
}
