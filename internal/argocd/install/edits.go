package install

import (
	"context"
	"slices"

	"helm.sh/helm/v4/pkg/release/common"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/argocd/install/drift"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// edit is a change that someone has made to an object of the release.
type edit struct {
	*drift.Edit
	inManifest *chartObject
}

// findDamage compares the last revision's manifest with the live objects, and notes those that are missing or edited.
func (c *cluster) findDamage(ctx context.Context, in *Installation) error {
	if in.release == nil {
		return nil
	}
	objects, err := c.readManifest(ctx, in.release.Manifest, in.key.Namespace)
	if err != nil {
		return err
	}
	// Jobs and bare pods go away by themselves.
	objects = slices.DeleteFunc(objects, func(o *chartObject) bool { return isKind(o.key, kube.Job, kube.Pod) })
	lives := make([]*kube.Object, len(objects))
	if err := each(ctx, objects, func(ctx context.Context, o *chartObject) (err error) {
		lives[slices.Index(objects, o)], err = c.fetch(ctx, o)
		return err
	}); err != nil {
		return err
	}
	in.settings = map[kube.Key]*kube.Object{}
	for i, live := range lives {
		if live == nil {
			in.missing = append(in.missing, objects[i].key.String())
			continue
		}
		if isKind(objects[i].key, kube.ConfigMap, kube.Secret) {
			in.settings[objects[i].key] = live
		}
		e := drift.Find(objects[i].key, objects[i].Object, live, in.release.ours())
		if in.release.Info.Status != common.StatusDeployed {
			e.OnlyAdditions()
		}
		if !e.Empty() && !inOtherRelease(live, in.key) {
			in.edits = append(in.edits, &edit{e, objects[i]})
		}
	}
	return nil
}

// fetch returns the live object, or nil. A CRD's spec is large, so it is
// fetched, and loaded from the manifest, only if someone else has written there.
func (c *cluster) fetch(ctx context.Context, o *chartObject) (*kube.Object, error) {
	if unserved(o) {
		return nil, nil
	}
	if isKind(o.key, kube.CRD) && o.Object.Object["spec"] == nil {
		head, err := c.Head(ctx, o.key)
		if head == nil || !drift.OthersWroteSpec(head) {
			return head, err
		}
		if err := o.LoadSpec(); err != nil {
			return nil, err
		}
	}
	return c.Get(ctx, o.key)
}

// Edits says which of the release's objects have been edited, and at which paths.
func (in *Installation) Edits() []string {
	var lines []string
	for _, e := range in.edits {
		lines = append(lines, e.String())
	}
	return lines
}

// WouldUndo reports whether the installation's next apply would reset or remove one of these ConfigMap
// keys, which belong to an account or a host. entry holds its marks, and may be nil. An import leaves
// no mark, and without one the installation takes the keys for an edit.
func WouldUndo(ctx context.Context, client *kube.Client, namespace string, entry *kube.Object, keys ...string) bool {
	if entry == nil || ownership.MarksOf(entry).Claim.ID != "" {
		return false
	}
	in, err := Observe(ctx, client, namespace, "")
	if err != nil {
		return false // Managing an account or a host needs no right to read the installation.
	}
	return in.record.object != nil && slices.ContainsFunc(in.edits, func(e *edit) bool {
		return isKind(e.Key, kube.ConfigMap) && slices.ContainsFunc(keys, func(key string) bool {
			return slices.Contains(slices.Concat(e.Changed, e.Added), fieldpath.Keys("data", key).String())
		})
	})
}

// undoEdits applies the edited objects again from the release's own manifest. A new
// revision would also run hooks, and reset what Argo CD and autoscalers have written.
func (r *run) undoEdits() error {
	if err := r.lease.confirm(r.ctx); err != nil {
		return err
	}
	if err := each(r.ctx, r.plan.objects, r.undoEdit); err != nil {
		return err
	}
	return r.await(keysOf(r.plan.objects, servingKinds...))
}

func (r *run) undoEdit(ctx context.Context, o *chartObject) error {
	for {
		repaired, err := r.takeFields(ctx, o.key)
		if repaired == nil {
			return err
		}
		// Helm adds these as it applies, so the manifest may lack them.
		kube.SetAnnotation(repaired, helmrelease.NameAnnotation, r.key.Name)
		kube.SetAnnotation(repaired, helmrelease.NamespaceAnnotation, r.key.Namespace)
		repaired.SetLabels(labels.Merge(repaired.GetLabels(), labels.Set{helmrelease.ManagedByLabel: "Helm"}))
		if err := r.write(ctx, o.key, repaired); !kube.HasFault(err, kube.Conflict) {
			return err
		}
	}
}

// takeFields gives the release the fields that Helm 3 wrote and those that an edit added, so that the next apply
// can remove them. If the plan undoes an edit of the object, it returns what to apply, with the live resourceVersion.
func (r *run) takeFields(ctx context.Context, key kube.Key) (repaired *kube.Object, err error) {
	for {
		live, err := r.Get(ctx, key)
		if live == nil {
			return nil, err
		}
		var current *drift.Edit
		if planned := r.plan.edits[identity(key)]; planned != nil {
			if err := planned.inManifest.LoadSpec(); err != nil {
				return nil, err
			}
			current = drift.Find(planned.Key, planned.inManifest.Object, live, r.plan.in.release.ours())
		}
		before := live.GetManagedFields()
		if err := drift.TakeFields(live, current); err != nil {
			return nil, err
		}
		if !equality.Semantic.DeepEqual(before, live.GetManagedFields()) {
			live, err = r.Patch(ctx, key, map[string]any{"metadata": map[string]any{
				"resourceVersion": live.GetResourceVersion(), "managedFields": live.GetManagedFields(),
			}})
		}
		switch {
		case kube.HasFault(err, kube.Conflict):
		case live == nil || current == nil:
			return nil, kube.RedactWith(err, r.redactor)
		default:
			current.Repaired.SetResourceVersion(live.GetResourceVersion())
			return current.Repaired, nil
		}
	}
}
