package gitops

import (
	"context"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/readiness"
)

// A member is a live application or set in a tree of them.
type member struct {
	*kube.Object
	key           kube.Key
	needsApproval bool
}

// LeadsToArgoCD reports whether a cascade from this application or set would reach Argo CD itself.
func (a Argo) LeadsToArgoCD(ctx context.Context, key kube.Key) (bool, error) {
	obj, err := a.Client.Get(ctx, key)
	if obj == nil {
		return false, err
	}
	return a.reaches(ctx, member{Object: obj, key: key}, map[kube.Key]bool{}, func(ctx context.Context, app *readiness.App, _ []member) (bool, error) {
		return a.DeploysArgoCD(ctx, app)
	})
}

// A matcher judges an application, given the children that a cascade from it would delete.
type matcher func(ctx context.Context, app *readiness.App, children []member) (bool, error)

// reaches reports whether match holds for from, or for an application that a cascade from it would delete.
func (a Argo) reaches(ctx context.Context, from member, seen map[kube.Key]bool, match matcher) (bool, error) {
	if seen[from.key] {
		return false, nil
	}
	seen[from.key] = true
	var below []member
	if from.key.Kind == kube.ApplicationSet {
		apps, err := a.Generated(ctx, from.key)
		if err != nil && !kube.HasFault(err, kube.Forbidden) {
			return false, err
		}
		for _, app := range apps {
			below = append(below, member{Object: app, key: kube.Application.KeyOf(app)})
		}
	} else {
		app, err := readiness.ReadApp(from.Object)
		if err != nil {
			return false, err
		}
		if below, err = a.cascadesTo(ctx, app); err != nil {
			return false, err
		}
		if found, err := match(ctx, app, below); found || err != nil {
			return found, err
		}
	}
	for _, next := range below {
		if found, err := a.reaches(ctx, next, seen, match); found || err != nil {
			return found, err
		}
	}
	return false, nil
}

// cascadesTo returns the applications and sets in this cluster that Argo CD
// deletes with app. What may not be read is left out: a tenant's application
// cannot deploy there.
func (a Argo) cascadesTo(ctx context.Context, app *readiness.App) ([]member, error) {
	var members []member
	for _, child := range app.Nested() {
		key := ChildKey(child)
		if key == appKey(app) {
			continue
		}
		obj, err := a.Client.Get(ctx, key)
		if err != nil && !kube.HasFault(err, kube.Forbidden) {
			return nil, err
		}
		if obj != nil && (app.Local() || a.Tracks(app, obj)) && !Outlives(obj) {
			members = append(members, member{Object: obj, key: key, needsApproval: child.NeedsApproval})
		}
	}
	return members, nil
}

// Outlives reports whether the object asks Argo CD to leave it out of a cascade.
func Outlives(obj *kube.Object) bool {
	has := func(annotation, option string) bool {
		return slices.ContainsFunc(strings.Split(obj.GetAnnotations()[annotation], ","), func(s string) bool { return strings.TrimSpace(s) == option })
	}
	return has("argocd.argoproj.io/sync-options", "Delete=false") || has("helm.sh/resource-policy", "keep")
}
