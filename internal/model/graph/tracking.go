package graph

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// A cascade deletes exactly the objects that carry the application's tracking
// mark: an annotation or, by default in Argo CD 2, a label.
const (
	trackingAnnotation = "argocd.argoproj.io/tracking-id"
	trackingLabel      = "argocd.argoproj.io/instance"
	// instanceLabel is the tracking label where none is configured. Helm charts put their release's name in it too.
	instanceLabel = "app.kubernetes.io/instance"
)

// Instance returns the name in the tracking marks of an application, whose Argo CD is in home unless its status says otherwise.
func Instance(app *readiness.App, home string) string {
	if app.Metadata.Namespace == cmp.Or(app.Status.ControllerNamespace, home) {
		return app.Metadata.Name
	}
	return app.Metadata.Namespace + "_" + app.Metadata.Name
}

// Instance returns the name in the application's tracking marks.
func (m *Member) Instance() string { return Instance(m.App, m.Home) }

// Tracks reports whether obj carries the tracking mark of that application.
func Tracks(instance string, obj *kube.Object) bool {
	annotations, labels := obj.GetAnnotations(), obj.GetLabels()
	if id := annotations[trackingAnnotation]; id != "" {
		return strings.HasPrefix(id, instance+":")
	}
	if name := labels[trackingLabel]; name != "" {
		return name == instance
	}
	fromHelmAlone := annotations["meta.helm.sh/release-name"] == instance &&
		!slices.ContainsFunc(obj.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool { return strings.HasPrefix(entry.Manager, "argocd") })
	return labels[instanceLabel] == instance && !fromHelmAlone
}

// ParentOf returns the set that generates an application, or else the application whose tracking mark is on the object.
// That one may not exist, since Helm uses the same label.
func ParentOf(obj *kube.Object, home string) (kube.Key, bool) {
	if obj == nil {
		return kube.Key{}, false
	}
	if set, generated := GeneratedBy(obj); generated {
		return set, true
	}
	name, _, _ := strings.Cut(obj.GetAnnotations()[trackingAnnotation], ":")
	name = cmp.Or(name, obj.GetLabels()[trackingLabel], obj.GetLabels()[instanceLabel])
	key, err := kube.ParseKey(kube.Application, strings.Replace(name, "_", "/", 1), home)
	return key, err == nil
}

// DeploysHere reports whether a resource that an application lists is obj, the object of that name in this cluster, which
// may be nil. This cluster may be registered under any name or address, so for other destinations the tracking mark decides.
func DeploysHere(app *readiness.App, home string, obj *kube.Object) bool {
	return app.Local() || (obj != nil && Tracks(Instance(app, home), obj))
}

// Deploys reports whether an application deploys this very object of Argo CD's
// namespace, and not merely one of the same name in another cluster.
func Deploys(application, obj *kube.Object) (bool, error) {
	app, err := readiness.ReadApp(application)
	if err != nil {
		return false, err
	}
	listed := slices.ContainsFunc(app.Deployed(), func(r readiness.Resource) bool {
		return r.Kind == obj.GetKind() && r.Namespace == obj.GetNamespace() && r.Name == obj.GetName()
	})
	return listed && DeploysHere(app, obj.GetNamespace(), obj), nil
}

// MayTrack is Tracks, but errs towards yes: Argo CD can be set to track by any label.
func MayTrack(instance string, obj *kube.Object) bool {
	labels := obj.GetLabels()
	delete(labels, "kubernetes.io/metadata.name")
	marked := obj.GetAnnotations()[trackingAnnotation] != "" || labels[trackingLabel] != ""
	return Tracks(instance, obj) || (!marked && slices.Contains(slices.Collect(maps.Values(labels)), instance))
}

// Retrack returns the merge patch that moves obj's tracking mark from one application to another.
func Retrack(obj *kube.Object, from, to string) map[string]any {
	metadata := map[string]any{"uid": obj.GetUID()}
	id, annotated := strings.CutPrefix(obj.GetAnnotations()[trackingAnnotation], from+":")
	if annotated {
		metadata["annotations"] = map[string]any{trackingAnnotation: to + ":" + id}
	}
	switch {
	case obj.GetLabels()[trackingLabel] == from && kube.CheckLabelValue(to) == nil:
		metadata["labels"] = map[string]any{trackingLabel: to}
	case !annotated:
		metadata["labels"] = map[string]any{instanceLabel: to}
	}
	return map[string]any{"metadata": metadata}
}

// HandedOver reports whether Argo CD's last comparison found another
// application's mark on each of the resources, or no longer lists it. Its
// warnings give no namespace, so those for one kind and name are counted.
func HandedOver(app *readiness.App, ids ...readiness.ResourceID) bool {
	unwarned := map[string]int{}
	for _, r := range app.Status.Resources {
		if slices.ContainsFunc(ids, func(id readiness.ResourceID) bool { return id.Identity() == r.Identity() }) {
			unwarned[r.Kind+"/"+r.Name]++
		}
	}
	for _, c := range app.Status.Conditions {
		if name, _, _ := strings.Cut(c.Message, " is part of"); c.Type == "SharedResourceWarning" {
			unwarned[name]--
		}
	}
	return !slices.ContainsFunc(ids, func(id readiness.ResourceID) bool { return unwarned[id.Kind+"/"+id.Name] > 0 })
}

// Namesakes returns the application's resources with the kind and name of id, in any namespace.
func Namesakes(app *readiness.App, id readiness.ResourceID) []readiness.ResourceID {
	var ids []readiness.ResourceID
	for _, r := range app.Status.Resources {
		if r.Kind == id.Kind && r.Name == id.Name {
			ids = append(ids, r.ResourceID)
		}
	}
	return ids
}

// SyncOption returns the value that obj's annotation gives an option such as Delete, or nothing.
func SyncOption(obj *kube.Object, name string) string {
	for option := range strings.SplitSeq(obj.GetAnnotations()["argocd.argoproj.io/sync-options"], ",") {
		if value, ok := strings.CutPrefix(strings.TrimSpace(option), name+"="); ok {
			return value
		}
	}
	return ""
}

// Outlives reports whether the object asks Argo CD to leave it out of a cascade.
func Outlives(obj *kube.Object) bool {
	return SyncOption(obj, "Delete") == "false" || strings.TrimSpace(obj.GetAnnotations()["helm.sh/resource-policy"]) == "keep"
}
