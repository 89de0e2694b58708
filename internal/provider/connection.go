package provider

import (
	"context"
	"sync"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/diff"
	"github.com/slipway-cd/slipway/internal/provider/pairing"
)

// connection is the configured provider, shared by all of its resources.
type connection struct {
	// unknown is set during a plan whose provider settings are not known yet.
	// No request may be made then: any guess could name another cluster.
	unknown  bool
	settings kube.Settings
	// namespace is argocd_namespace. It is never null, but may be unknown.
	namespace types.String
	owner     string
	// remaining is the provider's remaining_applications, or empty.
	remaining string
	preview   bool

	mu    sync.Mutex
	built *kube.Client
	phase phase
	// plan and clusters match the destroys and creates that this process plans.
	plan     pairing.Plan
	clusters pairing.Halves[drain, string]
	session  apps.Session
	// versions maps a namespace to the lookup of its Argo CD's version, which a plan makes once.
	versions sync.Map

	startEngine sync.Once
	engine      *diff.Engine
}

// client returns the cluster's client, built on first use. It is nil, with an
// error in diags, if there can be none.
func (c *connection) client(diags *diag.Diagnostics) *kube.Client {
	if c.unknown {
		diags.AddError("The cluster is not known yet", "The provider's settings depend on values that are only known after apply, so nothing can be read from the cluster now. "+
			"Make this depend on the resource that creates the cluster, or apply that resource first.")
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.built == nil {
		config, err := c.settings.RESTConfig()
		if err == nil {
			c.built, err = kube.New(config)
		}
		report(diags, "Cannot connect to the cluster", err)
	}
	return c.built
}

// refreshClient is client for the Read of the resource with that id. While the
// settings are unknown it returns nil with a warning, and state stays as it is.
func (c *connection) refreshClient(id types.String, diags *diag.Diagnostics) *kube.Client {
	c.phase.noteRefreshed(id.ValueString())
	if c.unknown {
		diags.AddWarning("Not refreshed", "The provider's settings are not known until apply, so this plan assumes that the cluster still matches state. "+
			"If the cluster is being replaced, apply once more afterwards to fill the new one.")
		return nil
	}
	return c.client(diags)
}

// argo returns the Argo CD in argocd_namespace.
func (c *connection) argo(ctx context.Context, client *kube.Client) apps.Argo {
	return apps.Argo{Client: client, Namespace: c.namespace.ValueString(), Progress: logProgress(ctx), Session: &c.session}
}

// reachable is argo for a plan that can do without the cluster.
func (c *connection) reachable(ctx context.Context) (apps.Argo, bool) {
	client := c.client(new(diag.Diagnostics))
	return c.argo(ctx, client), client != nil
}

// address returns the API server's, or "" if it is not known.
func (c *connection) address() string {
	if client := c.client(new(diag.Diagnostics)); client != nil {
		return client.Config().Host
	}
	return ""
}

// claim returns the claim of the resource that has this ID in state.
func (c *connection) claim(stored types.String) ownership.Claim {
	return ownership.Claim{ID: stored.ValueString(), Owner: c.owner, Manager: ownership.Terraform}
}

// takeover describes the write of a planned resource, whose state is null for a create.
func (c *connection) takeover(ctx context.Context, plan, state attributes, diags *diag.Diagnostics) ownership.Takeover {
	c.phase.noteWrite()
	previous := stringAt(ctx, state, "claim", diags).ValueString()
	t := ownership.Takeover{Claim: c.claim(types.StringValue(ownership.NextID(previous))), Previous: previous, Adopt: adopts(ctx, plan, state, diags)}
	replaced, vacating := c.plan.Claims()
	if t.Vacating = vacating; previous == "" {
		t.Replaces = replaced
	}
	return t
}

// adopts reports whether this is the write that turns adopt on. Only that one takes an
// object from others, or two configurations with the setting would fight for ever.
func adopts(ctx context.Context, plan, state attributes, diags *diag.Diagnostics) bool {
	var planned, stored types.Bool
	diags.Append(plan.GetAttribute(ctx, path.Root("adopt"), &planned)...)
	diags.Append(state.GetAttribute(ctx, path.Root("adopt"), &stored)...)
	return planned.ValueBool() && !stored.ValueBool()
}

// connected gives a resource its connection. That is nil during validation.
type connected struct{ conn *connection }

func (r *connected) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	r.conn, _ = req.ProviderData.(*connection)
}

// connectedData is connected for a data source.
type connectedData struct{ conn *connection }

func (d *connectedData) Configure(_ context.Context, req datasource.ConfigureRequest, _ *datasource.ConfigureResponse) {
	d.conn, _ = req.ProviderData.(*connection)
}
