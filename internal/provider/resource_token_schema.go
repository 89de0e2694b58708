package provider

import (
	"context"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/kube"
)

// The descriptions and rules of the arguments in tokenCommon.
const (
	tokenAccountDoc = "The local account that the token speaks for. It needs the capability `apiKey`. Give this, or `project` with `role`."
	tokenProjectDoc = "The project whose role the token speaks for."
	tokenRoleDoc    = "A role in that project's `spec.roles`."
)

var (
	tokenAccountRules = []validator.String{stringCheck(access.CheckAccountName), stringvalidator.ExactlyOneOf(path.MatchRoot("project"))}
	tokenProjectRules = []validator.String{stringCheck(kube.CheckName), stringvalidator.AlsoRequires(path.MatchRoot("role"))}
	tokenRoleRules    = []validator.String{stringCheck(access.CheckProjectRole), stringvalidator.AlsoRequires(path.MatchRoot("project"))}
)

// checkLifetime accepts a duration that a token, which counts in seconds, can have.
func checkLifetime(s string) error {
	if d, err := time.ParseDuration(s); err != nil || d < time.Second {
		return fmt.Errorf("%q is not a duration of a second or more: write it like \"15m\", or \"720h\" for 30 days", s)
	}
	return nil
}

func (*tokenResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = schema.Schema{
		Version: 1,
		MarkdownDescription: "A token for Argo CD's API, for a local account or a project role. It is signed with the installation's key, without calling that API. " +
			"When it stops working or is due for renewal, the plan shows an update, which makes a new token and then revokes the old one. Destroy revokes it. " +
			"The token is kept in state; the ephemeral resource of the same name is not.",
		Attributes: map[string]schema.Attribute{
			"namespace": argoCDNamespaceAttribute(),
			"account":   schema.StringAttribute{Optional: true, Validators: tokenAccountRules, MarkdownDescription: tokenAccountDoc},
			"project":   schema.StringAttribute{Optional: true, Validators: tokenProjectRules, MarkdownDescription: tokenProjectDoc},
			"role":      schema.StringAttribute{Optional: true, Validators: tokenRoleRules, MarkdownDescription: tokenRoleDoc},
			"name": schema.StringAttribute{
				Optional: true, Validators: []validator.String{stringCheck(access.CheckTokenName)},
				MarkdownDescription: "A name that is unique among the tokens of the account or role. Making the token revokes any other of that name, such as one that a killed run left behind. A change makes a new token.",
			},
			"expires_in": schema.StringAttribute{
				Optional: true, Validators: []validator.String{stringCheck(checkLifetime)},
				MarkdownDescription: "How long the token lives, such as `720h`. A change makes a new token. Default: for ever.",
			},
			"renew_before": schema.StringAttribute{
				Optional: true, Validators: []validator.String{stringCheck(checkLifetime), stringvalidator.AlsoRequires(path.MatchRoot("expires_in"))},
				MarkdownDescription: "A plan made this close to the token's end renews it. Default: it is renewed once it has expired.",
			},
			"timeouts": timeoutsAttribute(),

			"id":         schema.StringAttribute{Computed: true, MarkdownDescription: "The token's `jti`, under which Argo CD lists it."},
			"token":      schema.StringAttribute{Computed: true, Sensitive: true, MarkdownDescription: "The token."},
			"issued_at":  schema.StringAttribute{Computed: true, MarkdownDescription: "When the token was made, in RFC 3339."},
			"expires_at": schema.StringAttribute{Computed: true, MarkdownDescription: "When the token expires, in RFC 3339; null if it never does."},
			"entry": schema.StringAttribute{
				Computed:            true,
				MarkdownDescription: "The token's element of Argo CD's token list, as a JSON object, for a chart that renders `accounts.<name>.tokens` itself. It is not secret.",
			},
			"status": schema.StringAttribute{
				Computed: true,
				MarkdownDescription: "`valid` after every apply. A refresh may find `due`, `expired`, `revoked`, `key_changed` or `password_changed`, each of which plans a new token. " +
					"`moved` lasts from a `moved` block to the next apply.",
			},
		},
	}
}

func (*tokenResource) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	life := durationOr(stringAt(ctx, req.Config, "expires_in", &resp.Diagnostics), 0)
	margin := durationOr(stringAt(ctx, req.Config, "renew_before", &resp.Diagnostics), 0)
	if life > 0 && margin >= life {
		resp.Diagnostics.AddAttributeError(path.Root("renew_before"), "Invalid renew_before", "It must be shorter than expires_in, or every plan would renew the token.")
	}
}
