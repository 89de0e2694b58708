package provider

import (
	"context"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/diag"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// drain is the planned removal of a cluster whose applications go with it.
type drain struct {
	server string
	users  []credentials.User
}

const usageSummary = "Cannot tell which applications use the cluster"

// reregisters pairs a removal with the create of the same cluster.
func reregisters(gone drain, server string) bool { return gone.server == server }

// server identifies a cluster by its API server and the Argo CD that it is registered with.
func (m credentialModel) server() string {
	return m.Namespace.ValueString() + " " + m.kind.NormalAddress(m.value(m.kind.Address).Text)
}

// planClusterRemoval says which workloads a destroy would delete, and refuses a
// replacement that would, since whoever replaces a cluster means to go on using it.
func (r *credentialResource) planClusterRemoval(ctx context.Context, state credentialModel, replaced bool, diags *diag.Diagnostics) {
	if state.onDestroy() == ownership.Keep {
		return
	}
	if r.conn.unknown && replaced && state.onDestroy() == ownership.Cascade {
		diags.AddError("Cannot tell what replacing the cluster would delete", "The provider's settings are not known yet. Apply what they depend on first, or apply on_destroy = \"orphan\" first.")
		return
	}
	client := r.planClient(diags)
	if client == nil {
		return
	}
	usage, err := r.kind.Foresee(ctx, client, r.removal(ctx, state))
	report(diags, usageSummary, err)
	if len(usage.Elsewhere) > 0 {
		warn(diags, "Removing the cluster deletes applications elsewhere", fmt.Sprintf(
			"these ApplicationSets select the cluster %s but deploy to a fixed destination: %s. Argo CD deletes what they generated for it, whatever on_destroy says",
			state.ID.ValueString(), text.List(usage.Elsewhere, 10)))
	}
	switch {
	case len(usage.Doomed()) == 0:
	case replaced || len(r.conn.clusters.Destroy(drain{state.server(), usage.Doomed()}, reregisters)) > 0:
		refuseClusterReplacement(usage.Doomed(), diags)
	default:
		warn(diags, "Removing the cluster deletes workloads", fmt.Sprintf(
			"these applications on the cluster %s will be deleted with their workloads: %s. To keep the workloads, apply on_destroy = \"orphan\" first",
			state.ID.ValueString(), credentials.Names(usage.Doomed())))
	}
}

// planClusterCreation refuses a create that is half of a replacement. For
// -replace and a taint, the only sign is that this run has refreshed the same Secret.
func (r *credentialResource) planClusterCreation(ctx context.Context, plan credentialModel, diags *diag.Diagnostics) {
	var users []credentials.User
	if drains := r.conn.clusters.Create(plan.server(), reregisters); len(drains) > 0 {
		users = drains[0].users
	}
	key := plan.key(kube.Secret)
	if r.conn.phase.hasRefreshed(key.ID()) && users == nil {
		if client := r.planClient(diags); client != nil {
			var err error
			users, err = credentials.DoomedWith(ctx, client, key)
			report(diags, usageSummary, err)
		}
	}
	if len(users) > 0 {
		refuseClusterReplacement(users, diags)
	}
}

// planClusterUpdate warns where a new name or other labels make Argo CD delete workloads.
func (r *credentialResource) planClusterUpdate(ctx context.Context, plan, state credentialModel, diags *diag.Diagnostics) {
	nameOf := func(m credentialModel) credentials.Value {
		return r.kind.WithDefaults(state.Name.ValueString(), m.values(""))[credentials.ClusterName]
	}
	labels, name := fieldValue(plan.Labels), nameOf(plan)
	if labels.Unknown || name.Unknown || (labels.Equal(fieldValue(state.Labels)) && name.Equal(nameOf(state))) {
		return
	}
	client := r.planClient(diags)
	if client == nil {
		return
	}
	// This is only advice, so a cluster that cannot give it does not stop the plan.
	live, _ := client.Get(ctx, state.key(kube.Secret))
	if live == nil {
		return
	}
	if users, _ := credentials.Deselected(ctx, client, live, labels.Map, name.Text); len(users) > 0 {
		warn(diags, "This change can delete workloads", fmt.Sprintf(
			"some generators would no longer select the cluster %s, or would see it under a new name. Argo CD deletes what they then stop generating, workloads included: %s",
			state.ID.ValueString(), credentials.Names(users)))
	}
}

func refuseClusterReplacement(users []credentials.User, diags *diag.Diagnostics) {
	diags.AddError("Replacing the cluster would delete its workloads", "This plan removes a cluster and registers it again. The removal would delete these applications with their workloads: "+
		credentials.Names(users)+".\n\nIf only the resource's address changed, add a moved block. Otherwise apply on_destroy = \"orphan\" first, which leaves the workloads running.")
}
