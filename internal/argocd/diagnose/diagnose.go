// Package diagnose explains why a workload is not running, from its pods and
// events. It is best effort: what cannot be read only shortens the answer.
package diagnose

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/slipway-cd/slipway/internal/kube"
)

// A Filter removes secrets from a message of the cluster.
type Filter func(string) string

// Unready says why an object is not ready by the conventions of Kubernetes
// and of Argo CD. It is empty if the object is ready.
func Unready(obj *kube.Object, filter Filter) string {
	serviceType, _, _ := unstructured.NestedString(obj.Object, "spec", "type")
	addresses, _, _ := unstructured.NestedSlice(obj.Object, "status", "loadBalancer", "ingress")
	switch kind := obj.GroupVersionKind().GroupKind().String(); {
	case len(addresses) > 0:
	case kind == "Service" && serviceType == string(corev1.ServiceTypeLoadBalancer):
		return "no load balancer has given it an address"
	case kind == "Ingress.networking.k8s.io":
		return "no ingress controller has given it an address"
	}
	if result, err := status.Compute(obj); err == nil && result.Status != status.CurrentStatus {
		return filter(cmp.Or(result.Message, result.Status.String()))
	}
	// An APIService, an autoscaler and a Gateway API object use these conditions.
	for _, c := range conditionsOf(obj) {
		if c.Status == metav1.ConditionFalse && slices.Contains([]string{"Available", "AbleToScale", "Accepted", "Programmed"}, c.Type) {
			return join(c.Reason, filter(c.Message))
		}
	}
	return ""
}

// Workload returns the reason why an object, or one of the pods that it selects,
// is not running: the pod's own state, or else the last warning event. It is
// empty if there is none to be found.
func Workload(ctx context.Context, c *kube.Client, obj *kube.Object, filter Filter) string {
	for _, pod := range Pods(ctx, c, obj) {
		if PodReady(pod) || pod.Status.Phase == corev1.PodSucceeded || pod.DeletionTimestamp != nil {
			continue
		}
		reason := podReason(pod, filter)
		if reason == "" {
			reason = lastWarning(ctx, c, pod.Namespace, string(pod.UID), filter)
		}
		if reason != "" {
			return "pod " + pod.Name + ": " + reason
		}
	}
	for _, condition := range conditionsOf(obj) {
		// This is why a Deployment has no pods at all, such as a quota.
		if condition.Type == "ReplicaFailure" && condition.Status == metav1.ConditionTrue {
			return join(condition.Reason, filter(condition.Message))
		}
	}
	return lastWarning(ctx, c, obj.GetNamespace(), string(obj.GetUID()), filter)
}

// Pods returns the pods that obj selects, newest first, or obj itself if it is a pod.
func Pods(ctx context.Context, c *kube.Client, obj *kube.Object) []corev1.Pod {
	objects := []*kube.Object{obj}
	if obj.GetKind() != kube.Pod.Name {
		objects = nil
		if selector := podSelector(obj); selector != "" {
			objects, _ = c.List(ctx, kube.Pod, obj.GetNamespace(), selector)
		}
	}
	pods := decodeAll[corev1.Pod](objects)
	slices.SortFunc(pods, func(a, b corev1.Pod) int { return b.CreationTimestamp.Compare(a.CreationTimestamp.Time) })
	return pods
}

func podSelector(obj *kube.Object) string {
	var workload struct {
		Spec struct {
			Selector *metav1.LabelSelector `json:"selector"`
		} `json:"spec"`
	}
	if kube.Decode(obj, &workload) != nil || workload.Spec.Selector == nil {
		return ""
	}
	selector, err := metav1.LabelSelectorAsSelector(workload.Spec.Selector)
	if err != nil {
		return ""
	}
	return selector.String()
}

// PodReady reports whether a pod has the condition Ready.
func PodReady(pod corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

// CannotStart reports whether there are pods, and none runs a container or can: for want of its image, or of a Secret or ConfigMap.
func CannotStart(pods []corev1.Pod) bool {
	stuck := func(c corev1.ContainerStatus) bool {
		reasons := []string{"ImagePullBackOff", "ErrImagePull", "ErrImageNeverPull", "InvalidImageName", "CreateContainerConfigError"}
		return c.State.Waiting != nil && slices.Contains(reasons, c.State.Waiting.Reason)
	}
	return len(pods) > 0 && !slices.ContainsFunc(pods, func(pod corev1.Pod) bool {
		containers := slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
		return !slices.ContainsFunc(containers, stuck) || slices.ContainsFunc(containers, func(c corev1.ContainerStatus) bool { return c.State.Running != nil })
	})
}

// HoldsUp reports whether a pod is broken and of an outdated template. Its StatefulSet waits for such a pod
// for ever, even when the template has been put right, so someone has to delete it.
func HoldsUp(pod *corev1.Pod, set *appsv1.StatefulSet) bool {
	return !PodReady(*pod) && pod.DeletionTimestamp == nil && metav1.IsControlledBy(pod, set) && set.Status.ObservedGeneration == set.Generation &&
		set.Spec.UpdateStrategy.Type != appsv1.OnDeleteStatefulSetStrategyType &&
		pod.Labels[appsv1.StatefulSetRevisionLabel] != set.Status.UpdateRevision
}

// podReason leaves out termination messages, which are a program's own output
// and may hold anything.
func podReason(pod corev1.Pod, filter Filter) string {
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.PodScheduled && condition.Status == corev1.ConditionFalse {
			return join(condition.Reason, filter(condition.Message))
		}
	}
	for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		waiting, ended := container.State.Waiting, cmp.Or(container.State.Terminated, container.LastTerminationState.Terminated)
		switch {
		case container.Ready:
		case ended != nil && ended.ExitCode != 0:
			reason := fmt.Sprintf("container %s exited with code %d (%s)", container.Name, ended.ExitCode, ended.Reason)
			if waiting != nil {
				reason = join(waiting.Reason, reason)
			}
			return reason
		case waiting != nil && waiting.Reason != "ContainerCreating" && waiting.Reason != "PodInitializing":
			return join(waiting.Reason, filter(waiting.Message))
		}
	}
	return join(pod.Status.Reason, filter(pod.Status.Message))
}

// Condition reports whether an object's condition of that type is true, and then gives its message.
func Condition(obj *kube.Object, conditionType string) (message string, holds bool) {
	if c := meta.FindStatusCondition(conditionsOf(obj), conditionType); c != nil && c.Status == metav1.ConditionTrue {
		return c.Message, true
	}
	return "", false
}

func conditionsOf(obj *kube.Object) []metav1.Condition {
	var content struct {
		Status struct {
			Conditions []metav1.Condition `json:"conditions"`
		} `json:"status"`
	}
	if kube.Decode(obj, &content) != nil {
		return nil
	}
	return content.Status.Conditions
}

func lastWarning(ctx context.Context, c *kube.Client, namespace, uid string, filter Filter) string {
	selector := fields.Set{"involvedObject.uid": uid, "type": corev1.EventTypeWarning}.String()
	objects, _ := c.ListWith(ctx, kube.Event, namespace, metav1.ListOptions{FieldSelector: selector})
	events := decodeAll[corev1.Event](objects)
	if len(events) == 0 {
		return ""
	}
	last := slices.MaxFunc(events, func(a, b corev1.Event) int { return seenAt(a).Compare(seenAt(b)) })
	return join(last.Reason, filter(last.Message))
}

func seenAt(event corev1.Event) time.Time {
	if event.LastTimestamp.IsZero() {
		return event.CreationTimestamp.Time
	}
	return event.LastTimestamp.Time
}

func decodeAll[T any](objects []*kube.Object) []T {
	var decoded []T
	for _, obj := range objects {
		var one T
		if kube.Decode(obj, &one) == nil {
			decoded = append(decoded, one)
		}
	}
	return decoded
}

func join(reason, message string) string {
	if reason == "" || message == "" {
		return reason + message
	}
	return reason + ": " + message
}

// Holder names the finalizers that keep a deleted object from going. If it is
// only waiting for its pods, those are the finalizers of one of them.
func Holder(ctx context.Context, c *kube.Client, obj *kube.Object) string {
	if slices.Equal(obj.GetFinalizers(), []string{metav1.FinalizerDeleteDependents}) {
		for _, pod := range Pods(ctx, c, obj) {
			if len(pod.Finalizers) > 0 {
				return "pod " + pod.Name + ", which has the finalizer " + strings.Join(pod.Finalizers, ", ")
			}
		}
	}
	if len(obj.GetFinalizers()) == 0 {
		return "its own shutdown"
	}
	return "the finalizer " + strings.Join(obj.GetFinalizers(), ", ")
}
