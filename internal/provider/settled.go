package provider

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"sync"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/slipway-cd/slipway/internal/kube"
)

var (
	applicationType = sync.OnceValue(func() tftypes.Type { return applicationSchema().Type().TerraformType(context.Background()) })
	// blankMemo is the private state that holds a zero specMemo, as the framework encodes it.
	blankMemo, _ = json.Marshal(map[string][]byte{specMemoKey: []byte("{}")})
)

// isSettled reports whether this is the plan of a slipway_application that has nothing to change. The framework would
// rebuild its values, spec and all, some ten times to find that out. Whatever makes specResource.ModifyPlan plan a
// change must also make this false.
//
// The CLI's proposal is the configuration with its gaps filled from state. If that equals state, only a memo, a
// write-only value or a default can still call for a change.
func isSettled(req *tfprotov6.PlanResourceChangeRequest, defaultNamespace string) bool {
	if req.TypeName != "slipway_application" || !bytes.Equal(req.PriorPrivate, blankMemo) ||
		slices.Contains([]*tfprotov6.DynamicValue{req.Config, req.PriorState, req.ProposedNewState}, nil) ||
		len(req.PriorState.MsgPack) == 0 || !bytes.Equal(req.PriorState.MsgPack, req.ProposedNewState.MsgPack) {
		return false
	}
	config, state := applicationAttributes(req.Config), applicationAttributes(req.PriorState)
	if len(config) == 0 || len(state) == 0 || !config["helm_values_wo"].IsNull() {
		return false
	}
	for name, byDefault := range map[string]string{"namespace": defaultNamespace, "on_destroy": string(kube.Cascade)} {
		if config[name].IsNull() && !state[name].Equal(tftypes.NewValue(tftypes.String, byDefault)) {
			return false
		}
	}
	return true
}

// applicationAttributes returns none for a value that is null or cannot be read.
func applicationAttributes(encoded *tfprotov6.DynamicValue) (attributes map[string]tftypes.Value) {
	if value, err := encoded.Unmarshal(applicationType()); err != nil || value.As(&attributes) != nil {
		return nil
	}
	return attributes
}
