package provider

import (
	"time"

	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/access"
)

// The values of status besides those of access.Status.
const (
	// tokenDue is a valid token that is within renew_before of its end.
	tokenDue = "due"
	// tokenMoved is a token that came through a moved block and has not been applied yet.
	tokenMoved = "moved"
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

func (m tokenCommon) token() (access.Token, error) {
	return access.ParseToken(m.Namespace.ValueString(), m.Token.ValueString())
}

// hold fills in a token that was made at that time.
func (m *tokenCommon) hold(t access.Token, at time.Time) {
	m.ID, m.Token = types.StringValue(t.ID), types.StringValue(t.JWT)
	m.IssuedAt, m.ExpiresAt = timestamp(at), timestamp(t.ExpiresAt)
}

func timestamp(t time.Time) types.String {
	if t.IsZero() {
		return types.StringNull()
	}
	return types.StringValue(t.UTC().Format(time.RFC3339))
}
