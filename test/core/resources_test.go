package core

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
)

func TestResourcesHaveAHealthWhereArgoCDKeepsItToItself(t *testing.T) {
	c := newCluster(t)
	c.env.Apply(t, c.namespace, harness.Deployment("web")) // No controller makes it ready.
	for _, test := range []struct{ source, destination, health, want string }{
		{"", "in-cluster", "Degraded", "web= settings= absent="},
		{"appTree", "in-cluster", "Degraded", "web=Progressing settings=Unknown absent=Missing"},
		{"appTree", "in-cluster", "Healthy", "web=Healthy settings=Healthy absent=Missing"},
		{"appTree", "edge", "Degraded", "web=Unknown settings=Unknown absent=Unknown"},
		{"appTree", "edge", "Healthy", "web=Healthy settings=Healthy absent=Unknown"},
	} {
		app, err := values.Parse(fmt.Sprintf(`
spec: {destination: {name: %[2]s}}
status:
  resourceHealthSource: %[3]q
  health: {status: %[4]s}
  resources:
  - {group: apps, version: v1, kind: Deployment, namespace: %[1]s, name: web, status: Synced}
  - {version: v1, kind: ConfigMap, namespace: %[1]s, name: settings, status: Synced}
  - {version: v1, kind: Service, namespace: %[1]s, name: absent, status: OutOfSync}
  - {group: batch, version: v1, kind: Job, namespace: %[1]s, name: hook, hook: true}
`, c.namespace, test.destination, test.source, test.health))
		harness.Check(t, err)
		resources, err := apps.Argo{Client: c.client, Namespace: c.namespace}.Resources(t.Context(), &kube.Object{Object: app})
		harness.Check(t, err)
		var got []string
		for _, r := range resources {
			got = append(got, r.Name+"="+r.Health.Status)
		}
		harness.Equal(t, fmt.Sprint(test.source, " ", test.destination, " ", test.health), strings.Join(got, " "), test.want)
	}
}
