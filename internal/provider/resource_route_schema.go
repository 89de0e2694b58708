package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/mapvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/resourcevalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/route"
	"github.com/slipway-cd/slipway/internal/kube"
)

func (*routeResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = schema.Schema{
		Version: 1,
		MarkdownDescription: "A host name that leads to argocd-server, through exactly one of `ingress`, `gateway` and `istio`. It finds the server's Service and port itself, " +
			"and waits for kinds that the same apply installs. It does not wait for a controller to serve the route.",
		Attributes: withEnvelope(map[string]schema.Attribute{
			"name": schema.StringAttribute{
				Optional: true, Computed: true, Default: stringdefault.StaticString("argocd"), Validators: []validator.String{stringCheck(kube.CheckName)},
				MarkdownDescription: "The name of the Ingress, HTTPRoute or VirtualService. Default: `argocd`.",
			},
			"namespace": argoCDNamespaceAttribute(),
			"host": schema.StringAttribute{
				Required: true, Validators: []validator.String{stringCheck(route.CheckHost)},
				MarkdownDescription: "A host name, a wildcard such as `*.example.com`, or `*` for any host.",
			},
			"backend_tls": schema.BoolAttribute{
				Optional: true,
				MarkdownDescription: "Set this if you have configured your proxy to speak TLS to argocd-server, for instance with a BackendTLSPolicy or a DestinationRule. " +
					"A server that speaks TLS needs this, `istio.tls_passthrough`, or an Ingress annotation for a TLS backend. Default: `false`.",
			},
			"ingress": ingressAttribute(),
			"gateway": gatewayAttribute(),
			"istio":   istioAttribute(),
			"drift": schema.ListAttribute{
				Computed: true, ElementType: types.StringType,
				MarkdownDescription: "Differences that a refresh found and no argument expresses, such as an added rule or a renamed Service. Empty after every apply.",
			},
		}),
	}
}

func (*routeResource) ConfigValidators(context.Context) []resource.ConfigValidator {
	return []resource.ConfigValidator{resourcevalidator.ExactlyOneOf(path.MatchRoot("ingress"), path.MatchRoot("gateway"), path.MatchRoot("istio"))}
}

func optionalName(description string, more ...validator.String) schema.StringAttribute {
	return schema.StringAttribute{Optional: true, Validators: append(more, stringCheck(kube.CheckName)), MarkdownDescription: description}
}

func ingressAttribute() schema.SingleNestedAttribute {
	return schema.SingleNestedAttribute{
		Optional: true, MarkdownDescription: "Route through an Ingress. Settings for its controller go in `annotations`.",
		Attributes: map[string]schema.Attribute{
			"class_name": optionalName("The IngressClass. Default: the cluster's default class."),
			"tls":        schema.BoolAttribute{Optional: true, MarkdownDescription: "Serve the host over TLS. Default: whether `tls_secret` is set."},
			"tls_secret": optionalName("The Secret with the host's certificate, in the route's namespace. Default: the controller's own certificate."),
		},
	}
}

func gatewayAttribute() schema.SingleNestedAttribute {
	return schema.SingleNestedAttribute{
		Optional: true, MarkdownDescription: "Route through a Gateway API HTTPRoute, attached to an existing Gateway. That Gateway's listeners decide about TLS.",
		Attributes: map[string]schema.Attribute{
			"name": schema.StringAttribute{Required: true, Validators: []validator.String{stringCheck(kube.CheckName)}, MarkdownDescription: "The Gateway's name."},
			"namespace": schema.StringAttribute{
				Optional: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
				MarkdownDescription: "The Gateway's namespace. Default: the route's.",
			},
			"section_name": optionalName("The one listener to attach to, such as that for HTTPS. Default: all that admit the route."),
		},
	}
}

func istioAttribute() schema.SingleNestedAttribute {
	sibling := func(name string) path.Expression { return path.MatchRelative().AtParent().AtName(name) }
	return schema.SingleNestedAttribute{
		Optional: true, MarkdownDescription: "Route through an Istio VirtualService and a Gateway of its own, on port 80. With TLS the Gateway serves port 443, and port 80 redirects there.",
		Attributes: map[string]schema.Attribute{
			"gateway_name": optionalName("The name of the route's Gateway. Default: the route's `name`."),
			"selector": schema.MapAttribute{
				Optional: true, ElementType: types.StringType,
				Validators:          []validator.Map{mapvalidator.SizeAtLeast(1), mapvalidator.NoNullValues(), mapvalidator.ValueStringsAre(stringCheck(kube.CheckLabelValue))},
				MarkdownDescription: "The labels of the gateway's pods. Default: `{ istio = \"ingressgateway\" }`.",
			},
			"tls_secret": optionalName("End TLS at the gateway with this Secret, which must be in the namespace of the gateway's pods."),
			"tls_passthrough": schema.BoolAttribute{
				Optional: true, MarkdownDescription: "Pass TLS through to the server, which then presents its own certificate. Default: `false`.",
			},
			"existing_gateway": schema.StringAttribute{
				Optional: true,
				Validators: []validator.String{
					stringCheck(route.CheckGatewayRef), stringvalidator.ConflictsWith(sibling("gateway_name"), sibling("selector"), sibling("tls_secret")),
				},
				MarkdownDescription: "Attach to this Gateway, given as `<namespace>/<name>` or `<name>`, instead of making one.",
			},
		},
	}
}
