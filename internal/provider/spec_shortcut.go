package provider

import (
	"context"
	"encoding/json"
	"sync/atomic"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/vmihailenco/msgpack/v5"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/provider/pairing"
	"github.com/slipway-cd/slipway/internal/provider/shortcut"
)

// specCodecs offers projects, applications and sets to package shortcut. conn is set before any refresh or plan.
func specCodecs(conn *atomic.Pointer[connection]) map[string]*shortcut.Codec[specObject] {
	codecs := map[string]*shortcut.Codec[specObject]{}
	for _, create := range []func() resource.Resource{newProjectResource, newApplicationResource, newApplicationSetResource} {
		r := create().(*specResource)
		offered := shortcut.Resource[specObject]{Schema: r.schema(), NewModel: r.model, Validate: r.validate}
		offered.Refresh = func(ctx context.Context, model specObject, diags *diag.Diagnostics) (shortcut.Outcome, []byte) {
			configured, memo := *r, resourceMemo{}
			configured.conn = conn.Load()
			outcome := configured.refresh(ctx, model, &memo, diags)
			return outcome, memo.private()
		}
		if r.kind == kube.Application {
			offered.PlanUnchanged = func(config, state []byte) []byte { return conn.Load().planUnchanged(config, state) }
		}
		codecs["slipway_"+r.typeName] = shortcut.NewCodec(offered)
	}
	return codecs
}

// private returns the private state that holds the memo alone, as the framework encodes it.
func (memo resourceMemo) private() []byte {
	text, _ := json.Marshal(memo)
	private, _ := json.Marshal(map[string][]byte{memoKey: text})
	return private
}

// planUnchanged does for an application what specResource.ModifyPlan would, unless a write-only value or a default
// may call for a change. Whatever else makes ModifyPlan plan one must be checked here too.
func (c *connection) planUnchanged(encodedConfig, encodedState []byte) (private []byte) {
	var config, state struct {
		ID        string             `msgpack:"id"`
		Claim     string             `msgpack:"claim"`
		Namespace *string            `msgpack:"namespace"`
		OnDestroy *string            `msgpack:"on_destroy"`
		WriteOnly msgpack.RawMessage `msgpack:"helm_values_wo"`
	}
	if c.unknown || msgpack.Unmarshal(encodedConfig, &config) != nil || msgpack.Unmarshal(encodedState, &state) != nil {
		return nil
	}
	switch {
	case state.OnDestroy == nil, state.Namespace == nil, !isNullDynamic(config.WriteOnly):
	case config.Namespace == nil && *state.Namespace != c.namespace.ValueString():
	case config.OnDestroy == nil && *state.OnDestroy != string(ownership.Cascade):
	default:
		held := pairing.Held{ID: state.ID, Claim: state.Claim, OnDestroy: *state.OnDestroy}
		c.plan.Keep(held, false)
		return resourceMemo{Held: &held}.private()
	}
	return nil
}

// isNullDynamic also knows a null that has a type, which comes as that type and the value.
func isNullDynamic(encoded msgpack.RawMessage) bool {
	var typed []msgpack.RawMessage
	return encoded == nil || (msgpack.Unmarshal(encoded, &typed) == nil && len(typed) == 2 && typed[1] == nil)
}
