package credentials

import (
	"context"
	"maps"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Deselected returns the generated applications on a cluster whose workloads a
// write with these labels and this cluster name puts at risk: their set would no
// longer select the cluster, or would see it under another name.
func Deselected(ctx context.Context, client *kube.Client, secret *kube.Object, labels map[string]string, name string) ([]User, error) {
	g, err := apps.Argo{Client: client, Namespace: secret.GetNamespace()}.Graph(ctx)
	if err != nil {
		return nil, err
	}
	s := scene{stored: stored{secret: secret}}
	s.values, _ = Cluster.Read(secret)
	if s.sets, err = listSets(ctx, client, secret.GetNamespace()); err != nil {
		return nil, err
	}
	before := ownLabels(secret)
	after := maps.Clone(before)
	for _, key := range ownership.MarksOf(secret).Keys.Labels {
		delete(after, key)
	}
	maps.Copy(after, labels)

	var users []User
	for _, m := range g.Served() {
		app := m.Object
		set, _ := s.setOf(app)
		if set != nil && s.isDestinationOf(app) && graph.DisposalOf(app) == ownership.Cascade && set.selects(before) &&
			(!set.selects(after) || name != s.values.text(ClusterName)) {
			users = append(users, User{App: app})
		}
	}
	return users, nil
}
