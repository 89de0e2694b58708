package provider

import (
	"context"
	"slices"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/kube"
)

// tokenResource never plans a replacement. A new token is an update, so that
// the old one is revoked only once its successor works.
type tokenResource struct{ connected }

var (
	_ resource.ResourceWithValidateConfig = (*tokenResource)(nil)
	_ resource.ResourceWithModifyPlan     = (*tokenResource)(nil)
	_ resource.ResourceWithMoveState      = (*tokenResource)(nil)
)

func newTokenResource() resource.Resource { return &tokenResource{} }

func (*tokenResource) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_token"
}

func (r *tokenResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if req.Plan.Raw.IsNull() {
		return
	}
	planNamespace(ctx, r.conn, req, resp)
	var plan, state tokenModel
	if resp.Diagnostics.Append(resp.Plan.Get(ctx, &plan)...); !req.State.Raw.IsNull() {
		resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	}
	if resp.Diagnostics.HasError() {
		return
	}
	plan.Status = types.StringValue(string(access.Valid))
	if plan.keeps(state) {
		plan.ID, plan.Token, plan.IssuedAt, plan.ExpiresAt, plan.Entry = state.ID, state.Token, state.IssuedAt, state.ExpiresAt, state.Entry
	} else {
		unknown := types.StringUnknown()
		plan.ID, plan.Token, plan.IssuedAt, plan.ExpiresAt, plan.Entry = unknown, unknown, unknown, unknown, unknown
		if plan.ExpiresIn.IsNull() {
			plan.ExpiresAt = types.StringNull()
		}
	}
	resp.Diagnostics.Append(resp.Plan.Set(ctx, plan)...)
}

// keeps reports whether the planned arguments are certain to keep the token in
// state. Unknown ones are not, but the apply plans again when they are known.
func (m tokenModel) keeps(state tokenModel) bool {
	arguments := []types.String{m.Namespace, m.Account, m.Project, m.Role, m.Name, m.ExpiresIn, m.RenewBefore}
	saved, err := state.saved()
	return err == nil && !slices.ContainsFunc(arguments, types.String.IsUnknown) && saved.Meets(m.terms(), time.Now())
}

func (r *tokenResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var m tokenModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &m)...)
	client := r.conn.client(&resp.Diagnostics)
	if resp.Diagnostics.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, m.Timeouts, opCreate)
	defer cancel()
	request := access.Request{Abandoned: tokenJournal().Abandoned(plansWhole(commandLine())), Listing: tokenJournal().Listing}
	if m.mint(ctx, client, request, &resp.Diagnostics) {
		returnToken(m.ID.ValueString())
		resp.Diagnostics.Append(resp.State.Set(ctx, m)...)
	}
}

// mint puts a new token into the model, and reports whether it did.
func (m *tokenModel) mint(ctx context.Context, client *kube.Client, request access.Request, diags *diag.Diagnostics) bool {
	request.Subject, request.Name, request.ExpiresIn, request.Progress = m.subject(), m.Name.ValueString(), durationOr(m.ExpiresIn, 0), logProgress(ctx)
	minted, err := access.Mint(ctx, client, request)
	if report(diags, "Cannot make a token for "+m.subject().String(), err) {
		return false
	}
	warn(diags, "The token will not last", minted.Warnings...)
	m.setToken(minted.Token, minted.At)
	m.Entry = types.StringValue(minted.Entry())
	return true
}

func (r *tokenResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var m, state tokenModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &m)...)
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	client := r.conn.client(&resp.Diagnostics)
	if resp.Diagnostics.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, m.Timeouts, opUpdate)
	defer cancel()
	old, err := state.locate(ctx, client, m.Namespace.ValueString())
	switch {
	case report(&resp.Diagnostics, "Cannot use the token in state", err):
	case m.Token.IsUnknown():
		m.mint(ctx, client, access.Request{Replaces: &old.Token}, &resp.Diagnostics)
	case old.Status == access.Moved:
		old.Token.Subject.Namespace = m.Namespace.ValueString()
		refreshed := !state.Namespace.IsNull()
		report(&resp.Diagnostics, "Cannot take over the token", access.TakeOver(ctx, client, old.Token, refreshed))
	}
	if !resp.Diagnostics.HasError() {
		resp.Diagnostics.Append(resp.State.Set(ctx, m)...)
	}
}

func (r *tokenResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var m tokenModel
	resp.Diagnostics.Append(req.State.Get(ctx, &m)...)
	client := r.conn.refreshClient(m.ID, &resp.Diagnostics)
	if client == nil || resp.Diagnostics.HasError() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	saved, err := m.locate(ctx, client, r.conn.namespace.ValueString())
	if report(&resp.Diagnostics, "Cannot use the token in state", err) {
		return
	}
	verdict, err := saved.Refresh(ctx, client)
	if report(&resp.Diagnostics, "Cannot check "+saved.Token.String(), err) {
		return
	}
	if verdict.Unusable != nil {
		warn(&resp.Diagnostics, "The token does not work at present", verdict.Unusable.Error())
	}
	m.Namespace, m.Status = types.StringValue(saved.Token.Subject.Namespace), types.StringValue(string(verdict.Status))
	resp.Diagnostics.Append(resp.State.Set(ctx, m)...)
}

func (r *tokenResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	var m tokenModel
	resp.Diagnostics.Append(req.State.Get(ctx, &m)...)
	client := r.conn.client(&resp.Diagnostics)
	if resp.Diagnostics.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, m.Timeouts, opDelete)
	defer cancel()
	saved, err := m.locate(ctx, client, r.conn.namespace.ValueString())
	if err == nil {
		err = access.Revoke(ctx, client, saved.Token)
	}
	report(&resp.Diagnostics, "Cannot revoke token "+m.ID.ValueString(), err)
}
