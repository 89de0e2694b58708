package install

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/action"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// RemoveOptions say which installation to remove, and for whom.
type RemoveOptions struct {
	Namespace string
	// Release may be empty for the one that is there.
	Release string
	// Claim must hold the installation, unless AnyClaim is set.
	Claim    ownership.Claim
	AnyClaim bool
	Progress kube.Progress
}

// Removal is an installation that is locked for removal. The caller takes down
// what Argo CD serves, then calls Uninstall and Finish, and always Close.
type Removal struct {
	run     *run
	in      *Installation
	objects []*chartObject
	// record is the installation's record as Uninstall left it, or nil if it has none.
	record *kube.Object
}

// BeginRemoval takes the installation's Lease, and changes nothing else. ctx bounds the whole removal.
// It returns nil if there is nothing to remove, and a [*ownership.TakenError] if the installation is another's.
func BeginRemoval(ctx context.Context, client *kube.Client, options RemoveOptions) (*Removal, error) {
	c, err := newCluster(ctx, client)
	if err != nil {
		return nil, err
	}
	in, err := c.observe(ctx, options.Namespace, options.Release)
	if err != nil {
		return nil, err
	}
	if found, err := options.mayRemove(in); !found {
		return nil, err
	}
	var objects []*chartObject
	if in.release != nil {
		if objects, err = c.readManifest(ctx, in.release.Manifest, in.key.Namespace); err != nil {
			return nil, err
		}
	}
	if err := checkNamespace(objects, in.key.Namespace); err != nil {
		return nil, err
	}

	r, in, err := c.begin(ctx, in.key, options.Progress)
	if err != nil {
		return nil, err
	}
	if found, err := options.mayRemove(in); !found {
		r.lease.release(ctx)
		return nil, err
	}
	return &Removal{run: r, in: in, objects: objects}, nil
}

// Exists reports whether Argo CD is still there. If not, an earlier removal stopped after the release had gone.
func (rm *Removal) Exists() bool { return rm.in.Exists() }

// Uninstall deletes the release and whatever else the chart made. The CRDs and the namespace stay.
// It first marks the record unfinished, so that the next run carries on if this one stops before Finish.
func (rm *Removal) Uninstall() (err error) {
	r := rm.run
	r.progress.Report(r.key.String(), "uninstalling")
	ours := func(live *kube.Object) bool { return server.Data(live, recordRelease) == r.key.Name }
	if rm.record, err = claimed.BeginRemoval(r.ctx, r.Client, recordKey(r.key.Namespace), ours); err != nil {
		return err
	}
	return r.uninstall(rm.in, rm.objects)
}

// Finish deletes the Lease and the record, which are the last traces of the installation.
func (rm *Removal) Finish() error {
	r := rm.run
	err := r.lease.remove(r.ctx)
	if err == nil && rm.record != nil {
		// With the Lease gone, another run may have begun to install.
		_, err = r.Delete(r.ctx, recordKey(r.key.Namespace), func(live *kube.Object) (bool, error) {
			return live.GetResourceVersion() == rm.record.GetResourceVersion(), nil
		})
	}
	if err == nil {
		r.progress.Done(r.key.String(), "removed")
	}
	return err
}

// Close gives the Lease back, unless Finish has done so.
func (rm *Removal) Close() { rm.run.lease.release(rm.run.ctx) }

// HalfRemoved reports whether the release is gone, and the removal under this claim has more to do.
func (in *Installation) HalfRemoved(claim ownership.Claim) bool {
	return !in.Exists() && claim.Holds(in.Claimed()) && in.unfinished()
}

// Removable reports whether a removal under this claim would take down a running Argo CD.
func (in *Installation) Removable(claim ownership.Claim) bool {
	may, _ := RemoveOptions{Claim: claim}.mayRemove(in)
	return may && in.Exists()
}

// mayRemove reports whether there is something to remove, and the caller may remove it.
func (o RemoveOptions) mayRemove(in *Installation) (bool, error) {
	held, err := o.Claim.MayRemove(in.key, in.Claimed(), ownership.Cascade, time.Now())
	if held = held || o.AnyClaim; err != nil {
		return false, err
	}
	if in.Exists() && !held {
		return false, &ownership.TakenError{Key: in.key, Holder: in.Marks().Claim}
	}
	// Applications, and objects with fixed names, now belong to the Argo CD that runs here.
	if other := in.runningRelease(); in.Exists() && other != "" && other != in.key.Name {
		return false, &ownership.TakenError{Key: in.key}
	}
	return held && (in.Exists() || in.record.object != nil), nil
}

func (r *run) uninstall(in *Installation, objects []*chartObject) error {
	if in.release != nil {
		if err := r.markCRDs(objects); err != nil {
			return err
		}
		leftovers, err := r.leftByRollback(r.ctx, in)
		if err == nil {
			err = r.remove(leftovers)
		}
		if err != nil {
			return err
		}
		cfg, err := r.configuration()
		if err != nil {
			return err
		}
		_, err = action.NewUninstall(cfg).Run(r.key.Name)
		if err := r.firstOr(err); err != nil {
			return err
		}
	}
	if err := r.removeUnlisted(); err != nil {
		return err
	}
	return r.deleteInitialPassword(r.ctx, r.key.Namespace)
}

var errStillRunning = errors.New("the pods of Argo CD's controllers are still there")

// AwaitControllersGone waits, after Uninstall, until the controllers' pods have stopped.
// It does not wait for a user who may not list pods.
func (rm *Removal) AwaitControllersGone() error {
	r := rm.run
	controllers := helmrelease.InstanceLabel + "=" + r.key.Name + ",app.kubernetes.io/component in (application-controller, applicationset-controller)"
	err := kube.Poll(r.ctx, r.key.String(), nil, func(err error) bool { return errors.Is(err, errStillRunning) }, func() error {
		pods, err := r.Heads(r.ctx, kube.Pod, r.key.Namespace, controllers)
		if len(pods) > 0 {
			return errStillRunning
		}
		return err
	})
	if kube.HasFault(err, kube.Forbidden) {
		return nil
	}
	return err
}

// markCRDs marks the CRDs of an adopted release as Slipway's, so that a later installation under any name may reuse them.
func (r *run) markCRDs(objects []*chartObject) error {
	return each(r.ctx, keysOf(objects, kube.CRD), func(ctx context.Context, key kube.Key) error {
		live, err := r.Head(ctx, key)
		if live != nil && helmrelease.Of(live) == r.key && live.GetAnnotations()[markInstalled] == "" {
			_, err = r.Annotate(ctx, key, markInstalled, "true")
		}
		return err
	})
}

// removeUnlisted removes what the chart made and Helm's last manifest does not list:
// hooks, and whatever Argo CD added while it managed itself.
func (r *run) removeUnlisted() error {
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
		found, err := r.Heads(r.ctx, kind, namespace, server.PartOfArgoCD+","+helmrelease.ChartLabel+","+helmrelease.InstanceLabel+"="+r.key.Name)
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
	return helmrelease.Of(obj) == r.key || strings.HasSuffix(obj.GetAnnotations()[argoTrackingID], ":"+r.key.Namespace+"/"+obj.GetName())
}
