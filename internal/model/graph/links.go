package graph

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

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
func DisposalOf(app *kube.Object) ownership.Disposal {
	if slices.ContainsFunc(app.GetFinalizers(), IsResourcesFinalizer) {
		return ownership.Cascade
	}
	return ownership.Orphan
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

// Generated returns those of the Applications that the set owns.
func Generated(set kube.Key, apps []*kube.Object) []*kube.Object {
	return slices.DeleteFunc(slices.Clone(apps), func(app *kube.Object) bool {
		owner, ok := GeneratedBy(app)
		return !ok || owner != set
	})
}

// ChildKey returns the key of one of App.Nested.
func ChildKey(child readiness.Resource) kube.Key {
	if child.Kind == kube.ApplicationSet.Name {
		return kube.ApplicationSet.Key(child.Namespace, child.Name)
	}
	return kube.Application.Key(child.Namespace, child.Name)
}

// SameCluster reports whether two applications may have one destination
// cluster. It errs towards yes: only a cluster's Secret ties its name to its address.
func SameCluster(a, b readiness.Destination) bool {
	switch {
	case a.Local() && b.Local():
		return true
	case a.Name != "" && b.Name != "":
		return a.Name == b.Name
	case a.Server != "" && b.Server != "":
		return strings.TrimRight(a.Server, "/") == strings.TrimRight(b.Server, "/")
	}
	return a.Name != "in-cluster" && b.Name != "in-cluster"
}
