package takedown

import (
	"cmp"
	"context"
	"errors"

	"github.com/slipway-cd/slipway/internal/fleet"
	"github.com/slipway-cd/slipway/internal/gitops"
	"github.com/slipway-cd/slipway/internal/kube"
)

// addMembers adds the chosen sets and applications, and all that goes in their wake.
func (p *Plan) addMembers(ctx context.Context, chosen []*fleet.Member) error {
	isChosen := map[*fleet.Member]bool{}
	for _, m := range chosen {
		isChosen[m] = true
	}
	var errs []error
	items, swept := map[*fleet.Member]Item{}, map[*fleet.Member]bool{}
	fleet.Walk(chosen, func(m, parent *fleet.Member) bool {
		above := items[parent]
		inWake := parent != nil && (parent.Set != nil || (above.Workloads == kube.Cascade && !gitops.Outlives(m.Object)))
		if !inWake && !isChosen[m] {
			p.note("%s stays: its annotations keep it out of a cascade", m.Key)
			return false
		}
		item := Item{Key: m.Key, Terraform: inTerraformState(kube.MarksOf(m.Object)), object: m.Object, direct: isChosen[m]}
		swept[m] = inWake
		switch {
		case !inWake:
			item.Workloads = cmp.Or(p.request.Workloads, p.ownDisposal(m))
		case parent.Set != nil && !swept[parent]:
			item.Workloads = above.Workloads
		default:
			// Argo CD deletes it, or the set that owns it, as any other resource, so its finalizer alone decides.
			item.Workloads = m.Disposal()
		}
		if parent != nil {
			item.Depth = above.Depth + 1
		}
		if gitops.PreservesResources(m.Object) && item.Workloads == kube.Cascade {
			item.Workloads = kube.Orphan
		}
		if m.App != nil {
			item.Resources = len(m.App.Deployed())
			errs = append(errs, p.spareArgoCD(ctx, m, &item))
		}
		items[m], p.Items = item, append(p.Items, item)
		return p.everything || item.Workloads == kube.Cascade || (m.Set != nil && item.Workloads != kube.Keep)
	})
	return errors.Join(errs...)
}

func (p *Plan) spareArgoCD(ctx context.Context, m *fleet.Member, item *Item) error {
	if item.Workloads != kube.Cascade {
		return nil
	}
	itself, err := p.argo.DeploysArgoCD(ctx, m.App)
	if itself {
		item.Workloads = kube.Orphan
		p.note("%s deploys Argo CD itself, so it goes without its resources", m.Key)
	}
	return err
}

// ownDisposal is the on_destroy of an object that Terraform wrote, and otherwise what kubectl delete would do.
func (p *Plan) ownDisposal(m *fleet.Member) kube.Disposal {
	switch marks := kube.MarksOf(m.Object); {
	case marks.Claim.Manager != kube.Terraform:
		return m.Disposal()
	case marks.OnDestroy == kube.Cascade, marks.OnDestroy == kube.Keep && p.request.Unfinished:
		return marks.OnDestroy
	}
	return kube.Orphan
}
