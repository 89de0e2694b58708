package install

import (
	"context"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/argocd/install/drift"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
)

// apply writes the objects in Helm's order of kinds, all of one kind at once.
func (r *run) apply(objects []*chartObject) error {
	for len(objects) > 0 {
		n := slices.IndexFunc(objects, func(o *chartObject) bool { return o.key.Kind != objects[0].key.Kind })
		if n < 0 {
			n = len(objects)
		}
		if err := r.lease.confirm(r.ctx); err != nil {
			return err
		}
		if err := each(r.ctx, objects[:n], r.applyOne); err != nil {
			return err
		}
		objects = objects[n:]
	}
	return nil
}

func (r *run) applyOne(ctx context.Context, o *chartObject) error {
	if err := o.LoadSpec(); err != nil {
		return err
	}
	if r.plan != nil && r.plan.takesFields(o.key) {
		if _, err := r.takeFields(ctx, o.key); err != nil {
			return err
		}
	}
	if r.rollsBack() && isKind(o.key, kube.ConfigMap, kube.Secret) {
		if err := r.spareOthersKeys(ctx, o); err != nil {
			return err
		}
	}
	if r.plan == nil || o.key != server.Secret(r.key.Namespace) {
		return r.write(ctx, o.key, o.Object)
	}

	if err := r.keepLogins(ctx, o.Object); err != nil {
		return err
	}
	if err := r.write(ctx, o.key, o.Object); err != nil {
		return err
	}
	if !slices.ContainsFunc(r.plan.objects, runsServer) {
		if err := r.ensureSigningKey(ctx, o.key); err != nil {
			return err
		}
	}
	if r.plan.passwordLast {
		return nil
	}
	// The password has to be there before a new server starts and generates one of its own.
	return r.ensurePassword(ctx)
}

// write stores one object as the release's. Applying the known hosts resets those that Slipway manages, so it puts them back.
func (r *run) write(ctx context.Context, key kube.Key, obj *kube.Object) error {
	if key.Namespace == "" {
		kube.SetAnnotation(obj, markInstalled, "true")
	}
	err := r.serverSideApply(ctx, key, obj, false)
	if err == nil && key == kube.ConfigMap.Key(r.key.Namespace, trust.KnownHosts.ConfigMap) {
		return trust.Restore(ctx, r.Client, r.key.Namespace)
	}
	return err
}

// serverSideApply is used even for a release that Helm 3 made. Helm 3's way of
// patching drops all of a Secret's data when the chart stops giving any.
func (c *cluster) serverSideApply(ctx context.Context, key kube.Key, obj *kube.Object, dryRun bool) error {
	body, err := obj.MarshalJSON()
	if err != nil {
		return err
	}
	options := metav1.PatchOptions{FieldManager: drift.HelmManager, Force: new(true), FieldValidation: metav1.FieldValidationStrict}
	if dryRun {
		options.DryRun = []string{metav1.DryRunAll}
	}
	err = c.Do(ctx, "patch", key, func(ctx context.Context) error {
		_, err := c.Metadata(key.Kind, key.Namespace).Patch(ctx, key.Name, "application/apply-patch+yaml", body, options)
		// The server reports a field of the wrong type as a bare 500, which would be retried.
		if err != nil && strings.Contains(err.Error(), "failed to create typed patch object") {
			return apierrors.NewBadRequest(err.Error())
		}
		return err
	})
	return kube.RedactWith(err, c.redactor)
}

// removable reports whether an object goes with the release. A CRD or a namespace
// never does, whatever the values say: every application would go with it.
func removable(key kube.Key, live metav1.Object, release kube.Key) bool {
	return !isKind(key, kube.CRD, kube.Namespace) && live.GetAnnotations()[helmResourcePolicy] != "keep" && !inOtherRelease(live, release)
}

// remove deletes the objects that are removable, and waits for pods and for whatever has a finalizer.
func (r *run) remove(objects []*chartObject) error {
	var keys []kube.Key
	for _, o := range objects {
		keys = append(keys, o.key)
	}
	return r.removeKeys(keys)
}

func (r *run) removeKeys(keys []kube.Key) error {
	if err := r.lease.confirm(r.ctx); err != nil {
		return err
	}
	// Workloads go first, so that no pod runs on without its rights and settings.
	isWorkload := func(key kube.Key) bool { return isKind(key, kube.Deployment, kube.StatefulSet, kube.DaemonSet) }
	for _, workloads := range []bool{true, false} {
		err := each(r.ctx, keys, func(ctx context.Context, key kube.Key) error {
			if isWorkload(key) != workloads || isKind(key, kube.CRD) {
				return nil
			}
			deleted, err := r.Delete(ctx, key, func(live *kube.Object) (bool, error) { return removable(key, live, r.key), nil })
			if deleted == nil || (len(deleted.GetFinalizers()) == 0 && !isKind(key, kube.Pod)) {
				return err
			}
			return r.AwaitGone(ctx, key, deleted.GetUID())
		})
		if err != nil {
			return err
		}
	}
	return nil
}
