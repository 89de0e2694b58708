package provider

import (
	"context"
	"encoding/json"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/slipway-cd/slipway/internal/gitops"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/wrapper"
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
	desire(ctx context.Context, d *gitops.Desired, diags *diag.Diagnostics)
	// show brings the arguments in state up to date with the live object.
	show(ctx context.Context, live *kube.Object, memo specMemo, diags *diag.Diagnostics)
	// observe fills in the computed attributes.
	observe(ctx context.Context, live *kube.Object, generated generatedFunc) error
}

// generatedFunc returns the applications of a set.
type generatedFunc func(ctx context.Context, set kube.Key) ([]*kube.Object, error)

var (
	_ resource.ResourceWithConfigure      = &specResource{}
	_ resource.ResourceWithValidateConfig = &specResource{}
	_ resource.ResourceWithModifyPlan     = &specResource{}
	_ resource.ResourceWithImportState    = &specResource{}
)

// specMemo is the private state of a specResource. Its tags are a stored format.
type specMemo struct {
	// Pending says why an update is due although the arguments match.
	Pending string `json:"pending,omitempty"`
	// WriteOnly is set while the live Helm values include write-only ones.
	WriteOnly bool `json:"writeOnly,omitempty"`
	// Moved is set between a move from another resource type and the next write.
	Moved bool `json:"moved,omitempty"`
	// Wrapper is, for that time, the Helm release that the object was moved from, if any.
	Wrapper *wrapper.Release `json:"wrapper,omitempty"`
	// Replacing is set in the plan of a replacement, for its delete to find.
	Replacing bool `json:"replacing,omitempty"`
}

const specMemoKey = "memo"

type privateState interface {
	GetKey(ctx context.Context, key string) ([]byte, diag.Diagnostics)
	SetKey(ctx context.Context, key string, value []byte) diag.Diagnostics
}

func loadSpecMemo(ctx context.Context, private privateState, diags *diag.Diagnostics) (memo specMemo) {
	text, problems := private.GetKey(ctx, specMemoKey)
	if diags.Append(problems...); text != nil {
		report(diags, "Damaged private state", json.Unmarshal(text, &memo))
	}
	return memo
}

func (memo specMemo) save(ctx context.Context, private privateState, diags *diag.Diagnostics) {
	text, _ := json.Marshal(memo)
	diags.Append(private.SetKey(ctx, specMemoKey, text)...)
}

const pendingWait = "the last apply did not see it become ready"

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

// desired works out the object that a configuration describes.
func (r *specResource) desired(ctx context.Context, config tfsdk.Config, diags *diag.Diagnostics) gitops.Desired {
	model := r.load(ctx, config, diags)
	if model == nil {
		return gitops.Desired{}
	}
	d := gitops.Desired{Spec: model.base().spec(ctx, diags), Wait: gitops.WaitSettings{Ignore: stringsOf(model.base().IgnoreFields)}}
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
	d := gitops.Desired{Spec: model.base().spec(ctx, diags)}
	if d.Spec != nil {
		model.base().checkSpec(r.kind, d.Spec, diags)
	}
	model.desire(ctx, &d, diags)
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
	notes, err := r.conn.argo(ctx, client).Delete(ctx, gitops.Removal{
		Key: m.key(r.kind), Claim: m.Claim.ValueString(), Disposal: kube.Disposal(m.OnDestroy.ValueString()),
		Owner: r.conn.owner, Replacing: loadSpecMemo(ctx, req.Private, diags).Replacing,
	})
	warn(diags, "Not everything was deleted", notes...)
	report(diags, "Cannot delete "+m.key(r.kind).String(), err)
}

func (r *specResource) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	importEnvelope(ctx, r.conn, r.kind, req, resp)
}
