package provider

import (
	"context"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
)

type clusterDataSource struct{ connectedData }

var _ datasource.DataSourceWithConfigure = &clusterDataSource{}

func newClusterDataSource() datasource.DataSource { return &clusterDataSource{} }

type clusterDataModel struct {
	Name             types.String      `tfsdk:"name"`
	Server           types.String      `tfsdk:"server"`
	Namespace        types.String      `tfsdk:"namespace"`
	SecretName       types.String      `tfsdk:"secret_name"`
	Project          types.String      `tfsdk:"project"`
	Namespaces       types.List        `tfsdk:"namespaces"`
	ClusterResources types.Bool        `tfsdk:"cluster_resources"`
	Labels           map[string]string `tfsdk:"labels"`
	Annotations      map[string]string `tfsdk:"annotations"`
}

func (*clusterDataSource) Metadata(_ context.Context, req datasource.MetadataRequest, resp *datasource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_cluster"
}

func (*clusterDataSource) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema = schema.Schema{
		MarkdownDescription: "A cluster that Argo CD can deploy to, whoever registered it, found by `name` or by `server`. Argo CD's own cluster counts even without a Secret. " +
			"It needs the rights to list Secrets and to get the ConfigMap `argocd-cm` in Argo CD's namespace, but puts no credentials in state.",
		Attributes: map[string]schema.Attribute{
			"name": schema.StringAttribute{
				Optional: true, Computed: true, Validators: []validator.String{stringvalidator.LengthAtLeast(1), stringvalidator.ExactlyOneOf(path.MatchRoot("server"))},
				MarkdownDescription: "The name that destinations use, such as `in-cluster`. The resource calls it `cluster_name`. Set this or `server`.",
			},
			"server": schema.StringAttribute{
				Optional: true, Computed: true, Validators: []validator.String{stringvalidator.LengthAtLeast(1)},
				MarkdownDescription: "The URL of its API server, as Argo CD reaches it.",
			},
			"namespace": schema.StringAttribute{
				Optional: true, Computed: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
				MarkdownDescription: "Where Argo CD runs. Default: the provider's `argocd_namespace`.",
			},
			"secret_name":       schema.StringAttribute{Computed: true, MarkdownDescription: "The Secret that registers it. Null for Argo CD's own cluster if that has none."},
			"project":           schema.StringAttribute{Computed: true, MarkdownDescription: "The project that it is scoped to, or null."},
			"namespaces":        schema.ListAttribute{Computed: true, ElementType: types.StringType, MarkdownDescription: "The namespaces that Argo CD is limited to there. Empty means all."},
			"cluster_resources": schema.BoolAttribute{Computed: true, MarkdownDescription: "With `namespaces`: whether Argo CD manages cluster-scoped objects too."},
			"labels":            schema.MapAttribute{Computed: true, ElementType: types.StringType, MarkdownDescription: "The labels by which generators select it."},
			"annotations": schema.MapAttribute{
				Computed: true, ElementType: types.StringType,
				MarkdownDescription: "Its annotations, without tools' own records and without any that holds credentials or a copy of the Secret.",
			},
		},
	}
}

func (d *clusterDataSource) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	diags := &resp.Diagnostics
	var m clusterDataModel
	d.read(ctx, req, resp, &m, &m.Namespace, func(ctx context.Context, client *kube.Client) {
		known, err := credentials.ListClusters(ctx, client, m.Namespace.ValueString())
		if report(diags, "Cannot read Argo CD's clusters", err) {
			return
		}
		by, wanted, found := "name", m.Name.ValueString(), known.Destination(m.Name.ValueString())
		if m.Name.IsNull() {
			by, wanted, found = "server", credentials.WithoutPassword(m.Server.ValueString()), known.At(m.Server.ValueString())
		}
		switch {
		case len(found) == 1:
			m.show(found[0])
		case len(found) > 1:
			diags.AddAttributeError(path.Root(by), "Several such clusters", fmt.Sprintf("These clusters have the same %s: %s. Remove or change all but one.", by, found))
		default:
			detail := fmt.Sprintf("Argo CD has no cluster with the %s %q. If this configuration registers it, add that resource to depends_on.", by, wanted)
			if len(known) > 0 {
				detail += fmt.Sprintf("\n\nIt has %s.", known)
			}
			diags.AddAttributeError(path.Root(by), "No such cluster", detail)
		}
	})
}

// show leaves the name or the server as the configuration spells it.
func (m *clusterDataModel) show(c credentials.KnownCluster) {
	if m.Name.IsNull() {
		m.Name = types.StringValue(c.Name())
	} else {
		m.Server = types.StringValue(c.Server())
	}
	m.Project, m.Namespaces = textOrNull(c.Values["project"].Text), stringList(c.Values["namespaces"].List)
	m.ClusterResources = types.BoolValue(!c.Values["cluster_resources"].IsZero())
	m.Labels, m.Annotations = map[string]string{}, shownKeys(c.Annotations(), nil)
	if c.Secret != nil {
		m.SecretName, m.Labels = types.StringValue(c.Secret.GetName()), shownKeys(c.Secret.GetLabels(), credentials.IsArgoCDMetadata)
	}
}
