{{- if .Values.crds.install }}
{{- range $path, $_ := .Files.Glob "definitions/*.json" }}
{{- $crd := $.Files.Get $path | fromJson }}
{{- $annotations := deepCopy ($.Values.crds.annotations | default dict) }}
{{- if $.Values.crds.keep }}{{ $_ := set $annotations "helm.sh/resource-policy" "keep" }}{{ end }}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: {{ $crd.metadata.name }}
  labels:
    app.kubernetes.io/name: {{ $crd.metadata.name }}
    app.kubernetes.io/part-of: argocd
  {{- include "standin.annotations" $annotations | nindent 2 }}
spec: {{ toJson $crd.spec }}
{{- end }}
{{- end }}
