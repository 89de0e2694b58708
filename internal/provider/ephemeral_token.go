package provider

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/ephemeral"
	"github.com/hashicorp/terraform-plugin-framework/ephemeral/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/kube"
)

const (
	ephemeralLife    = time.Hour
	maxEphemeralLife = 24 * time.Hour
	// openedKey is the private entry that tells Close what to revoke.
	openedKey = "opened"
	// standInToken is the token of a plan that cannot have one yet. It cannot
	// be an unknown value, because OpenTofu refuses that.
	standInToken = "known-after-apply"
)

type tokenEphemeral struct{ conn *connection }

var (
	_ ephemeral.EphemeralResourceWithConfigure = (*tokenEphemeral)(nil)
	_ ephemeral.EphemeralResourceWithClose     = (*tokenEphemeral)(nil)
)

func newTokenEphemeral() ephemeral.EphemeralResource { return &tokenEphemeral{} }

type tokenEphemeralModel struct {
	tokenCommon
	Timeout types.String `tfsdk:"timeout"`
}

type openedToken struct {
	Subject access.Subject
	ID      string
}

func (*tokenEphemeral) Metadata(_ context.Context, req ephemeral.MetadataRequest, resp *ephemeral.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_token"
}

func (e *tokenEphemeral) Configure(_ context.Context, req ephemeral.ConfigureRequest, _ *ephemeral.ConfigureResponse) {
	e.conn, _ = req.ProviderData.(*connection)
}

func checkEphemeralLife(s string) error {
	if d, _ := time.ParseDuration(s); d > maxEphemeralLife {
		return fmt.Errorf("%q is longer than 24h, and a run that is killed cannot revoke its token. For a lasting token use the resource slipway_token", s)
	}
	return checkLifetime(s)
}

func (*tokenEphemeral) Schema(_ context.Context, _ ephemeral.SchemaRequest, resp *ephemeral.SchemaResponse) {
	resp.Schema = schema.Schema{
		MarkdownDescription: "A token for Argo CD's API that lasts for one plan or apply, and is then revoked. It is in neither state nor a saved plan. " +
			"Opening it writes to the cluster, during a plan too. Refer to the account or project through its resource. " +
			"A plan that has yet to create it then gets the text `" + standInToken + "` in place of a token.",
		Attributes: map[string]schema.Attribute{
			"namespace": schema.StringAttribute{
				Optional: true, Computed: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
				MarkdownDescription: argoCDNamespaceAttribute().MarkdownDescription,
			},
			"account": schema.StringAttribute{Optional: true, Validators: tokenAccountRules, MarkdownDescription: tokenAccountDoc},
			"project": schema.StringAttribute{Optional: true, Validators: tokenProjectRules, MarkdownDescription: tokenProjectDoc},
			"role":    schema.StringAttribute{Optional: true, Validators: tokenRoleRules, MarkdownDescription: tokenRoleDoc},
			"expires_in": schema.StringAttribute{
				Optional: true, Validators: []validator.String{stringCheck(checkEphemeralLife)},
				MarkdownDescription: "When the token expires if it is not revoked first. At most `24h`. Default: `1h`.",
			},
			"timeout": schema.StringAttribute{
				Optional: true, Validators: []validator.String{stringCheck(checkDuration)},
				MarkdownDescription: "How long to wait for argocd-server to make its signing key. Default: `10m`.",
			},
			"id":         schema.StringAttribute{Computed: true, MarkdownDescription: "The token's `jti`, under which Argo CD lists it."},
			"token":      schema.StringAttribute{Computed: true, Sensitive: true, MarkdownDescription: "The token."},
			"issued_at":  schema.StringAttribute{Computed: true, MarkdownDescription: "When the token was made, in RFC 3339."},
			"expires_at": schema.StringAttribute{Computed: true, MarkdownDescription: "When the token expires, in RFC 3339."},
		},
	}
}

func (e *tokenEphemeral) Open(ctx context.Context, req ephemeral.OpenRequest, resp *ephemeral.OpenResponse) {
	var m tokenEphemeralModel
	if resp.Diagnostics.Append(req.Config.Get(ctx, &m)...); resp.Diagnostics.HasError() {
		return
	}
	if m.Namespace.IsNull() {
		m.Namespace = types.StringValue(e.conn.namespace.ValueString())
	}
	now := time.Now()
	m.setToken(access.Token{ID: standInToken, JWT: standInToken, ExpiresAt: now}, now)
	if !e.conn.unknown {
		e.mint(ctx, &m, resp)
	}
	resp.Diagnostics.Append(resp.Result.Set(ctx, m)...)
}

// comesLater reports whether this is a plan whose apply creates what err says is missing.
// Terraform opens a token in such a plan too, and does not say whether it is planning or applying.
func (e *tokenEphemeral) comesLater(s access.Subject, err error) bool {
	missing := is[*access.NotInstalledError](err) || is[*access.UnusableError](err)
	planned := e.conn.phase.hasPlanned(s.Namespace) || e.conn.phase.hasPlanned(s.Namespace+"/"+s.Account+s.Project)
	return missing && planned && !e.conn.phase.isApplying()
}

// mint replaces the stand-in with a real token, unless it is too early for one.
func (e *tokenEphemeral) mint(ctx context.Context, m *tokenEphemeralModel, resp *ephemeral.OpenResponse) {
	client := e.conn.client(&resp.Diagnostics)
	if client == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, durationOr(m.Timeout, defaultTimeout))
	defer cancel()
	minted, err := access.Mint(ctx, client, access.Request{
		Subject: m.subject(), ExpiresIn: durationOr(m.ExpiresIn, ephemeralLife), Existing: true, Progress: logProgress(ctx),
		Abandoned: tokenJournal().Abandoned(false), Listing: tokenJournal().Listing,
	})
	if e.comesLater(m.subject(), err) {
		return
	}
	if report(&resp.Diagnostics, "Cannot make a token for "+m.subject().String(), err) {
		return
	}
	warn(&resp.Diagnostics, "The token may not last", minted.Warnings...)
	m.setToken(minted.Token, minted.At)
	opened, _ := json.Marshal(openedToken{Subject: minted.Subject, ID: minted.ID})
	resp.Diagnostics.Append(resp.Private.SetKey(ctx, openedKey, opened)...)
}

func (e *tokenEphemeral) Close(ctx context.Context, req ephemeral.CloseRequest, resp *ephemeral.CloseResponse) {
	encoded, diags := req.Private.GetKey(ctx, openedKey)
	if resp.Diagnostics.Append(diags...); len(encoded) == 0 {
		return
	}
	var opened openedToken
	client := e.conn.client(&resp.Diagnostics)
	if client == nil || report(&resp.Diagnostics, "Cannot revoke the token", json.Unmarshal(encoded, &opened)) {
		return
	}
	// An interrupted run still closes its tokens.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readTimeout)
	defer cancel()
	if !report(&resp.Diagnostics, "Cannot revoke token "+opened.ID, access.Revoke(ctx, client, access.Token{Subject: opened.Subject, ID: opened.ID})) {
		tokenJournal().Forget(opened.ID)
	}
}
