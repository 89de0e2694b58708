package provider

import (
	"context"
	"errors"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework-validators/int64validator"
	"github.com/hashicorp/terraform-plugin-framework-validators/listvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

func newApplicationResource() resource.Resource {
	return &specResource{typeName: "application", kind: kube.Application, schema: applicationSchema, model: func() specObject { return &applicationModel{} }}
}

func applicationSchema() schema.Schema {
	return schema.Schema{
		Version: 1,
		MarkdownDescription: "An Argo CD Application. An apply succeeds only when the spec that it wrote is synced and healthy, children included, " +
			"and fails with the cause as soon as that is certain. A failed create is never tainted: run the apply again. " +
			"A new name is applied in place, and keeps the workloads.",
		Attributes: withSpec(kube.Application,
			"`cascade` (default) deletes the workloads and waits until they are gone. `orphan` deletes the Application alone, and runs no delete hook. `keep` leaves both.",
			map[string]schema.Attribute{
				"helm_values": schema.DynamicAttribute{
					Optional: true,
					MarkdownDescription: "An object or a YAML string, or a list of them merged left to right as Helm does, sent as the source's `helm.values`. " +
						"That source may not have `values` or `valuesObject` of its own.",
				},
				"helm_values_wo": schema.DynamicAttribute{
					Optional: true, WriteOnly: true, Sensitive: true,
					MarkdownDescription: "More values, merged over `helm_values` and kept out of plans and state. A change is noticed by comparing with the cluster. " +
						"They are still readable in the Application itself. Needs Terraform or OpenTofu 1.11.",
				},
				"helm_values_wo_version": schema.Int64Attribute{
					Optional:            true,
					MarkdownDescription: "For write-only values that differ on each run: when set, only a change of this number, or of another argument, sends them again.",
				},
				"helm_values_source": schema.Int64Attribute{
					Optional: true, Validators: []validator.Int64{int64validator.AtLeast(0)},
					MarkdownDescription: "With `spec.sources`, the index from 0 of the source that takes the values.",
				},
				"finalizers": schema.ListAttribute{
					Optional: true, ElementType: types.StringType, Validators: []validator.List{listvalidator.ValueStringsAre(stringCheck(checkFinalizer))},
					MarkdownDescription: "Finalizers of other controllers. Argo CD's own follows from `on_destroy`. Those that others add are kept and are not drift.",
				},
				"sync": schema.StringAttribute{
					Optional:   true,
					Validators: []validator.String{stringvalidator.OneOf(string(readiness.SyncAuto), string(readiness.SyncAlways), string(readiness.SyncNever))},
					MarkdownDescription: "When Slipway itself starts a sync. `auto` (default): only if automated sync is on and Argo CD would not sync, as after a failed sync. If automated sync is off, OutOfSync fails the wait. " +
						"`always`: after every change of the spec or values. `never`: Slipway starts none. If automated sync is off too, the wait only checks that Argo CD compares the application without error.",
				},
				"wait":            waitAttribute(),
				"wait_for":        waitForAttribute("What counts as ready."),
				"on_failure":      onFailureAttribute(specRollback),
				"destroy_deletes": lossesAttribute(),
				"ref":             refAttribute(),
				"status":          schema.ObjectAttribute{Computed: true, AttributeTypes: statusTypes, MarkdownDescription: statusDescription + " After a write that was not waited for, it is empty until the next refresh."},
			}),
	}
}

func checkFinalizer(name string) error {
	if graph.IsResourcesFinalizer(name) {
		return errors.New(`on_destroy decides Argo CD's resources finalizer: remove it here, and leave on_destroy at "cascade"`)
	}
	return nil
}

type applicationModel struct {
	specModel
	waitSettings
	losses
	HelmValues          types.Dynamic `tfsdk:"helm_values"`
	HelmValuesWO        types.Dynamic `tfsdk:"helm_values_wo"`
	HelmValuesWOVersion types.Int64   `tfsdk:"helm_values_wo_version"`
	HelmValuesSource    types.Int64   `tfsdk:"helm_values_source"`
	Finalizers          types.List    `tfsdk:"finalizers"`
	Sync                types.String  `tfsdk:"sync"`
	Status              types.Object  `tfsdk:"status"`
}

func (m *applicationModel) desire(ctx context.Context, d *apps.Desired, diags *diag.Diagnostics) {
	m.waitSettings.desire(ctx, d, diags)
	d.Finalizers, d.Wait.Sync = stringsOf(m.Finalizers), readiness.SyncMode(m.Sync.ValueString())
	m.desireValues(ctx, d, diags)
}

func (m *applicationModel) show(ctx context.Context, live *kube.Object, memo resourceMemo, diags *diag.Diagnostics) {
	m.DestroyDeletes = types.StringUnknown()
	stored := m.spec(ctx, diags)
	m.showSpec(ctx, kube.Application, stored, m.showValues(ctx, stored, apps.SpecOf(live), memo, diags), memo)
	if configured := stringsOf(m.Finalizers); len(configured) > 0 {
		present := slices.DeleteFunc(slices.Clone(configured), func(f string) bool { return !slices.Contains(live.GetFinalizers(), f) })
		if len(present) < len(configured) {
			m.Finalizers = stringList(present)
		}
	}
}

func (m *applicationModel) observe(ctx context.Context, live *kube.Object, from observer) error {
	m.Ref, m.Status = types.StringValue(apps.RefOf(kube.Application, live).String()), types.ObjectNull(statusTypes)
	node, err := from.describe(ctx, live)
	if err != nil {
		m.count(m.OnDestroy)
		return err
	}
	m.Status = statusOf(node)
	m.count(m.OnDestroy, node.App)
	return nil
}
