package provider

import (
	"bytes"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/vmihailenco/msgpack/v5"

	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// isSettled reports whether this is the plan of a slipway_application that has nothing to change. The framework would
// rebuild its values, spec and all, some ten times to find that out. Whatever makes specResource.ModifyPlan plan a
// change must also make this false.
//
// The CLI's proposal is the configuration with its gaps filled from state. If that equals state, only a memo, a
// write-only value or a default can still call for a change.
//
// held is for the planned private state, as planHandover would have made it.
func isSettled(req *tfprotov6.PlanResourceChangeRequest, defaultNamespace string) (held *holding, settled bool) {
	if req.TypeName != "slipway_application" || !bytes.Equal(req.PriorPrivate, blankPrivate) ||
		slices.Contains([]*tfprotov6.DynamicValue{req.Config, req.PriorState, req.ProposedNewState}, nil) ||
		len(req.PriorState.MsgPack) == 0 || !bytes.Equal(req.PriorState.MsgPack, req.ProposedNewState.MsgPack) {
		return nil, false
	}
	var config, state struct {
		ID        string             `msgpack:"id"`
		Claim     string             `msgpack:"claim"`
		Namespace *string            `msgpack:"namespace"`
		OnDestroy *string            `msgpack:"on_destroy"`
		WriteOnly msgpack.RawMessage `msgpack:"helm_values_wo"`
	}
	if msgpack.Unmarshal(req.Config.MsgPack, &config) != nil || msgpack.Unmarshal(req.PriorState.MsgPack, &state) != nil {
		return nil, false
	}
	is := func(value *string, want string) bool { return value != nil && *value == want }
	settled = state.OnDestroy != nil && isNullDynamic(config.WriteOnly) &&
		(config.Namespace != nil || is(state.Namespace, defaultNamespace)) &&
		(config.OnDestroy != nil || is(state.OnDestroy, string(ownership.Cascade)))
	if !settled {
		return nil, false
	}
	return &holding{state.ID, state.Claim, *state.OnDestroy}, true
}

// isNullDynamic also knows a null that has a type, which comes as that type and the value.
func isNullDynamic(encoded msgpack.RawMessage) bool {
	var typed []msgpack.RawMessage
	return encoded == nil || (msgpack.Unmarshal(encoded, &typed) == nil && len(typed) == 2 && typed[1] == nil)
}
