package provider

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/ops/export"
	"github.com/slipway-cd/slipway/internal/provider/tfvalue"
)

// ImportState takes "<namespace>/<release>", or a namespace alone.
func (r *argocdResource) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	diags := &resp.Diagnostics
	namespace, release, _ := strings.Cut(strings.TrimSpace(req.ID), "/")
	err := cmp.Or(kube.CheckNamespace(namespace), checkRelease(release))
	if report(diags, "The import ID must be <namespace>/<release>, or the namespace alone", err) {
		return
	}
	client := r.conn.client(diags)
	if client == nil {
		return
	}
	in := observeArgoCD(ctx, client, namespace, release, diags)
	if in == nil {
		return
	}
	if !in.Exists() {
		diags.AddError("Nothing to import", fmt.Sprintf("The namespace %s has no Helm release %s. `helm list --all-namespaces` shows those that exist.", namespace, in.Release()))
		return
	}
	setArgoCDIdentity(ctx, &resp.State, namespace, in.Release(), diags)
	if in.Health(false).State == install.HandedOver {
		diags.Append(resp.State.SetAttribute(ctx, path.Root("self_managed"), true)...)
	}
	if in.Revision() > 0 {
		startAsListed(ctx, &resp.State, map[string]any{"chart": export.ChartOf(in)}, diags)
	}
	own := in.UserValues()
	if len(own) > 0 {
		diags.Append(resp.State.SetAttribute(ctx, path.Root("values"), tfvalue.Dynamic(tfvalue.FromGo([]any{own})))...)
	}
	if paths := install.SecretLookingPaths(own); len(paths) > 0 {
		warn(diags, "The imported values may hold secrets", "These are now in state, and in any plan or configuration made from it: "+text.List(paths, 8)+". "+
			"Give them in values_wo to take them out again. With adopt = true in place of an import, they are never read")
	}
}

// markIfUndone plans a write of an imported account or host whose keys the installation would otherwise undo.
func (memo *resourceMemo) markIfUndone(ctx context.Context, client *kube.Client, namespace string, claimed *kube.Object, keys ...string) {
	if install.WouldUndo(ctx, client, namespace, claimed, keys...) {
		memo.Pending = "without this resource's mark, Argo CD's installation takes it for an edit and undoes it"
	}
}

// MoveState takes only the names from a helm_release. Its values stay behind,
// since they would lose the marks that keep the sensitive ones out of the plan.
func (*argocdResource) MoveState(context.Context) []resource.StateMover {
	return []resource.StateMover{{StateMover: func(ctx context.Context, req resource.MoveStateRequest, resp *resource.MoveStateResponse) {
		// Some versions of OpenTofu send no full provider address, so the type alone decides.
		if req.SourceTypeName != "helm_release" {
			return
		}
		var source struct {
			Name      string `json:"name"`
			Namespace string `json:"namespace"`
		}
		if req.SourceRawState == nil || json.Unmarshal(req.SourceRawState.JSON, &source) != nil || source.Name == "" {
			resp.Diagnostics.AddError("Cannot move the helm_release", "Its state names no release. Remove it from state without destroying it, and import the release instead.")
			return
		}
		setArgoCDIdentity(ctx, &resp.TargetState, cmp.Or(source.Namespace, "default"), source.Name, &resp.Diagnostics)
	}}}
}

func setArgoCDIdentity(ctx context.Context, state *tfsdk.State, namespace, release string, diags *diag.Diagnostics) {
	for name, value := range map[string]string{"id": namespace + "/" + release, "namespace": namespace, "release_name": release} {
		diags.Append(state.SetAttribute(ctx, path.Root(name), value)...)
	}
}
