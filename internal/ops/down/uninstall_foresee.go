package down

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

const (
	// leavingGrace is how long the caller gets to name one more application that it removes itself.
	leavingGrace = 10 * time.Second
	// foreseeTimeout bounds one look at the cluster.
	foreseeTimeout = 30 * time.Second
)

// Leaving is an application or a set that the caller removes itself, before Argo CD.
type Leaving struct {
	// ID is "namespace/name".
	ID        string
	ClaimID   string
	OnDestroy ownership.Disposal
}

// ForeseeUninstall returns the teardown that [Uninstall] would begin with, without the steps for what
// is leaving anyway. The plan is nil if the installation cannot be read, or is not the caller's to remove.
//
// Terraform plans resources concurrently, so the list that leaving returns may still grow. While
// an application from some Terraform state is in the way, it is asked again for a short time.
func ForeseeUninstall(ctx context.Context, argo apps.Argo, options UninstallOptions, leaving func() []Leaving) (*teardown.Plan, error) {
	argo.Namespace = options.Namespace
	limited, cancel := context.WithTimeout(ctx, foreseeTimeout)
	defer cancel()
	if in, err := install.Observe(limited, argo.Client, options.Namespace, options.Release); err != nil || !in.Removable(options.Claim) {
		return nil, nil
	}

	var known map[kube.Key]ownership.Disposal
	selection := argo.Choosing(func(g *graph.Graph, request *teardown.Request) {
		for _, l := range leaving() {
			l.choose(g, request)
		}
		known = maps.Clone(request.Chosen)
		options.choose(g, request)
	})
	mayYetLeave := func(m *graph.Member) bool { return known[m.Key] == "" && m.Marks.InState() }
	for count, grew := 0, time.Now(); ; {
		limited, cancel := context.WithTimeout(ctx, foreseeTimeout)
		plan, err := argo.ForeseeTeardown(limited, selection)
		if cancel(); err != nil {
			return nil, err
		}
		if len(known) > count {
			count, grew = len(known), time.Now()
		}
		remaining, _ := errors.AsType[*teardown.RemainingError](errors.Join(plan.Blockers...))
		if remaining != nil && slices.ContainsFunc(remaining.Members, mayYetLeave) && time.Since(grew) < leavingGrace && kube.Sleep(ctx, time.Second/2) == nil {
			continue
		}
		plan.Steps = slices.DeleteFunc(plan.Steps, func(s *teardown.Step) bool { return known[s.Root().Key] != "" })
		return plan, nil
	}
}

// choose adds the object to a request, under all of its names, if the claim still holds it.
func (l Leaving) choose(g *graph.Graph, request *teardown.Request) {
	for _, kind := range []kube.Kind{kube.Application, kube.ApplicationSet} {
		key, _ := kube.ParseKey(kind, l.ID, "") // It came from a key.
		member := g.Get(key)
		if member == nil || !(ownership.Claim{ID: l.ClaimID, Owner: member.Marks.Claim.Owner}).Holds(member.Object) {
			continue
		}
		for _, alias := range append(g.Aliases(key, member.Marks.Claim), member) {
			request.Choose(alias, cmp.Or(l.OnDestroy, ownership.Orphan))
		}
	}
}
