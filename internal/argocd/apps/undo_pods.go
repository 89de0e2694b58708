package apps

import (
	"context"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/slipway-cd/slipway/internal/argocd/diagnose"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// stuckPause spaces the looks for pods that hold up a StatefulSet.
const stuckPause = 2 * time.Second

func hasStatefulSet(root *graph.Member) bool {
	return slices.ContainsFunc(undo.Branches(root), func(b undo.Branch) bool {
		return b.App.Local() && slices.ContainsFunc(b.App.Deployed(), func(r readiness.Resource) bool { return r.Is(kube.StatefulSet) })
	})
}

// freeStatefulSets deletes, each once, the broken pods that StatefulSets have kept from the failed release. It goes on
// until ctx ends, and returns what became of each, by name. What it cannot read it passes over.
func (a Argo) freeStatefulSets(ctx context.Context, key kube.Key) map[string]error {
	deleted := map[string]error{}
	for kube.Sleep(ctx, stuckPause) == nil {
		live, _ := a.Client.Get(ctx, key)
		if live == nil {
			continue
		}
		root, err := a.family(ctx, key.Kind, live)
		if err != nil {
			continue
		}
		for _, b := range undo.Branches(root) {
			if !b.App.Local() || b.App.Uncompared() || b.App.Status.Health.Status == "Healthy" {
				continue
			}
			for _, r := range b.App.Deployed() {
				if r.Is(kube.StatefulSet) && r.Synced() {
					a.freeStatefulSet(ctx, r.ResourceID, deleted)
				}
			}
		}
	}
	return deleted
}

func (a Argo) freeStatefulSet(ctx context.Context, id readiness.ResourceID, deleted map[string]error) {
	var set appsv1.StatefulSet
	obj := a.fetch(ctx, id)
	if obj == nil || kube.Decode(obj, &set) != nil {
		return
	}
	for _, pod := range diagnose.Pods(ctx, a.Client, obj) {
		key := kube.Pod.Key(pod.Namespace, pod.Name)
		if _, tried := deleted[key.ID()]; !tried && diagnose.HoldsUp(&pod, &set) {
			_, err := a.Client.Delete(ctx, key, func(live *kube.Object) (bool, error) { return live.GetUID() == pod.UID, nil })
			if ctx.Err() == nil {
				deleted[key.ID()] = err
			}
		}
	}
}
