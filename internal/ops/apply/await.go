package apply

import (
	"context"
	"fmt"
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
	seen := slices.DeleteFunc(slices.Clone(waited.Objects), func(obj *kube.Object) bool { return approvals[keyOf(obj)] == nil })
	ctx, cancel := afterWait(ctx, finishGrace+time.Duration(len(seen))*finishGraceEach, true)
	defer cancel()
	err = forIndex(ctx, len(seen), func(i int) error {
		key := keyOf(seen[i])
		return argo.Client.Reannotate(ctx, key, seen[i], func(live *kube.Object) (*kube.Object, error) {
			if live != nil {
				approvals[key](live)
			}
			return live, nil
		})
	})
	if err != nil {
		err = fmt.Errorf("everything is ready, but not yet marked so: %w", err)
	}
	return waited, err
}

func keyOf(obj *kube.Object) kube.Key {
	if obj.GetKind() == kube.ApplicationSet.Name {
		return kube.ApplicationSet.KeyOf(obj)
	}
	return kube.Application.KeyOf(obj)
}
