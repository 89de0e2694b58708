package status

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

const (
	// inspected is how many applications have their workloads and pods read. The
	// others are explained from their own status, which costs no request.
	inspected = 12
	// inspectTimeout bounds those reads. What is not back by then is left out.
	inspectTimeout = 5 * time.Second
)

// explain fills in Details.
func (t Tree) explain(ctx context.Context, argo apps.Argo) {
	ctx, cancel := context.WithTimeout(ctx, inspectTimeout)
	defer cancel()
	nodes := slices.DeleteFunc(t.Nodes(), func(n *Node) bool { return n.App == nil || n.verdict.State == readiness.Ready })
	slices.SortStableFunc(nodes, func(a, b *Node) int { return cmp.Compare(b.verdict.State, a.verdict.State) })

	var group sync.WaitGroup
	budget := inspected
	for _, n := range nodes {
		verdict := n.verdict
		if verdict.InspectWorkloads && n.App.Local() && budget > 0 {
			budget--
			group.Go(func() { n.Details = argo.Explain(ctx, n.App, verdict) })
			continue
		}
		verdict.InspectWorkloads = false
		n.Details = argo.Explain(ctx, n.App, verdict)
	}
	group.Wait()
}
