variable "company_ca" {
  type = string
}

resource "slipway_tls_certificate" "git" {
  host        = "git.example.com"
  certificate = var.company_ca
}
