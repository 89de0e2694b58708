package gitops

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/readiness"
)

// safeDisposal returns Cascade if that deletes neither Argo CD itself nor
// another application's workloads, after clearing the way where it can.
// Otherwise it returns Orphan, and notes why.
func (t *teardown) safeDisposal(ctx context.Context, r Removal, app *readiness.App) (kube.Disposal, error) {
	if itself, err := t.deploysArgoCD(ctx, app); itself || err != nil {
		if itself {
			t.note(r.Key.String() + " deploys Argo CD itself, so it was removed without its resources: a cascade would have stopped the controller halfway")
		}
		return kube.Orphan, err
	}
	if err := t.spareArgoCD(ctx, r, app); err != nil {
		return "", err
	}
	return t.spareShared(ctx, r, app)
}

// deploysArgoCD reports whether deleting the application's resources would stop
// the Argo CD that is deleting them.
func (a Argo) deploysArgoCD(ctx context.Context, app *readiness.App) (bool, error) {
	home := a.home(app)
	for _, r := range app.Deployed() {
		var kind kube.Kind
		switch {
		case r.Kind == kube.Namespace.Name && r.Name == home:
			kind = kube.Namespace
		case r.Namespace != home:
			continue
		case r.Kind == kube.ConfigMap.Name && r.Name == "argocd-cm":
			kind = kube.ConfigMap
		case r.Kind == kube.StatefulSet.Name && strings.HasSuffix(r.Name, "application-controller"):
			kind = kube.StatefulSet
		case r.Kind == kube.Deployment.Name && strings.HasSuffix(r.Name, "application-controller"):
			kind = kube.Deployment
		default:
			continue
		}
		if here, err := a.deploysHere(ctx, app, kind.Key(r.Namespace, r.Name)); here || err != nil {
			return here, err
		}
	}
	return false, nil
}

// spareArgoCD takes down, ahead of the cascade and with the same care, the
// children through which the cascade would reach Argo CD.
func (t *teardown) spareArgoCD(ctx context.Context, r Removal, app *readiness.App) error {
	var removals []Removal
	above := append(slices.Clone(r.above), r.Key)
	seen := map[kube.Key]bool{}
	for _, key := range above {
		seen[key] = true
	}
	for _, child := range app.Children() {
		key := ChildKey(child)
		obj, leads, err := t.leadsToArgoCD(ctx, key, seen)
		if leads && err == nil {
			leads, err = t.deploysHere(ctx, app, key)
		}
		if err != nil {
			return err
		}
		if leads {
			removal := RemovalOf(key.Kind, obj, kube.Cascade)
			if removal.above = above; key.Kind == kube.Application {
				removal.Disposal = DisposalOf(obj)
			}
			removals = append(removals, removal)
		}
	}
	if len(removals) == 0 {
		return nil
	}
	if _, err := t.freeze(ctx, r); err != nil {
		return err
	}
	return t.all(ctx, removals)
}

// leadsToArgoCD reports whether the object, or one below it, deploys Argo CD.
// What may not be read is taken not to: a tenant's application cannot.
func (t *teardown) leadsToArgoCD(ctx context.Context, key kube.Key, seen map[kube.Key]bool) (*kube.Object, bool, error) {
	if seen[key] {
		return nil, false, nil
	}
	seen[key] = true
	obj, below, itself, err := t.lookBelow(ctx, key)
	if kube.HasFault(err, kube.Forbidden) {
		return nil, false, nil
	}
	for _, child := range below {
		if !itself && err == nil {
			_, itself, err = t.leadsToArgoCD(ctx, child, seen)
		}
	}
	return obj, itself, err
}

func (t *teardown) lookBelow(ctx context.Context, key kube.Key) (obj *kube.Object, below []kube.Key, deploysArgoCD bool, err error) {
	if obj, err = t.Client.Get(ctx, key); obj == nil {
		return nil, nil, false, err
	}
	if key.Kind == kube.ApplicationSet {
		apps, err := t.Generated(ctx, key)
		for _, app := range apps {
			below = append(below, kube.Application.KeyOf(app))
		}
		return obj, below, false, err
	}
	app, err := readiness.ReadApp(obj)
	if err != nil {
		return nil, nil, false, err
	}
	for _, child := range app.Children() {
		below = append(below, ChildKey(child))
	}
	deploysArgoCD, err = t.deploysArgoCD(ctx, app)
	return obj, below, deploysArgoCD, err
}

// freeze stops an application from syncing, and returns it as compared after
// its last operation.
func (t *teardown) freeze(ctx context.Context, r Removal) (*readiness.App, error) {
	_, err := t.Client.Mutate(ctx, r.Key, func(live *kube.Object) (*kube.Object, error) {
		if live != nil && kube.Holds(r.Claim, live) {
			unstructured.RemoveNestedField(live.Object, "spec", "syncPolicy", "automated")
		}
		return live, nil
	})
	var app *readiness.App
	// The first round outlasts any comparison that could still start a sync.
	for round := 0; round < 2 && err == nil; round++ {
		if _, err = t.Client.Annotate(ctx, r.Key, readiness.RefreshAnnotation, "normal"); err != nil {
			break
		}
		err = t.Client.Await(ctx, r.Key, func(obj *kube.Object) (done bool, err error) {
			if app = nil; obj == nil {
				return true, nil
			}
			if app, err = readiness.ReadApp(obj); err == nil && app.Status.Operation.Running() {
				_, err = t.endOperation(ctx, app)
			}
			return err == nil && app.Requested == nil && obj.GetAnnotations()[readiness.RefreshAnnotation] == "", err
		})
	}
	if err != nil {
		return nil, fmt.Errorf("cannot bring %s to rest before deleting it; check that Argo CD's controller is running: %w", r.Key, err)
	}
	return app, nil
}
