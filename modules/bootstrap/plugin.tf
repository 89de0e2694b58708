# The plugin kustomized-helm renders a chart to all.yaml, for the kustomization beside it to pick up.
locals {
  plugin = {
    apiVersion = "argoproj.io/v1alpha1"
    kind       = "ConfigManagementPlugin"
    metadata   = { name = "kustomized-helm" }
    spec = {
      init = { command = ["sh", "-c", "helm dependency build || true"] }
      generate = { command = ["sh", "-c", <<-SHELL
        set -ef
        printf '%s\n' "$ARGOCD_ENV_HELM_VALUES" |
          helm template "$ARGOCD_APP_NAME" . --namespace "$ARGOCD_APP_NAMESPACE" --include-crds $ARGOCD_ENV_HELM_ARGS --values - >all.yaml
        kustomize build .
      SHELL
      ] }
    }
  }

  plugin_values = {
    extraObjects = [{
      apiVersion = "v1"
      kind       = "ConfigMap"
      metadata   = { name = "kustomized-helm-cm" }
      data       = { "plugin.yaml" = yamlencode(local.plugin) }
    }]
    repoServer = {
      volumes = [{ name = "kustomized-helm-volume", configMap = { name = "kustomized-helm-cm" } }]
      extraContainers = [{
        name = "kustomized-helm-cmp"
        # The chart fills this in, so the sidecar follows its version.
        image           = "quay.io/argoproj/argocd:{{.Chart.AppVersion}}"
        command         = ["/var/run/argocd/argocd-cmp-server"]
        securityContext = { runAsNonRoot = true, runAsUser = 999 }
        volumeMounts = [
          { name = "var-files", mountPath = "/var/run/argocd" },
          { name = "plugins", mountPath = "/home/argocd/cmp-server/plugins" },
          { name = "kustomized-helm-volume", mountPath = "/home/argocd/cmp-server/config/plugin.yaml", subPath = "plugin.yaml" },
        ]
      }]
    }
  }
}
