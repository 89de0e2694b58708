package provider

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// ImportState takes "<namespace>/<name>", a bare name, or the URL that the Secret serves.
func (r *credentialResource) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	if !strings.ContainsAny(req.ID, ":@") {
		importEnvelope(ctx, r.conn, kube.Secret, req, resp)
	} else if r.conn.client(&resp.Diagnostics) != nil {
		r.startByAddress(ctx, &resp.State, req.ID, "", &resp.Diagnostics)
	}
	if r.kind == credentials.Cluster {
		startAsListed(ctx, &resp.State, map[string]any{"on_destroy": string(ownership.Orphan)}, &resp.Diagnostics)
	}
}

// MoveState takes over argocd_repository and argocd_repository_credentials. Their
// state does not name the Secret, and a move cannot ask the cluster, so Read finds it.
func (r *credentialResource) MoveState(context.Context) []resource.StateMover {
	return []resource.StateMover{{StateMover: func(ctx context.Context, req resource.MoveStateRequest, resp *resource.MoveStateResponse) {
		if r.kind == credentials.Cluster || req.SourceTypeName != "argocd_"+r.kind.Name || req.SourceRawState == nil {
			return
		}
		var source struct{ ID, Repo, URL, Project string }
		err := json.Unmarshal(req.SourceRawState.JSON, &source)
		address := cmp.Or(source.Repo, source.URL, source.ID)
		if err == nil && address == "" {
			err = errors.New("its state holds no URL: remove it from state, and import the Secret instead")
		}
		if !report(&resp.Diagnostics, "Cannot move "+req.SourceTypeName, err) {
			r.startByAddress(ctx, &resp.TargetState, address, source.Project, &resp.Diagnostics)
		}
	}}}
}

// startByAddress writes the state from which locate searches for the Secret.
func (r *credentialResource) startByAddress(ctx context.Context, state *tfsdk.State, address, project string, diags *diag.Diagnostics) {
	diags.Append(state.SetAttribute(ctx, path.Root("id"), credentials.WithoutPassword(address))...)
	diags.Append(state.SetAttribute(ctx, path.Root(r.kind.Address), address)...)
	if project != "" {
		diags.Append(state.SetAttribute(ctx, path.Root("project"), project)...)
	}
}

// locate returns the resource's Secret, or nil. If state has only a URL, it fills in the Secret's name.
func (r *credentialResource) locate(ctx context.Context, client *kube.Client, state *credentialModel) (*kube.Object, error) {
	if !state.Name.IsNull() {
		live, err := client.Get(ctx, state.key(kube.Secret))
		if live != nil && state.imported() && credentials.KindOf(live) != r.kind {
			return nil, fmt.Errorf("%s is not a %s: its label %s does not say so", state.key(kube.Secret), r.kind.Noun, credentials.TypeLabel)
		}
		return live, err
	}
	// The resource may name another namespace than the provider, but a refresh does not see the configuration.
	live, err := r.kind.Find(ctx, client, r.conn.namespace.ValueString(), state.values(""))
	if live != nil {
		key := kube.Secret.KeyOf(live)
		state.ID, state.Namespace, state.Name = types.StringValue(key.ID()), types.StringValue(key.Namespace), types.StringValue(key.Name)
		r.conn.phase.noteRefreshed(key.ID())
	}
	return live, err
}
