terraform import slipway_ssh_known_host.git argocd/git.example.com
