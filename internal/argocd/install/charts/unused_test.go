package charts

import (
	"strings"
	"testing"

	"helm.sh/helm/v4/pkg/chart/common"
	chart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/slipway-cd/slipway/internal/data/values"
)

func TestUnusedValues(t *testing.T) {
	c := &chart.Chart{
		Metadata: &chart.Metadata{Name: "argo-cd", Version: "10.1.1", Dependencies: []*chart.Dependency{{Name: "redis-ha"}}},
		Values: must(values.Parse(`
global: {domain: example.com}
configs: {cm: {create: true, admin.enabled: true}, params: {create: true}}
server:
  replicas: 1
  podLabels: {}
  securityContext: {runAsNonRoot: true}
  service: {type: ClusterIP}
`)),
		Templates: []*common.File{
			{Name: "templates/NOTES.txt", Data: []byte(`{{ if .Values.server.config }}REMOVED{{ end }}`)},
			{Name: "templates/server.yaml", Data: []byte(`
{{ include "labels" .Values.server }} {{ .Values.server.replicas }} {{ .Values.server.service.type }}
{{ toYaml .Values.server.securityContext }} {{ .Values.server.undocumented.depth }} {{ hasKey .Values.server "legacy" }}
configMapKeyRef:
  name: argocd-cmd-params-cm
  key: server.enable.proxy.extension`)},
		},
	}
	for text, want := range map[string]string{
		`server: {enable: {proxy: {extension: true}}}`:  `never reads server.enable. Did you mean configs.params["server.enable.proxy.extension"]?`,
		`server: {config: {url: x}}`:                    "never reads server.config. Did you mean configs.cm?",
		`server: {replica: 2}`:                          "Did you mean server.replicas?",
		`server: {service: {Type: NodePort}}`:           "Did you mean server.service.type?",
		`admin: {enabled: false}`:                       `Did you mean configs.cm["admin.enabled"]?`,
		`server.replicas: 2`:                            "A dot inside a key does not nest",
		`argo-cd: {server: {replicas: 2}}`:              "move what it holds up a level",
		`configs: {params: {server: {insecure: true}}}`: `Did you mean configs.params["server.insecure"]?`,
		`unheardOf: 1`:                                  "never reads unheardOf.",

		`server: {replicas: 2, podLabels: {any: thing}, securityContext: {runAsUser: 1}}`: "",
		`server: {undocumented: {depth: 1}, legacy: true, gone: null}`:                    "",
		`configs: {cm: {accounts.ci: apiKey, annotations: {a: b}}}`:                       "",
		`redis-ha: {anything: 1}`: "",
	} {
		got := UnusedValues(c, must(values.Parse(text)))
		if len(got) > 1 || (want == "") != (len(got) == 0) || !strings.Contains(strings.Join(got, ""), want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
