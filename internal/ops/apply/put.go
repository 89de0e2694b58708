package apply

import (
	"context"
	"fmt"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/ops/validate"
)

// put writes one manifest by the same means as the provider.
func (r *run) put(ctx context.Context, o validate.Object, dryRun bool) (apps.Result, error) {
	w := claimed.Write{
		Key: o.Key, Takeover: r.takeover(), Unfinished: r.awaits(o.Key.Kind), DryRun: dryRun,
		Labels: o.Content.GetLabels(), Annotations: o.Content.GetAnnotations(), Finalizers: o.Content.GetFinalizers(),
	}
	if o.Key.Kind == kube.Secret {
		written, err := r.putSecret(ctx, w, o.Content)
		return apps.Result{Written: written}, err
	}
	d := apps.Desired{Write: w, Spec: o.Spec(), Wait: r.Wait, AllowDeleteAll: r.AllowDeleteAll}
	d.OnDestroy = graph.DisposalOf(o.Content)
	if o.Key.Kind == kube.AppProject {
		d.Wait, d.OnDestroy = apps.WaitSettings{Ignore: r.Wait.Ignore}, ""
	}
	return r.argo.Put(ctx, d)
}

func (r *run) putSecret(ctx context.Context, w claimed.Write, content *kube.Object) (claimed.Written, error) {
	if kind := credentials.KindOf(content); kind != nil {
		return kind.WriteManifest(ctx, r.argo.Client, w, content)
	}
	// A type that has no table, such as scm-creds.
	w.Fill = func(secret *kube.Object) error {
		if wanted := w.Labels[credentials.TypeLabel]; secret.GetUID() != "" && secret.GetLabels()[credentials.TypeLabel] != wanted {
			return fmt.Errorf("%s already exists and is not of the type %s. Nothing was changed. Choose another name", w.Key, wanted)
		}
		secret.Object["data"] = content.Object["data"]
		return nil
	}
	return w.Do(ctx, r.argo.Client)
}
