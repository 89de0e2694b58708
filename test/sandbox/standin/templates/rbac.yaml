{{- $fullname := include "standin.fullname" . }}
{{- range list .Values.controller .Values.server .Values.repoServer .Values.applicationSet }}
{{- if .serviceAccount.create }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "standin.serviceAccount" (list $ .) }}
  {{- include "standin.metadata" (list $ .name) | nindent 2 }}
  {{- include "standin.annotations" .serviceAccount.annotations | nindent 2 }}
{{- end }}
{{- end }}

{{- $roles := list (list "Role" .Values.controller) (list "Role" .Values.server) (list "Role" .Values.applicationSet) }}
{{- if .Values.createClusterRoles }}
{{- $roles = concat $roles (list (list "ClusterRole" .Values.controller) (list "ClusterRole" .Values.server)) }}
{{- if .Values.applicationSet.allowAnyNamespace }}
{{- $roles = append $roles (list "ClusterRole" .Values.applicationSet) }}
{{- end }}
{{- end }}
{{- range $roles }}
{{- $kind := first . }}
{{- $values := last . }}
{{- $metadata := include "standin.metadata" (list $ $values.name) | fromYaml | merge (dict "name" (print $fullname "-" $values.name)) }}
{{- if eq $kind "ClusterRole" }}{{ $_ := unset $metadata "namespace" }}{{ end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  {{- toYaml $metadata | nindent 2 }}
rules:
  - {apiGroups: ["*"], resources: ["*"], verbs: ["*"]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  {{- toYaml $metadata | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $metadata.name }}}
subjects:
  - kind: ServiceAccount
    name: {{ include "standin.serviceAccount" (list $ $values) }}
    namespace: {{ include "standin.namespace" $ | quote }}
{{- end }}
