package core

import (
	"context"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/slipway-cd/slipway/test/harness"
)

// playedWorkloads writes the statuses that Kubernetes' controllers would, in one namespace. A workload
// becomes ready and a Job completes, with two exceptions. A Deployment with the node selector
// "gate" waits for openGate. With an image tagged "missing", a Job fails and a Deployment gets no status.
type playedWorkloads struct {
	env       *harness.Env
	namespace string
	gateOpen  atomic.Bool
}

func playWorkloads(t *testing.T, env *harness.Env, namespace string) *playedWorkloads {
	p := &playedWorkloads{env: env, namespace: namespace}
	ctx, apps := t.Context(), env.Kube.AppsV1()
	var players sync.WaitGroup
	for _, open := range []func(context.Context, metav1.ListOptions) (watch.Interface, error){
		apps.Deployments(namespace).Watch, apps.StatefulSets(namespace).Watch, env.Kube.BatchV1().Jobs(namespace).Watch,
	} {
		players.Go(func() {
			for ctx.Err() == nil {
				events, err := open(ctx, metav1.ListOptions{ResourceVersion: "0"})
				if err != nil {
					continue
				}
				for event := range events.ResultChan() {
					if event.Type == watch.Deleted {
						continue
					}
					// After a conflict, the newer object brings another event.
					if err := p.reconcile(ctx, event.Object); err != nil && ctx.Err() == nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
						t.Errorf("cannot write a workload's status: %v", err)
					}
				}
			}
		})
	}
	t.Cleanup(players.Wait)
	return p
}

func (p *playedWorkloads) openGate(t *testing.T) {
	t.Helper()
	p.gateOpen.Store(true)
	deployments, err := p.env.Kube.AppsV1().Deployments(p.namespace).List(t.Context(), metav1.ListOptions{})
	harness.Check(t, err)
	for _, d := range deployments.Items {
		if err := p.reconcile(t.Context(), &d); !apierrors.IsConflict(err) {
			harness.Check(t, err)
		}
	}
}

func (p *playedWorkloads) reconcile(ctx context.Context, obj runtime.Object) (err error) {
	broken := func(pod corev1.PodTemplateSpec) bool {
		return strings.HasSuffix(pod.Spec.Containers[0].Image, ":missing")
	}
	options := metav1.UpdateOptions{FieldManager: "kube-controller-manager"}
	switch w := obj.(type) {
	case *appsv1.Deployment:
		if w.Status.ObservedGeneration == w.Generation || broken(w.Spec.Template) || (w.Spec.Template.Spec.NodeSelector["gate"] != "" && !p.gateOpen.Load()) {
			return nil
		}
		n := *w.Spec.Replicas
		w.Status = appsv1.DeploymentStatus{
			ObservedGeneration: w.Generation, Replicas: n, UpdatedReplicas: n, ReadyReplicas: n, AvailableReplicas: n,
			Conditions: []appsv1.DeploymentCondition{{Type: "Available", Status: "True"}, {Type: "Progressing", Status: "True", Reason: "NewReplicaSetAvailable"}},
		}
		_, err = p.env.Kube.AppsV1().Deployments(p.namespace).UpdateStatus(ctx, w, options)
	case *appsv1.StatefulSet:
		if w.Status.ObservedGeneration == w.Generation {
			return nil
		}
		n := *w.Spec.Replicas
		w.Status = appsv1.StatefulSetStatus{ObservedGeneration: w.Generation, Replicas: n, UpdatedReplicas: n, CurrentReplicas: n, ReadyReplicas: n, AvailableReplicas: n}
		_, err = p.env.Kube.AppsV1().StatefulSets(p.namespace).UpdateStatus(ctx, w, options)
	case *batchv1.Job:
		if w.Status.StartTime != nil {
			return nil
		}
		now := metav1.Now()
		w.Status = batchv1.JobStatus{
			StartTime: &now, CompletionTime: &now, Succeeded: 1,
			Conditions: []batchv1.JobCondition{{Type: batchv1.JobSuccessCriteriaMet, Status: "True"}, {Type: batchv1.JobComplete, Status: "True"}},
		}
		if broken(w.Spec.Template) {
			w.Status = batchv1.JobStatus{
				StartTime: &now, Failed: 1,
				Conditions: []batchv1.JobCondition{{Type: batchv1.JobFailureTarget, Status: "True"}, {Type: batchv1.JobFailed, Status: "True", Message: "it reached the backoff limit"}},
			}
		}
		_, err = p.env.Kube.BatchV1().Jobs(p.namespace).UpdateStatus(ctx, w, options)
	}
	return err
}
