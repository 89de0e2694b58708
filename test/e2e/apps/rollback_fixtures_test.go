package apps_test

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-cd/slipway/test/harness"
)

const (
	undoing = `on_failure = "rollback"` + "\n"
	// impatient makes a broken release fail at once.
	impatient = `wait_for = { degraded_grace = "0s" }` + "\n"
	// rolledBack is what every error says of a rollback that succeeded.
	rolledBack = "was rolled back, and is ready again"
)

var claims = schema.GroupVersionResource{Version: "v1", Resource: "persistentvolumeclaims"}

// releaseChart has one Deployment, named after its release. Its values add what a release can go wrong by.
var releaseChart = map[string]string{
	"chart/Chart.yaml":  "{apiVersion: v2, name: web, version: 1.0.0}",
	"chart/values.yaml": "{version: 1}",
	"chart/templates/web.yaml": `apiVersion: apps/v1
kind: Deployment
metadata: {name: {{ .Release.Name }}}
spec:
  {{- if .Values.broken }}
  progressDeadlineSeconds: 1
  {{- end }}
  selector: {matchLabels: {app: {{ .Release.Name }}}}
  template:
    metadata:
      labels: {app: {{ .Release.Name }}}
      annotations: {password: {{ .Values.password | default "none" | quote }}}
    spec:
      {{- if or .Values.broken .Values.stalled }}
      nodeSelector: {never: "yes"}
      {{- end }}
      containers: [{name: main, image: "registry.example.com/app:{{ .Values.version }}"}]
`,
	"chart/templates/hook.yaml": `{{- if .Values.hook }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name }}-{{ .Values.version }}
  annotations: {argocd.argoproj.io/hook: {{ .Values.phase | default "PreSync" }}}
spec:
  backoffLimit: 0
  template:
    metadata:
      labels: {app: migrate, sandbox.slipway-cd.io/pod: {{ .Values.hook }}}
    spec:
      restartPolicy: Never
      containers: [{name: main, image: registry.example.com/hook:1}]
{{- end }}`,
	"chart/templates/more.yaml": `{{- range .Values.claims }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ $.Release.Name }}-{{ . }}
  annotations: {argocd.argoproj.io/ignore-healthcheck: "true"}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
{{- end }}
{{- if .Values.namespace }}
---
{apiVersion: v1, kind: Namespace, metadata: {name: {{ .Release.Name }}-more}}
{{- end }}
{{- if .Values.confirm }}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Release.Name }}-confirm, annotations: {argocd.argoproj.io/sync-options: Prune=confirm}}}
{{- end }}
{{- if .Values.extra }}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Release.Name }}-extra}}
{{- end }}`,
}

// release returns a story's application of releaseChart, which asks for rollbacks. values are HCL attributes.
func (f *fixture) release(a app, values string) string {
	a.path, a.more = "chart", undoing+a.more+"\nhelm_values = { "+values+" }"
	return f.own(a)
}

// releaseSet is release for a set with one application for each name. values are HCL attributes.
func (f *fixture) releaseSet(values, more string, names ...string) string {
	return strings.Replace(f.ownSet("set", folders(names...), undoing+more), `path = "{{ .folder }}"`, `path = "chart", helm = { valuesObject = { `+values+` } }`, 1)
}

// assertRuns fails unless the Deployment of releaseChart has that version, and is not the broken one.
func (f *fixture) assertRuns(name string, version int) {
	f.t.Helper()
	pod := harness.Field(f.Get(f.t, harness.Deployments, f.name, name), "spec", "template", "spec")
	if !strings.Contains(pod, fmt.Sprintf("app:%d ", version)) || strings.Contains(pod, "never") {
		f.t.Fatalf("Deployment %s does not run version %d: %s", name, version, pod)
	}
}

// degrade makes a Deployment that has stalled count as broken, for a release that is to fail no earlier.
func (f *fixture) degrade(name string) {
	f.t.Helper()
	harness.Eventually(f.t, name+" to stall", func() bool {
		app := f.Find(f.t, harness.Applications, argocd, name)
		return strings.Contains(harness.Field(f.Find(f.t, harness.Deployments, f.name, name), "spec"), "never") && harness.Field(app, "status", "operationState", "phase") == "Succeeded"
	})
	f.Patch(f.t, harness.Deployments, f.name, name, `spec: {progressDeadlineSeconds: 1}`)
}

// assertAtRest fails unless the application syncs by itself again, and has no mark of a rollback under way.
func (f *fixture) assertAtRest(name string) {
	f.t.Helper()
	live := f.Get(f.t, harness.Applications, argocd, name)
	marks := live.GetAnnotations()
	if harness.Field(live, "spec", "syncPolicy", "automated") == "" || marks["slipway-cd.io/paused"]+marks["slipway-cd.io/rolling-back"]+marks["slipway-cd.io/unfinished"] != "" {
		f.t.Fatalf("%s is not at rest: its policy is %s, and its annotations are %v", name, harness.Field(live, "spec", "syncPolicy"), marks)
	}
}

func (f *fixture) assertKept(resource schema.GroupVersionResource, namespace, name string) {
	f.t.Helper()
	if f.Get(f.t, resource, namespace, name).GetDeletionTimestamp() != nil {
		f.t.Fatalf("%s %s is being deleted", resource.Resource, name)
	}
}
