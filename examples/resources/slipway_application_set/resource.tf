# One application for each folder under apps/.
resource "slipway_application_set" "apps" {
  name = "apps"

  spec = {
    goTemplate = true
    generators = [{
      git = { repoURL = "https://git.example.com/platform.git", revision = "main", directories = [{ path = "apps/*" }] }
    }]
    template = {
      metadata = { name = "{{ .path.basename }}" }
      spec = {
        project     = "default"
        source      = { repoURL = "https://git.example.com/platform.git", targetRevision = "main", path = "{{ .path.path }}" }
        destination = { name = "in-cluster", namespace = "{{ .path.basename }}" }
        syncPolicy  = { automated = { prune = true }, syncOptions = ["CreateNamespace=true"] }
      }
    }
  }
}
