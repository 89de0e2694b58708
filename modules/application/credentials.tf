locals {
  # The user name comes first because the password is often unknown when count is needed.
  has_login = var.source_credentials_https == null ? false : (var.source_credentials_https.username != null ? true : var.source_credentials_https.password != null)
  has_key   = var.source_credentials_ssh_key != null

  use_login = local.has_login ? startswith(var.source_repo, "https://") : false
  use_key   = local.has_key ? can(regex("^(ssh://|[^/:@]+@)", var.source_repo)) : false
}

# Each call has a Secret of its own, so that calls can share a repository. A Secret that was moved here keeps its name.
resource "slipway_repository" "https" {
  count = local.use_login ? 1 : 0

  name      = "${var.name}-repo-https"
  namespace = var.argocd_namespace
  url       = var.source_repo
  type      = var.source_chart == null ? "git" : "helm"
  username  = var.source_credentials_https.username
  password  = var.source_credentials_https.password
  insecure  = var.source_credentials_https.https_insecure

  depends_on = [var.dependency_ids]

  lifecycle {
    ignore_changes = [name]
  }
}

resource "slipway_repository" "ssh" {
  count = local.use_key ? 1 : 0

  name            = "${var.name}-repo-ssh"
  namespace       = var.argocd_namespace
  url             = var.source_repo
  type            = "git"
  username        = "git"
  ssh_private_key = var.source_credentials_ssh_key

  depends_on = [var.dependency_ids]

  lifecycle {
    ignore_changes = [name]
  }
}

check "credentials" {
  assert {
    condition     = local.use_login || local.use_key || !(local.has_login || local.has_key)
    error_message = "The credentials are not used: source_credentials_https needs a source_repo that begins with https://, and source_credentials_ssh_key one that begins with git@ or ssh://."
  }
}
