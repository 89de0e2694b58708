package provider

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

func newApplicationSetResource() resource.Resource {
	return &specResource{typeName: "application_set", kind: kube.ApplicationSet, schema: applicationSetSchema, model: func() specObject { return &applicationSetModel{} }}
}

func applicationSetSchema() schema.Schema {
	return schema.Schema{
		Version:             1,
		MarkdownDescription: "An Argo CD ApplicationSet. An apply waits for every application that the written spec generates. It refreshes them, but never syncs them.",
		Attributes: withSpec(kube.ApplicationSet,
			"`cascade` (default) deletes the generated applications and their workloads, then the set; with `spec.syncPolicy.preserveResourcesOnDeletion` the workloads stay. "+
				"`orphan` deletes the applications and the set, and leaves the workloads. `keep` leaves everything.",
			map[string]schema.Attribute{
				"allow_delete_all": schema.BoolAttribute{
					Optional: true,
					MarkdownDescription: "Allow an update that deletes all of the set's current applications. Default: `false`, which stops such an apply before it changes anything, " +
						"because the usual cause is a typo in a generator or in the template's name.",
				},
				"wait":            waitAttribute(),
				"wait_for":        waitForAttribute("What counts as ready, for each generated application."),
				"on_failure":      onFailureAttribute(specRollback),
				"destroy_deletes": lossesAttribute(),
				"ref":             refAttribute(),
				"applications":    schema.ListAttribute{Computed: true, ElementType: types.StringType, MarkdownDescription: "The names of the generated applications, sorted."},
			}),
	}
}

type applicationSetModel struct {
	specModel
	waitSettings
	losses
	AllowDeleteAll types.Bool `tfsdk:"allow_delete_all"`
	Applications   types.List `tfsdk:"applications"`
}

func (m *applicationSetModel) desire(ctx context.Context, d *apps.Desired, diags *diag.Diagnostics) {
	m.waitSettings.desire(ctx, d, diags)
	d.AllowDeleteAll = m.AllowDeleteAll.ValueBool()
}

func (m *applicationSetModel) show(ctx context.Context, live *kube.Object, memo resourceMemo, diags *diag.Diagnostics) {
	m.DestroyDeletes = types.StringUnknown()
	m.showSpec(ctx, kube.ApplicationSet, m.spec(ctx, diags), apps.SpecOf(live), memo)
}

func (m *applicationSetModel) observe(ctx context.Context, live *kube.Object, from observer) error {
	generated := from.argo.Generated
	if from.refreshing {
		generated = from.argo.RecentlyGenerated
	}
	owned, err := generated(ctx, kube.ApplicationSet.KeyOf(live))
	var (
		names     []string
		deploying []*readiness.App
	)
	for _, app := range owned {
		if app.GetDeletionTimestamp() == nil {
			names = append(names, app.GetName())
		}
		if outline, err := readiness.ReadApp(app); err == nil && !graph.PreservesResources(live) {
			deploying = append(deploying, outline)
		}
	}
	m.count(m.OnDestroy, deploying...)
	slices.Sort(names)
	m.Ref, m.Applications = types.StringValue(apps.RefOf(kube.ApplicationSet, live).String()), stringList(names)
	return err
}
