package apps

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// checkControllerAfter is how long a refresh may go unanswered before the wait looks for a reason.
const checkControllerAfter = 15 * time.Second

// checkAnswered fails a node early if it is certain that no controller will answer its refresh.
// A controller that is only slow, or is restarting, gets until the deadline.
func (w *waiter) checkAnswered(ctx context.Context, n *node, now time.Time) {
	if !n.verdict.AwaitsController {
		n.lastAnswer, n.unansweredSince = n.verdict, time.Time{}
		return
	}
	if n.unansweredSince.IsZero() {
		n.unansweredSince = now
	}
	if n.controllerChecked || now.Sub(n.unansweredSince) < checkControllerAfter {
		return
	}
	n.controllerChecked = true
	if n.app == nil {
		return
	}
	namespace := n.target.Key.Namespace
	reason, known := w.unserved[namespace]
	if !known {
		reason = w.whyUnserved(ctx, namespace)
		w.unserved[namespace] = reason
	}
	if reason == "" {
		reason = w.whySkipped(ctx, n.app)
	}
	if reason != "" {
		n.fail("nothing is reconciling it: "+reason, "")
	}
}

// whySkipped names the Secret that tells the controller to ignore the application's destination, if it can be found.
func (w *waiter) whySkipped(ctx context.Context, app *readiness.App) string {
	home := w.home(app)
	if _, listed := w.clusters[home]; !listed {
		w.clusters[home], _ = w.Client.List(ctx, kube.Secret, home, "argocd.argoproj.io/secret-type=cluster")
	}
	for _, obj := range w.clusters[home] {
		var secret corev1.Secret
		if !readiness.SkipsReconcile(obj.GetAnnotations()) || kube.Decode(obj, &secret) != nil {
			continue
		}
		to, cluster := app.Spec.Destination, readiness.Destination{Name: string(secret.Data["name"]), Server: string(secret.Data["server"])}
		if (to.Name != "" && to.Name == cluster.Name) || (to.Server != "" && strings.TrimRight(to.Server, "/") == strings.TrimRight(cluster.Server, "/")) {
			return fmt.Sprintf("the Secret %s/%s of its destination has the annotation %s. Remove that annotation", home, obj.GetName(), readiness.SkipAnnotation)
		}
	}
	return ""
}

// whyUnserved returns why no controller serves Applications in a namespace. It
// is empty unless that is certain, and so whenever something cannot be read.
func (a Argo) whyUnserved(ctx context.Context, namespace string) string {
	controllers, err := a.controllers(ctx, namespace)
	if err == nil && len(controllers) == 0 && namespace != a.Namespace {
		if controllers, err = a.controllers(ctx, a.Namespace); len(controllers) > 0 && !a.mayWatch(ctx, controllers, namespace) {
			return fmt.Sprintf("Argo CD in namespace %s does not watch namespace %s. Add it to the setting application.namespaces, and to the project's sourceNamespaces", a.Namespace, namespace)
		}
	}
	if err == nil && len(controllers) > 0 && !slices.ContainsFunc(controllers, running) {
		return fmt.Sprintf("Argo CD's controller %s/%s is scaled to zero", controllers[0].Namespace, controllers[0].Name)
	}
	return ""
}

func running(c appsv1.StatefulSet) bool { return c.Spec.Replicas == nil || *c.Spec.Replicas > 0 }

// controllers returns the application controllers in a namespace. One that is
// a Deployment is read as a StatefulSet, which has the same fields.
func (a Argo) controllers(ctx context.Context, namespace string) ([]appsv1.StatefulSet, error) {
	var found []appsv1.StatefulSet
	for _, kind := range []kube.Kind{kube.StatefulSet, kube.Deployment} {
		objects, err := a.Client.List(ctx, kind, namespace, "app.kubernetes.io/component=application-controller")
		if err != nil {
			return nil, err
		}
		for _, obj := range objects {
			var controller appsv1.StatefulSet
			if err := kube.Decode(obj, &controller); err != nil {
				return nil, err
			}
			found = append(found, controller)
		}
	}
	return found, nil
}

// mayWatch reports whether the controllers may watch a namespace. It is true unless their settings can be read and say otherwise.
func (a Argo) mayWatch(ctx context.Context, controllers []appsv1.StatefulSet, namespace string) bool {
	for _, controller := range controllers {
		if slices.ContainsFunc(controller.Spec.Template.Spec.Containers, setsNamespacesItself) {
			return true
		}
	}
	params, err := a.Client.Get(ctx, kube.ConfigMap.Key(a.Namespace, "argocd-cmd-params-cm"))
	if err != nil || params == nil {
		return true
	}
	setting, _, _ := unstructured.NestedString(params.Object, "data", "application.namespaces")
	return graph.ListsNamespace(setting, namespace)
}

func setsNamespacesItself(c corev1.Container) bool {
	return len(c.EnvFrom) > 0 ||
		strings.Contains(strings.Join(slices.Concat(c.Command, c.Args), " "), "--application-namespaces") ||
		slices.ContainsFunc(c.Env, func(v corev1.EnvVar) bool { return v.Name == "ARGOCD_APPLICATION_NAMESPACES" && v.Value != "" })
}
