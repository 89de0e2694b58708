package provider

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/export"
	"github.com/slipway-cd/slipway/internal/provider/identity"
)

// specResource is the one mechanism behind projects, applications and sets.
type specResource struct {
	connected
	typeName string
	kind     kube.Kind
	schema   func() schema.Schema
	model    func() specObject
}

// specObject is the model of one of those resources.
type specObject interface {
	base() *specModel
	// desire adds the model's own arguments to d, whose Spec is the configured
	// one, and reports their faults. Any of them may be unknown.
	desire(ctx context.Context, d *apps.Desired, diags *diag.Diagnostics)
	// show brings the arguments in state up to date with the live object.
	show(ctx context.Context, live *kube.Object, memo resourceMemo, diags *diag.Diagnostics)
	// observe fills in the computed attributes.
	observe(ctx context.Context, live *kube.Object, from observer) error
}

// An observer is how observe learns about the object's descendants.
type observer struct {
	argo apps.Argo
	// refreshing allows readings that are some seconds old.
	refreshing bool
	// ready is set if a wait has just found the object so.
	ready bool
}

var (
	_ resource.ResourceWithConfigure      = &specResource{}
	_ resource.ResourceWithValidateConfig = &specResource{}
	_ resource.ResourceWithModifyPlan     = &specResource{}
	_ resource.ResourceWithImportState    = &specResource{}
)

func (r *specResource) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_" + r.typeName
}

func (r *specResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = r.schema()
}

// load reads a configuration, a plan or a state. It is nil after an error.
func (r *specResource) load(ctx context.Context, from attributes, diags *diag.Diagnostics) specObject {
	model := r.model()
	if diags.Append(from.Get(ctx, model)...); diags.HasError() {
		return nil
	}
	return model
}

// keyIn returns the key of the object in a state or a plan.
func (r *specResource) keyIn(ctx context.Context, from attributes, diags *diag.Diagnostics) kube.Key {
	return r.kind.Key(stringAt(ctx, from, "namespace", diags).ValueString(), stringAt(ctx, from, "name", diags).ValueString())
}

// desired works out the object that a configuration describes.
func (r *specResource) desired(ctx context.Context, config tfsdk.Config, diags *diag.Diagnostics) apps.Desired {
	model := r.load(ctx, config, diags)
	if model == nil {
		return apps.Desired{}
	}
	return desiredBy(ctx, model, diags)
}

func desiredBy(ctx context.Context, model specObject, diags *diag.Diagnostics) apps.Desired {
	d := apps.Desired{Spec: model.base().spec(ctx, diags), Wait: apps.WaitSettings{Ignore: stringsOf(model.base().IgnoreFields)}}
	model.desire(ctx, &d, diags)
	return d
}

// ValidateConfig runs again before each plan and apply, so a part that is
// unknown at first is checked when it becomes known.
func (r *specResource) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	if model := r.load(ctx, req.Config, &resp.Diagnostics); model != nil {
		r.validate(ctx, model, &resp.Diagnostics)
	}
}

func (r *specResource) validate(ctx context.Context, model specObject, diags *diag.Diagnostics) {
	d := apps.Desired{Spec: model.base().spec(ctx, diags)}
	if d.Spec != nil {
		model.base().checkSpec(r.kind, d.Spec, diags)
	}
	if model.desire(ctx, &d, diags); d.Unfinished {
		checkTimeouts(d.Wait.Criteria, model.base().Timeouts, diags)
	}
}

func (r *specResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	diags := &resp.Diagnostics
	model := r.load(ctx, req.State, diags)
	client := r.conn.client(diags)
	if model == nil || client == nil {
		return
	}
	m := model.base()
	if m.imported() {
		diags.AddError("Cannot delete "+m.key(r.kind).String(), "It was moved here and has not been read since. Run again without -refresh=false.")
		return
	}
	ctx, cancel := withTimeout(ctx, m.Timeouts, opDelete)
	defer cancel()
	notes, err := r.conn.argo(ctx, client).Remove(ctx, apps.Removal{
		Key: m.key(r.kind), Claim: r.conn.claim(m.Claim), Disposal: ownership.Disposal(m.OnDestroy.ValueString()), Replacing: loadMemo(ctx, req.Private, diags).Replacing,
	})
	if errors.Is(err, apps.ErrPassedOn) {
		notes, err = []string{ownership.PassedOn(m.key(r.kind))}, nil
	}
	warn(diags, "Not everything went with "+m.key(r.kind).String(), notes...)
	report(diags, "Cannot delete "+m.key(r.kind).String(), r.conn.advise(err))
}

func (r *specResource) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	diags := &resp.Diagnostics
	if importEnvelope(ctx, r.conn, r.kind, req, resp); diags.HasError() || !identity.Given(ctx) {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	key := r.keyIn(ctx, resp.State, diags)
	live, err := r.conn.client(diags).Get(ctx, key)
	if report(diags, "Cannot import "+key.String(), err) || live == nil { // Read reports that there is none.
		return
	}
	settings, err := export.SettingsOf(r.kind, live)
	if !report(diags, "Cannot import "+key.String(), err) {
		startAsListed(ctx, &resp.State, settings, diags)
	}
}
