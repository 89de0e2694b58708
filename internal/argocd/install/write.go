package install

import (
	"context"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
)

// apply writes the parts in Helm's order of kinds, all of one kind at once.
func (r *run) apply(parts []*part) error {
	for len(parts) > 0 {
		n := slices.IndexFunc(parts, func(p *part) bool { return p.key.Kind != parts[0].key.Kind })
		if n < 0 {
			n = len(parts)
		}
		if err := r.lease.confirm(r.ctx); err != nil {
			return err
		}
		if err := each(r.ctx, parts[:n], r.applyOne); err != nil {
			return err
		}
		parts = parts[n:]
	}
	return nil
}

func (r *run) applyOne(ctx context.Context, p *part) error {
	if err := p.LoadSpec(); err != nil {
		return err
	}
	if r.plan != nil && r.plan.reclaims(p.key) {
		if err := r.reclaim(ctx, p.key, nil); err != nil {
			return err
		}
	}
	if r.plan == nil || p.key != server.Secret(r.key.Namespace) {
		return r.write(ctx, p)
	}

	if err := r.keepLogins(ctx, p.Object); err != nil {
		return err
	}
	if err := r.write(ctx, p); err != nil {
		return err
	}
	if !slices.ContainsFunc(r.plan.parts, runsServer) {
		if err := r.ensureSigningKey(ctx, p.key); err != nil {
			return err
		}
	}
	// Now, before a new server starts and generates a password of its own.
	return r.ensurePassword(ctx)
}

// write stores one object as the release's, and puts back the known hosts that this resets.
func (r *run) write(ctx context.Context, p *part) error {
	if p.key.Namespace == "" {
		kube.SetAnnotation(p.Object, markInstalled, "true")
	}
	err := r.serverSideApply(ctx, p, false)
	if err == nil && p.key == kube.ConfigMap.Key(r.key.Namespace, trust.KnownHosts.ConfigMap) {
		return trust.Restore(ctx, r.Client, r.key.Namespace)
	}
	return err
}

func (r *run) ensurePassword(ctx context.Context) error {
	if !r.plan.password || r.passwordSet {
		return nil
	}
	r.passwordSet = true
	return r.setPassword(ctx, r.key.Namespace, r.plan.spec.AdminPassword)
}

// serverSideApply is used even for a release that Helm 3 made. Helm 3's way of
// patching drops all of a Secret's data when the chart stops giving any.
func (c *cluster) serverSideApply(ctx context.Context, p *part, dryRun bool) error {
	body, err := p.Object.MarshalJSON()
	if err != nil {
		return err
	}
	options := metav1.PatchOptions{FieldManager: helmManager, Force: new(true), FieldValidation: metav1.FieldValidationStrict}
	if dryRun {
		options.DryRun = []string{metav1.DryRunAll}
	}
	err = c.Do(ctx, "patch", p.key, func(ctx context.Context) error {
		_, err := c.Metadata(p.key.Kind, p.key.Namespace).Patch(ctx, p.key.Name, "application/apply-patch+yaml", body, options)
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
	owner := helmrelease.Of(live)
	return !isKind(key, kube.CRD, kube.Namespace) && live.GetAnnotations()[helmResourcePolicy] != "keep" && (owner == release || owner.Name == "")
}

// remove deletes the parts that are removable, and waits for pods and for whatever has a finalizer.
func (r *run) remove(parts []*part) error {
	var keys []kube.Key
	for _, p := range parts {
		keys = append(keys, p.key)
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
			doomed, err := r.Delete(ctx, key, func(live *kube.Object) (bool, error) { return removable(key, live, r.key), nil })
			if doomed == nil || (len(doomed.GetFinalizers()) == 0 && !isKind(key, kube.Pod)) {
				return err
			}
			return r.AwaitGone(ctx, key, doomed.GetUID())
		})
		if err != nil {
			return err
		}
	}
	return nil
}
