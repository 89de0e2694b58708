package provider

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/slipway-cd/slipway/internal/gitops"
	"github.com/slipway-cd/slipway/internal/kube"
)

// Create saves no state when it fails. Terraform would taint the resource, and
// the next apply would delete it with its workloads.
func (r *specResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	diags := &resp.Diagnostics
	model, d := r.prepare(ctx, req.Plan, req.Config, types.StringNull(), diags)
	if diags.HasError() {
		return
	}
	written, err := r.apply(ctx, model, d, opCreate, diags)
	if written == nil {
		return
	}
	if err != nil {
		diags.AddError(d.Key.String()+" is not ready", detail(err)+"\n\n"+leftBehind(d.Key, written))
		return
	}
	specMemo{WriteOnly: d.WriteOnly}.save(ctx, resp.Private, diags)
	diags.Append(resp.State.Set(ctx, model)...)
}

func leftBehind(key kube.Key, obj *kube.Object) string {
	if kube.MarksOf(obj).Adopted {
		return key.String() + " was there before and has been updated, but is not in state. The next apply continues from here."
	}
	return key.String() + " exists and is marked unfinished, but is not in state. The next apply continues from here and deletes nothing. " +
		"To remove it instead, run `slipway down --unfinished`."
}

// Update saves what it wrote even if the wait fails, so that a new on_destroy
// counts, and notes that the wait is still owed.
func (r *specResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	diags := &resp.Diagnostics
	model, d := r.prepare(ctx, req.Plan, req.Config, stringAt(ctx, req.State, "claim", diags), diags)
	if diags.HasError() {
		return
	}
	if stored := stringAt(ctx, req.State, "id", diags).ValueString(); stored != d.Key.ID() {
		diags.AddError("The change needs a replacement", fmt.Sprintf("%s turns out to be named %s. Nothing was changed; plan and apply again.", stored, d.Key.ID()))
		return
	}
	if before := loadSpecMemo(ctx, req.Private, diags); before.Pending == "" && !before.WriteOnly && !d.WriteOnly && onlyHousekeeping(req) {
		d.Unfinished = false
	}
	written, err := r.apply(ctx, model, d, opUpdate, diags)
	if written == nil {
		return
	}
	r.retireWrapper(ctx, d.Key, loadSpecMemo(ctx, req.Private, diags), diags)
	memo := specMemo{WriteOnly: d.WriteOnly}
	if err != nil {
		memo.Pending = pendingWait
		diags.AddError(d.Key.String()+" is not ready", detail(err)+"\n\nThe change is written. The next apply waits for it again.")
	}
	memo.save(ctx, resp.Private, diags)
	diags.Append(resp.State.Set(ctx, model)...)
}

// onlyHousekeeping reports whether an update changes nothing but how Terraform
// treats the object. That has to work while the application is down, too.
func onlyHousekeeping(req resource.UpdateRequest) bool {
	var planned, stored map[string]tftypes.Value
	if req.Plan.Raw.As(&planned) != nil || req.State.Raw.As(&stored) != nil {
		return false
	}
	changed := false
	for name, value := range planned {
		switch {
		case !value.IsKnown() || value.Equal(stored[name]):
		case slices.Contains([]string{"on_destroy", "timeouts", "allow_unknown_fields"}, name):
			changed = true
		default:
			return false
		}
	}
	return changed
}

// prepare returns the planned model, and the write that it stands for.
// Write-only values are in the configuration alone, so that supplies the content.
func (r *specResource) prepare(ctx context.Context, plan tfsdk.Plan, config tfsdk.Config, claim types.String, diags *diag.Diagnostics) (specObject, gitops.Desired) {
	model, d := r.load(ctx, plan, diags), r.desired(ctx, config, diags)
	if diags.HasError() {
		return nil, d
	}
	m := model.base()
	w := m.write(r.conn, r.kind, claim)
	w.Finalizers, w.Unfinished, w.Always, w.OnDestroy = d.Finalizers, d.Unfinished, true, kube.Disposal(m.OnDestroy.ValueString())
	d.Write = w
	return model, d
}

// apply writes the object and, if d is to stay unfinished until then, waits for
// it. The object is nil, with an error in diags, if the write failed. Otherwise
// the model is fully known, and the error is the wait's.
func (r *specResource) apply(parent context.Context, model specObject, d gitops.Desired, op operation, diags *diag.Diagnostics) (*kube.Object, error) {
	client := r.conn.client(diags)
	if client == nil {
		return nil, nil
	}
	ctx, cancel := withTimeout(parent, model.base().Timeouts, op)
	defer cancel()
	argo := r.conn.argo(ctx, client)
	result, err := argo.Put(ctx, d)
	if report(diags, "Cannot write "+d.Key.String(), err) {
		return nil, nil
	}
	model.base().written(d.Write)

	// The status that came back with the write describes the previous spec.
	live := result.After.DeepCopy()
	delete(live.Object, "status")
	if d.Unfinished {
		var ready []*kube.Object
		if ready, err = argo.Wait(ctx, gitops.WaitRequest{Targets: []gitops.Target{result.Target}}); err == nil {
			live = ready[0]
		}
	} else if d.Key.Kind != kube.AppProject {
		r.conn.written.Store(result.Target.Ref, result.Target)
	}

	// What is left must not fail for a wait that used up its time, nor for an outage while there is time.
	deadline, _ := ctx.Deadline()
	ctx, cancel = context.WithTimeout(parent, max(readTimeout, time.Until(deadline)))
	defer cancel()
	if observeErr := model.observe(ctx, live, argo.Generated); err == nil {
		err = observeErr
	}
	if err == nil && d.Unfinished {
		err = client.Finish(ctx, d.Key, d.Claim.ID)
	}
	return result.After, err
}
