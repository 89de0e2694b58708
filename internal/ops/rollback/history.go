package rollback

import (
	"context"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/history"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/apply"
)

// ReadHistory returns what an application has deployed.
func ReadHistory(ctx context.Context, argo apps.Argo, key kube.Key) (history.History, error) {
	_, past, err := read(ctx, argo, key)
	return past, err
}

func read(ctx context.Context, argo apps.Argo, key kube.Key) (*kube.Object, history.History, error) {
	if err := argo.CheckInstalled(ctx); err != nil {
		return nil, history.History{}, err
	}
	live, err := argo.Client.Get(ctx, key)
	if err == nil && live == nil {
		err = fmt.Errorf("there is no %s", key)
	}
	if err != nil {
		return nil, history.History{}, err
	}
	past, err := history.Read(live)
	return live, past, err
}

// Changed returns the paths under spec at which the sources of two syncs differ, down to the single Helm value.
func Changed(before, after readiness.Deployment) []string {
	if after.Source == nil && after.Sources == nil {
		return nil
	}
	var paths []string
	for _, field := range apply.Differences(kube.Application, withSpec(&kube.Object{}, before.Spec()), withSpec(&kube.Object{}, after.Spec())) {
		paths = append(paths, field.Path)
	}
	return slices.Compact(paths)
}

func withSpec(app *kube.Object, spec map[string]any) *kube.Object {
	return &kube.Object{Object: map[string]any{"metadata": app.Object["metadata"], "spec": spec}}
}
