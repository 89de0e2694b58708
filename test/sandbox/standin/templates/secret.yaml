{{- with .Values.configs.secret }}
{{- if .createSecret }}
{{- $data := deepCopy (.extra | default dict) }}
{{- with .githubSecret }}{{ $_ := set $data "webhook.github.secret" . }}{{ end }}
{{- with .gitlabSecret }}{{ $_ := set $data "webhook.gitlab.secret" . }}{{ end }}
{{- if .argocdServerAdminPassword }}
{{- $_ := set $data "admin.password" .argocdServerAdminPassword }}
{{- $_ := set $data "admin.passwordMtime" (.argocdServerAdminPasswordMtime | default (dateInZone "2006-01-02T15:04:05Z" now "UTC")) }}
{{- end }}
apiVersion: v1
kind: Secret
metadata:
  name: argocd-secret
  {{- include "standin.metadata" (list $ "secret" "server") | nindent 2 }}
    {{- range $key, $value := .labels }}
    {{ $key }}: {{ quote $value }}
    {{- end }}
  {{- include "standin.annotations" .annotations | nindent 2 }}
type: Opaque
{{- /* Argo CD keeps its own keys here, so the field is absent unless a value is set. */}}
{{- with $data }}
data:
  {{- range $key, $value := . }}
  {{ $key }}: {{ b64enc $value | quote }}
  {{- end }}
{{- end }}
{{- end }}
{{- end }}
