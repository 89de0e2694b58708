package provider

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/status"
)

const statusDescription = "`ready` says whether the application and its children pass the checks of a wait. `deployed_revision` is the first source's commit or chart version in the last sync that succeeded. " +
	"`revision`, and `revisions` for each source, are what Argo CD last compared, which may have failed to deploy. `sync`, `health` and the external `urls` are as Argo CD reports them."

var statusTypes = map[string]attr.Type{
	"ready":             types.BoolType,
	"deployed_revision": types.StringType,
	"sync":              types.StringType,
	"health":            types.StringType,
	"revision":          types.StringType,
	"revisions":         types.ListType{ElemType: types.StringType},
	"urls":              types.ListType{ElemType: types.StringType},
}

// describe judges an application. In a refresh, live may have only readiness.OutlineFields of its status.
func (o observer) describe(ctx context.Context, live *kube.Object) (*status.Node, error) {
	if o.ready {
		node, err := status.Alone(o.argo, live)
		if err == nil {
			node.State = readiness.Ready
		}
		return node, err
	}
	node, err := status.Of(ctx, o.argo, live)
	if err != nil || !o.refreshing || (!node.App.NeedsHistory() && len(apps.RecordedWait(live).Criteria.Fields) == 0) {
		return node, err
	}
	whole, err := o.argo.Client.Get(ctx, node.Key)
	if whole == nil {
		return node, err
	}
	return status.Of(ctx, o.argo, whole)
}

func statusOf(node *status.Node) types.Object {
	revision := ""
	if len(node.Revisions) > 0 {
		revision = node.Revisions[0]
	}
	return types.ObjectValueMust(statusTypes, map[string]attr.Value{
		"ready":             types.BoolValue(node.State == readiness.Ready),
		"deployed_revision": types.StringValue(node.DeployedRevision),
		"sync":              types.StringValue(node.Sync),
		"health":            types.StringValue(node.Health),
		"revision":          types.StringValue(revision),
		"revisions":         stringList(node.Revisions),
		"urls":              stringList(slices.Sorted(slices.Values(node.App.Status.Summary.ExternalURLs))),
	})
}
