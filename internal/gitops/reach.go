package gitops

import (
	"context"

	"github.com/slipway-cd/slipway/internal/kube"
)

// LeadsToArgoCD reports whether a cascade from this application or set would reach Argo CD itself.
func (a Argo) LeadsToArgoCD(ctx context.Context, key kube.Key) (bool, error) {
	_, leads, err := (&teardown{Argo: a}).leadsToArgoCD(ctx, key, map[kube.Key]bool{})
	return leads, err
}
