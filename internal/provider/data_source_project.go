package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
	argoschema "github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/provider/tfvalue"
)

type projectDataSource struct{ connectedData }

var _ datasource.DataSourceWithConfigure = &projectDataSource{}

func newProjectDataSource() datasource.DataSource { return &projectDataSource{} }

type projectDataModel struct {
	ID          types.String      `tfsdk:"id"`
	Name        types.String      `tfsdk:"name"`
	Namespace   types.String      `tfsdk:"namespace"`
	Labels      map[string]string `tfsdk:"labels"`
	Annotations map[string]string `tfsdk:"annotations"`
	Spec        types.Dynamic     `tfsdk:"spec"`
}

func (*projectDataSource) Metadata(_ context.Context, req datasource.MetadataRequest, resp *datasource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_project"
}

func (*projectDataSource) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema = schema.Schema{
		MarkdownDescription: "An Argo CD AppProject as it stands, whoever manages it.",
		Attributes: map[string]schema.Attribute{
			"id":   schema.StringAttribute{Computed: true, MarkdownDescription: "`<namespace>/<name>`."},
			"name": schema.StringAttribute{Required: true, Validators: []validator.String{stringCheck(kube.CheckName)}, MarkdownDescription: "The project's name."},
			"namespace": schema.StringAttribute{
				Optional: true, Computed: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
				MarkdownDescription: "Its namespace. Default: the provider's `argocd_namespace`.",
			},
			"labels":      schema.MapAttribute{Computed: true, ElementType: types.StringType, MarkdownDescription: "Its labels."},
			"annotations": schema.MapAttribute{Computed: true, ElementType: types.StringType, MarkdownDescription: "Its annotations, without the records that Slipway, kubectl, Helm and Argo CD keep there."},
			"spec": schema.DynamicAttribute{
				Computed: true,
				MarkdownDescription: "Its own `spec`, spelt as in Argo CD's YAML, without what it inherits from global projects. The roles' `jwtTokens` are left out, and logins in URLs are hidden. " +
					"An empty field is absent, so read an optional one with `try`.",
			},
		},
	}
}

func (d *projectDataSource) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	diags := &resp.Diagnostics
	var m projectDataModel
	d.read(ctx, req, resp, &m, &m.Namespace, func(ctx context.Context, client *kube.Client) {
		key := kube.AppProject.Key(m.Namespace.ValueString(), m.Name.ValueString())
		project := getNamed(ctx, client, key, "No such project", "If this configuration creates it, add that resource to depends_on.", diags)
		if project == nil {
			return
		}
		m.ID, m.Labels, m.Annotations = types.StringValue(key.ID()), shownKeys(project.GetLabels(), nil), shownKeys(project.GetAnnotations(), nil)
		live := argoschema.Normalize(argoschema.AppProject, apps.SpecOf(project))
		spec := secrecy.ConcealSpec(live, nil, func() []fieldpath.Path { return argoschema.Unlisted(argoschema.AppProject, live) })
		m.Spec = tfvalue.Dynamic(tfvalue.FromGo(spec))
	})
}
