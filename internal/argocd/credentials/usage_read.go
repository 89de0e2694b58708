package credentials

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// Usage says what removing a live Secret would mean now. It changes nothing.
func (k *Kind) Usage(ctx context.Context, client *kube.Client, secret *kube.Object, onDestroy ownership.Disposal) (Usage, error) {
	argo := apps.Argo{Client: client, Namespace: secret.GetNamespace()}
	g, err := argo.Graph(ctx)
	if err != nil {
		return Usage{}, err
	}
	s, err := k.readSurroundings(ctx, client, secret, g)
	if err != nil {
		return Usage{}, err
	}
	usage := k.usage(s, onDestroy)
	err = usage.blockRiskyDrains(ctx, argo)
	return usage, err
}

// Foresee is Usage for a removal. It is zero if that would leave the Secret alone.
func (k *Kind) Foresee(ctx context.Context, client *kube.Client, r Removal) (Usage, error) {
	live, err := client.Get(ctx, r.Key)
	if live == nil || !r.Claim.Holds(live) {
		return Usage{}, err
	}
	return k.Usage(ctx, client, live, r.OnDestroy)
}

// DoomedWith returns the applications that go when the cluster at key is
// removed by its holder, under the on_destroy that is recorded on its Secret.
func DoomedWith(ctx context.Context, client *kube.Client, key kube.Key) ([]User, error) {
	live, err := client.Get(ctx, key)
	if live == nil || ownership.MarksOf(live).OnDestroy != ownership.Cascade {
		return nil, err
	}
	usage, err := Cluster.Usage(ctx, client, live, ownership.Cascade)
	return usage.Doomed(), err
}

// Deselected returns the generated applications on a cluster whose workloads a
// write with these labels and this cluster name puts at risk: their set would no
// longer select the cluster, or would see it under another name.
func Deselected(ctx context.Context, client *kube.Client, secret *kube.Object, labels map[string]string, name string) ([]User, error) {
	g, err := apps.Argo{Client: client, Namespace: secret.GetNamespace()}.Graph(ctx)
	if err != nil {
		return nil, err
	}
	s := Cluster.surroundings(secret, g)
	if s.sets, err = listSets(ctx, client, secret.GetNamespace()); err != nil {
		return nil, err
	}
	return s.deselected(labels, name), nil
}

// blockRiskyDrains makes Blocking of the Drained that need an ordered teardown. A set
// deletes them with a plain cascade, which could take Argo CD or what a neighbour needs.
func (u *Usage) blockRiskyDrains(ctx context.Context, argo apps.Argo) error {
	if len(u.Drained) == 0 {
		return nil
	}
	plan, err := argo.ForeseeTeardown(ctx, argo.Choosing(func(g *graph.Graph, request *teardown.Request) {
		for _, user := range u.Doomed() {
			if m := g.Get(user.Key); m != nil {
				request.Choose(m, "")
			}
		}
	}))
	if err != nil {
		return err
	}
	u.Drained = slices.DeleteFunc(u.Drained, func(user User) bool {
		step := plan.Step(user.Key)
		risky := step != nil && (step.NeedsCare() || step.Pause)
		if risky {
			u.Blocking = append(u.Blocking, User{Key: user.Key, Reason: "its cascade would delete Argo CD itself, or what another application needs"})
		}
		return risky
	})
	return nil
}

// surroundings begins with a Secret and the applications of its Argo CD. Another Argo CD has Secrets of its own.
func (k *Kind) surroundings(secret *kube.Object, g *graph.Graph) surroundings {
	values, _ := k.Read(secret) // What cannot be read is of no use to applications either.
	served := g.Where(func(m *graph.Member) bool { return m.App != nil && m.Served })
	return surroundings{stored: stored{secret, values}, apps: served, now: time.Now()}
}

// readSurroundings adds the other Secrets and, for a cluster, the sets.
func (k *Kind) readSurroundings(ctx context.Context, client *kube.Client, secret *kube.Object, g *graph.Graph) (s surroundings, err error) {
	s = k.surroundings(secret, g)
	if s.others, err = k.others(ctx, client, kube.Secret.KeyOf(secret)); err == nil && k == Cluster {
		s.sets, err = listSets(ctx, client, secret.GetNamespace())
	}
	return s, err
}

// listSets must be called after the applications have been read, so that an owner
// that it does not find has certainly gone. A graph's sets would not prove
// that, because a graph has none for a user who may not list them.
func listSets(ctx context.Context, client *kube.Client, namespace string) ([]*appSet, error) {
	objects, err := kube.Widest(namespace, func(namespace string) ([]*kube.Object, error) {
		return client.List(ctx, kube.ApplicationSet, namespace, "")
	})
	if err != nil {
		return nil, err
	}
	sets := make([]*appSet, len(objects))
	for i, obj := range objects {
		if sets[i], err = readSet(obj); err != nil {
			return nil, fmt.Errorf("cannot tell which clusters %s selects: %w", kube.ApplicationSet.KeyOf(obj), err)
		}
	}
	return sets, nil
}
