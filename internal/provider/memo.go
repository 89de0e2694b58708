package provider

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/wrapper"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/provider/pairing"
)

// resourceMemo is a resource's private state. Its tags are a stored format.
type resourceMemo struct {
	// Pending says why an update is due although the arguments match.
	Pending string `json:"pending,omitempty"`
	// Undeletable says why a destroy would be refused, as of the last refresh.
	Undeletable string `json:"undeletable,omitempty"`
	// Held is set in a plan. Terraform plans a replacement a second time, as a
	// create with the first plan's private state, and this is all it then sees of the old object.
	Held *pairing.Held `json:"held,omitempty"`

	// The rest is for projects, applications and sets.

	// WriteOnly is set while the live Helm values include write-only ones.
	WriteOnly bool `json:"writeOnly,omitempty"`
	// Moved is set between a move from another resource type and the next write.
	Moved bool `json:"moved,omitempty"`
	// Wrapper is, for that time, the Helm release that the object was moved from, if any.
	Wrapper *wrapper.Release `json:"wrapper,omitempty"`
	// Replacing is set in the plan of a replacement, for its delete to find.
	Replacing bool `json:"replacing,omitempty"`
}

const memoKey = "memo"

type privateState interface {
	GetKey(ctx context.Context, key string) ([]byte, diag.Diagnostics)
	SetKey(ctx context.Context, key string, value []byte) diag.Diagnostics
}

func loadMemo(ctx context.Context, private privateState, diags *diag.Diagnostics) (memo resourceMemo) {
	text, problems := private.GetKey(ctx, memoKey)
	if diags.Append(problems...); text != nil {
		report(diags, "Damaged private state", json.Unmarshal(text, &memo))
	}
	return memo
}

func (memo resourceMemo) save(ctx context.Context, private privateState, diags *diag.Diagnostics) {
	text, _ := json.Marshal(memo)
	diags.Append(private.SetKey(ctx, memoKey, text)...)
}

// refreshClaim returns the claim to keep in state, where it is null after an
// import, and notes in the memo what the next plan needs to know.
func (c *connection) refreshClaim(stored types.String, key kube.Key, live *kube.Object, memo *resourceMemo, diags *diag.Diagnostics) types.String {
	review := c.claim(stored).Review(key, live, time.Now())
	memo.Pending = cmp.Or(review.Pending, memo.Pending)
	if review.Lost {
		warn(diags, "No longer managed here", key.String()+" belongs to another resource, configuration or owner. This resource will neither change nor delete it. "+
			"Remove the resource, or take the object back by changing adopt to true. If it is true already, apply with -replace on this resource, which deletes nothing that it does not hold")
	}
	if review.Undeletable != nil {
		memo.Undeletable = detail(c.advise(review.Undeletable))
	}
	return types.StringValue(review.ID)
}
