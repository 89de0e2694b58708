package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/kube"
)

type argocdDataSource struct{ connectedData }

var _ datasource.DataSourceWithConfigure = &argocdDataSource{}

func newArgoCDDataSource() datasource.DataSource { return &argocdDataSource{} }

type argocdDataModel struct {
	Namespace            types.String `tfsdk:"namespace"`
	IncludeSecrets       types.Bool   `tfsdk:"include_secrets"`
	ReleaseName          types.String `tfsdk:"release_name"`
	ChartVersion         types.String `tfsdk:"chart_version"`
	AppVersion           types.String `tfsdk:"app_version"`
	ServerService        types.String `tfsdk:"server_service"`
	HTTPPort             types.Int64  `tfsdk:"http_port"`
	HTTPSPort            types.Int64  `tfsdk:"https_port"`
	PlainHTTP            types.Bool   `tfsdk:"plain_http"`
	URL                  types.String `tfsdk:"url"`
	SigningKey           types.String `tfsdk:"signing_key"`
	InitialAdminPassword types.String `tfsdk:"initial_admin_password"`
}

func (*argocdDataSource) Metadata(_ context.Context, req datasource.MetadataRequest, resp *datasource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_argocd"
}

func (*argocdDataSource) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema = schema.Schema{
		MarkdownDescription: "An Argo CD that is running, whoever installed it. Without `include_secrets` it needs no right to read Secrets.",
		Attributes: map[string]schema.Attribute{
			"namespace": schema.StringAttribute{
				Optional: true, Computed: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
				MarkdownDescription: "Where it runs. Default: the provider's `argocd_namespace`.",
			},
			"include_secrets": schema.BoolAttribute{Optional: true, MarkdownDescription: "Also read `signing_key` and `initial_admin_password`, which puts them in state. Default: `false`."},
			"release_name":    schema.StringAttribute{Computed: true, MarkdownDescription: "The Helm release. Null if it was not made from a chart."},
			"chart_version":   schema.StringAttribute{Computed: true, MarkdownDescription: "The chart's version. Null if it was not made from a chart."},
			"app_version":     schema.StringAttribute{Computed: true, MarkdownDescription: "The version of Argo CD."},
			"server_service":  schema.StringAttribute{Computed: true, MarkdownDescription: "The name of the server's Service."},
			"http_port":       schema.Int64Attribute{Computed: true, MarkdownDescription: "That Service's port for HTTP."},
			"https_port":      schema.Int64Attribute{Computed: true, MarkdownDescription: "That Service's port for HTTPS."},
			"plain_http":      schema.BoolAttribute{Computed: true, MarkdownDescription: "Whether the server speaks no TLS, on either port."},
			"url":             schema.StringAttribute{Computed: true, MarkdownDescription: "The address that Argo CD takes for its own. Null if it has none, or if that comes from `values_wo`."},
			"signing_key":     schema.StringAttribute{Computed: true, Sensitive: true, MarkdownDescription: "The key that signs every token and session."},
			"initial_admin_password": schema.StringAttribute{
				Computed: true, Sensitive: true, MarkdownDescription: "The password that the server generated. Null if one was given, or its Secret has been deleted.",
			},
		},
	}
}

func (d *argocdDataSource) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	var m argocdDataModel
	d.read(ctx, req, resp, &m, &m.Namespace, func(ctx context.Context, client *kube.Client) {
		found, err := install.Describe(ctx, client, m.Namespace.ValueString(), m.IncludeSecrets.ValueBool())
		if report(&resp.Diagnostics, "Cannot read Argo CD", err) {
			return
		}
		m.ReleaseName, m.ChartVersion, m.AppVersion = textOrNull(found.Release), textOrNull(found.ChartVersion), textOrNull(found.Version)
		m.ServerService, m.URL, m.PlainHTTP = textOrNull(found.Service), textOrNull(found.URL), types.BoolValue(found.PlainHTTP)
		m.HTTPPort, m.HTTPSPort = types.Int64Value(int64(found.HTTPPort)), types.Int64Value(int64(found.HTTPSPort))
		m.SigningKey, m.InitialAdminPassword = textOrNull(found.SigningKey), textOrNull(found.InitialAdminPassword)
	})
}
