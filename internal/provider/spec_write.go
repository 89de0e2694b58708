package provider

import (
	"context"
	"slices"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Create saves no state when it fails. Terraform would taint the resource, and
// the next apply would delete it with its workloads.
func (r *specResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	diags := &resp.Diagnostics
	model, d := r.prepare(ctx, req.Plan, req.Config, resp.State, diags)
	if diags.HasError() {
		return
	}
	written, err := r.apply(ctx, model, d, kube.Key{}, diags)
	if written == nil {
		return
	}
	if err != nil {
		_ = claimed.GiveUp(ctx, r.conn.client(diags), d.Key, d.Claim)
		diags.AddError(d.Key.String()+" is not ready", detail(err)+"\n\n"+r.leftBehind(d.Key, written))
		return
	}
	resourceMemo{WriteOnly: d.WriteOnly != ""}.save(ctx, resp.Private, diags)
	diags.Append(resp.State.Set(ctx, model)...)
}

func (r *specResource) leftBehind(key kube.Key, obj *kube.Object) string {
	if ownership.MarksOf(obj).Adopted {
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
// counts, and notes that the wait is still owed.
func (r *specResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	diags := &resp.Diagnostics
	model, d := r.prepare(ctx, req.Plan, req.Config, req.State, diags)
	if diags.HasError() {
		return
	}
	from := r.kind.Key(stringAt(ctx, req.State, "namespace", diags).ValueString(), stringAt(ctx, req.State, "name", diags).ValueString())
	d.OnlyIfChanged = onlyHousekeeping(req, loadMemo(ctx, req.Private, diags).Pending)
	written, err := r.apply(ctx, model, d, from, diags)
	if written == nil {
		return
	}
	r.retireWrapper(ctx, d.Key, loadMemo(ctx, req.Private, diags), diags)
	memo := resourceMemo{WriteOnly: d.WriteOnly != ""}
	if err != nil {
		memo.Pending = pendingWait
		diags.AddError(d.Key.String()+" is not ready", detail(err)+"\n\nThe change is written. The next apply waits for it again.")
	}
	memo.save(ctx, resp.Private, diags)
	diags.Append(resp.State.Set(ctx, model)...)
}

// onlyHousekeeping reports whether an update changes nothing but how Terraform
// treats the object. That has to work while the application is down, too. The write
// is waited for all the same if it finds another spec than the plan did, or none.
func onlyHousekeeping(req resource.UpdateRequest, pending string) bool {
	var planned, stored map[string]tftypes.Value
	if (pending != "" && pending != pendingOwner) || req.Plan.Raw.As(&planned) != nil || req.State.Raw.As(&stored) != nil {
		return false
	}
	changed := pending == pendingOwner
	for name, value := range planned {
		switch {
		case !value.IsKnown() || value.Equal(stored[name]):
		case slices.Contains([]string{"on_destroy", "timeouts", "allow_unknown_fields", "allow_delete_all"}, name):
			changed = true
		default:
			return false
		}
	}
	return changed
}

// prepare returns the planned model, and the write that it stands for.
// Write-only values are in the configuration alone, so that supplies the content.
func (r *specResource) prepare(ctx context.Context, plan tfsdk.Plan, config tfsdk.Config, state tfsdk.State, diags *diag.Diagnostics) (specObject, apps.Desired) {
	model, d := r.load(ctx, plan, diags), r.desired(ctx, config, diags)
	if diags.HasError() {
		return nil, d
	}
	m := model.base()
	w := m.write(r.kind, r.conn.takeover(ctx, plan, state, diags))
	w.Finalizers, w.Unfinished, w.Always, w.OnDestroy = d.Finalizers, d.Unfinished, true, ownership.Disposal(m.OnDestroy.ValueString())
	d.Write = w
	return model, d
}

// apply writes the object and, if d is to stay unfinished until then, waits for
// it. from is the key in state, or zero for a create. The object is nil, with an error
// in diags, if the write failed. Otherwise the model is fully known, and the error is the wait's.
func (r *specResource) apply(parent context.Context, model specObject, d apps.Desired, from kube.Key, diags *diag.Diagnostics) (*kube.Object, error) {
	client := r.conn.client(diags)
	if client == nil {
		return nil, nil
	}
	op := opUpdate
	if from == (kube.Key{}) {
		op = opCreate
	}
	ctx, cancel := withTimeout(parent, model.base().Timeouts, op)
	defer cancel()
	var (
		argo   = r.conn.argo(ctx, client)
		result apps.Result
		err    error
	)
	if op == opCreate || r.kind == kube.AppProject {
		result, err = argo.Put(ctx, d)
	} else {
		result, err = argo.Update(ctx, d, from)
	}
	if err != nil && result.Target.Key != d.Key {
		report(diags, "Cannot write "+d.Key.String(), r.conn.advise(err))
		return nil, nil
	}
	warn(diags, "While writing "+d.Key.String(), slices.Concat(result.Notes, d.Caveats(d.Key, ownership.MarksOf(result.After)))...)
	model.base().written(d.Write)

	live, seen := result.After.DeepCopy(), observer{argo: argo}
	waits := d.Unfinished && ownership.MarksOf(live).Unfinished != ownership.Finished
	if waits || !d.OnlyIfChanged || result.SpecChanged() {
		delete(live.Object, "status") // It describes the previous spec.
	}
	if waits && err == nil {
		var waited apps.Waited
		if waited, err = argo.Wait(ctx, apps.WaitRequest{Targets: []apps.Target{result.Target}}); err == nil {
			live, seen.ready = waited.Objects[0], true
		}
		warn(diags, "Ready, with a caveat", waited.Notes...)
	} else if err == nil && d.Key.Kind != kube.AppProject {
		r.conn.session.Remember(result.Target)
	}

	// What is left must not fail for a wait that used up its time, nor for an outage while there is time.
	deadline, _ := ctx.Deadline()
	ctx, cancel = context.WithTimeout(parent, max(readTimeout, time.Until(deadline)))
	defer cancel()
	if observeErr := model.observe(ctx, live, seen); err == nil {
		err = observeErr
	}
	if err == nil && waits {
		err = claimed.Finish(ctx, client, d.Key, d.Claim)
	}
	return result.After, err
}
