package apps

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// Resources returns what an application deploys, without its hooks. Where Argo CD keeps their health out of the
// Application, each still gets one, so that an empty health only ever means that there is nothing to check.
func (a Argo) Resources(ctx context.Context, obj *kube.Object) ([]readiness.Resource, error) {
	app, err := readiness.ReadApp(obj)
	if err != nil {
		return nil, err
	}
	if source, _, _ := unstructured.NestedString(obj.Object, "status", "resourceHealthSource"); source != "appTree" {
		return app.Deployed(), nil
	}
	// An application has the worst health of its resources, but a missing one may not count.
	well := app.Status.Health.Status == "Healthy"
	a.markMissing(ctx, app)
	var suspects []readiness.Suspect
	if !well && app.Local() {
		suspects, _ = a.findUnready(ctx, app)
	}
	resources := app.Deployed()
	for i, r := range resources {
		health := "Unknown"
		if well && r.Synced() {
			health = "Healthy"
		} else if slices.ContainsFunc(suspects, func(s readiness.Suspect) bool { return s.ResourceID == r.ResourceID }) {
			health = readiness.Progressing
		}
		resources[i].Health.Status = cmp.Or(r.Health.Status, health)
	}
	return resources, ctx.Err()
}
