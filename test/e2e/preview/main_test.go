// Package preview_test holds previews to what the real Argo CD then does.
package preview_test

import (
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

const argocd = harness.ArgoCDNamespace

// settings make Argo CD exclude a kind that a source may hold, and spare each sync the pause between its waves.
const settings = `
configs:
  cm:
    resource.exclusions: |
      - {apiGroups: ["", discovery.k8s.io, coordination.k8s.io], kinds: [Endpoints, EndpointSlice, Lease]}
  params:
    controller.sync.wave.delay.seconds: 0
`

func TestMain(m *testing.M) { harness.Main(m, harness.Options{Values: settings}) }
