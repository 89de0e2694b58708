package gitops

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/text"
)

// project deletes a project without ever pulling it from under an application,
// whose own deletion would then hang.
//
// Terraform deletes a project before it updates the applications that are
// leaving it, so one that is in use cannot be waited for. Argo CD's finalizer
// holds it until they have moved.
func (t *teardown) project(ctx context.Context, r Removal) error {
	home := t.Argo
	home.Namespace = r.Key.Namespace
	users := func() (Inventory, error) {
		inventory, err := home.Inventory(ctx)
		return inventory.InProject(r.Key.Name), err
	}
	using, err := users()
	if err != nil {
		return err
	}
	if going := using.going(r.Owner, r.Disposal == kube.Cascade && !r.Replacing); len(going) > 0 {
		if err := t.all(ctx, going); err != nil {
			return err
		}
		if using, err = users(); err != nil {
			return err
		}
	}
	inUse := len(using.Applications) > 0
	doomed, err := t.Client.Delete(ctx, r.Key, func(live *kube.Object) (bool, error) {
		switch {
		case !r.holds(live):
			return false, nil
		case !inUse:
			kube.EditFinalizers(live, IsResourcesFinalizer)
		case live.GetDeletionTimestamp() == nil:
			kube.EditFinalizers(live, nil, ResourcesFinalizer)
		}
		return true, nil
	})
	switch {
	case doomed == nil || len(doomed.GetFinalizers()) == 0:
		return err
	case inUse:
		t.note(fmt.Sprintf("%s is still used by %s. It is marked for deletion, and Argo CD removes it once nothing uses it", r.Key, text.List(names(using.Applications), 10)))
		return nil
	}
	return t.Client.AwaitGone(ctx, r.Key, doomed.GetUID())
}

// releaseProject lets a deleted project go once its last application has left,
// which Argo CD takes minutes to notice. Failing to only delays that.
func (a Argo) releaseProject(ctx context.Context, key kube.Key) {
	project, _ := a.Client.Get(ctx, key)
	if project == nil || project.GetDeletionTimestamp() == nil {
		return
	}
	home := a
	home.Namespace = key.Namespace
	if inventory, err := home.Inventory(ctx); err == nil && len(inventory.InProject(key.Name).Applications) == 0 {
		_ = a.dropFinalizers(ctx, key, IsResourcesFinalizer)
	}
}

// prepareProject lets go of a deleted project that is about to be made again.
// Its applications are staying, so Argo CD never would.
func (a Argo) prepareProject(ctx context.Context, d Desired) error {
	if d.Key.Kind != kube.AppProject || d.DryRun {
		return nil
	}
	_, err := a.Client.Mutate(ctx, d.Key, func(live *kube.Object) (*kube.Object, error) {
		if live != nil && live.GetDeletionTimestamp() != nil {
			kube.EditFinalizers(live, IsResourcesFinalizer)
		}
		return live, nil
	})
	return err
}

// InProject returns the sets and applications that use a project.
func (inv Inventory) InProject(name string) Inventory {
	without := func(objects []*kube.Object, path ...string) []*kube.Object {
		return slices.DeleteFunc(slices.Clone(objects), func(obj *kube.Object) bool {
			project, _, _ := unstructured.NestedString(obj.Object, path...)
			return project != name && (project != "" || name != "default")
		})
	}
	return Inventory{Sets: without(inv.Sets, "spec", "template", "spec", "project"), Applications: without(inv.Applications, "spec", "project")}
}
