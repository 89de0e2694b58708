package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/listvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

type providerModel struct {
	ConfigPath      types.String `tfsdk:"config_path"`
	ConfigPaths     types.List   `tfsdk:"config_paths"`
	Context         types.String `tfsdk:"config_context"`
	ContextCluster  types.String `tfsdk:"config_context_cluster"`
	ContextAuthInfo types.String `tfsdk:"config_context_auth_info"`
	InCluster       types.Bool   `tfsdk:"in_cluster"`
	Host            types.String `tfsdk:"host"`
	ClusterCA       types.String `tfsdk:"cluster_ca_certificate"`
	Insecure        types.Bool   `tfsdk:"insecure"`
	TLSServerName   types.String `tfsdk:"tls_server_name"`
	ProxyURL        types.String `tfsdk:"proxy_url"`
	Token           types.String `tfsdk:"token"`
	Username        types.String `tfsdk:"username"`
	Password        types.String `tfsdk:"password"`
	ClientCert      types.String `tfsdk:"client_certificate"`
	ClientKey       types.String `tfsdk:"client_key"`
	Exec            types.List   `tfsdk:"exec"`

	ArgoCDNamespace       types.String `tfsdk:"argocd_namespace"`
	Owner                 types.String `tfsdk:"owner"`
	RemainingApplications types.String `tfsdk:"remaining_applications"`
	Preview               types.Bool   `tfsdk:"preview"`
}

type execModel struct {
	APIVersion types.String `tfsdk:"api_version"`
	Command    types.String `tfsdk:"command"`
	Args       types.List   `tfsdk:"args"`
	Env        types.Map    `tfsdk:"env"`
}

func (slipwayProvider) Schema(_ context.Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
	setting := func(description, variable string) schema.StringAttribute {
		return schema.StringAttribute{Optional: true, MarkdownDescription: description + " Environment: `" + variable + "`."}
	}
	secret := func(description, variable string) schema.StringAttribute {
		attribute := setting(description, variable)
		attribute.Sensitive = true
		return attribute
	}
	resp.Schema = schema.Schema{
		MarkdownDescription: "Installs Argo CD and manages its projects, applications and credentials through the Kubernetes API alone. " +
			"Connection settings are spelt as in `hashicorp/kubernetes` and may be unknown at plan time. " +
			"The default kubeconfig and the pod's service account are never used unless asked for. " +
			"The provider is in no registry yet: see [getting Slipway](guides/getting-slipway.md), then [your first cluster](guides/first-cluster.md).",
		Attributes: map[string]schema.Attribute{
			"config_path": setting("A kubeconfig file. An `oidc` login in it is [refreshed](guides/permissions.md#oidc-logins).", "KUBE_CONFIG_PATH"),
			"config_paths": schema.ListAttribute{
				Optional: true, ElementType: types.StringType,
				MarkdownDescription: "Several kubeconfig files, merged as kubectl does. Environment: `KUBE_CONFIG_PATHS`.",
				Validators:          []validator.List{listvalidator.ConflictsWith(path.MatchRoot("config_path"))},
			},
			"config_context":           setting("The kubeconfig context, instead of the current one.", "KUBE_CTX"),
			"config_context_cluster":   setting("The kubeconfig cluster, instead of the context's.", "KUBE_CTX_CLUSTER"),
			"config_context_auth_info": setting("The kubeconfig user, instead of the context's.", "KUBE_CTX_AUTH_INFO"),
			"in_cluster":               schema.BoolAttribute{Optional: true, MarkdownDescription: "Use the service account of the pod that Terraform runs in."},
			"host":                     setting("The API server's URL.", "KUBE_HOST"),
			"cluster_ca_certificate":   setting("The CA of the API server's certificate, in PEM.", "KUBE_CLUSTER_CA_CERT_DATA"),
			"insecure":                 schema.BoolAttribute{Optional: true, MarkdownDescription: "Do not verify the API server's certificate. Environment: `KUBE_INSECURE`."},
			"tls_server_name":          setting("The name to expect in the API server's certificate.", "KUBE_TLS_SERVER_NAME"),
			"proxy_url":                setting("An `http`, `https` or `socks5` proxy.", "KUBE_PROXY_URL"),
			"token":                    secret("A bearer token. It cannot be renewed during a long apply, as one from `exec` can.", "KUBE_TOKEN"),
			"username":                 setting("The user for basic authentication.", "KUBE_USER"),
			"password":                 secret("The password for basic authentication.", "KUBE_PASSWORD"),
			"client_certificate":       setting("A client certificate, in PEM.", "KUBE_CLIENT_CERT_DATA"),
			"client_key":               secret("The client certificate's key, in PEM.", "KUBE_CLIENT_KEY_DATA"),

			"argocd_namespace": schema.StringAttribute{
				Optional: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
				MarkdownDescription: "Where Argo CD lives, and where objects go unless they name a namespace. Default: `argocd`.",
			},
			"owner": schema.StringAttribute{
				Optional: true,
				MarkdownDescription: "A name for this configuration, which Slipway records on each object that it writes. " +
					"A configuration with another owner needs `adopt` to take such an object over. " +
					"With an owner, a plain apply [recovers lost state](guides/ownership.md#recover-lost-state). Changing the name updates every resource.",
			},
			"preview": schema.BoolAttribute{
				Optional: true,
				MarkdownDescription: "With `true`, a plan that writes an application or a set also [says what Argo CD will add, change and prune](guides/reviewing.md). " +
					"That needs the rights of an Argo CD administrator, and sends the planned values to the repo-server. Default: `false`.",
			},
			"remaining_applications": schema.StringAttribute{
				Optional: true, Validators: []validator.String{stringvalidator.OneOf(remainingChoices...)},
				MarkdownDescription: "Overrides the `remaining_applications` that `slipway_argocd` has in state, so that a refused destroy can go on without an apply first.",
			},
		},
		Blocks: map[string]schema.Block{"exec": schema.ListNestedBlock{
			MarkdownDescription: "A credential plugin, such as `aws eks get-token`. It is run again when its token expires.",
			Validators:          []validator.List{listvalidator.SizeAtMost(1)},
			NestedObject: schema.NestedBlockObject{Attributes: map[string]schema.Attribute{
				"api_version": schema.StringAttribute{Required: true, MarkdownDescription: "The plugin's API version, such as `client.authentication.k8s.io/v1beta1`."},
				"command":     schema.StringAttribute{Required: true, MarkdownDescription: "The program."},
				"args":        schema.ListAttribute{Optional: true, ElementType: types.StringType, MarkdownDescription: "Its arguments."},
				"env":         schema.MapAttribute{Optional: true, ElementType: types.StringType, MarkdownDescription: "Variables added to its environment."},
			}},
		}},
	}
}

var (
	disposalChoices  = []string{string(ownership.Cascade), string(ownership.Orphan), string(ownership.Keep)}
	remainingChoices = append([]string{"refuse"}, disposalChoices...)
)
