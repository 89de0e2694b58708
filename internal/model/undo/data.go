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

// Data returns those of the application's resources.
func Data(app *readiness.App) []readiness.Resource {
	return slices.DeleteFunc(app.Deployed(), func(r readiness.Resource) bool { return !IsData(r.ResourceID) })
}

// AtRisk returns the data that the application may lose when it goes back to the record. deleted says that
// the application itself would go, and take them with it.
func (r *Record) AtRisk(b Branch) (data []readiness.Resource, deleted bool) {
	was, known := r.Apps[b.ID]
	if known && !was.Prunes {
		return nil, false
	}
	return slices.DeleteFunc(Data(b.App), func(resource readiness.Resource) bool {
		return resource.Health.Status == readiness.Missing || slices.Contains(was.Data, resource.String())
	}), !known
}

// Lost names the data that the record has and the applications no longer do. Going back makes them anew, and empty.
func (r *Record) Lost(branches []Branch) (names []string) {
	present := map[string]bool{}
	for _, b := range branches {
		for _, resource := range Data(b.App) {
			present[b.ID+" "+resource.String()] = true
		}
	}
	for id, was := range r.Apps {
		names = append(names, slices.DeleteFunc(slices.Clone(was.Data), func(name string) bool { return present[id+" "+name] })...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Guard returns the merge patch by which Argo CD neither prunes obj nor counts it against the application once
// it has left the source. With fromCascade, it also outlives its application.
func Guard(obj *kube.Object, fromCascade bool) map[string]any {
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
	return map[string]any{"metadata": map[string]any{"uid": obj.GetUID(), "annotations": map[string]any{
		syncOptions: with(syncOptions, options...), compareOptions: with(compareOptions, "IgnoreExtraneous"), ignoreHealth: "true",
	}}}
}
