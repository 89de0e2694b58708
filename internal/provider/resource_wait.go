package provider

import (
	"context"
	"errors"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework-validators/int64validator"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/ops/apply"
	"github.com/slipway-cd/slipway/internal/provider/tfvalue"
)

type waitResource struct{ connected }

var (
	_ resource.ResourceWithConfigure      = &waitResource{}
	_ resource.ResourceWithValidateConfig = &waitResource{}
)

func newWaitResource() resource.Resource { return &waitResource{} }

type waitModel struct {
	ID           types.String  `tfsdk:"id"`
	Applications types.List    `tfsdk:"applications"`
	Sets         types.List    `tfsdk:"application_sets"`
	Names        types.List    `tfsdk:"names"`
	Namespace    types.String  `tfsdk:"namespace"`
	Selector     types.Dynamic `tfsdk:"selector"`
	MinCount     types.Int64   `tfsdk:"min_count"`
	Triggers     types.Dynamic `tfsdk:"triggers"`
	WaitFor      types.Object  `tfsdk:"wait_for"`
	Timeouts     types.Object  `tfsdk:"timeouts"`
}

func (*waitResource) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_wait"
}

func (*waitResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	list := func(description string) schema.Attribute {
		return schema.ListAttribute{Optional: true, ElementType: types.StringType, MarkdownDescription: description}
	}
	resp.Schema = schema.Schema{
		Version: 1,
		MarkdownDescription: "Waits for any number of applications and sets under one deadline, and reports all that are not ready. " +
			"It waits when it is created and whenever an argument changes; after a failure, the next apply waits again. " +
			"A failure also undoes the change of each listed application and set that has `on_failure = \"rollback\"`. Destroying it does nothing.",
		Attributes: map[string]schema.Attribute{
			"id":               schema.StringAttribute{Computed: true, PlanModifiers: []planmodifier.String{stringplanmodifier.UseStateForUnknown()}, MarkdownDescription: "A random identifier, set by the first wait that succeeds."},
			"applications":     list("`ref`s of `slipway_application` resources. Each is waited for as its own `wait_for` and `sync` say, syncs included."),
			"application_sets": list("`ref`s of `slipway_application_set` resources."),
			"names":            list("Applications that are managed elsewhere, as `<name>` or `<namespace>/<name>`. They may appear during the wait, and are never synced."),
			"namespace": schema.StringAttribute{
				Optional: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
				MarkdownDescription: "The namespace for `names` and `selector`. Default: the provider's `argocd_namespace`.",
			},
			"selector": schema.DynamicAttribute{
				Optional:            true,
				MarkdownDescription: "Selects applications that are managed elsewhere: a map of labels, or a selector such as `\"tier in (web, api)\"`. They are never synced.",
			},
			"min_count": schema.Int64Attribute{
				Optional: true, Validators: []validator.Int64{int64validator.AtLeast(0), int64validator.AlsoRequires(path.MatchRoot("selector"))},
				MarkdownDescription: "How many applications `selector` must match. Default: `1`.",
			},
			"triggers": schema.DynamicAttribute{Optional: true, MarkdownDescription: "Any value. When it changes, the wait runs again."},
			"wait_for": waitForAttribute("What counts as ready. If set, it replaces the `wait_for` of every application and set."),
			"timeouts": timeoutsAttribute(),
		},
	}
}

func (*waitResource) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var m waitModel
	if resp.Diagnostics.Append(req.Config.Get(ctx, &m)...); resp.Diagnostics.HasError() {
		return
	}
	if m.Applications.IsNull() && m.Sets.IsNull() && m.Names.IsNull() && !hasValue(m.Selector) {
		resp.Diagnostics.AddError("Nothing to wait for", "Set applications, application_sets, names or selector.")
	}
	m.request(ctx, "argocd", &resp.Diagnostics)
}

// request converts what is known of the model, and reports its faults.
func (m waitModel) request(ctx context.Context, namespace string, diags *diag.Diagnostics) apps.WaitRequest {
	if isSet(m.Namespace) {
		namespace = m.Namespace.ValueString()
	}
	req := apps.WaitRequest{Namespace: namespace, MinCount: 1}
	if isSet(m.MinCount) {
		req.MinCount = int(m.MinCount.ValueInt64())
	}
	if isSet(m.WaitFor) {
		req.Criteria = new(criteriaOf(ctx, m.WaitFor, diags))
		checkTimeouts(*req.Criteria, m.Timeouts, diags)
	}
	addRefs := func(name string, kind kube.Kind, refs types.List) {
		for _, text := range stringsOf(refs) {
			ref, err := apps.ParseRef(kind, text)
			reportAt(diags, path.Root(name), "Invalid "+name, err)
			req.Targets = append(req.Targets, apps.Target{Ref: ref, Managed: true})
		}
	}
	addRefs("applications", kube.Application, m.Applications)
	addRefs("application_sets", kube.ApplicationSet, m.Sets)
	for _, name := range stringsOf(m.Names) {
		key, err := kube.ParseKey(kube.Application, name, namespace)
		reportAt(diags, path.Root("names"), "Invalid names", err)
		req.Targets = append(req.Targets, apps.Target{Ref: apps.Ref{Key: key}})
	}
	var err error
	req.Selector, err = selectorOf(ctx, m.Selector)
	reportAt(diags, path.Root("selector"), "Invalid selector", err)
	return req
}

// selectorOf returns nil for a value that is null or not known yet.
func selectorOf(ctx context.Context, attribute types.Dynamic) (labels.Selector, error) {
	value, err := tfvalue.ToGo(ctx, attribute)
	if err != nil || value == nil || values.HasUnknown(value) {
		return nil, err
	}
	switch value := value.(type) {
	case string:
		return labels.Parse(value)
	case map[string]any:
		set := labels.Set{}
		for name, wanted := range value {
			set[name] = fmt.Sprint(wanted)
		}
		return labels.ValidatedSelectorFromSet(set)
	}
	return nil, errors.New(`write a map of labels, or a selector such as "team=shop"`)
}

func (r *waitResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	r.wait(ctx, req.Plan, opCreate, &resp.State, &resp.Diagnostics)
}

func (r *waitResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	r.wait(ctx, req.Plan, opUpdate, &resp.State, &resp.Diagnostics)
}

// wait touches state only on success, so that a failure leaves the change pending.
func (r *waitResource) wait(ctx context.Context, plan tfsdk.Plan, op operation, state *tfsdk.State, diags *diag.Diagnostics) {
	var m waitModel
	diags.Append(plan.Get(ctx, &m)...)
	request := m.request(ctx, r.conn.namespace.ValueString(), diags)
	client := r.conn.client(diags)
	if diags.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, m.Timeouts, op)
	defer cancel()
	waited, err := apply.Await(ctx, r.conn.argo(ctx, client), request)
	if warn(diags, "Ready, with a caveat", waited.Notes...); err != nil {
		diags.AddError("Not everything is ready", detail(err)+"\n\nThe next apply waits again.")
		return
	}
	if m.ID.IsUnknown() {
		m.ID = types.StringValue(kube.NewID())
	}
	diags.Append(state.Set(ctx, m)...)
}

// Read has nothing to refresh: a wait that was met stays met.
func (*waitResource) Read(context.Context, resource.ReadRequest, *resource.ReadResponse) {}

func (*waitResource) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}
