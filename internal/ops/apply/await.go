package apply

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
)

// Await is the wait for writes that Apply has made without one. If it fails, it undoes those that ask for it.
// If it succeeds, they become the way back from the next change.
func Await(ctx context.Context, argo apps.Argo, request apps.WaitRequest) (apps.Waited, error) {
	waited, err := argo.Wait(ctx, request)
	if err != nil {
		return waited, argo.Undo(ctx, apps.Failure{Targets: request.Targets, Err: err, InState: true})
	}
	approvals, err := argo.Approvals(request.Targets, waited)
	if err != nil {
		return waited, err
	}
	keys := slices.Collect(maps.Keys(approvals))
	ctx, cancel := afterWait(ctx, finishGrace+time.Duration(len(keys))*finishGraceEach, true)
	defer cancel()
	err = forIndex(ctx, len(keys), func(i int) error {
		_, err := argo.Client.Mutate(ctx, keys[i], func(live *kube.Object) (*kube.Object, error) {
			if live != nil {
				approvals[keys[i]](live)
			}
			return live, nil
		})
		return err
	})
	if err != nil {
		err = fmt.Errorf("everything is ready, but not yet marked so: %w", err)
	}
	return waited, err
}
