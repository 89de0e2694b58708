terraform import slipway_tls_certificate.git argocd/git.example.com
