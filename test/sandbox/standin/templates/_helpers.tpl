{{- define "standin.name" -}}
{{ .Values.nameOverride | default .Chart.Name }}
{{- end }}

{{- define "standin.fullname" -}}
{{- $name := include "standin.name" . }}
{{- $joined := ternary .Release.Name (print .Release.Name "-" $name) (contains $name .Release.Name) }}
{{- .Values.fullnameOverride | default $joined | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "standin.namespace" -}}
{{ .Values.namespaceOverride | default .Release.Namespace }}
{{- end }}

{{/* Takes (list root name). */}}
{{- define "standin.selector" -}}
{{- $root := first . -}}
app.kubernetes.io/name: {{ include "standin.name" $root }}-{{ index . 1 }}
app.kubernetes.io/instance: {{ $root.Release.Name | quote }}
{{- end }}

{{/* Takes (list root name) or (list root name component). */}}
{{- define "standin.labels" -}}
{{- $root := first . -}}
{{ include "standin.selector" . }}
app.kubernetes.io/component: {{ last . }}
app.kubernetes.io/part-of: argocd
app.kubernetes.io/managed-by: {{ $root.Release.Service }}
app.kubernetes.io/version: {{ $root.Values.global.image.tag | default $root.Chart.AppVersion | quote }}
helm.sh/chart: {{ $root.Chart.Name }}-{{ $root.Chart.Version | replace "+" "_" }}
{{- range $key, $value := $root.Values.global.additionalLabels }}
{{ $key }}: {{ quote $value }}
{{- end }}
{{- end }}

{{/* The namespace and labels of an object. Takes what standin.labels does. */}}
{{- define "standin.metadata" -}}
namespace: {{ include "standin.namespace" (first .) | quote }}
labels:
  {{- include "standin.labels" . | nindent 2 }}
{{- end }}

{{/* The annotations field, or nothing for an empty map. */}}
{{- define "standin.annotations" -}}
{{- with . -}}
annotations:
  {{- range $key, $value := . }}
  {{ $key }}: {{ quote $value }}
  {{- end }}
{{- end }}
{{- end }}

{{/* The rest take (list root componentValues). */}}
{{- define "standin.image" -}}
{{- $root := first . }}
{{- $own := (last .).image | default dict }}
{{- $own.repository | default $root.Values.global.image.repository }}:{{ $own.tag | default $root.Values.global.image.tag | default $root.Chart.AppVersion }}
{{- end }}

{{- define "standin.serviceAccount" -}}
{{- $values := last . }}
{{- $account := $values.serviceAccount | default dict }}
{{- $account.name | default (ternary (print (include "standin.fullname" (first .)) "-" $values.name) "default" (eq true ($account.create | default false))) }}
{{- end }}

{{/* The data of argocd-cm, without empty values. */}}
{{- define "standin.cm" -}}
{{- $data := dict "url" (print "https://" .Values.global.domain) }}
{{- range $key, $value := omit .Values.configs.cm "create" "annotations" }}
{{- $_ := set $data $key (toString $value) }}
{{- if eq (toString $value) "" }}{{ $_ := unset $data $key }}{{ end }}
{{- end }}
{{- toYaml $data }}
{{- end }}

{{/* The data of argocd-cmd-params-cm. */}}
{{- define "standin.params" -}}
{{- $fullname := include "standin.fullname" . }}
{{- $data := dict "repo.server" (print $fullname "-repo-server:8081") "redis.server" (print $fullname "-redis:6379") }}
{{- range $key, $value := omit .Values.configs.params "create" "annotations" }}
{{- $_ := set $data $key (toString $value) }}
{{- end }}
{{- toYaml $data }}
{{- end }}
