package install

import (
	"context"
	"slices"

	"helm.sh/helm/v4/pkg/release/common"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
)

// leftovers is what failed revisions have brought beyond the good one before them.
type leftovers struct {
	// objects are those that exist, hooks included.
	objects []*chartObject
	// knownHosts holds each failed revision's list of SSH hosts.
	knownHosts []string
}

// findLeftovers takes the first of the revisions for the good one, and the rest for failed.
func (c *cluster) findLeftovers(ctx context.Context, release kube.Key, revisions []*helmrelease.Revision) (found leftovers, err error) {
	read := func(manifest string) (objects []*chartObject) {
		if err == nil {
			objects, err = c.readManifest(ctx, manifest, release.Namespace)
		}
		return objects
	}
	good := slices.Concat(read(revisions[0].Manifest), read(hookManifest(revisions[0])))
	var listed, hooks, failedHooks []*chartObject
	for _, failed := range revisions[1:] {
		listed = append(listed, read(failed.Manifest)...)
		for _, hook := range failed.Hooks {
			switch {
			case hook.LastRun.Phase == releasev1.HookPhaseFailed && (hook.Kind == kube.Job.Name || hook.Kind == kube.Pod.Name):
				// It goes even if the good revision has one of that name, or it might yet start.
				failedHooks = append(failedHooks, read(hook.Manifest)...)
			case !hook.LastRun.StartedAt.IsZero():
				hooks = append(hooks, read(hook.Manifest)...)
			}
		}
	}
	if err != nil {
		return found, c.redactor.Error(err)
	}
	for _, o := range listed {
		if isKnownHosts(o.key) {
			found.knownHosts = append(found.knownHosts, server.Data(o.Object, knownHostsKey))
		}
	}
	listed, hooks = dropped(listed, good), slices.Concat(dropped(hooks, good), failedHooks)
	if err := c.lookUp(ctx, slices.Concat(listed, hooks)); err != nil {
		return found, err
	}
	// An object without the release's name on it was never reached. Helm puts that name on no hook.
	listed = slices.DeleteFunc(listed, func(o *chartObject) bool { return o.live == nil || helmrelease.Of(o.live) != release })
	found.objects = dropped(slices.Concat(listed, slices.DeleteFunc(hooks, func(o *chartObject) bool { return o.live == nil })), nil)
	return found, nil
}

// split tells the objects to delete from those that stay. upgraded holds the
// failed upgrade's objects as they were before it, which shows those that it adopted.
func (l leftovers) split(release kube.Key, upgraded []*chartObject) (doomed []*chartObject, left []kube.Key) {
	for _, o := range l.objects {
		adopted := slices.ContainsFunc(upgraded, func(before *chartObject) bool {
			return identity(before.key) == identity(o.key) && before.live != nil && helmrelease.Of(before.live) != release
		})
		if adopted || holdsData(o) || !removable(o.key, o.live, release) {
			left = append(left, o.key)
		} else {
			doomed = append(doomed, o)
		}
	}
	return doomed, left
}

// holdsData reports whether the object is storage, which an upgrade may delete and a rollback never does.
func holdsData(o *chartObject) bool {
	return isKind(o.key, kube.PersistentVolumeClaim, kube.Kind{Name: "PersistentVolume"})
}

// leftByRollback returns what a rollback that was cut short had yet to delete. The
// last revision is then the rollback's own, and lists none of the failed upgrade's objects.
func (c *cluster) leftByRollback(ctx context.Context, in *Installation) ([]*chartObject, error) {
	if in.release == nil || in.release.Info.Status == common.StatusDeployed || in.release.Info.RollbackRevision == 0 || !in.release.ours() {
		return nil, nil
	}
	target := in.release.Info.RollbackRevision
	revisions, err := helmrelease.Since(ctx, c.Client, in.key, target+1)
	if err != nil {
		return nil, err
	}
	found, err := c.findLeftovers(ctx, in.key, slices.Insert(revisions, 0, in.release.Revision))
	doomed, _ := found.split(in.key, nil)
	return doomed, err
}
