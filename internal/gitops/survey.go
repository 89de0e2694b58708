package gitops

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Visible lists every set and application that the user may see, whichever Argo CD serves it.
// The objects are not whole, so they must not be written back.
func (a Argo) Visible(ctx context.Context) (Inventory, error) {
	return a.everywhere(func(kind kube.Kind, namespace string) ([]*kube.Object, error) {
		return a.Client.Skim(ctx, kind, namespace, func(obj *kube.Object) {
			// The history holds up to ten copies of the sources, and only wait_for.fields could ask for it.
			if len(RecordedWait(obj).Criteria.Fields) == 0 {
				unstructured.RemoveNestedField(obj.Object, "status", "history")
			}
		})
	})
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
