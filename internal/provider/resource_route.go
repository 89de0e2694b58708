package provider

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/route"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

type routeResource struct{ connected }

var (
	_ resource.ResourceWithConfigValidators = (*routeResource)(nil)
	_ resource.ResourceWithValidateConfig   = (*routeResource)(nil)
	_ resource.ResourceWithModifyPlan       = (*routeResource)(nil)
	_ resource.ResourceWithImportState      = (*routeResource)(nil)
	_ resource.ResourceWithMoveState        = (*routeResource)(nil)
)

func newRouteResource() resource.Resource { return &routeResource{} }

func (*routeResource) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_route"
}

func (*routeResource) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	// refuse reports a form's tls_secret if the flag beside it has that value.
	refuse := func(form, flag string, value bool, why string) {
		var settings types.Object
		resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root(form), &settings)...)
		if fields := settings.Attributes(); len(fields) > 0 && isSet(fields["tls_secret"]) && fields[flag].Equal(types.BoolValue(value)) {
			resp.Diagnostics.AddAttributeError(path.Root(form).AtName("tls_secret"), "Invalid tls_secret", why)
		}
	}
	refuse("ingress", "tls", false, "A certificate has no use with tls = false. Remove one of the two.")
	refuse("istio", "tls_passthrough", true, "With tls_passthrough the server ends TLS, with its own certificate. Remove one of the two.")
}

func (r *routeResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if !req.Plan.Raw.IsNull() {
		resp.Diagnostics.Append(resp.Plan.SetAttribute(ctx, path.Root("drift"), stringList(nil))...)
	}
	planEnvelope(ctx, r.conn, req, resp, false)
}

func (r *routeResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var m routeModel
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &m)...); r.write(ctx, &m, nil, r.conn.takeover(ctx, req.Plan, resp.State, &resp.Diagnostics), opCreate, &resp.Diagnostics) {
		resp.Diagnostics.Append(resp.State.Set(ctx, m)...)
	}
}

func (r *routeResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var m, state routeModel
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &m)...); r.write(ctx, &m, &state, r.conn.takeover(ctx, req.Plan, req.State, &resp.Diagnostics), opUpdate, &resp.Diagnostics) {
		resp.Diagnostics.Append(resp.State.Set(ctx, m)...)
	}
}

// write stores a planned route, and reports whether it did. state is nil for a create.
func (r *routeResource) write(ctx context.Context, m, state *routeModel, takeover ownership.Takeover, op operation, diags *diag.Diagnostics) bool {
	client := r.conn.client(diags)
	if diags.HasError() {
		return false
	}
	ctx, cancel := withTimeout(ctx, m.Timeouts, op)
	defer cancel()
	change := route.Change{Route: m.route(), Takeover: takeover, Progress: logProgress(ctx)}
	if state != nil {
		change.Before = new(state.route())
	}
	warnings, err := route.Write(ctx, client, change)
	warn(diags, "The route needs attention", warnings...)
	m.written(claimed.Write{Key: change.Route.Key(), Takeover: change.Takeover})
	return !report(diags, "Cannot "+string(op)+" the route for "+change.Route.Host, err)
}

func (r *routeResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var m routeModel
	resp.Diagnostics.Append(req.State.Get(ctx, &m)...)
	client := r.conn.refreshClient(m.ID, &resp.Diagnostics)
	if client == nil || resp.Diagnostics.HasError() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	var (
		live *route.Live
		err  error
	)
	if m.imported() {
		live, err = route.Discover(ctx, client, m.Namespace.ValueString(), m.Name.ValueString(), m.form())
	} else {
		live, err = route.Read(ctx, client, m.route())
	}
	if report(&resp.Diagnostics, "Cannot read route "+m.ID.ValueString(), err) {
		return
	}
	if live == nil {
		resp.State.RemoveResource(ctx)
		return
	}
	if live.Main != nil {
		m.refreshMetadata(live.Main, nil)
	}
	m.Claim = types.StringValue(live.ClaimID(r.conn.claim(m.Claim)))
	var memo resourceMemo
	for key, obj := range live.Objects {
		r.conn.refreshClaim(m.Claim, key, obj, &memo, &resp.Diagnostics)
	}
	memo.save(ctx, resp.Private, &resp.Diagnostics)
	m.Drift = stringList(live.Drift)
	m.show(live.Route)
	resp.Diagnostics.Append(resp.State.Set(ctx, m)...)
}

func (r *routeResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	var m routeModel
	resp.Diagnostics.Append(req.State.Get(ctx, &m)...)
	client := r.conn.client(&resp.Diagnostics)
	if resp.Diagnostics.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, m.Timeouts, opDelete)
	defer cancel()
	report(&resp.Diagnostics, "Cannot delete route "+m.ID.ValueString(), r.conn.advise(route.Remove(ctx, client, m.route(), r.conn.claim(m.Claim))))
}

func (r *routeResource) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	if r.conn.client(&resp.Diagnostics) == nil {
		return
	}
	key, form, err := route.ParseID(strings.TrimSpace(req.ID), r.conn.namespace.ValueString())
	if !report(&resp.Diagnostics, "The import ID must be [<form>:]<namespace>/<name>", err) {
		startRoute(ctx, &resp.State, key, form, &resp.Diagnostics)
	}
}

// startRoute writes the state that an import or a move starts from. Read does the rest.
func startRoute(ctx context.Context, state *tfsdk.State, key kube.Key, form route.Form, diags *diag.Diagnostics) {
	var m routeModel
	setIdentity(ctx, state, key, diags)
	if diags.Append(state.Get(ctx, &m)...); !diags.HasError() {
		m.blank(form)
		diags.Append(state.Set(ctx, m)...)
	}
}

func (*routeResource) MoveState(context.Context) []resource.StateMover {
	return []resource.StateMover{{StateMover: moveRouteManifest}}
}

// moveRouteManifest takes over the kubectl_manifest of a route's main object.
func moveRouteManifest(ctx context.Context, req resource.MoveStateRequest, resp *resource.MoveStateResponse) {
	if req.SourceTypeName != "kubectl_manifest" || req.SourceRawState == nil {
		return
	}
	var source struct {
		APIVersion string `json:"api_version"`
		Kind       string `json:"kind"`
		Namespace  string `json:"namespace"`
		Name       string `json:"name"`
	}
	err := json.Unmarshal(req.SourceRawState.JSON, &source)
	form, ok := route.FormOf(source.APIVersion, source.Kind)
	if err != nil || !ok {
		err = errors.New("only the manifest of an Ingress, an HTTPRoute or a VirtualService can move to slipway_route. " +
			"An Istio Gateway comes along with its VirtualService: forget its own manifest with a removed block that has destroy = false")
	}
	if !report(&resp.Diagnostics, "Cannot move the manifest", err) {
		startRoute(ctx, &resp.TargetState, kube.Kind{}.Key(cmp.Or(source.Namespace, "default"), source.Name), form, &resp.Diagnostics)
	}
}
