package gitops

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/readiness"
	"github.com/slipway-cd/slipway/internal/text"
)

// spareShared guards the resources that a surviving application lists too, as
// after a rename. Argo CD deletes whatever carries this application's tracking
// mark, so a cascade is safe only once it reports that the mark has passed on.
func (t *teardown) spareShared(ctx context.Context, r Removal, app *readiness.App) (kube.Disposal, error) {
	shared, others, err := t.shared(ctx, app)
	if len(shared) == 0 {
		return kube.Cascade, err
	}
	var own []string
	for _, resource := range app.Deployed() {
		if !slices.Contains(shared, resource.ResourceID) {
			own = append(own, resource.String())
		}
	}
	if len(own) == 0 {
		t.note(fmt.Sprintf("%s was removed without its resources, which %s deploys too", r.Key, text.List(others, namedSuspects)))
		return kube.Orphan, nil
	}
	if app, err = t.freeze(ctx, r); app == nil {
		return kube.Orphan, err
	}
	if !slices.ContainsFunc(shared, func(id readiness.ResourceID) bool { return !handedOver(app, id) }) {
		return kube.Cascade, nil
	}
	t.note(fmt.Sprintf("%s was removed without its resources, because a cascade would have deleted some that %s deploys too. These were its alone, and are still there: %s",
		r.Key, text.List(others, namedSuspects), text.List(own, 20)))
	return kube.Orphan, nil
}

// handedOver reports whether Argo CD finds another's mark on the resource. Its
// warnings give no namespace, so all of that kind and name must have one.
func handedOver(app *readiness.App, id readiness.ResourceID) bool {
	unwarned := 0
	for _, r := range app.Deployed() {
		if r.Kind == id.Kind && r.Name == id.Name {
			unwarned++
		}
	}
	for _, c := range app.Status.Conditions {
		if c.Type == "SharedResourceWarning" && strings.HasPrefix(c.Message, id.Kind+"/"+id.Name+" is part of") {
			unwarned--
		}
	}
	return unwarned <= 0
}

// shared returns the application's resources that others want too, and those others.
func (t *teardown) shared(ctx context.Context, app *readiness.App) (shared []readiness.ResourceID, others []string, err error) {
	mine := map[[4]string]readiness.ResourceID{}
	for _, r := range app.Deployed() {
		if r.Kind != kube.CRD.Name { // A cascade leaves these anyway.
			mine[[4]string{r.Group, r.Kind, r.Namespace, r.Name}] = r.ResourceID
		}
	}
	if len(mine) == 0 {
		return nil, nil, nil
	}
	neighbours, err := t.neighbours(ctx, app)
	if err != nil {
		return nil, nil, err
	}
	for _, other := range neighbours {
		key := kube.Application.KeyOf(other)
		if _, going := t.doomed.Load(key); going || key == appKey(app) || other.GetDeletionTimestamp() != nil {
			continue
		}
		if other, err = t.compared(ctx, other, app); err != nil {
			return nil, nil, err
		}
		if both := wantedBy(other, mine); len(both) > 0 && maySameCluster(app, other) {
			shared, others = append(shared, both...), append(others, key.String())
		}
	}
	return shared, others, nil
}

// neighbours returns the Applications of all namespaces or, for a user who may not
// watch so widely, those in the application's own and, if allowed, in Argo CD's.
func (t *teardown) neighbours(ctx context.Context, app *readiness.App) ([]*kube.Object, error) {
	var found []*kube.Object
	for _, namespace := range slices.Compact([]string{"", app.Metadata.Namespace, t.home(app)}) {
		view, err := t.Client.Watch(ctx, kube.Application, namespace)
		switch {
		case kube.HasFault(err, kube.Forbidden) && namespace != app.Metadata.Namespace:
		case err != nil:
			return nil, err
		case namespace == "":
			return view.List(), nil
		default:
			found = append(found, view.List()...)
		}
	}
	return found, nil
}

// compared returns other with a list of resources that is up to date, if it has
// the same destination as app. A successor that was written a moment ago has none.
// One in a namespace that no controller watches is not waited for.
func (t *teardown) compared(ctx context.Context, other *kube.Object, app *readiness.App) (*kube.Object, error) {
	namespace, _, _ := unstructured.NestedString(other.Object, "spec", "destination", "namespace")
	if namespace != app.Spec.Destination.Namespace || !awaitsComparison(other) || !maySameCluster(app, other) {
		return other, nil
	}
	key, home := kube.Application.KeyOf(other), t.Argo
	home.Namespace = t.home(app)
	if key.Namespace != app.Metadata.Namespace && key.Namespace != home.Namespace && home.whyUnserved(ctx, key.Namespace) != "" {
		return other, nil
	}
	t.Progress.Report(appKey(app).String(), "waiting for Argo CD to compare "+key.String())
	err := t.Client.Await(ctx, key, func(obj *kube.Object) (bool, error) {
		other = cmp.Or(obj, key.New())
		return obj == nil || !awaitsComparison(obj), nil
	})
	if err != nil {
		return nil, fmt.Errorf("%s was not deleted: %s has the same destination and may deploy the same resources, but Argo CD has not compared it. "+
			"Check that its controller is running, then run again: %w", appKey(app), key, err)
	}
	return other, nil
}

func awaitsComparison(obj *kube.Object) bool {
	// Most are ruled out without the cost of reading them.
	_, asked, _ := unstructured.NestedFieldNoCopy(obj.Object, "metadata", "annotations", readiness.RefreshAnnotation)
	_, reconciled, _ := unstructured.NestedFieldNoCopy(obj.Object, "status", "reconciledAt")
	if (reconciled && !asked) || obj.GetDeletionTimestamp() != nil {
		return false
	}
	app, err := readiness.ReadApp(obj)
	return err == nil && app.Uncompared()
}

// wantedBy reads the object in place: this runs for every pair of applications in a fleet.
func wantedBy(app *kube.Object, candidates map[[4]string]readiness.ResourceID) []readiness.ResourceID {
	listed, _, _ := unstructured.NestedFieldNoCopy(app.Object, "status", "resources")
	resources, _ := listed.([]any)
	var wanted []readiness.ResourceID
	for _, resource := range resources {
		fields, _ := resource.(map[string]any)
		var identity [4]string
		for i, name := range [4]string{"group", "kind", "namespace", "name"} {
			identity[i], _ = fields[name].(string)
		}
		if id, ok := candidates[identity]; ok && fields["requiresPruning"] != true {
			wanted = append(wanted, id)
		}
	}
	return wanted
}

// maySameCluster errs towards yes: only a cluster's Secret ties its name to its address.
func maySameCluster(app *readiness.App, obj *kube.Object) bool {
	other, err := readiness.ReadApp(obj)
	if err != nil {
		return true
	}
	a, b := app.Spec.Destination, other.Spec.Destination
	switch {
	case app.Local() && other.Local():
		return true
	case a.Name != "" && b.Name != "":
		return a.Name == b.Name
	case a.Server != "" && b.Server != "":
		return strings.TrimRight(a.Server, "/") == strings.TrimRight(b.Server, "/")
	}
	return a.Name != "in-cluster" && b.Name != "in-cluster"
}
