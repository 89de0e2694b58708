package install

import (
	"fmt"
	"slices"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/argocd/diagnose"
	"github.com/slipway-cd/slipway/internal/kube"
)

// readiness says whether one object is ready, or never will be.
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
		if message, failed := diagnose.Condition(obj, "Failed"); failed {
			return readiness{failed: true, message: message}
		}
		_, complete := diagnose.Condition(obj, "Complete")
		return readiness{ready: complete, message: "it has not completed"}
	case isKind(key, kube.Pod):
		phase, _, _ := unstructured.NestedString(obj.Object, "status", "phase")
		return readiness{ready: phase == string(corev1.PodSucceeded), failed: phase == string(corev1.PodFailed), message: "its phase is " + phase}
	case isKind(key, kube.CRD):
		_, established := diagnose.Condition(obj, "Established")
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
	ready := result.Status == status.CurrentStatus
	return readiness{ready: ready, stalled: !ready && (result.Status == status.FailedStatus || pastDeadline(obj)), message: result.Message}
}

// pastDeadline also holds for a status that is older than the spec. A Deployment that is put back to
// its old pods keeps the condition for a moment, which must not pass for a new rollout that has stalled.
func pastDeadline(obj *kube.Object) bool {
	var deployment appsv1.Deployment
	return kube.Decode(obj, &deployment) == nil &&
		slices.ContainsFunc(deployment.Status.Conditions, func(c appsv1.DeploymentCondition) bool { return c.Reason == "ProgressDeadlineExceeded" })
}

// invalidImage describes an image of the current template that can never be pulled, if there is one.
// A failed pull or a pod that cannot be scheduled may yet recover.
func invalidImage(pod *corev1.Pod, template *corev1.PodSpec) string {
	for _, s := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		waiting := s.State.Waiting
		current := func(c corev1.Container) bool { return c.Name == s.Name && c.Image == s.Image }
		if waiting != nil && waiting.Reason == "InvalidImageName" && slices.ContainsFunc(slices.Concat(template.InitContainers, template.Containers), current) {
			return fmt.Sprintf("%s: %s", waiting.Reason, waiting.Message)
		}
	}
	return ""
}
