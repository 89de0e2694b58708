package credentials

import (
	"context"
	"fmt"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// Removal describes the removal of one Secret.
type Removal struct {
	Key kube.Key
	// Claim must hold the Secret, which is otherwise left alone.
	Claim ownership.Claim
	// OnDestroy is for clusters. Empty leaves their workloads, as ownership.Orphan does.
	OnDestroy ownership.Disposal
	Progress  kube.Progress
}

// InUseError is the refusal to remove a cluster that applications deploy to.
type InUseError struct {
	Key       kube.Key
	Users     []User
	OnDestroy ownership.Disposal
}

func (e *InUseError) Error() string {
	way := "Delete or move them first. To remove the cluster and leave their workloads running, as for a cluster that is dead, apply on_destroy = \"orphan\" first"
	if e.OnDestroy != ownership.Cascade {
		way = "Delete them first, or set syncPolicy.preserveResourcesOnDeletion on their sets. To leave the cluster registered, apply on_destroy = \"keep\" first"
	}
	return fmt.Sprintf("the cluster in %s is the destination of %s: %s. It was left as it is. %s", e.Key, text.Count(len(e.Users), "application"), Names(e.Users), way)
}

// Remove deletes a Secret once the applications that are being deleted no longer
// need it, and returns notes on those that stay behind.
//
// Under ownership.Cascade a cluster is drained first. If it has any other user,
// the result is an *InUseError and the cluster is as it was. Under the other
// settings a cluster's removal waits for no deletion, since the cluster may be dead.
func (k *Kind) Remove(ctx context.Context, client *kube.Client, r Removal) ([]string, error) {
	if r.OnDestroy == ownership.Keep {
		return nil, claimed.Edit(ctx, client, r.Key, r.Claim, func(secret *kube.Object) {
			unhideLabels(secret)
			ownership.Unmark(secret)
		})
	}
	removal := &remover{Removal: r, kind: k, argo: apps.Argo{Client: client, Namespace: r.Key.Namespace, Progress: r.Progress}}
	if err := removal.awaitUsers(ctx); err != nil {
		return removal.notes, removal.giveUp(ctx, err)
	}
	if err := claimed.Remove(ctx, client, r.Key, r.Claim, r.OnDestroy); err != nil {
		return nil, err
	}
	r.Progress.Done(r.Key.String(), "removed")
	for _, user := range removal.usage.Leaving {
		// Argo CD finishes their deletion when it next looks at them. This only makes that sooner.
		_, _ = client.Annotate(ctx, user.Key, readiness.RefreshAnnotation, "normal")
	}
	if stranded := removal.usage.Stranded; len(stranded) > 0 {
		removal.notes = append(removal.notes, fmt.Sprintf(
			"the %s in %s was removed while in use by %s. Their workloads stay, but Argo CD may be unable to sync them", k.Noun, r.Key, Names(stranded)))
	}
	return removal.notes, nil
}
