package provider

import (
	"context"
	"fmt"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/wrapper"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/changes"
)

var _ resource.ResourceWithMoveState = &specResource{}

const importInstead = "Forget it with a removed block that has destroy = false, and use an import block or adopt = true instead"

// MoveState takes only the object's name from another provider's state. Read
// finds the rest, and keeps Helm values back, as they would lose their sensitive marks.
func (r *specResource) MoveState(context.Context) []resource.StateMover {
	return []resource.StateMover{{StateMover: func(ctx context.Context, req resource.MoveStateRequest, resp *resource.MoveStateResponse) {
		// Some versions of OpenTofu send no full provider address, so the type alone decides.
		if !slices.Contains(movableTypes, req.SourceTypeName) || req.SourceRawState == nil {
			return
		}
		source, err := readMoveSource(req.SourceRawState.JSON, r.kind)
		if err != nil {
			resp.Diagnostics.AddError("Cannot move to slipway_"+r.typeName, sentence(err.Error()))
			return
		}
		memo := resourceMemo{Moved: true}
		if source.isRelease {
			memo.Wrapper = &wrapper.Release{Namespace: source.key.Namespace, Name: source.key.Name}
		}
		setIdentity(ctx, &resp.TargetState, source.key, &resp.Diagnostics)
		memo.save(ctx, resp.TargetPrivate, &resp.Diagnostics)
	}}}
}

// unwrap names, in the state that a move from a Helm release began, the object
// which that release carries. It reports whether Read may go on.
func (r *specResource) unwrap(ctx context.Context, client *kube.Client, m *specModel, memo resourceMemo, diags *diag.Diagnostics) bool {
	if memo.Wrapper == nil || !m.imported() {
		return true
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	key, err := memo.Wrapper.Carried(ctx, client, r.kind)
	if err != nil {
		diags.AddError("Cannot move to slipway_"+r.typeName, detail(err)+"\n\nNothing was changed. "+sentence(importInstead))
		return false
	}
	m.ID, m.Namespace, m.Name = types.StringValue(key.ID()), types.StringValue(key.Namespace), types.StringValue(key.Name)
	r.conn.phase.noteRefreshed(key.ID())
	return true
}

// planMoved guards the first plan after a move, in which another name is far
// more likely a slip in the new configuration than a wish to start afresh.
func (r *specResource) planMoved(ctx context.Context, req resource.ModifyPlanRequest, renamed bool, memo resourceMemo, diags *diag.Diagnostics) {
	key := r.keyIn(ctx, req.State, diags)
	if renamed {
		diags.AddError("A move cannot also rename", fmt.Sprintf("The moved resource is %s, but the configuration gives another name or namespace. "+
			"Nothing was changed. Apply the move under the present name first.", key))
		return
	}
	// Terraform plans again during the apply, with no refresh. The warnings have been shown by then.
	if !r.conn.phase.hasRefreshed(key.ID()) {
		return
	}
	if memo.Wrapper != nil {
		diags.AddWarning("A Helm release will be forgotten", fmt.Sprintf("%s only carries %s. Applying the move deletes Helm's record of it, "+
			"so that no later `helm uninstall` can delete the %s.", memo.Wrapper, key, r.kind.Name))
	}
	if r.kind != kube.AppProject {
		r.warnOfChangedValues(ctx, key, req.Config, diags)
	}
}

// retireWrapper follows the first write after a move from a Helm release. The
// object is this resource's by then, so a failure is only a warning.
func (r *specResource) retireWrapper(ctx context.Context, key kube.Key, memo resourceMemo, diags *diag.Diagnostics) {
	if memo.Wrapper == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readTimeout)
	defer cancel()
	if err := memo.Wrapper.Retire(ctx, r.conn.client(diags), key); err != nil {
		diags.AddWarning("A Helm release is left behind", fmt.Sprintf("%s\n\nDo not uninstall %s: that would delete %s. To make Helm forget it, run `%s`.",
			detail(err), memo.Wrapper, key, memo.Wrapper.RetireCommand()))
	}
}

// warnOfChangedValues warns if the first write after a move would change the Helm
// values or parameters. The plan cannot show that, since the live ones are kept out of state.
func (r *specResource) warnOfChangedValues(ctx context.Context, key kube.Key, config tfsdk.Config, diags *diag.Diagnostics) {
	if r.conn.unknown || !config.Raw.IsFullyKnown() {
		diags.AddWarning("The Helm values may change", key.String()+" is being moved, but its values cannot be compared with the cluster's while some settings are unknown.")
		return
	}
	wanted, client := r.desired(ctx, config, diags).Spec, r.conn.client(diags)
	if diags.HasError() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	live, err := client.Get(ctx, key)
	if report(diags, "Cannot compare the Helm values", err) || live == nil {
		return
	}
	if changed := changes.ChangedValues(r.kind, apps.SpecOf(live), wanted); len(changed) > 0 {
		diags.AddWarning("The Helm values will change", fmt.Sprintf("The configuration and the moved %s differ at %s. Applying may change its workloads.", key, text.List(changed, 10)))
	}
}
