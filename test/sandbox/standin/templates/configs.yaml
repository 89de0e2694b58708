{{- $configs := .Values.configs }}
{{- $rbac := dict }}
{{- range $key, $value := omit $configs.rbac "create" "annotations" }}{{ $_ := set $rbac $key (toString $value) }}{{ end }}
{{- $hosts := list $configs.ssh.knownHosts $configs.ssh.extraHosts | compact | join "\n" }}
{{- range list
  (list "cm" $configs.cm (include "standin.cm" . | fromYaml))
  (list "cmd-params-cm" $configs.params (include "standin.params" . | fromYaml))
  (list "rbac-cm" $configs.rbac $rbac)
  (list "ssh-known-hosts-cm" $configs.ssh (dict "ssh_known_hosts" $hosts))
  (list "tls-certs-cm" $configs.tls $configs.tls.certificates)
  (list "gpg-keys-cm" (dict "create" true) $configs.gpg.keys)
}}
{{- $name := index . 0 }}
{{- $values := index . 1 }}
{{- if $values.create }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: argocd-{{ $name }}
  {{- include "standin.metadata" (list $ $name "server") | nindent 2 }}
  {{- include "standin.annotations" $values.annotations | nindent 2 }}
{{- with index . 2 }}
data:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
{{- end }}
