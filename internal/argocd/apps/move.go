package apps

import (
	"context"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/changes"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// DescribeMoves says what a change of destination prunes or leaves behind.
// This is only advice, so what cannot be read is left out.
func (a Argo) DescribeMoves(ctx context.Context, key kube.Key, from, to map[string]any) (notes []string) {
	var objects []*kube.Object
	if key.Kind == kube.ApplicationSet && changes.SetMayMove(from, to) {
		objects, _ = a.Generated(ctx, key)
	} else if key.Kind == kube.Application && changes.Moves(from, to) {
		if live, _ := a.Client.Get(ctx, key); live != nil {
			objects = append(objects, live)
		}
	}
	for _, obj := range objects {
		app, err := readiness.ReadApp(obj)
		if err != nil {
			continue
		}
		spec := to
		if key.Kind == kube.ApplicationSet {
			spec = changes.NextSpec(from, to, app)
		}
		if note := changes.DescribeMove(app, spec); note != "" {
			notes = append(notes, note)
		}
	}
	return notes
}
