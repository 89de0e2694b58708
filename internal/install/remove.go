package install

import (
	"context"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/action"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/progress"
)

// RemoveOptions say which installation to remove, and how.
type RemoveOptions struct {
	Namespace string
	// Release may be empty for the one that is there.
	Release string
	// ClaimID must hold the installation, unless AnyClaim is set.
	ClaimID  string
	AnyClaim bool
	// Remaining says what becomes of applications that are still there.
	Remaining string
	Progress  progress.Func
}

// Remove takes down Argo CD's applications, projects and credentials while its
// controller lives, and then Argo CD. The CRDs and the namespace stay. It
// reports whether there was anything to remove.
//
// If the claim does not hold the installation, nothing changes and the error is a [*kube.TakenError].
func Remove(ctx context.Context, client *kube.Client, options RemoveOptions) (removed bool, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	c, err := newCluster(ctx, client)
	if err != nil {
		return false, err
	}
	mine := func(in *Installation) (bool, error) {
		held := options.AnyClaim || in.HeldBy(options.ClaimID)
		if in.Exists() && !held {
			return false, &kube.TakenError{Key: in.key, Holder: in.Marks().Claim}
		}
		return held && (in.Exists() || in.record.object != nil), nil
	}
	in, err := c.observe(ctx, options.Namespace, options.Release)
	if err != nil {
		return false, err
	}
	if ok, err := mine(in); !ok {
		return false, err
	}
	r, in, err := c.begin(ctx, in.key, options.Progress)
	if err != nil {
		return false, err
	}
	defer r.lease.release(ctx)
	if ok, err := mine(in); !ok {
		return false, err
	}

	if in.Exists() {
		if err := clearObjects(ctx, client, options); err != nil {
			return false, err
		}
	}
	options.Progress.Report(in.key.String(), "uninstalling")
	if err := r.uninstall(in); err != nil {
		return false, err
	}
	if _, err := c.Delete(ctx, recordKey(options.Namespace), func(*kube.Object) (bool, error) { return true, nil }); err != nil {
		return false, err
	}
	options.Progress.Done(in.key.String(), "removed")
	return true, nil
}

func (r *run) uninstall(in *Installation) error {
	if in.release != nil {
		if err := r.markKept(in); err != nil {
			return err
		}
		cfg, err := r.configuration()
		if err != nil {
			return err
		}
		if _, err := action.NewUninstall(cfg).Run(r.key.Name); r.outcome(err) != nil {
			return r.outcome(err)
		}
	}
	if err := r.sweep(); err != nil {
		return err
	}
	return r.deleteInitialPassword(r.ctx, r.key.Namespace)
}

// markKept lets a later installation under any name reuse the CRDs of a release that was only adopted.
func (r *run) markKept(in *Installation) error {
	parts, err := r.parts(r.ctx, in.release.Manifest, r.key.Namespace)
	if err != nil {
		return err
	}
	return each(r.ctx, keysOf(parts, kube.CRD), func(ctx context.Context, key kube.Key) error {
		live, err := r.head(ctx, key)
		if live != nil && releaseOf(live) == r.key && live.Annotations[markInstalled] == "" {
			_, err = r.Annotate(ctx, key, markInstalled, "true")
		}
		return err
	})
}

// sweep removes what the chart made and Helm's last manifest does not list:
// hooks, and whatever Argo CD added while it managed itself.
func (r *run) sweep() error {
	const rbac = "rbac.authorization.k8s.io"
	clusterWide := []kube.Kind{
		{Group: rbac, Version: "v1", Resource: "clusterroles", Name: "ClusterRole"},
		{Group: rbac, Version: "v1", Resource: "clusterrolebindings", Name: "ClusterRoleBinding"},
	}
	kinds := append([]kube.Kind{
		kube.Deployment, kube.StatefulSet, kube.Job, kube.Service, kube.ConfigMap, kube.Secret,
		{Version: "v1", Resource: "serviceaccounts", Name: "ServiceAccount"},
		{Group: rbac, Version: "v1", Resource: "roles", Name: "Role"},
		{Group: rbac, Version: "v1", Resource: "rolebindings", Name: "RoleBinding"},
		{Group: "autoscaling", Version: "v2", Resource: "horizontalpodautoscalers", Name: "HorizontalPodAutoscaler"},
		{Group: "policy", Version: "v1", Resource: "poddisruptionbudgets", Name: "PodDisruptionBudget"},
		{Group: "networking.k8s.io", Version: "v1", Resource: "ingresses", Name: "Ingress"},
		{Group: "networking.k8s.io", Version: "v1", Resource: "networkpolicies", Name: "NetworkPolicy"},
	}, clusterWide...)

	var keys []kube.Key
	for _, kind := range kinds {
		namespace := r.key.Namespace
		if slices.Contains(clusterWide, kind) {
			namespace = ""
		}
		found, err := r.heads(r.ctx, kind, namespace, partOfArgoCD+","+labelChart+","+labelInstance+"="+r.key.Name)
		if err != nil && !kube.HasFault(err, kube.Forbidden) && !kube.HasFault(err, kube.KindMissing) {
			return err
		}
		for _, obj := range found {
			if len(obj.OwnerReferences) == 0 && (namespace != "" || r.madeClusterWide(&obj)) {
				keys = append(keys, kind.Key(namespace, obj.Name))
			}
		}
	}
	return r.removeKeys(keys)
}

// madeClusterWide tells this release's objects from those of one with the same name in another namespace.
func (r *run) madeClusterWide(obj metav1.Object) bool {
	return releaseOf(obj) == r.key || strings.HasSuffix(obj.GetAnnotations()[argoTrackingID], ":"+r.key.Namespace+"/"+obj.GetName())
}
