package gitops

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/readiness"
	"github.com/slipway-cd/slipway/internal/text"
)

// safeDisposal returns Cascade if that deletes neither Argo CD itself, nor what
// Terraform manages, nor another application's workloads, after clearing the way
// where it can. Otherwise it returns Orphan, and notes why.
func (t *teardown) safeDisposal(ctx context.Context, r Removal, app *readiness.App) (kube.Disposal, error) {
	children, err := t.cascadesTo(ctx, app)
	if err != nil {
		return "", err
	}
	reason, err := t.whyNoCascade(ctx, app, children)
	if err != nil {
		return "", err
	}
	if reason != "" {
		t.note(r.Key.String() + " " + reason)
		return kube.Orphan, nil
	}
	if err := t.clearWay(ctx, r, children); err != nil {
		return "", err
	}
	return t.spareShared(ctx, r, app)
}

// whyNoCascade says which of the application's own resources must not go with it, or nothing.
func (t *teardown) whyNoCascade(ctx context.Context, app *readiness.App, children []member) (string, error) {
	if itself, err := t.DeploysArgoCD(ctx, app); itself || err != nil {
		return "deploys Argo CD itself, so it was removed without its resources: a cascade would have stopped the controller halfway", err
	}
	var claimed []*kube.Object
	for _, child := range children {
		_, going := t.doomed.Load(child.key)
		if !going && child.GetDeletionTimestamp() == nil && kube.MarksOf(child.Object).Claim.Manager == kube.Terraform {
			claimed = append(claimed, child.Object)
		}
	}
	if len(claimed) == 0 {
		return "", nil
	}
	return "was removed without its resources, because they include " + text.List(names(claimed), namedSuspects) + ", which Terraform manages too", nil
}

// needsCare reports whether a cascade from the application would have to stop short.
func (t *teardown) needsCare(ctx context.Context, app *readiness.App, children []member) (bool, error) {
	reason, err := t.whyNoCascade(ctx, app, children)
	return reason != "", err
}

// DeploysArgoCD reports whether deleting the application's resources would stop
// the Argo CD that is deleting them.
func (a Argo) DeploysArgoCD(ctx context.Context, app *readiness.App) (bool, error) {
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
		// Who may not read Argo CD's objects is taken not to deploy them.
		if here, err := a.deploysHere(ctx, app, kind.Key(r.Namespace, r.Name)); here || (err != nil && !kube.HasFault(err, kube.Forbidden)) {
			return here, err
		}
	}
	return false, nil
}

// clearWay takes down, ahead of the cascade and with the same care, the
// children through which the cascade would reach something that must stay.
func (t *teardown) clearWay(ctx context.Context, r Removal, children []member) error {
	var removals []Removal
	above := append(slices.Clone(r.above), r.Key)
	for _, child := range children {
		seen := map[kube.Key]bool{}
		for _, key := range above {
			seen[key] = true
		}
		leads, err := t.reaches(ctx, child, seen, t.needsCare)
		switch {
		case err != nil:
			return err
		case !leads:
			continue
		case child.needsApproval:
			return fmt.Errorf("%s was not deleted: its cascade would reach Argo CD or what Terraform manages through %s, whose deletion needs confirmation. "+
				"Delete that one without a cascade, or give it the sync option Delete=false, then run again", r.Key, child.key)
		}
		removal := RemovalOf(child.key.Kind, child.Object, kube.Cascade)
		if removal.above = above; child.key.Kind == kube.Application {
			removal.Disposal = DisposalOf(child.Object)
		}
		removals = append(removals, removal)
	}
	if len(removals) == 0 {
		return nil
	}
	if frozen, err := t.freeze(ctx, r); frozen == nil {
		return err
	}
	return t.all(ctx, removals)
}

// freeze stops an application from syncing, and returns it as compared after
// its last operation, or nil if it is gone or has changed hands.
func (t *teardown) freeze(ctx context.Context, r Removal) (*readiness.App, error) {
	stored, err := t.Client.Mutate(ctx, r.Key, func(live *kube.Object) (*kube.Object, error) {
		if r.holds(live) {
			unstructured.RemoveNestedField(live.Object, "spec", "syncPolicy", "automated")
		}
		return live, nil
	})
	var app *readiness.App
	// The first round outlasts any comparison that could still start a sync.
	for round := 0; round < 2 && err == nil && r.holds(stored); round++ {
		if _, err = t.Client.Annotate(ctx, r.Key, readiness.RefreshAnnotation, "normal"); err != nil {
			break
		}
		err = t.Client.Await(ctx, r.Key, func(obj *kube.Object) (done bool, err error) {
			if app, stored = nil, obj; !r.holds(obj) {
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
