{{- $fullname := include "standin.fullname" . }}
{{- with .Values.server.service }}
apiVersion: v1
kind: Service
metadata:
  name: {{ $fullname }}-{{ $.Values.server.name }}
  {{- include "standin.metadata" (list $ $.Values.server.name) | nindent 2 }}
    {{- range $key, $value := .labels }}
    {{ $key }}: {{ quote $value }}
    {{- end }}
  {{- include "standin.annotations" .annotations | nindent 2 }}
spec:
  type: {{ .type }}
  selector:
    {{- include "standin.selector" (list $ $.Values.server.name) | nindent 4 }}
  ports:
    {{- $service := . }}
    {{- range list "Http" "Https" }}
    - name: {{ get $service (print "servicePort" . "Name") }}
      port: {{ get $service (print "servicePort" .) }}
      protocol: TCP
      targetPort: 8080
      {{- if eq $service.type "NodePort" }}
      nodePort: {{ get $service (print "nodePort" .) }}
      {{- end }}
    {{- end }}
{{- end }}
{{- range list (list .Values.repoServer 8081) (list .Values.applicationSet 7000) (list .Values.redis 6379) (list .Values.dex 5556) }}
{{- $values := first . }}
{{- if dig "enabled" true $values }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $fullname }}-{{ $values.name }}
  {{- include "standin.metadata" (list $ $values.name) | nindent 2 }}
spec:
  selector:
    {{- include "standin.selector" (list $ $values.name) | nindent 4 }}
  ports:
    {{- if eq $values.name $.Values.repoServer.name }}
    - {name: tcp-repo-server, port: {{ last . }}, protocol: TCP, targetPort: repo-server}
    {{- else }}
    - {port: {{ last . }}, protocol: TCP}
    {{- end }}
{{- end }}
{{- end }}
