package takedown

import (
	"context"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/credentials"
	"github.com/slipway-cd/slipway/internal/fleet"
	"github.com/slipway-cd/slipway/internal/gitops"
	"github.com/slipway-cd/slipway/internal/install"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/progress"
	"github.com/slipway-cd/slipway/internal/text"
)

// Run removes the very objects of the plan, and none that has appeared since.
// The notes say where it spared something, and count even with an error.
func (p *Plan) Run(ctx context.Context, report progress.Func) (notes []string, err error) {
	r := &run{Plan: p, argo: p.argo}
	r.argo.Progress = report
	for _, step := range []func(context.Context) error{r.applications, r.checkEmptied, r.projects, r.secrets, r.installation} {
		if err := step(ctx); err != nil {
			return r.notes, err
		}
	}
	return r.notes, nil
}

type run struct {
	*Plan
	argo  gitops.Argo
	notes []string
}

func (r *run) remove(ctx context.Context, match func(Item) bool) error {
	var removals []gitops.Removal
	for _, item := range r.Items {
		if !item.direct || !match(item) {
			continue
		}
		removal := gitops.RemovalOf(item.Key.Kind, item.object, item.Workloads)
		if r.request.Unfinished {
			// Its create may be taken up again while the question waits for an answer.
			removal = gitops.LeftoverOf(item.Key.Kind, item.object)
			removal.Disposal = item.Workloads
		}
		removals = append(removals, removal)
	}
	notes, err := r.argo.Delete(ctx, removals...)
	r.notes = append(r.notes, notes...)
	return err
}

// applications goes from the top down, so that nothing is left to make an object again.
func (r *run) applications(ctx context.Context) error {
	for depth := 0; slices.ContainsFunc(r.Items, func(item Item) bool { return item.Depth == depth }); depth++ {
		err := r.remove(ctx, func(item Item) bool {
			return item.Depth == depth && (item.Key.Kind == kube.Application || item.Key.Kind == kube.ApplicationSet)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// checkEmptied keeps projects, credentials and Argo CD for applications that the plan did not show.
func (r *run) checkEmptied(ctx context.Context) error {
	if !r.everything {
		return nil
	}
	f, err := fleet.Read(ctx, r.argo)
	if err != nil {
		return err
	}
	var names []string
	for _, m := range f.Served() {
		names = append(names, m.Key.String())
	}
	if len(names) > 0 {
		return fmt.Errorf("%s appeared after the list was made, so projects, credentials and Argo CD were left in place. Run again", text.List(names, 10))
	}
	return nil
}

func (r *run) projects(ctx context.Context) error {
	return r.remove(ctx, func(item Item) bool { return item.Key.Kind == kube.AppProject })
}

// secrets never drains a cluster: that would delete applications that the plan did not show.
func (r *run) secrets(ctx context.Context) error {
	for _, item := range r.Items {
		if item.Key.Kind != kube.Secret {
			continue
		}
		kind := credentials.KindOf(item.object)
		if kind == nil { // Such as scm-creds, which no application needs.
			if err := r.argo.Client.Remove(ctx, item.Key, kube.ImportedID(item.object)); err != nil {
				return err
			}
			continue
		}
		notes, err := kind.Remove(ctx, r.argo.Client, credentials.Removal{
			Key: item.Key, ClaimID: kube.ImportedID(item.object), OnDestroy: kube.Orphan, Progress: r.argo.Progress,
		})
		if r.notes = append(r.notes, notes...); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) installation(ctx context.Context) error {
	if r.ArgoCD == nil {
		return nil
	}
	removal, err := install.Remove(ctx, r.argo.Client, install.RemoveOptions{
		ClearOptions: gitops.ClearOptions{Namespace: r.argo.Namespace, Remaining: gitops.Refuse, Owner: r.request.Owner, Progress: r.argo.Progress},
		Release:      r.ArgoCD.Release, AnyClaim: true,
	})
	r.notes = append(r.notes, removal.Notes...)
	return err
}
