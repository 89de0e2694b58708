package provider

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/apply"
)

// Create saves no state when it fails. Terraform would taint the resource, and
// the next apply would delete it with its workloads.
func (r *specResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	diags := &resp.Diagnostics
	model, o := r.prepare(ctx, req.Plan, req.Config, resp.State, diags)
	written, err := r.write(ctx, model, o, opCreate, diags)
	if written == nil {
		return
	}
	if err != nil {
		diags.AddError(o.Key.String()+" is not ready", detail(err)+"\n\n"+r.leftBehind(o.Key, written))
		return
	}
	resourceMemo{WriteOnly: o.WriteOnly != ""}.save(ctx, resp.Private, diags)
	diags.Append(resp.State.Set(ctx, model)...)
}

func (r *specResource) leftBehind(key kube.Key, written *apply.Written) string {
	if written.RolledBack {
		return key.String() + " was there before, and is not in state. The next apply tries again."
	}
	if ownership.MarksOf(written.Live).Adopted {
		return key.String() + " was there before and has been updated, but is not in state. The next apply continues from here."
	}
	args := []string{"--unfinished"}
	if r.conn.owner != "" {
		args = append(args, "--owner", r.conn.owner)
	}
	return key.String() + " exists and is marked unfinished, but is not in state. The next apply continues from here and deletes nothing. " +
		"To remove it instead, run:\n" + r.conn.downCommand(key.Namespace, args...)
}

// Update saves what it wrote even if the wait fails, so that a new on_destroy
// counts, and notes that the wait is still owed. After a rollback it leaves state as it was,
// and the next refresh finds a new name or on_destroy on the object.
func (r *specResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	diags := &resp.Diagnostics
	before := loadMemo(ctx, req.Private, diags)
	model, o := r.prepare(ctx, req.Plan, req.Config, req.State, diags)
	o.From, o.OnlyIfChanged = r.keyIn(ctx, req.State, diags), onlyHousekeeping(req, before.Pending)
	written, err := r.write(ctx, model, o, opUpdate, diags)
	if written == nil {
		return
	}
	if written.RolledBack {
		diags.AddError("The change to "+o.Key.String()+" failed, and was rolled back",
			detail(err)+"\n\nThe next apply tries the change again. To give it up, revert the configuration.")
		return
	}
	r.retireWrapper(ctx, o.Key, before, diags)
	memo := resourceMemo{WriteOnly: o.WriteOnly != ""}
	if err != nil {
		memo.Pending = ownership.PendingWait
		diags.AddError(o.Key.String()+" is not ready", detail(err)+"\n\nThe change is written. The next apply waits for it again.")
	}
	memo.save(ctx, resp.Private, diags)
	diags.Append(resp.State.Set(ctx, model)...)
}

// onlyHousekeeping reports whether an update changes nothing but how Terraform treats the object.
func onlyHousekeeping(req resource.UpdateRequest, pending string) bool {
	var planned, stored map[string]tftypes.Value
	if (pending != "" && pending != ownership.PendingOwner) || req.Plan.Raw.As(&planned) != nil || req.State.Raw.As(&stored) != nil {
		return false
	}
	changed := pending == ownership.PendingOwner
	for name, value := range planned {
		switch {
		case !value.IsKnown() || value.Equal(stored[name]):
		case slices.Contains([]string{"on_destroy", "on_failure", "timeouts", "allow_unknown_fields", "allow_delete_all"}, name):
			changed = true
		default:
			return false
		}
	}
	return changed
}

// prepare returns the planned model, and the write that it stands for.
// Write-only values are in the configuration alone, so that supplies the content.
func (r *specResource) prepare(ctx context.Context, plan tfsdk.Plan, config tfsdk.Config, state tfsdk.State, diags *diag.Diagnostics) (specObject, apply.Object) {
	model, d := r.load(ctx, plan, diags), r.desired(ctx, config, diags)
	if diags.HasError() {
		return nil, apply.Object{}
	}
	m := model.base()
	w := m.write(r.kind, r.conn.takeover(ctx, plan, state, diags))
	w.Finalizers, w.Unfinished, w.Always, w.OnDestroy = d.Finalizers, d.Unfinished, true, ownership.Disposal(m.OnDestroy.ValueString())
	d.Write = w
	return model, apply.Object{Desired: d}
}

// write returns nil, with an error in diags, if nothing was stored. Otherwise the model is fully known unless the write was rolled back, and the error is of a later step.
func (r *specResource) write(ctx context.Context, model specObject, o apply.Object, op operation, diags *diag.Diagnostics) (*apply.Written, error) {
	if diags.HasError() || r.conn.client(diags) == nil {
		return nil, nil
	}
	ctx, cancel := withTimeout(ctx, model.base().Timeouts, op)
	defer cancel()
	argo := r.conn.argo(ctx, r.conn.client(diags))
	result, err := apply.Apply(ctx, argo, []apply.Object{o}, func(ctx context.Context, w *apply.Written) error {
		return model.observe(ctx, w.Live, observer{argo: argo, ready: w.Ready})
	})
	if len(result.Written) == 0 {
		report(diags, "Cannot write "+o.Key.String(), r.conn.advise(err))
		return nil, nil
	}
	model.base().written(o.Write)
	warn(diags, "While writing "+o.Key.String(), result.Written[0].Notes...)
	warn(diags, "Ready, with a caveat", result.Caveats...)
	return result.Written[0], err
}
