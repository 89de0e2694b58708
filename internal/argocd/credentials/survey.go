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
	applications, err := kube.Widest(secret.GetNamespace(), func(namespace string) ([]*kube.Object, error) {
		return client.List(ctx, kube.Application, namespace, "")
	})
	if err != nil {
		return Usage{}, err
	}
	usage, err := k.survey(ctx, client, secret, applications, onDestroy)
	if err != nil {
		return Usage{}, err
	}
	err = usage.spare(ctx, apps.Argo{Client: client, Namespace: secret.GetNamespace()})
	return usage, err
}

// spare turns into obstacles the applications whose drain, a bare cascade, would delete Argo CD or what a neighbour needs.
func (u *Usage) spare(ctx context.Context, argo apps.Argo) error {
	if len(u.Drained) == 0 {
		return nil
	}
	plan, err := argo.ForeseeTeardown(ctx, argo.Choosing(func(g *graph.Graph, request *teardown.Request) {
		for _, user := range u.Doomed() {
			if m := g.Get(kube.Application.KeyOf(user.App)); m != nil {
				request.Choose(m, "")
			}
		}
	}))
	if err != nil {
		return err
	}
	u.Drained = slices.DeleteFunc(u.Drained, func(user User) bool {
		step := plan.Step(kube.Application.KeyOf(user.App))
		risky := step != nil && (step.NeedsCare() || step.Pause)
		if risky {
			u.Blocking = append(u.Blocking, User{App: user.App, Reason: "its cascade would delete Argo CD itself, or what another application needs"})
		}
		return risky
	})
	return nil
}

// survey reads the sets after the applications, so that an owner that is not
// among them has certainly gone.
func (k *Kind) survey(ctx context.Context, client *kube.Client, secret *kube.Object, apps []*kube.Object, onDestroy ownership.Disposal) (Usage, error) {
	values, _ := k.Read(secret) // What cannot be read is of no use to applications either.
	others, err := k.others(ctx, client, kube.Secret.KeyOf(secret))
	if err != nil {
		return Usage{}, err
	}
	s := scene{stored: stored{secret, values}, others: others, apps: apps, now: time.Now()}
	if k == Cluster {
		if s.sets, err = listSets(ctx, client, secret.GetNamespace()); err != nil {
			return Usage{}, err
		}
	}
	return k.usage(s, onDestroy), nil
}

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
