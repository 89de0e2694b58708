package gitops

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/kube"
)

// prepareSet frees the name of a set whose teardown was cut short, and which
// nothing else would ever let go. It returns the applications that were still
// there, now without an owner, so that the garbage collector spares them.
func (a Argo) prepareSet(ctx context.Context, d Desired) ([]*kube.Object, error) {
	if d.Key.Kind != kube.ApplicationSet || d.DryRun {
		return nil, nil
	}
	old, err := a.Client.Get(ctx, d.Key)
	if old == nil || old.GetDeletionTimestamp() == nil || !slices.Contains(old.GetFinalizers(), teardownFinalizer) {
		return nil, err
	}
	if holder := kube.MarksOf(old).Claim; !d.Adopt && holder.Owner != d.Claim.Owner {
		return nil, &kube.TakenError{Key: d.Key, Holder: holder}
	}
	apps, err := a.Generated(ctx, d.Key)
	if err != nil {
		return nil, err
	}
	err = a.editOwners(ctx, apps, func(app *kube.Object) []metav1.OwnerReference {
		return slices.DeleteFunc(app.GetOwnerReferences(), func(owner metav1.OwnerReference) bool { return owner.UID == old.GetUID() })
	})
	if err != nil {
		return nil, err
	}
	return apps, a.releaseSet(ctx, old)
}

// handTo gives a new set the applications that prepareSet freed. Its controller
// would take only those that it still generates, and never delete the others.
func (a Argo) handTo(ctx context.Context, set *kube.Object, apps []*kube.Object) error {
	return a.editOwners(ctx, apps, func(app *kube.Object) []metav1.OwnerReference {
		if owners := app.GetOwnerReferences(); len(owners) > 0 {
			return owners
		}
		return []metav1.OwnerReference{*metav1.NewControllerRef(set, set.GroupVersionKind())}
	})
}

func (a Argo) editOwners(ctx context.Context, apps []*kube.Object, owners func(app *kube.Object) []metav1.OwnerReference) error {
	for _, app := range apps {
		_, err := a.Client.Mutate(ctx, kube.Application.KeyOf(app), func(live *kube.Object) (*kube.Object, error) {
			if live != nil && live.GetUID() == app.GetUID() {
				live.SetOwnerReferences(owners(live))
			}
			return live, nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
