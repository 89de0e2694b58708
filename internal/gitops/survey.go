package gitops

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/readiness"
)

// Visible lists every set and application that the user may see, whichever Argo CD serves it.
// The objects are not whole, so they must not be written back.
func (a Argo) Visible(ctx context.Context) (Inventory, error) {
	apps, err := a.skimEverywhere(ctx, kube.Application)
	if err != nil {
		return Inventory{}, err
	}
	sets, err := a.skimEverywhere(ctx, kube.ApplicationSet)
	if err != nil && !kube.HasFault(err, kube.Forbidden) {
		return Inventory{}, err
	}
	return Inventory{Sets: sets, Applications: apps}, nil
}

func (a Argo) skimEverywhere(ctx context.Context, kind kube.Kind) ([]*kube.Object, error) {
	return kube.Widest(a.Namespace, func(namespace string) ([]*kube.Object, error) {
		return a.Client.Skim(ctx, kind, namespace, func(obj *kube.Object) {
			// The history holds up to ten copies of the sources, and only wait_for.fields could ask for it.
			if len(RecordedWait(obj).Criteria.Fields) == 0 {
				unstructured.RemoveNestedField(obj.Object, "status", "history")
			}
		})
	})
}

// DeploysArgoCD reports whether Argo CD itself is among the application's own resources.
func (a Argo) DeploysArgoCD(ctx context.Context, app *readiness.App) (bool, error) {
	return a.deploysArgoCD(ctx, app)
}

// RecordedWait returns the settings that the object's last write recorded, or the defaults.
func RecordedWait(obj *kube.Object) WaitSettings {
	settings, err := waitSettingsOf(obj)
	if err != nil {
		return WaitSettings{}
	}
	return settings
}

// CheckInstalled fails if the cluster has no Applications at all, which a list
// would report as none and a write would wait out.
func (a Argo) CheckInstalled(ctx context.Context) error {
	kind := kube.Application
	_, served, err := a.Client.FindKind(ctx, kind.Group, kind.Version, kind.Name)
	if err == nil && !served {
		return ErrNotInstalled
	}
	return err
}

// ErrNotInstalled is the failure of CheckInstalled.
var ErrNotInstalled = errors.New("the cluster does not serve Argo CD's Applications. Install Argo CD first, or check that this is the right cluster")
