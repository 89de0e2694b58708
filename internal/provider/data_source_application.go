package provider

import (
	"cmp"
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/status"
)

type applicationDataSource struct{ connectedData }

var _ datasource.DataSourceWithConfigure = &applicationDataSource{}

func newApplicationDataSource() datasource.DataSource { return &applicationDataSource{} }

type applicationDataModel struct {
	ID        types.String    `tfsdk:"id"`
	Name      types.String    `tfsdk:"name"`
	Namespace types.String    `tfsdk:"namespace"`
	Project   types.String    `tfsdk:"project"`
	Status    types.Object    `tfsdk:"status"`
	Ready     types.Bool      `tfsdk:"ready"`
	Cause     types.String    `tfsdk:"cause"`
	Resources []deployedModel `tfsdk:"resources"`
}

type deployedModel struct {
	Group     string `tfsdk:"group"`
	Kind      string `tfsdk:"kind"`
	Namespace string `tfsdk:"namespace"`
	Name      string `tfsdk:"name"`
	Sync      string `tfsdk:"sync"`
	Health    string `tfsdk:"health"`
}

func (*applicationDataSource) Metadata(_ context.Context, req datasource.MetadataRequest, resp *datasource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_application"
}

func (*applicationDataSource) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema = schema.Schema{
		MarkdownDescription: "The status of an Argo CD Application as it stands. It neither refreshes the application nor waits; `slipway_wait` does.",
		Attributes: map[string]schema.Attribute{
			"id":   schema.StringAttribute{Computed: true, MarkdownDescription: "`<namespace>/<name>`."},
			"name": schema.StringAttribute{Required: true, Validators: []validator.String{stringCheck(kube.CheckName)}, MarkdownDescription: "The application's name."},
			"namespace": schema.StringAttribute{
				Optional: true, Computed: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
				MarkdownDescription: "Its namespace. Default: the provider's `argocd_namespace`.",
			},
			"project": schema.StringAttribute{Computed: true, MarkdownDescription: "Its project."},
			"status":  schema.ObjectAttribute{Computed: true, AttributeTypes: statusTypes, MarkdownDescription: statusDescription},
			"ready":   schema.BoolAttribute{Computed: true, MarkdownDescription: "The same as `status.ready`."},
			"cause":   schema.StringAttribute{Computed: true, MarkdownDescription: "Why it is not ready; empty if it is."},
			"resources": schema.ListNestedAttribute{
				Computed: true, MarkdownDescription: "What it deploys or has yet to prune, without hooks, as Argo CD last listed it.",
				NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
					"group":     schema.StringAttribute{Computed: true, MarkdownDescription: "The API group; empty for the core group."},
					"kind":      schema.StringAttribute{Computed: true, MarkdownDescription: "The kind, such as `Deployment`."},
					"namespace": schema.StringAttribute{Computed: true, MarkdownDescription: "The namespace; empty for a cluster-scoped object."},
					"name":      schema.StringAttribute{Computed: true, MarkdownDescription: "The name."},
					"sync":      schema.StringAttribute{Computed: true, MarkdownDescription: "`Synced`, `OutOfSync` or `Unknown`."},
					"health": schema.StringAttribute{
						Computed: true,
						MarkdownDescription: "As Argo CD reports it; empty if Argo CD has no health check for it. Argo CD 3 reports it only with `controller.resource.health.persist`, which Slipway sets in the releases that it creates. " +
							"Without that, it is `Unknown`.",
					},
				}},
			},
		},
	}
}

func (d *applicationDataSource) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	diags := &resp.Diagnostics
	var m applicationDataModel
	d.read(ctx, req, resp, &m, &m.Namespace, func(ctx context.Context, client *kube.Client) {
		key := kube.Application.Key(m.Namespace.ValueString(), m.Name.ValueString())
		obj := getNamed(ctx, client, key, "No such application", "If it is still to come, make this data source depend on a slipway_wait for it.", diags)
		if obj == nil {
			return
		}
		node, err := status.Of(ctx, d.conn.argo(ctx, client), obj)
		if report(diags, "Cannot read "+key.String(), err) {
			return
		}
		resources := node.App.Reported()
		m.Resources = make([]deployedModel, len(resources))
		for i, r := range resources {
			m.Resources[i] = deployedModel{r.Group, r.Kind, r.Namespace, r.Name, cmp.Or(r.Status, "Unknown"), r.Health.Status}
		}
		m.ID, m.Project, m.Status = types.StringValue(key.ID()), types.StringValue(node.App.Project()), statusOf(node)
		m.Ready, m.Cause = types.BoolValue(node.State == readiness.Ready), types.StringValue(node.Cause)
	})
}
