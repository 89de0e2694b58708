package provider

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/slipway-cd/slipway/internal/model/changes"
)

// halves lets the two halves of a refactor meet. Terraform plans a changed
// address as an unrelated destroy and create, in either order, and only the plan's process sees both.
type halves[Gone, New any] struct {
	mu    sync.Mutex
	gone  []Gone
	fresh []New
}

// destroy records one half, and returns the creates so far that match.
func (h *halves[Gone, New]) destroy(gone Gone, match func(Gone, New) bool) []New {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.gone = append(h.gone, gone)
	return slices.DeleteFunc(slices.Clone(h.fresh), func(fresh New) bool { return !match(gone, fresh) })
}

// create records the other, and returns the destroys so far that match.
func (h *halves[Gone, New]) create(fresh New, match func(Gone, New) bool) []Gone {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.fresh = append(h.fresh, fresh)
	return slices.DeleteFunc(slices.Clone(h.gone), func(gone Gone) bool { return !match(gone, fresh) })
}

// plannedName is the identity of an object that a plan creates.
type plannedName struct{ namespace, name changes.Pattern }

func patternOf(value types.String) changes.Pattern {
	if value.IsUnknown() {
		return changes.Unknown
	}
	return changes.Exactly(value.ValueString())
}

func takesName(held holding, planned plannedName) bool {
	namespace, name, _ := strings.Cut(held.ID, "/")
	return planned.namespace.MayEqual(changes.Exactly(namespace)) && planned.name.MayEqual(changes.Exactly(name))
}

// planHandover is the part of every claimed resource's plan that gives an object up or takes its name. It returns
// what a destroy or a replacement gives up, or nil. nameAttribute identifies the object within its namespace.
func planHandover(ctx context.Context, conn *connection, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse, nameAttribute string) *holding {
	diags := &resp.Diagnostics
	memo := loadMemo(ctx, req.Private, diags)
	if !req.State.Raw.IsNull() {
		var stored map[string]tftypes.Value
		_ = req.State.Raw.As(&stored) // A state is an object, and what it lacks stays empty.
		memo.Held = &holding{}
		for name, into := range map[string]*string{"id": &memo.Held.ID, "claim": &memo.Held.Claim, "on_destroy": &memo.Held.OnDestroy} {
			if value, ok := stored[name]; ok {
				_ = value.As(into)
			}
		}
		if !req.Plan.Raw.IsNull() {
			// A replacement is planned a second time, and is noted then.
			conn.notes.keep(*memo.Held, len(plannedRenames(ctx, req, resp, nameAttribute, "namespace")) > 0)
			memo.save(ctx, resp.Private, diags)
			return nil
		}
	}

	var succeeded []holding
	if memo.Held != nil && memo.Undeletable != "" {
		diags.AddError("The destroy needs proof of ownership", memo.Undeletable)
		return nil
	}
	if memo.Held != nil && len(conn.names.destroy(*memo.Held, takesName)) > 0 {
		succeeded = append(succeeded, *memo.Held)
	}
	if !req.Plan.Raw.IsNull() {
		planned := plannedName{patternOf(stringAt(ctx, resp.Plan, "namespace", diags)), patternOf(stringAt(ctx, resp.Plan, nameAttribute, diags))}
		succeeded = append(succeeded, conn.names.create(planned, takesName)...)
	}
	for _, held := range succeeded {
		conn.notes.put(replacedNotes, held)
	}
	return memo.Held
}
