// Package gitops writes Argo CD's applications, sets and projects, waits for
// them, and takes them down in a safe order.
package gitops

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/progress"
	"github.com/slipway-cd/slipway/internal/readiness"
)

// Argo is one Argo CD, whoever installed it.
type Argo struct {
	Client *kube.Client
	// Namespace is where Argo CD runs and reads its projects.
	Namespace string
	Progress  progress.Func
}

// ResourcesFinalizer makes Argo CD delete an application's workloads with it,
// and keep a project for as long as an application uses it.
const ResourcesFinalizer = "resources-finalizer.argocd.argoproj.io"

// IsResourcesFinalizer also recognises the foreground and background forms.
func IsResourcesFinalizer(name string) bool { return strings.HasPrefix(name, ResourcesFinalizer) }

// IsArgoFinalizer also recognises the finalizers of delete hooks, which run
// even without a cascade.
func IsArgoFinalizer(name string) bool {
	name, _, _ = strings.Cut(name, "/")
	return strings.HasSuffix(name, "-finalizer.argocd.argoproj.io")
}

// DisposalOf returns what deleting an Application does as it stands.
func DisposalOf(app *kube.Object) kube.Disposal {
	if slices.ContainsFunc(app.GetFinalizers(), IsResourcesFinalizer) {
		return kube.Cascade
	}
	return kube.Orphan
}

// PreservesResources reports whether a set asks that its applications' workloads outlive it.
func PreservesResources(set *kube.Object) bool {
	preserve, _, _ := unstructured.NestedBool(set.Object, "spec", "syncPolicy", "preserveResourcesOnDeletion")
	return preserve
}

// GeneratedBy returns the ApplicationSet that owns an Application, if one does.
func GeneratedBy(app *kube.Object) (kube.Key, bool) {
	for _, owner := range app.GetOwnerReferences() {
		if owner.Kind == kube.ApplicationSet.Name {
			return kube.ApplicationSet.Key(app.GetNamespace(), owner.Name), true
		}
	}
	return kube.Key{}, false
}

// generated returns those of the Applications that the set owns.
func generated(set kube.Key, apps []*kube.Object) []*kube.Object {
	return slices.DeleteFunc(slices.Clone(apps), func(app *kube.Object) bool {
		owner, ok := GeneratedBy(app)
		return !ok || owner != set
	})
}

// ChildKey returns the key of one of App.Children.
func ChildKey(child readiness.Resource) kube.Key {
	if child.Kind == kube.ApplicationSet.Name {
		return kube.ApplicationSet.Key(child.Namespace, child.Name)
	}
	return kube.Application.Key(child.Namespace, child.Name)
}

func appKey(app *readiness.App) kube.Key {
	return kube.Application.Key(app.Metadata.Namespace, app.Metadata.Name)
}

// home returns the namespace of the Argo CD that serves the application.
func (a Argo) home(app *readiness.App) string {
	if namespace := app.Status.ControllerNamespace; namespace != "" {
		return namespace
	}
	return a.Namespace
}

// deploysHere reports whether the application's resource at key is in this
// cluster. This cluster may be registered under any name or address, so for
// other destinations it looks for Argo CD's tracking mark on the object.
func (a Argo) deploysHere(ctx context.Context, app *readiness.App, key kube.Key) (bool, error) {
	if app.Local() {
		return true, nil
	}
	obj, err := a.Client.Get(ctx, key)
	if obj == nil {
		return false, err
	}
	return a.Tracks(app, obj), nil
}

// Tracks reports whether obj carries the application's tracking mark.
func (a Argo) Tracks(app *readiness.App, obj *kube.Object) bool {
	instance := app.Metadata.Name
	if app.Metadata.Namespace != a.home(app) {
		instance = app.Metadata.Namespace + "_" + instance
	}
	labels := obj.GetLabels()
	return strings.HasPrefix(obj.GetAnnotations()["argocd.argoproj.io/tracking-id"], instance+":") ||
		labels["app.kubernetes.io/instance"] == instance || labels["argocd.argoproj.io/instance"] == instance
}

// endOperation terminates the operation that app shows as running. It does
// nothing, and returns false, if the object has changed since.
func (a Argo) endOperation(ctx context.Context, app *readiness.App) (bool, error) {
	return a.patchUnchanged(ctx, app, map[string]any{"status": map[string]any{"operationState": map[string]any{"phase": "Terminating"}}})
}

func (a Argo) patchUnchanged(ctx context.Context, app *readiness.App, patch map[string]any) (bool, error) {
	patch["metadata"] = map[string]any{"resourceVersion": app.Metadata.ResourceVersion}
	stored, err := a.Client.Patch(ctx, appKey(app), patch)
	if kube.HasFault(err, kube.Conflict) {
		return false, nil
	}
	return stored != nil, err
}
