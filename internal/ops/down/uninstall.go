package down

import (
	"context"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// UninstallOptions say which Argo CD to remove, and what becomes of its applications.
type UninstallOptions struct {
	apps.ClearOptions
	// Release may be empty for the one that is there.
	Release string
	// Claim must hold the installation, unless AnyClaim is set.
	Claim    ownership.Claim
	AnyClaim bool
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

	if removal.Exists() {
		if notes, err = apps.Clear(ctx, client, options.ClearOptions); err != nil {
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
		kept, err := apps.Argo{Client: client, Namespace: options.Namespace}.DropFinalizers(ctx)
		if err != nil {
			return notes, err
		}
		if kept > 0 {
			notes = append(notes, text.Count(kept, "application")+" kept, without Argo CD's finalizers: with no controller to clear them, they would block the deletion of the namespace")
		}
	}
	return notes, removal.Finish()
}
