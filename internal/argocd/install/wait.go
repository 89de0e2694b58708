package install

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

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

// readiness is how one object stands.
type readiness struct {
	ready, failed bool
	// stalled is a Deployment past its progress deadline. follow decides when that has failed.
	stalled bool
	message string
}

func readinessOf(key kube.Key, obj *kube.Object) readiness {
	if obj == nil {
		return readiness{failed: true, message: "it was deleted"}
	}
	switch {
	case isKind(key, kube.Job):
		if message, failed := condition(obj, "Failed"); failed {
			return readiness{failed: true, message: message}
		}
		_, complete := condition(obj, "Complete")
		return readiness{ready: complete, message: "it has not completed"}
	case isKind(key, kube.Pod):
		phase, _, _ := unstructured.NestedString(obj.Object, "status", "phase")
		return readiness{ready: phase == string(corev1.PodSucceeded), failed: phase == string(corev1.PodFailed), message: "its phase is " + phase}
	case isKind(key, kube.CRD):
		_, established := condition(obj, "Established")
		if obj.GetDeletionTimestamp() != nil {
			return readiness{failed: true, message: "it is being deleted"}
		}
		return readiness{ready: established, message: "it is not established"}
	}
	if paused, _, _ := unstructured.NestedBool(obj.Object, "spec", "paused"); paused {
		return readiness{ready: true}
	}
	result, err := status.Compute(obj)
	if err != nil {
		return readiness{message: err.Error()}
	}
	return readiness{ready: result.Status == status.CurrentStatus, stalled: result.Status == status.FailedStatus, message: result.Message}
}

func condition(obj *kube.Object, kind string) (message string, holds bool) {
	conditions, _, _ := unstructured.NestedSlice(obj.Object, "status", "conditions")
	for _, item := range conditions {
		if c, _ := item.(map[string]any); c["type"] == kind && c["status"] == "True" {
			message, _ = c["message"].(string)
			return message, true
		}
	}
	return "", false
}

// awaited is an object and what the wait last saw of it.
type awaited struct {
	key    kube.Key
	object *kube.Object
	readiness
	// progressed is set once it has been seen rolling out, which makes a stall this run's own.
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
	hopeless := slices.ContainsFunc(all, func(a *awaited) bool { return a.failed })
	if first == nil || (!hopeless && r.ctx.Err() == nil) {
		return first
	}
	return r.notReady(slices.DeleteFunc(all, func(a *awaited) bool { return a.ready || (hopeless && !a.failed) }))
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
			return &NotReadyError{}
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			return err
		}
		r.inspectPods(ctx, a)
		if a.failed {
			return &NotReadyError{}
		}
	}
}

// watch shows seen the object until it has had enough or round ends.
func (r *run) watch(ctx, round context.Context, key kube.Key, seen func(*kube.Object) (bool, error)) error {
	// A read of its own, since the shared view may not have heard of this run's write.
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

// inspectPods looks for what the workload's own status does not tell. Pods that cannot be read tell nothing.
func (r *run) inspectPods(ctx context.Context, a *awaited) {
	var workload appsv1.StatefulSet // The fields used here are the same for every workload.
	if isKind(a.key, kube.CRD) || kube.Decode(a.object, &workload) != nil || workload.Spec.Selector == nil {
		return
	}
	pods, _ := r.List(ctx, kube.Pod, a.key.Namespace, metav1.FormatLabelSelector(workload.Spec.Selector))
	for _, obj := range pods {
		var pod corev1.Pod
		if kube.Decode(obj, &pod) != nil || pod.DeletionTimestamp != nil {
			continue
		}
		if cause := hopelessImage(&pod, &workload.Spec.Template.Spec); cause != "" {
			a.failed, a.message = true, r.redactor.Redact(cause)
			return
		}
		if _, ready := condition(obj, "Ready"); isKind(a.key, kube.StatefulSet) && !ready && superseded(&pod, &workload) && r.lease.confirm(ctx) == nil {
			// A StatefulSet waits for a broken pod for ever, even when the template has been put right.
			_, _ = r.Delete(ctx, kube.Pod.KeyOf(obj), func(live *kube.Object) (bool, error) { return live.GetUID() == pod.UID, nil })
		}
	}
}

func superseded(pod *corev1.Pod, set *appsv1.StatefulSet) bool {
	return metav1.IsControlledBy(pod, set) && set.Status.ObservedGeneration == set.Generation &&
		set.Spec.UpdateStrategy.Type != appsv1.OnDeleteStatefulSetStrategyType &&
		pod.Labels[appsv1.StatefulSetRevisionLabel] != set.Status.UpdateRevision
}

// hopelessImage finds an image of the current template that no retry will bring.
// A failed pull or a pod that cannot be scheduled may yet recover.
func hopelessImage(pod *corev1.Pod, template *corev1.PodSpec) string {
	for _, s := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		waiting := s.State.Waiting
		current := func(c corev1.Container) bool { return c.Name == s.Name && c.Image == s.Image }
		if waiting != nil && waiting.Reason == "InvalidImageName" && slices.ContainsFunc(slices.Concat(template.InitContainers, template.Containers), current) {
			return fmt.Sprintf("%s: %s", waiting.Reason, waiting.Message)
		}
	}
	return ""
}

func (r *run) notReady(unready []*awaited) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.ctx), cleanUpTime)
	defer cancel()
	_ = each(ctx, unready, func(ctx context.Context, a *awaited) error {
		if a.object != nil && !isKind(a.key, kube.CRD) {
			a.message = cmp.Or(diagnose.Workload(ctx, r.Client, a.object, r.redactor.Redact), a.message)
		}
		return nil
	})
	err := &NotReadyError{Err: r.ctx.Err()}
	for _, a := range unready {
		err.Causes = append(err.Causes, fmt.Sprintf("%s: %s", a.key, a.message))
	}
	return err
}
