// Package preview_test holds previews to what the real Argo CD then does.
package preview_test

import (
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

const argocd = harness.ArgoCDNamespace

// settings make Argo CD exclude a kind that a source may hold, and spare each sync the pause between its waves.
// The sandbox has no volumes and no load balancers, so what would wait for one counts as healthy.
const settings = `
configs:
  cm:
    resource.exclusions: |
      - {apiGroups: ["", discovery.k8s.io, coordination.k8s.io], kinds: [Endpoints, EndpointSlice, Lease]}
    resource.customizations.health.PersistentVolumeClaim: &healthy 'return {status = "Healthy"}'
    resource.customizations.health.Service: *healthy
    resource.customizations.health.networking.k8s.io_Ingress: *healthy
  params:
    controller.sync.wave.delay.seconds: 0
`

func TestMain(m *testing.M) { harness.Main(m, harness.Options{Values: settings}) }
