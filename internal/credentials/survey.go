package credentials

import (
	"context"
	"fmt"

	"github.com/slipway-cd/slipway/internal/gitops"
	"github.com/slipway-cd/slipway/internal/kube"
)

// Usage says what removing a live Secret would mean now. It changes nothing.
func (k *Kind) Usage(ctx context.Context, client *kube.Client, secret *kube.Object, onDestroy kube.Disposal) (Usage, error) {
	apps, err := kube.Widest(secret.GetNamespace(), func(namespace string) ([]*kube.Object, error) {
		return client.List(ctx, kube.Application, namespace, "")
	})
	if err != nil {
		return Usage{}, err
	}
	usage, err := k.survey(ctx, client, secret, apps, onDestroy)
	if err != nil {
		return Usage{}, err
	}
	err = usage.spareArgoCD(ctx, gitops.Argo{Client: client, Namespace: secret.GetNamespace()})
	return usage, err
}

// spareArgoCD turns into obstacles the applications whose drain would take Argo CD with it.
func (u *Usage) spareArgoCD(ctx context.Context, argo gitops.Argo) error {
	var safe []User
	for _, user := range u.Drained {
		leads, err := argo.LeadsToArgoCD(ctx, kube.Application.KeyOf(user.App))
		if err != nil {
			return err
		}
		if leads {
			u.Blocking = append(u.Blocking, User{App: user.App, Reason: "it deploys Argo CD itself"})
		} else {
			safe = append(safe, user)
		}
	}
	u.Drained = safe
	return nil
}

// survey reads the sets after the applications, so that an owner that is not
// among them has certainly gone.
func (k *Kind) survey(ctx context.Context, client *kube.Client, secret *kube.Object, apps []*kube.Object, onDestroy kube.Disposal) (Usage, error) {
	values, _ := k.Read(secret) // What cannot be read is of no use to applications either.
	others, err := k.others(ctx, client, kube.Secret.KeyOf(secret))
	if err != nil {
		return Usage{}, err
	}
	s := scene{stored: stored{secret, values}, others: others, apps: apps}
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
