import {
  to       = slipway_gpg_key.release
  identity = { namespace = "argocd", key_id = "0123456789ABCDEF" }
}
