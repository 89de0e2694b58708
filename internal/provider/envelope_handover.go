package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/slipway-cd/slipway/internal/model/changes"
	"github.com/slipway-cd/slipway/internal/provider/pairing"
)

func patternOf(value types.String) changes.Pattern {
	if value.IsUnknown() {
		return changes.Unknown
	}
	return changes.Exactly(value.ValueString())
}

// planHandover is the part of every claimed resource's plan that gives an object up or takes its name. It returns
// what a destroy or a replacement gives up, or nil. nameAttribute identifies the object within its namespace.
func planHandover(ctx context.Context, conn *connection, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse, nameAttribute string) *pairing.Held {
	diags := &resp.Diagnostics
	memo := loadMemo(ctx, req.Private, diags)
	if !req.State.Raw.IsNull() {
		var stored map[string]tftypes.Value
		_ = req.State.Raw.As(&stored) // A state is an object, and what it lacks stays empty.
		memo.Held = &pairing.Held{}
		for name, into := range map[string]*string{"id": &memo.Held.ID, "claim": &memo.Held.Claim, "on_destroy": &memo.Held.OnDestroy} {
			if value, ok := stored[name]; ok {
				_ = value.As(into)
			}
		}
		if !req.Plan.Raw.IsNull() {
			// A replacement is planned a second time, and is noted then.
			conn.plan.Keep(*memo.Held, len(plannedRenames(ctx, req, resp, nameAttribute, "namespace")) > 0)
			memo.save(ctx, resp.Private, diags)
			return nil
		}
	}

	if memo.Held != nil && memo.Undeletable != "" {
		diags.AddError("The destroy needs proof of ownership", memo.Undeletable)
		return nil
	}
	if memo.Held != nil {
		conn.plan.GiveUpName(*memo.Held)
	}
	if !req.Plan.Raw.IsNull() {
		conn.plan.TakeName(patternOf(stringAt(ctx, resp.Plan, "namespace", diags)), patternOf(stringAt(ctx, resp.Plan, nameAttribute, diags)))
	}
	return memo.Held
}
