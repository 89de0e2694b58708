package undo

import (
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

const (
	syncOptions    = "argocd.argoproj.io/sync-options"
	compareOptions = "argocd.argoproj.io/compare-options"
	// A claim that no pod uses may stay Pending for ever.
	ignoreHealth = "argocd.argoproj.io/ignore-healthcheck"
)

// IsData reports whether a rollback never deletes the object: a volume claim, a volume or a namespace.
func IsData(id readiness.ResourceID) bool {
	return id.Is(kube.PersistentVolumeClaim) || id.Is(kube.Namespace) || id.Is(kube.Kind{Name: "PersistentVolume"})
}

// MayOwnClaims reports whether the object is of a kind whose deletion can take volume claims with it: a StatefulSet, or an operator's.
func MayOwnClaims(id readiness.ResourceID) bool {
	custom := strings.Contains(id.Group, ".") && !strings.HasSuffix(id.Group, ".k8s.io") && id.Group != kube.Application.Group
	return id.Namespace != "" && (custom || id.Is(kube.StatefulSet))
}

// Delicate returns the application's resources that a rollback may have to keep: data, what may own
// claims, and what Argo CD deletes only once a person has confirmed it.
func Delicate(app *readiness.App) []readiness.Resource {
	return slices.DeleteFunc(app.Deployed(), func(r readiness.Resource) bool {
		return !IsData(r.ResourceID) && !MayOwnClaims(r.ResourceID) && !r.NeedsApproval
	})
}

// AtRisk returns the delicate resources, existing or not, that the application may lose when it goes back to the record.
// deleted says that the application itself would go, and take them with it.
func (r *Record) AtRisk(b Branch) (resources []readiness.Resource, deleted bool) {
	was, known := r.Apps[b.ID]
	if known && !was.Prunes {
		return nil, false
	}
	return slices.DeleteFunc(Delicate(b.App), func(resource readiness.Resource) bool { return slices.Contains(was.Delicate, resource.String()) }), !known
}

// Lost names the data that the record has and the applications no longer do. Going back makes them anew, and empty.
func (r *Record) Lost(branches []Branch) (names []string) {
	present := map[string]bool{}
	for _, b := range branches {
		for _, resource := range Delicate(b.App) {
			present[b.ID+" "+resource.String()] = true
		}
	}
	for id, was := range r.Apps {
		for _, name := range was.Delicate {
			if kind, _, _ := strings.Cut(name, " "); IsData(readiness.ResourceID{Kind: kind}) && !present[id+" "+name] {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Guard returns the merge patch by which Argo CD neither prunes obj nor counts it against the application once
// it has left the source. With fromCascade, it also outlives its application.
func Guard(id readiness.ResourceID, obj *kube.Object, fromCascade bool) map[string]any {
	with := func(annotation string, options ...string) string {
		for option := range strings.SplitSeq(obj.GetAnnotations()[annotation], ",") {
			option = strings.TrimSpace(option)
			name, _, _ := strings.Cut(option, "=")
			replaced := slices.ContainsFunc(options, func(ours string) bool { return ours == option || strings.HasPrefix(ours, name+"=") })
			if option != "" && !replaced {
				options = append(options, option)
			}
		}
		return strings.Join(options, ",")
	}
	options := []string{"Prune=false"}
	if fromCascade {
		options = append(options, "Delete=false")
	}
	annotations := map[string]any{syncOptions: with(syncOptions, options...), compareOptions: with(compareOptions, "IgnoreExtraneous")}
	if id.Is(kube.PersistentVolumeClaim) {
		annotations[ignoreHealth] = "true"
	}
	return map[string]any{"metadata": map[string]any{"uid": obj.GetUID(), "annotations": annotations}}
}
