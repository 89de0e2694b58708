package provider

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/access"
)

func (*tokenResource) MoveState(context.Context) []resource.StateMover {
	return []resource.StateMover{{StateMover: moveHashedToken}}
}

// moveHashedToken takes over a jwt_hashed_token, and keeps its token unchanged. The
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
		Entry:    types.StringValue(token.Entry()), Status: types.StringValue(string(access.Moved)),
	}
	if s := token.Subject; s.Account != "" {
		m.Account = types.StringValue(s.Account)
	} else {
		m.Project, m.Role = types.StringValue(s.Project), types.StringValue(s.Role)
	}
	m.setToken(token, token.IssuedAt)
	resp.Diagnostics.Append(resp.TargetState.Set(ctx, m)...)
}
