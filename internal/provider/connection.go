package provider

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/gitops"
	"github.com/slipway-cd/slipway/internal/kube"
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

	mu    sync.Mutex
	built *kube.Client
	// refreshed holds the ids that this process was asked to refresh.
	refreshed sync.Map
	// planned holds the ids of the objects that this process has planned to write,
	// and the namespaces of planned installations. applying is set by its first write.
	planned  sync.Map
	applying atomic.Bool
	// written maps the refs of this process's writes to their gitops.Target, so
	// that a slipway_wait need not ask Argo CD for a second comparison.
	written sync.Map
	// clusters holds what this process has planned for slipway_cluster.
	clusters clusterPlans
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
	c.refreshed.Store(id.ValueString(), true)
	if c.unknown {
		diags.AddWarning("Not refreshed", "The provider's settings are not known until apply, so this plan assumes that the cluster still matches state. "+
			"If the cluster is being replaced, apply once more afterwards to fill the new one.")
		return nil
	}
	return c.client(diags)
}

// argo returns the Argo CD in argocd_namespace.
func (c *connection) argo(ctx context.Context, client *kube.Client) gitops.Argo {
	return gitops.Argo{Client: client, Namespace: c.namespace.ValueString(), Progress: logProgress(ctx)}
}

// takeover describes a write by the resource that has this claim in state,
// which is null or empty for a create.
func (c *connection) takeover(stored types.String, adopt types.Bool) kube.Takeover {
	c.applying.Store(true)
	previous := stored.ValueString()
	id := previous
	if id == "" || kube.IsImported(id) {
		id = kube.NewID()
	}
	return kube.Takeover{Claim: kube.Claim{ID: id, Owner: c.owner, Manager: kube.Terraform}, Previous: previous, Adopt: adopt.ValueBool()}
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
