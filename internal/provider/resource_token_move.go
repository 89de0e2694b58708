package provider

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/kube"
)

func (*tokenResource) MoveState(context.Context) []resource.StateMover {
	return []resource.StateMover{{StateMover: moveHashedToken}}
}

// moveHashedToken takes over a jwt_hashed_token, keeping the very string. The
// source does not say where Argo CD runs, so namespace stays null until a refresh.
func moveHashedToken(ctx context.Context, req resource.MoveStateRequest, resp *resource.MoveStateResponse) {
	if req.SourceTypeName != "jwt_hashed_token" || req.SourceRawState == nil {
		return
	}
	var source struct {
		Token string `json:"token"`
	}
	if json.Unmarshal(req.SourceRawState.JSON, &source) != nil {
		report(&resp.Diagnostics, "Cannot move the token", errors.New("its state has no token"))
		return
	}
	token, err := access.ParseToken("", source.Token)
	if report(&resp.Diagnostics, "Cannot move the token", err) {
		return
	}
	m := tokenModel{
		Timeouts: types.ObjectNull(timeoutsAttribute().GetType().(attr.TypeWithAttributeTypes).AttributeTypes()),
		Entry:    types.StringValue(token.Entry()), Status: types.StringValue(tokenMoved),
	}
	if s := token.Subject; s.Account != "" {
		m.Account = types.StringValue(s.Account)
	} else {
		m.Project, m.Role = types.StringValue(s.Project), types.StringValue(s.Role)
	}
	m.hold(token, token.IssuedAt)
	resp.Diagnostics.Append(resp.TargetState.Set(ctx, m)...)
}

// locate returns the token in state. For one that was just moved it finds the
// installation that signed it, starting with the namespace likely.
func (m tokenModel) locate(ctx context.Context, client *kube.Client, likely string) (access.Token, error) {
	token, err := m.token()
	if err == nil && m.Namespace.IsNull() {
		token.Subject.Namespace, err = access.Locate(ctx, client, token, likely)
	}
	return token, err
}

// settleMoved makes sure that a moved token works, now and after later upgrades. The same
// apply may have taken its list out of the chart's values, so it is listed again, but
// only if the refresh saw it listed: otherwise somebody may have meant to revoke it.
func settleMoved(ctx context.Context, client *kube.Client, token access.Token, refreshed bool) error {
	verdict, err := access.Inspect(ctx, client, token)
	switch {
	case err != nil:
		return err
	case verdict.Status == access.Valid:
		return access.Retain(ctx, client, token.Subject)
	case verdict.Status == access.Revoked && refreshed:
		return access.Relist(ctx, client, token)
	}
	return fmt.Errorf("%s no longer works (%s). Run again to get a new one", token, verdict.Status)
}
