{{- $environment := .Files.Get "environment.yaml" | fromYaml }}
{{- $global := .Values.global }}
{{- range $key := list "controller" "server" "repoServer" "applicationSet" "dex" "notifications" "redis" }}
{{- $values := get $.Values $key }}
{{- if dig "enabled" true $values }}
{{- $name := print (include "standin.fullname" $) "-" $values.name }}
{{- $annotations := merge (dict) ($values.podAnnotations | default dict) $global.podAnnotations }}
{{- if ne $key "redis" }}
{{- $_ := set $annotations "checksum/cmd-params" (include "standin.params" $ | sha256sum) }}
{{- end }}
{{- if has $key (list "controller" "server" "repoServer") }}
{{- $_ := set $annotations "checksum/cm" (include "standin.cm" $ | sha256sum) }}
{{- end }}
{{- /* As in the official chart, initContainers are templates and extensions are not. */}}
{{- $initContainers := tpl (toJson ($values.initContainers | default list)) $ | fromJsonArray }}
{{- if dig "extensions" "enabled" false $values }}
{{- $image := print $values.extensions.image.repository ":" $values.extensions.image.tag }}
{{- range $values.extensions.extensionList }}
{{- $initContainers = append $initContainers (dict "name" .name "image" $image "env" (.env | default list)) }}
{{- end }}
{{- end }}
---
apiVersion: apps/v1
kind: {{ eq $key "controller" | ternary "StatefulSet" "Deployment" }}
metadata:
  name: {{ $name }}
  {{- include "standin.metadata" (list $ $values.name) | nindent 2 }}
  {{- include "standin.annotations" (eq $key "controller" | ternary $global.statefulsetAnnotations $global.deploymentAnnotations) | nindent 2 }}
spec:
  replicas: {{ dig "replicas" 1 $values }}
  {{- if eq $key "controller" }}
  serviceName: {{ $name }}
  {{- end }}
  selector:
    matchLabels:
      {{- include "standin.selector" (list $ $values.name) | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "standin.labels" (list $ $values.name) | nindent 8 }}
        {{- range $label, $value := merge (dict) ($values.podLabels | default dict) $global.podLabels }}
        {{ $label }}: {{ quote $value }}
        {{- end }}
      {{- include "standin.annotations" $annotations | nindent 6 }}
    spec:
      serviceAccountName: {{ include "standin.serviceAccount" (list $ $values) }}
      nodeSelector: {{ $values.nodeSelector | default $global.nodeSelector | toJson }}
      {{- with $values.tolerations | default $global.tolerations }}
      tolerations: {{ toJson . }}
      {{- end }}
      {{- $volumes := $values.volumes | default list }}
      {{- if eq $key "repoServer" }}
      {{- /* A plugin's sidecar mounts these two. */}}
      {{- range list "var-files" "plugins" }}{{ $volumes = append $volumes (dict "name" . "emptyDir" dict) }}{{ end }}
      {{- end }}
      {{- with $volumes }}
      volumes: {{ toJson . }}
      {{- end }}
      {{- with $initContainers }}
      initContainers: {{ toJson . }}
      {{- end }}
      containers:
        - name: {{ $values.name }}
          image: {{ include "standin.image" (list $ $values) | quote }}
          args: {{ prepend ($values.extraArgs | default list) (print "/usr/local/bin/argocd-" $values.name) | toJson }}
          {{- if eq $key "repoServer" }}
          ports: [{name: repo-server, containerPort: 8081, protocol: TCP}, {name: metrics, containerPort: 8084, protocol: TCP}]
          {{- end }}
          {{- with $values.resources }}
          resources: {{ toJson . }}
          {{- end }}
          {{- with $values.volumeMounts }}
          volumeMounts: {{ toJson . }}
          {{- end }}
          {{- if hasKey $environment $key }}
          env:
            {{- range concat $global.env $values.env }}
            - {{ toJson . }}
            {{- end }}
            {{- if eq $key "server" }}
            {{- /* Spelt out as in the official chart, where Slipway finds the parameters' names by reading the templates. */}}
            - name: ARGOCD_SERVER_ENABLE_PROXY_EXTENSION
              valueFrom:
                configMapKeyRef:
                  name: argocd-cmd-params-cm
                  key: server.enable.proxy.extension
                  optional: true
            {{- end }}
            {{- range $configMap, $variables := get $environment $key }}
            {{- range $variable, $entry := $variables }}
            - name: {{ $variable }}
              valueFrom:
                configMapKeyRef: {name: {{ $configMap }}, key: {{ $entry }}, optional: true}
            {{- end }}
            {{- end }}
          {{- end }}
        {{- range $values.extraContainers }}
        - {{ tpl (toJson .) $ }}
        {{- end }}
{{- end }}
{{- end }}
