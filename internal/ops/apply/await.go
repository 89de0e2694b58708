package apply

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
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
	err = forIndex(ctx, len(seen), func(i int) error { return approve(ctx, argo.Client, seen[i], approvals[keyOf(seen[i])]) })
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

// approve stores an edit of the way back. That takes one request if the object is still as the wait saw it, and none if it has the edit.
func approve(ctx context.Context, client *kube.Client, seen *kube.Object, edit func(*kube.Object)) error {
	edited := seen.DeepCopy()
	if edit(edited); maps.Equal(edited.GetAnnotations(), seen.GetAnnotations()) {
		return nil
	}
	_, err := client.Patch(ctx, keyOf(seen), map[string]any{"metadata": map[string]any{
		"resourceVersion": seen.GetResourceVersion(),
		"annotations":     map[string]any{secrecy.LastReadyMark: edited.GetAnnotations()[secrecy.LastReadyMark]},
	}})
	if !kube.HasFault(err, kube.Conflict) {
		return err
	}
	_, err = client.Mutate(ctx, keyOf(seen), func(live *kube.Object) (*kube.Object, error) {
		if live != nil {
			edit(live)
		}
		return live, nil
	})
	return err
}
