package down

import (
	"context"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// UninstallOptions say which Argo CD to remove, and what becomes of its applications.
type UninstallOptions struct {
	Namespace string
	// Release may be empty for the one that is there.
	Release string
	// Claim must hold the installation, unless AnyClaim is set.
	Claim    ownership.Claim
	AnyClaim bool
	// Remaining is what becomes of the sets and applications that are still there: ownership.Cascade, Orphan or Keep.
	// With any other value they block the removal, except what the failed creates of Owner have left.
	Remaining ownership.Disposal
	Owner     string
	Progress  kube.Progress
}

func (o UninstallOptions) removesEverything() bool {
	return o.Remaining == ownership.Cascade || o.Remaining == ownership.Orphan
}

// choose adds to a request what must go before Argo CD does.
func (o UninstallOptions) choose(g *graph.Graph, request *teardown.Request) {
	served := slices.DeleteFunc(g.Served(), func(m *graph.Member) bool { _, chosen := request.Chosen[m.Key]; return chosen })
	request.ArgoCD = true
	switch {
	case o.removesEverything():
		for _, m := range served {
			request.Choose(m, o.Remaining)
		}
	case o.Remaining != ownership.Keep:
		request.Empty = true
		request.ChooseLeftovers(served, o.Owner, time.Now())
	}
	request.ChooseDeleting(served)
}

// Uninstall takes down Argo CD's applications, projects and credentials while its
// controller still runs, and then Argo CD. The notes deserve a warning, even with an error.
//
// Nothing has changed after a [*ownership.TakenError]. A [*teardown.RemainingError] leaves Argo CD running.
func Uninstall(ctx context.Context, client *kube.Client, options UninstallOptions) (notes []string, err error) {
	removal, err := install.BeginRemoval(ctx, client, install.RemoveOptions{
		Namespace: options.Namespace, Release: options.Release, Claim: options.Claim, AnyClaim: options.AnyClaim, Progress: options.Progress,
	})
	if removal == nil {
		return nil, err
	}
	defer removal.Close()

	argo := apps.Argo{Client: client, Namespace: options.Namespace, Progress: options.Progress}
	if removal.Exists() {
		if notes, err = options.removeApplications(ctx, argo); err != nil {
			return notes, err
		}
		if err := options.releaseAll(ctx, client, kube.AppProject, ""); err != nil {
			return notes, err
		}
		if err := options.releaseAll(ctx, client, kube.Secret, credentials.Selector); err != nil {
			return notes, err
		}
	}
	if err := removal.Uninstall(); err != nil {
		return notes, err
	}
	if options.Remaining == ownership.Keep {
		// A controller that still runs would put the finalizers back.
		if err := removal.AwaitControllersGone(); err != nil {
			return notes, err
		}
		kept, err := argo.DropFinalizers(ctx)
		if err != nil {
			return notes, err
		}
		if kept > 0 {
			notes = append(notes, text.Count(kept, "application")+" kept, without Argo CD's finalizers: with no controller to clear them, they would block the deletion of the namespace")
		}
	}
	return notes, removal.Finish()
}

// removeApplications runs teardowns until one finds nothing, since a set or a parent may make another application before it is stopped.
func (o UninstallOptions) removeApplications(ctx context.Context, argo apps.Argo) (notes []string, err error) {
	for {
		plan, err := argo.PrepareTeardown(ctx, argo.Choosing(o.choose))
		if err != nil {
			return notes, err
		}
		more, err := argo.RunTeardown(ctx, plan)
		notes = slices.Concat(notes, plan.Notes(), more)
		if err != nil || len(plan.Steps) == 0 || o.Remaining == ownership.Keep {
			return notes, err
		}
	}
}

// releaseAll takes Argo CD's finalizer off projects or credentials, as no controller will be left to. It also deletes them if everything goes.
func (o UninstallOptions) releaseAll(ctx context.Context, client *kube.Client, kind kube.Kind, selector string) error {
	objects, err := client.List(ctx, kind, o.Namespace, selector)
	for _, obj := range objects {
		if err == nil {
			_, err = client.Delete(ctx, kind.KeyOf(obj), func(live *kube.Object) (bool, error) {
				kube.EditFinalizers(live, graph.IsResourcesFinalizer)
				return o.removesEverything(), nil
			})
		}
	}
	return err
}
