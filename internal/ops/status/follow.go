package status

import (
	"context"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
)

const (
	// pause folds a burst of changes into one tree.
	pause = 500 * time.Millisecond
	// recheck is how often pods are read again: they change without their application changing.
	recheck = 5 * time.Second
)

// Follow calls show with the tree, now and whenever it may have changed, until
// ctx ends or show fails.
func Follow(ctx context.Context, argo apps.Argo, chosen graph.Selection, show func(Tree) error) error {
	if err := argo.CheckInstalled(ctx); err != nil {
		return err
	}
	signal := kube.NewSignal()
	defer signal.Close()
	apps, err := watch(ctx, argo, kube.Application, signal)
	if err != nil {
		return err
	}
	sets, err := watch(ctx, argo, kube.ApplicationSet, signal)
	if err != nil && !kube.HasFault(err, kube.Forbidden) {
		return err
	}
	for {
		fatal, stale := apps.Failure()
		var setList []*kube.Object
		if sets != nil {
			if setList = sets.List(); stale == nil {
				fatal, stale = sets.Failure()
			}
		}
		if fatal {
			return stale
		}
		g, err := graph.New(argo.Namespace, setList, apps.List(), nil)
		if err != nil {
			return err
		}
		tree := Build(g, chosen, time.Now())
		if tree.Stale = stale; stale == nil {
			tree.explain(ctx, argo)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := show(tree); err != nil {
			return err
		}
		_ = kube.Sleep(ctx, pause) // The next line reports the end of ctx.
		if err := signal.Wait(ctx, time.Now().Add(recheck)); err != nil {
			return err
		}
	}
}

// watch follows a kind everywhere or, if the user may not, in Argo CD's namespace.
func watch(ctx context.Context, argo apps.Argo, kind kube.Kind, signal *kube.Signal) (*kube.Watch, error) {
	view, err := kube.Widest(argo.Namespace, func(namespace string) (*kube.Watch, error) { return argo.Client.Watch(ctx, kind, namespace) })
	if err != nil {
		return nil, err
	}
	view.Notify(signal, "")
	return view, nil
}
