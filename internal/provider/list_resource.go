package provider

import (
	"context"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/list"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/ops/export"
	"github.com/slipway-cd/slipway/internal/provider/identity"
	"github.com/slipway-cd/slipway/internal/provider/tfvalue"
)

// listResource answers terraform query for one resource type, with what slipway export would write of it.
type listResource struct {
	connected
	// name is the resource type's, and plural what its description calls the objects.
	name, plural string
	// filters are the arguments that it has besides namespace.
	filters []string
}

var _ list.ListResourceWithConfigure = (*listResource)(nil)

func (r *listResource) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = r.name
}

func (r *listResource) List(ctx context.Context, req list.ListRequest, stream *list.ListResultsStream) {
	var diags diag.Diagnostics
	found := r.find(ctx, req, &diags)
	shape := identities()[r.name]
	stream.Results = func(push func(list.ListResult) bool) {
		// These go first, because Terraform stops reading at its limit.
		if len(diags) > 0 && !push(list.ListResult{Diagnostics: diags}) {
			return
		}
		for _, listed := range found {
			result := list.ListResult{DisplayName: listed.Key.ID(), Identity: shape.Listed(listed.ID)}
			if req.IncludeResource {
				listed.Arguments["id"] = listed.Key.ID()
				result.Resource = &tfsdk.Resource{Schema: req.ResourceSchema, Raw: tfvalue.Typed(req.ResourceSchema.Type().TerraformType(ctx), listed.Arguments)}
			}
			if !push(result) {
				return
			}
		}
	}
}

func (r *listResource) find(ctx context.Context, req list.ListRequest, diags *diag.Diagnostics) []export.Listed {
	var config types.Object
	diags.Append(req.Config.GetAttribute(ctx, path.Empty(), &config)...)
	client := r.conn.client(diags)
	if diags.HasError() {
		return nil
	}
	given, argo := config.Attributes(), apps.Argo{Client: client, Namespace: r.conn.namespace.ValueString()}
	if namespace := attributeAs[types.String](given["namespace"]); isSet(namespace) {
		argo.Namespace = namespace.ValueString()
	}
	q := export.Query{
		Type: r.name, WithArguments: req.IncludeResource,
		Names: stringsOf(attributeAs[types.List](given[filterNames])), Projects: stringsOf(attributeAs[types.List](given[filterProjects])),
	}
	if selector := attributeAs[types.String](given[filterLabels]); isSet(selector) {
		q.Selector, _ = parseLabelSelector(selector.ValueString()) // Terraform has just had it validated.
	}
	ctx, cancel := context.WithTimeout(ctx, defaultTimeout)
	defer cancel()
	listing, err := export.List(ctx, argo, q)
	if report(diags, "Cannot list "+r.plural, err) {
		return nil
	}
	warn(diags, "The list of "+r.plural+" leaves some out", export.Explain(listing.Omitted)...)
	warn(diags, "While listing "+r.plural, listing.Notes...)
	if found := int64(len(listing.Found)); found > req.Limit {
		warn(diags, "The list of "+r.plural+" is cut short", fmt.Sprintf("Terraform takes only the first %d of %d. Set limit = %[2]d or more in the list block", req.Limit, found))
		return listing.Found[:max(req.Limit, 0)]
	}
	return listing.Found
}

// startAsListed gives an import by identity the settings that the object's list result has, so that the
// configuration generated from that plans no update. An import by ID leaves them null.
func startAsListed(ctx context.Context, state *tfsdk.State, settings map[string]any, diags *diag.Diagnostics) {
	if diags.HasError() || !identity.Given(ctx) {
		return
	}
	for name, setting := range settings {
		attributeType, problems := state.Schema.TypeAtPath(ctx, path.Root(name))
		if diags.Append(problems...); diags.HasError() {
			return
		}
		value, err := attributeType.ValueFromTerraform(ctx, tfvalue.Typed(attributeType.TerraformType(ctx), setting))
		if !report(diags, "Cannot import "+name, err) {
			diags.Append(state.SetAttribute(ctx, path.Root(name), value)...)
		}
	}
}
