variable "release_key" {
  description = "The output of gpg --armor --export KEY_ID."
  type        = string
}

resource "slipway_gpg_key" "release" {
  public_key = var.release_key
}

# This project's applications sync only to commits that the key has signed.
resource "slipway_project" "signed" {
  name = "signed"
  spec = {
    sourceRepos   = ["https://git.example.com/team/*"]
    destinations  = [{ name = "in-cluster", namespace = "shop" }]
    signatureKeys = [{ keyID = slipway_gpg_key.release.key_id }]
  }
}
