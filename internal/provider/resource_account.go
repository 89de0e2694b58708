package provider

import (
	"context"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework-validators/setvalidator"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/booldefault"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/setdefault"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/kube"
)

type accountResource struct{ connected }

var (
	_ resource.ResourceWithValidateConfig = (*accountResource)(nil)
	_ resource.ResourceWithModifyPlan     = (*accountResource)(nil)
	_ resource.ResourceWithImportState    = (*accountResource)(nil)
)

func newAccountResource() resource.Resource { return &accountResource{} }

type accountModel struct {
	ID           types.String `tfsdk:"id"`
	Name         types.String `tfsdk:"name"`
	Namespace    types.String `tfsdk:"namespace"`
	Capabilities types.Set    `tfsdk:"capabilities"`
	Enabled      types.Bool   `tfsdk:"enabled"`
	Roles        types.Set    `tfsdk:"roles"`
	Policy       types.String `tfsdk:"policy"`
	Adopt        types.Bool   `tfsdk:"adopt"`
	Timeouts     types.Object `tfsdk:"timeouts"`
	Claim        types.String `tfsdk:"claim"`
}

func (m accountModel) account() access.Account {
	return access.Account{
		Namespace: m.Namespace.ValueString(), Name: m.Name.ValueString(),
		Capabilities: stringsOf(m.Capabilities), Enabled: m.Enabled.ValueBool(),
		Roles: stringsOf(m.Roles), Policy: m.Policy.ValueString(),
	}
}

func (*accountResource) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_account"
}

func (*accountResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	attributes := withEnvelope(map[string]schema.Attribute{
		"name": schema.StringAttribute{
			Required: true, Validators: []validator.String{stringCheck(access.CheckAccountName)},
			MarkdownDescription: "The account's name: at most 32 letters, digits, `-` and `_`.",
		},
		"namespace": argoCDNamespaceAttribute(),
		"capabilities": schema.SetAttribute{
			Optional: true, Computed: true, ElementType: types.StringType, Default: setdefault.StaticValue(stringSet([]string{access.APIKey})),
			Validators:          []validator.Set{setvalidator.SizeAtLeast(1), setvalidator.NoNullValues(), setvalidator.ValueStringsAre(stringCheck(access.CheckCapability))},
			MarkdownDescription: "`apiKey` lets the account have tokens, and `login` lets it sign in with a password. Default: `[\"apiKey\"]`.",
		},
		"enabled": schema.BoolAttribute{
			Optional: true, Computed: true, Default: booldefault.StaticBool(true),
			MarkdownDescription: "While this is `false`, Argo CD refuses the account's tokens and logins. Default: `true`.",
		},
		"roles": schema.SetAttribute{
			Optional: true, ElementType: types.StringType,
			Validators:          []validator.Set{setvalidator.NoNullValues(), setvalidator.ValueStringsAre(stringCheck(access.CheckRole))},
			MarkdownDescription: "Roles to grant, such as `role:readonly` or `role:admin`.",
		},
		"policy": schema.StringAttribute{
			Optional: true, Validators: []validator.String{stringCheck(access.CheckPolicy)},
			MarkdownDescription: "Further lines in the form of Argo CD's `policy.csv`, such as `p, ci, applications, sync, shop/*, allow`. " +
				"They may name any subject. A malformed line is refused at validate time.",
		},
		"adopt": schema.BoolAttribute{Optional: true, MarkdownDescription: "Take over an existing account of this name, such as one from the chart's values. Default: `false`."},
	})
	delete(attributes, "labels")
	delete(attributes, "annotations")
	resp.Schema = schema.Schema{
		Version: 1, Attributes: attributes,
		MarkdownDescription: "A local account of Argo CD, and its rights. It owns the keys `accounts.<name>` and `accounts.<name>.enabled` of `argocd-cm` " +
			"and `policy.<name>.csv` of `argocd-rbac-cm`, and leaves all others alone.",
	}
}

// argoCDNamespaceAttribute is namespace for what can only live beside Argo CD.
func argoCDNamespaceAttribute() schema.StringAttribute {
	return schema.StringAttribute{
		Optional: true, Computed: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
		MarkdownDescription: "The namespace that Argo CD runs in. Default: the provider's `argocd_namespace`.",
	}
}

func (*accountResource) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var m accountModel
	if resp.Diagnostics.Append(req.Config.Get(ctx, &m)...); resp.Diagnostics.HasError() {
		return
	}
	if isSet(m.Enabled) && !m.Enabled.ValueBool() {
		reportAt(&resp.Diagnostics, path.Root("enabled"), "Invalid enabled", access.CheckDisable(m.Name.ValueString()))
	}
	if !m.Policy.IsUnknown() {
		warn(&resp.Diagnostics, "A right may have no effect", m.account().Doubts()...)
	}
}

func (r *accountResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	planEnvelope(ctx, r.conn, req, resp, false)
}

func (r *accountResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	r.write(ctx, opCreate, req.Plan, &resp.State, &resp.Diagnostics)
}

func (r *accountResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	r.write(ctx, opUpdate, req.Plan, &resp.State, &resp.Diagnostics)
}

// write replaces state, which begins as the prior one.
func (r *accountResource) write(ctx context.Context, op operation, plan tfsdk.Plan, state *tfsdk.State, diags *diag.Diagnostics) {
	var m accountModel
	diags.Append(plan.Get(ctx, &m)...)
	client, takeover := r.conn.client(diags), r.conn.takeover(ctx, plan, state, diags)
	if diags.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, m.Timeouts, op)
	defer cancel()
	account := m.account()
	warnings, err := access.WriteAccount(ctx, client, account, takeover, logProgress(ctx))
	warn(diags, "The account has a second writer", warnings...)
	if !report(diags, "Cannot "+string(op)+" account "+account.Name, err) {
		m.ID, m.Claim = types.StringValue(account.Key().ID()), types.StringValue(takeover.Claim.ID)
		diags.Append(state.Set(ctx, m)...)
	}
}

func (r *accountResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var m accountModel
	resp.Diagnostics.Append(req.State.Get(ctx, &m)...)
	client := r.conn.refreshClient(m.ID, &resp.Diagnostics)
	if client == nil || resp.Diagnostics.HasError() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	stored := m.account()
	live, err := access.ReadAccount(ctx, client, stored.Namespace, stored.Name)
	if report(&resp.Diagnostics, "Cannot read account "+stored.Name, err) {
		return
	}
	if live == nil {
		resp.State.RemoveResource(ctx)
		return
	}
	var memo resourceMemo
	m.Claim = r.conn.refreshClaim(m.Claim, stored.Key(), live.Marks, &memo, &resp.Diagnostics)
	memo.markIfUndone(ctx, client, stored.Namespace, live.Marks, access.Entries(stored.Name)...)
	memo.save(ctx, resp.Private, &resp.Diagnostics)
	m.Capabilities, m.Enabled = stringSet(live.Capabilities), types.BoolValue(live.Enabled)
	// State keeps its own spelling of rights that mean the same.
	if !stored.SameRights(live.Account) {
		if !slices.Equal(slices.Sorted(slices.Values(stored.Roles)), live.Roles) {
			m.Roles = stringSet(live.Roles)
		}
		if strings.TrimSpace(stored.Policy) != strings.TrimSpace(live.Policy) {
			m.Policy = types.StringValue(live.Policy)
		}
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, m)...)
}

func (r *accountResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	var m accountModel
	resp.Diagnostics.Append(req.State.Get(ctx, &m)...)
	client := r.conn.client(&resp.Diagnostics)
	if resp.Diagnostics.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, m.Timeouts, opDelete)
	defer cancel()
	err := access.RemoveAccount(ctx, client, m.Namespace.ValueString(), m.Name.ValueString(), r.conn.claim(m.Claim))
	report(&resp.Diagnostics, "Cannot delete account "+m.Name.ValueString(), r.conn.advise(err))
}

func (r *accountResource) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	if r.conn.client(&resp.Diagnostics) == nil {
		return
	}
	key, err := access.ParseAccountID(strings.TrimSpace(req.ID), r.conn.namespace.ValueString())
	if !report(&resp.Diagnostics, "The import ID must be <namespace>/<name>", err) {
		setIdentity(ctx, &resp.State, key, &resp.Diagnostics)
	}
}

// stringSet is stringList for a set.
func stringSet(items []string) types.Set {
	return types.SetValueMust(types.StringType, stringList(items).Elements())
}
