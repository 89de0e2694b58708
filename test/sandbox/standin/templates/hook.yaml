{{- with .Values.redisSecretInit }}
{{- if .enabled }}
{{- $name := print (include "standin.fullname" $) "-" .name }}
{{- $hook := dict "helm.sh/hook" "pre-install,pre-upgrade" "helm.sh/hook-delete-policy" "before-hook-creation" }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $name }}
  {{- include "standin.metadata" (list $ .name) | nindent 2 }}
  {{- include "standin.annotations" $hook | nindent 2 }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ $name }}
  {{- include "standin.metadata" (list $ .name) | nindent 2 }}
  {{- include "standin.annotations" $hook | nindent 2 }}
spec:
  ttlSecondsAfterFinished: 60
  template:
    metadata:
      labels:
        {{- include "standin.labels" (list $ .name) | nindent 8 }}
        {{- range $label, $value := merge (dict) .podLabels $.Values.global.podLabels }}
        {{ $label }}: {{ quote $value }}
        {{- end }}
      {{- include "standin.annotations" (merge (dict) .podAnnotations $.Values.global.podAnnotations) | nindent 6 }}
    spec:
      serviceAccountName: {{ $name }}
      restartPolicy: OnFailure
      nodeSelector: {{ .nodeSelector | default $.Values.global.nodeSelector | toJson }}
      containers:
        - name: secret-init
          image: {{ include "standin.image" (list $ .) | quote }}
          command: [argocd, admin, redis-initial-password]
{{- end }}
{{- end }}
