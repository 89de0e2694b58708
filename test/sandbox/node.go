package sandbox

import (
	"context"
	_ "embed" // for the kwok stages
	"fmt"
	"strings"
	"text/template"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// PodKey is the annotation or label that chooses a simulated pod's fate. The annotation wins. Without either, a pod
// becomes ready, and a Job's pod then completes.
const PodKey = "sandbox.slipway-cd.io/pod"

// The values of PodKey.
const (
	// PodImagePullBackOff keeps a pod pending. So does an image whose tag is "missing".
	PodImagePullBackOff = "image-pull-backoff"
	// PodCrashLoop keeps a pod running but never ready, in CrashLoopBackOff.
	PodCrashLoop = "crash-loop"
	// PodHold keeps a Job's pod running.
	PodHold = "hold"
	// PodFail makes a pod fail with exit code 1.
	PodFail = "fail"
	// PodSucceed lets a pod take its ordinary course.
	PodSucceed = "succeed"
)

// startedKey marks an Argo CD pod whose process serves. Until then kwok leaves the pod pending.
const startedKey = "sandbox.slipway-cd.io/started"

//go:embed stages.yaml.tmpl
var stagesTemplate string

// SetPodFate changes the fate of the pods that exist in a namespace and match a label selector, for instance to
// release a held hook. It fails if there is none.
func (s *Sandbox) SetPodFate(ctx context.Context, namespace, selector, fate string) error {
	pods, err := s.Kube.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{LabelSelector: selector})
	if err != nil {
		return err
	}
	if len(pods.Items) == 0 {
		return fmt.Errorf("no pod in namespace %s matches %q", namespace, selector)
	}
	for i := range pods.Items {
		if err := s.annotate(ctx, &pods.Items[i], PodKey, fate); err != nil {
			return err
		}
	}
	return nil
}

func (s *Sandbox) annotate(ctx context.Context, pod *corev1.Pod, key, value string) error {
	patch := fmt.Appendf(nil, `{"metadata":{"uid":%q,"annotations":{%q:%q}}}`, pod.UID, key, value)
	_, err := s.Kube.CoreV1().Pods(pod.Namespace).Patch(ctx, pod.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}

// podFate mirrors the choice that the stages make.
func podFate(pod *corev1.Pod) string {
	for _, marks := range []map[string]string{pod.Annotations, pod.Labels} {
		if fate, ok := marks[PodKey]; ok {
			return fate
		}
	}
	for _, container := range pod.Spec.Containers {
		if strings.HasSuffix(container.Image, ":missing") {
			return PodImagePullBackOff
		}
	}
	return PodSucceed
}

func (s *Sandbox) startNode(ctx context.Context, kubeconfig string) error {
	var stages strings.Builder
	err := template.Must(template.New("stages").Delims("[[", "]]").Parse(stagesTemplate)).Execute(&stages, map[string]any{
		"PodKey": PodKey, "StartedKey": startedKey, "FollowsArgoCD": s.mode == Full,
	})
	if err != nil {
		return err
	}
	if err := WriteFiles(s.Dir, map[string]string{"stages.yaml": stages.String()}); err != nil {
		return err
	}
	if _, err := s.Kube.CoreV1().Nodes().Create(ctx, newNode(s.serveKubelet()), metav1.CreateOptions{}); err != nil {
		return err
	}
	return s.runTool(ctx, tools.Kwok, nil, "--kubeconfig="+kubeconfig, "--config="+s.path("stages.yaml"),
		"--manage-all-nodes", "--node-lease-duration-seconds=0", "--node-ip="+loopback, "--cidr=127.97.0.1/16")
}

func newNode(kubelet port) *corev1.Node {
	const name = "sandbox"
	room := corev1.ResourceList{
		corev1.ResourceCPU:    resource.MustParse("1000"),
		corev1.ResourceMemory: resource.MustParse("4Ti"),
		corev1.ResourcePods:   resource.MustParse("10000"),
	}
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{
			Name:   name,
			Labels: map[string]string{corev1.LabelOSStable: "linux", corev1.LabelHostname: name},
		},
		Status: corev1.NodeStatus{
			Capacity:        room,
			Allocatable:     room,
			Conditions:      []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}},
			Addresses:       []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: loopback}},
			DaemonEndpoints: corev1.NodeDaemonEndpoints{KubeletEndpoint: corev1.DaemonEndpoint{Port: int32(kubelet)}},
		},
	}
}
