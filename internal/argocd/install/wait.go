package install

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/slipway-cd/slipway/internal/argocd/diagnose"
	"github.com/slipway-cd/slipway/internal/kube"
)

// servingKinds are the kinds that must be ready for Argo CD to be usable.
var servingKinds = []kube.Kind{kube.CRD, kube.Deployment, kube.StatefulSet, kube.DaemonSet}

const (
	// podInterval is how often the pods of a workload that is not ready are looked at.
	podInterval = 2 * time.Second
	// stalledGrace lets a Deployment recover whose deadline passed in an earlier run.
	stalledGrace = time.Minute
)

// errFailed ends a wait for an object that cannot become ready. notReady words the error that users see.
var errFailed = errors.New("it will not become ready")

// awaited is an object and what the wait last saw of it.
type awaited struct {
	key    kube.Key
	object *kube.Object
	readiness
	// progressed is set once it has been seen rolling out. A stall after that is not left over from an earlier run.
	progressed bool
	// announced is set once it has been reported as awaited.
	announced bool
}

// await waits until the objects are ready, and gives up as soon as one cannot be.
// After a wait, a single error names each that is not.
func (r *run) await(keys []kube.Key) error {
	ctx, cancel := context.WithCancel(r.ctx)
	defer cancel()
	all := make([]*awaited, len(keys))
	for i, key := range keys {
		all[i] = &awaited{key: key, readiness: readiness{message: "it could not be read"}}
	}
	results := make(chan error, len(all))
	for _, a := range all {
		go func() { results <- r.follow(ctx, a) }()
	}
	var first error
	for range all {
		if err := <-results; err != nil && first == nil {
			first = err
			cancel()
		}
	}
	anyFailed := slices.ContainsFunc(all, func(a *awaited) bool { return a.failed })
	if first == nil || (!anyFailed && r.ctx.Err() == nil) {
		return first
	}
	return r.notReady(slices.DeleteFunc(all, func(a *awaited) bool { return a.ready || (anyFailed && !a.failed) }))
}

// follow returns when a is ready, or with an error.
func (r *run) follow(ctx context.Context, a *awaited) error {
	started := time.Now()
	for {
		seen := func(obj *kube.Object) (bool, error) {
			before := a.message
			a.object, a.readiness = obj, readinessOf(a.key, obj)
			if a.stalled && (a.progressed || time.Since(started) > stalledGrace) {
				a.failed = true
			}
			a.progressed = a.progressed || !a.stalled
			if !a.ready && a.message != before {
				a.announced = true
				r.progress.Report(a.key.String(), a.message)
			} else if a.ready && a.announced {
				r.progress.Done(a.key.String(), "ready")
			}
			return a.ready || a.failed, nil
		}
		round, cancel := context.WithTimeout(ctx, podInterval)
		err := r.watch(ctx, round, a.key, seen)
		cancel()
		switch {
		case a.ready:
			return nil
		case a.failed:
			return errFailed
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			return err
		}
		r.inspectPods(ctx, a)
		if a.failed {
			return errFailed
		}
	}
}

// watch calls seen with each state of the object, until seen returns true or round ends.
func (r *run) watch(ctx, round context.Context, key kube.Key, seen func(*kube.Object) (bool, error)) error {
	// Read it first, since the shared watch may not have seen this run's write yet.
	obj, err := r.Get(ctx, key)
	if err != nil {
		return err
	}
	if done, _ := seen(obj); done {
		return nil
	}
	if isKind(key, kube.CRD) {
		// Watching would fetch every CRD in the cluster.
		return kube.Sleep(ctx, leasePoll)
	}
	if err := r.Await(round, key, seen); err != nil && round.Err() == nil {
		return err
	}
	return nil
}

// inspectPods finds failures that the workload's own status does not show. It ignores pods that cannot be read.
func (r *run) inspectPods(ctx context.Context, a *awaited) {
	var workload appsv1.StatefulSet // The fields used here are the same for every workload.
	if isKind(a.key, kube.CRD) || kube.Decode(a.object, &workload) != nil {
		return
	}
	for _, pod := range diagnose.Pods(ctx, r.Client, a.object) {
		if pod.DeletionTimestamp != nil {
			continue
		}
		if cause := invalidImage(&pod, &workload.Spec.Template.Spec); cause != "" {
			a.failed, a.message = true, r.redactor.Redact(cause)
			return
		}
		if isKind(a.key, kube.StatefulSet) && diagnose.HoldsUp(&pod, &workload) && r.lease.confirm(ctx) == nil {
			_, _ = r.Delete(ctx, kube.Pod.Key(pod.Namespace, pod.Name), func(live *kube.Object) (bool, error) { return live.GetUID() == pod.UID, nil })
		}
	}
}

// notReady returns the error that names each object with its cause.
func (r *run) notReady(unready []*awaited) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.ctx), cleanUpTime)
	defer cancel()
	_ = each(ctx, unready, func(ctx context.Context, a *awaited) error {
		if a.object != nil && !isKind(a.key, kube.CRD) {
			a.message = cmp.Or(diagnose.Workload(ctx, r.Client, a.object, r.redactor.Redact), a.message)
		}
		return nil
	})
	var causes []string
	for _, a := range unready {
		causes = append(causes, fmt.Sprintf("%s: %s", a.key, a.message))
	}
	if err := r.ctx.Err(); err != nil {
		return &timeoutError{"the wait ended before these were ready:" + bullets(causes), err}
	}
	return errors.New("these will not become ready:" + bullets(causes))
}
