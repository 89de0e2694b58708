package provider

import (
	"context"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework-validators/int64validator"
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
)

func (*argocdResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	notEmpty := stringvalidator.LengthAtLeast(1)
	attributes := withEnvelope(map[string]schema.Attribute{
		"id": schema.StringAttribute{Computed: true, MarkdownDescription: "`<namespace>/<release_name>`."},
		"release_name": schema.StringAttribute{
			Optional: true, Computed: true, Validators: []validator.String{notEmpty},
			MarkdownDescription: "The name of the Helm release. It cannot change. Default: `" + install.DefaultRelease + "`, or the name it was imported under.",
		},
		"chart": chartAttribute(),
		"values": schema.DynamicAttribute{
			Optional:            true,
			MarkdownDescription: "The chart's values: an object, a YAML string, or a list of those, merged from left to right. They override the values that Slipway derives from `url`, `plain_http` and the like.",
		},
		"values_wo": schema.DynamicAttribute{
			Optional: true, WriteOnly: true, Sensitive: true,
			MarkdownDescription: "More values, merged over `values` and kept out of plans and state. Slipway notices a change by comparing them with the release.",
		},
		"values_wo_version": schema.Int64Attribute{
			Optional: true, MarkdownDescription: "For `values_wo` that differ on each run: if set, the release keeps the ones it has until this number changes.",
		},
		"set": schema.ListNestedAttribute{
			Optional: true, MarkdownDescription: "Single values in the syntax of Helm's `--set`, applied last.",
			NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
				"name":  schema.StringAttribute{Required: true, MarkdownDescription: "The path, such as `server.extraArgs[0]`. A backslash keeps a dot inside a key."},
				"value": schema.StringAttribute{Required: true, MarkdownDescription: "The value. Whole numbers, `true`, `false`, `null` and `{a,b}` are typed as Helm types them."},
				"type": schema.StringAttribute{
					Optional: true, Validators: []validator.String{stringvalidator.OneOf("auto", "string")},
					MarkdownDescription: "`string` keeps the value as text. Default: `auto`.",
				},
			}},
		},
		"admin_password": schema.StringAttribute{
			Optional: true, Sensitive: true, Validators: []validator.String{notEmpty, stringvalidator.ConflictsWith(path.MatchRoot("admin_password_wo"))},
			MarkdownDescription: "The password of `admin`, in clear text. Its hash goes to Argo CD's Secret and not into the release. Removing the argument leaves the password as it is.",
		},
		"admin_password_wo": schema.StringAttribute{
			Optional: true, Sensitive: true, WriteOnly: true, Validators: []validator.String{notEmpty},
			MarkdownDescription: "`admin_password`, kept out of plan and state. Slipway notices a change by comparing it with Argo CD's hash.",
		},
		"admin_password_wo_version": schema.Int64Attribute{
			Optional: true, MarkdownDescription: "For an `admin_password_wo` that differs on each run: if set, the password changes only when this number does.",
		},
		"url": schema.StringAttribute{
			Optional: true, MarkdownDescription: "The address that people use, for links and single sign-on. With a path, the server is served under that path. `slipway_route` brings traffic to it.",
		},
		"plain_http": schema.BoolAttribute{Optional: true, MarkdownDescription: "Make argocd-server speak plain HTTP, for a load balancer or gateway that terminates TLS. Default: `false`."},
		"node_ports": schema.SingleNestedAttribute{
			Optional: true, MarkdownDescription: "Expose the server as a `NodePort` Service.",
			Attributes: map[string]schema.Attribute{"http": nodePortAttribute("HTTP", "30080"), "https": nodePortAttribute("HTTPS", "30443")},
		},
		"service_account_annotations": schema.MapAttribute{
			Optional: true, ElementType: types.MapType{ElemType: types.StringType},
			MarkdownDescription: "Annotations, such as a cloud role, by component: `" + strings.Join(install.Components(), "`, `") + "`.",
		},
		"extensions": schema.ListNestedAttribute{
			Optional: true, MarkdownDescription: "UI extensions. Having any also switches on the server's proxy for extensions.",
			NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
				"name": schema.StringAttribute{Required: true, MarkdownDescription: "A name for the init container that installs it."},
				"url":  schema.StringAttribute{Required: true, MarkdownDescription: "The URL of its archive, which each new server pod downloads."},
				"env":  schema.MapAttribute{Optional: true, ElementType: types.StringType, MarkdownDescription: "More variables for the installer, such as `EXTENSION_CHECKSUM_URL`."},
			}},
		},
		"self_managed": schema.BoolAttribute{
			Optional:            true,
			MarkdownDescription: "Set this if an application manages Argo CD itself. Slipway then installs Argo CD if it is not running, and otherwise leaves the release alone. Default: `false`.",
		},
		"on_failure": onFailureAttribute("takes the release back to the last revision that was ready and waits for that, for as long again as the timeout. " +
			"The apply still fails, and the next plan shows the change again. A first install is never undone."),
		"remaining_applications": schema.StringAttribute{
			Optional: true, Validators: []validator.String{stringvalidator.OneOf(remainingChoices...)},
			MarkdownDescription: "What a destroy does with applications that are still there: `refuse` (the default) lists them and stops, `cascade` deletes them " +
				"with their workloads, `orphan` deletes them and leaves the workloads, and `keep` leaves both. Apply a change to this setting before you destroy, because a destroy reads it from state.",
		},
		"chart_version":  schema.StringAttribute{Computed: true, MarkdownDescription: "The version of the chart that runs."},
		"app_version":    schema.StringAttribute{Computed: true, MarkdownDescription: "The version of Argo CD."},
		"server_service": schema.StringAttribute{Computed: true, MarkdownDescription: "The name of the server's Service."},
		"revision":       schema.Int64Attribute{Computed: true, MarkdownDescription: "The last revision of the Helm release."},
		"status": schema.StringAttribute{
			Computed: true, MarkdownDescription: "`current`, or `handed_over` if Argo CD manages itself. If a refresh finds `absent`, `drifted`, `damaged`, `failed` or `locked`, the plan shows a repair.",
		},
	})
	delete(attributes, "name")
	for name, description := range map[string]string{
		"labels":      "Labels for every object of the chart. They reach the pods too, so a change restarts them.",
		"annotations": "Annotations for the chart's Deployments and StatefulSet.",
	} {
		attribute := attributes[name].(schema.MapAttribute)
		attribute.MarkdownDescription = description
		attributes[name] = attribute
	}
	namespace := attributes["namespace"].(schema.StringAttribute)
	namespace.MarkdownDescription = "Where Argo CD runs. It is created if need be, and cannot change. Default: the provider's `argocd_namespace`."
	attributes["namespace"] = namespace
	attributes["adopt"] = schema.BoolAttribute{
		Optional: true, MarkdownDescription: "Take over an existing release of this name, and any object of the chart that belongs to something else. Default: `false`.",
	}
	resp.Schema = schema.Schema{
		Version:    1,
		Attributes: attributes,
		MarkdownDescription: "Argo CD itself, as an ordinary Helm release. An apply returns when its CRDs are established and its workloads are ready. " +
			"The [installation guide](../guides/installation.md) covers upgrades, adoption, self-management and removal.",
	}
}

func nodePortAttribute(protocol, fallback string) schema.Attribute {
	return schema.Int64Attribute{
		Optional: true, Validators: []validator.Int64{int64validator.Between(1, 65535)},
		MarkdownDescription: "The node port for " + protocol + ". Default: the chart's, " + fallback + ".",
	}
}

func chartAttribute() schema.Attribute {
	optional := func(description string) schema.Attribute {
		return schema.StringAttribute{Optional: true, MarkdownDescription: description}
	}
	return schema.SingleNestedAttribute{
		Optional: true, MarkdownDescription: "Where the chart comes from. Default: the official one.",
		Attributes: map[string]schema.Attribute{
			"repository": optional("A Helm repository, or an `oci://` registry path without the chart's name. Default: `" + charts.DefaultRepository + "`."),
			"name":       optional("The chart's name. Default: `" + charts.DefaultName + "`."),
			"version": optional("A version or a range. Slipway changes the chart only if the installed version does not match. " +
				"Default: keep the installed version, or for a new installation `" + charts.DefaultVersion + "`."),
			"path":       optional("A chart's directory or archive, or the URL of an archive, in place of `repository`, `name` and `version`."),
			"plain_http": schema.BoolAttribute{Optional: true, MarkdownDescription: "Reach an OCI registry without TLS. Default: `false`."},
			"credentials": schema.SingleNestedAttribute{
				Optional: true, MarkdownDescription: "For a private repository or registry.",
				Attributes: map[string]schema.Attribute{
					"username": optional("The user name."),
					"password": schema.StringAttribute{
						Optional: true, Sensitive: true, MarkdownDescription: "The password or token.",
						Validators: []validator.String{stringvalidator.ConflictsWith(path.MatchRelative().AtParent().AtName("password_wo"))},
					},
					"password_wo": schema.StringAttribute{
						Optional: true, Sensitive: true, WriteOnly: true,
						MarkdownDescription: "`password`, kept out of plan and state. It is used only to download, so it may differ on each run.",
					},
					"ca_certificate":  optional("PEM text of a CA to trust beside the system's."),
					"registry_config": optional("The file that `helm registry login` wrote. Default: Helm's own, then Docker's."),
				},
			},
		},
	}
}
