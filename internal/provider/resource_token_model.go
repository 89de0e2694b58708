package provider

import (
	"context"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/kube"
)

// tokenCommon is what the resource and the ephemeral resource share.
type tokenCommon struct {
	Namespace types.String `tfsdk:"namespace"`
	Account   types.String `tfsdk:"account"`
	Project   types.String `tfsdk:"project"`
	Role      types.String `tfsdk:"role"`
	ExpiresIn types.String `tfsdk:"expires_in"`

	ID        types.String `tfsdk:"id"`
	Token     types.String `tfsdk:"token"`
	IssuedAt  types.String `tfsdk:"issued_at"`
	ExpiresAt types.String `tfsdk:"expires_at"`
}

type tokenModel struct {
	tokenCommon
	Name        types.String `tfsdk:"name"`
	RenewBefore types.String `tfsdk:"renew_before"`
	Timeouts    types.Object `tfsdk:"timeouts"`
	Entry       types.String `tfsdk:"entry"`
	Status      types.String `tfsdk:"status"`
}

func (m tokenCommon) subject() access.Subject {
	return access.Subject{Namespace: m.Namespace.ValueString(), Account: m.Account.ValueString(), Project: m.Project.ValueString(), Role: m.Role.ValueString()}
}

func (m tokenModel) terms() access.Terms {
	return access.Terms{Subject: m.subject(), Name: m.Name.ValueString(), ExpiresIn: durationOr(m.ExpiresIn, 0), RenewBefore: durationOr(m.RenewBefore, 0)}
}

// saved converts state. Its token has no namespace if it was just moved.
func (m tokenModel) saved() (access.Saved, error) {
	token, err := access.ParseToken(m.Namespace.ValueString(), m.Token.ValueString())
	return access.Saved{Token: token, Terms: m.terms(), Status: access.Status(m.Status.ValueString())}, err
}

// locate is saved with the token's namespace filled in. The search for that starts in likely.
func (m tokenModel) locate(ctx context.Context, client *kube.Client, likely string) (access.Saved, error) {
	saved, err := m.saved()
	if err == nil {
		saved.Token.Subject.Namespace, err = access.Locate(ctx, client, saved.Token, likely)
	}
	return saved, err
}

// setToken fills in a token that was made at that time.
func (m *tokenCommon) setToken(t access.Token, at time.Time) {
	m.ID, m.Token = types.StringValue(t.ID), types.StringValue(t.JWT)
	m.IssuedAt, m.ExpiresAt = timestamp(at), timestamp(t.ExpiresAt)
}

func timestamp(t time.Time) types.String {
	if t.IsZero() {
		return types.StringNull()
	}
	return types.StringValue(t.UTC().Format(time.RFC3339))
}
