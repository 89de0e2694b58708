package install

import (
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/util/csaupgrade"
	managed "sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/kube"
)

// undoEdits applies the edited objects again from the release's own manifest. A new
// revision would also run hooks, and reset what Argo CD and autoscalers have written.
func (r *run) undoEdits() error {
	if err := r.lease.confirm(r.ctx); err != nil {
		return err
	}
	err := each(r.ctx, r.plan.parts, func(ctx context.Context, p *part) error {
		return r.reclaim(ctx, p.key, func(e *edit, version string) error {
			mended := &part{key: p.key, Entry: helmrelease.Entry{Object: e.mended}}
			// Helm adds these as it applies, so the manifest may lack them.
			kube.SetAnnotation(mended.Object, helmrelease.NameAnnotation, r.key.Name)
			kube.SetAnnotation(mended.Object, helmrelease.NamespaceAnnotation, r.key.Namespace)
			mended.Object.SetLabels(labels.Merge(mended.Object.GetLabels(), labels.Set{helmrelease.ManagedByLabel: "Helm"}))
			mended.Object.SetResourceVersion(version)
			return r.write(ctx, mended)
		})
	})
	if err != nil {
		return err
	}
	return r.await(keysOf(r.plan.parts, servingKinds...))
}

// reclaim gives the release the fields that Helm 3 wrote and those that an edit added, since
// server-side apply removes only what is its own. If the plan undoes an edit of the object, then
// is called with that edit as it is now, and starts all again by returning a conflict.
func (r *run) reclaim(ctx context.Context, key kube.Key, then func(e *edit, version string) error) error {
	for {
		live, err := r.Get(ctx, key)
		if live == nil {
			return err
		}
		e := &edit{surplus: managed.NewSet()}
		if planned := r.plan.edits[identity(key)]; planned != nil {
			if err := planned.part.LoadSpec(); err != nil {
				return err
			}
			e = findEdit(planned.part, live, r.plan.in.release.ours())
		}
		before := live.GetManagedFields()
		if err = handOver(live, e.surplus); err == nil && !equality.Semantic.DeepEqual(before, live.GetManagedFields()) {
			live, err = r.Patch(ctx, key, map[string]any{"metadata": map[string]any{
				"resourceVersion": live.GetResourceVersion(), "managedFields": live.GetManagedFields(),
			}})
			err = kube.RedactWith(err, r.redactor)
		}
		if err == nil && live != nil && then != nil {
			err = then(e, live.GetResourceVersion())
		}
		if !kube.HasFault(err, kube.Conflict) {
			return err
		}
	}
}

// handOver edits the record of writers so that the release has what Helm 3 had, and has surplus to itself.
func handOver(live *kube.Object, surplus *managed.Set) error {
	entries, heirs, taken := live.GetManagedFields(), patchingManagers(live), managed.NewSet()
	for i, entry := range entries {
		fields := fieldsOf(entry)
		if kept := fields.RecursiveDifference(surplus); !kept.Equals(fields) && !helmManagers.MatchString(entry.Manager) {
			entries[i].FieldsV1, taken = encodeFields(kept), taken.Union(fields.Difference(kept))
		}
	}
	if !taken.Empty() {
		const carrier = "surplus" // It is merged away at once.
		heirs.Insert(carrier)
		live.SetManagedFields(append(entries, metav1.ManagedFieldsEntry{
			Manager: carrier, Operation: metav1.ManagedFieldsOperationUpdate, APIVersion: live.GetAPIVersion(), FieldsType: "FieldsV1", FieldsV1: encodeFields(taken),
		}))
	}
	return csaupgrade.UpgradeManagedFields(live, heirs, helmManager)
}

func encodeFields(fields *managed.Set) *metav1.FieldsV1 {
	encoded, _ := fields.ToJSON() // They were read from JSON.
	return metav1.NewFieldsV1(string(encoded))
}
