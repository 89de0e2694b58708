package effect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// APIs tell which kinds a cluster serves.
type APIs interface {
	Find(group, kind string) (k kube.Kind, namespaced, served bool)
	Serves(group, version, kind string) bool
}

// Targets are the objects of a render as Argo CD takes them: each in its namespace, and of two with one name, the last.
type Targets struct {
	// ids keep the order of the render, and byID is keyed by their Identity.
	ids  []readiness.ResourceID
	byID map[readiness.ResourceID]*kube.Object
	// defined says of the kinds that CRDs in the render define whether they are namespaced.
	defined map[groupKind]bool
}

type groupKind struct{ group, kind string }

// NewTargets takes over the objects that were rendered for a destination namespace.
// listed are the application's resources so far, which tell the scope of kinds that only another cluster serves.
func NewTargets(rendered []*kube.Object, namespace string, apis APIs, listed []readiness.Resource) *Targets {
	t := &Targets{byID: map[readiness.ResourceID]*kube.Object{}, defined: map[groupKind]bool{}}
	for _, obj := range rendered {
		if spec := func(keys ...string) string { return fieldpath.Keys(keys...).Text(obj.Object["spec"]) }; idOf(obj).Is(kube.CRD) {
			t.defined[groupKind{spec("group"), spec("names", "kind")}] = spec("scope") != "Cluster"
		}
	}
	for _, obj := range rendered {
		id := idOf(obj)
		_, namespaced, served := apis.Find(id.Group, id.Kind)
		if byCRD, defined := t.defined[groupKind{id.Group, id.Kind}]; !served {
			namespaced = byCRD || (!defined && !slices.ContainsFunc(listed, func(r readiness.Resource) bool { return r.Group == id.Group && r.Kind == id.Kind && r.Namespace == "" }))
		}
		if id.Namespace = cmp.Or(id.Namespace, namespace); !namespaced {
			id.Namespace = ""
		}
		obj.SetNamespace(id.Namespace)
		if t.byID[id.Identity()] == nil || obj.GetName() == "" {
			t.ids = append(t.ids, id)
		}
		t.byID[id.Identity()] = obj
	}
	return t
}

// Get returns the object, or nil. Nil targets have none.
func (t *Targets) Get(id readiness.ResourceID) *kube.Object {
	if t == nil {
		return nil
	}
	return t.byID[id.Identity()]
}

// keeps reports whether the source has the object in a form that keeps Argo CD from pruning it, which a hook does not.
func (t *Targets) keeps(id readiness.ResourceID) bool {
	obj := t.Get(id)
	if obj == nil {
		return false
	}
	_, isHook := hookPhases(obj)
	return !isHook || strings.TrimSpace(obj.GetAnnotations()["argocd.argoproj.io/hook"]) == "Skip"
}

// idOf gives an object that has only a generateName that prefix and a star.
func idOf(obj *kube.Object) readiness.ResourceID {
	gvk := obj.GroupVersionKind()
	return readiness.ResourceID{Group: gvk.Group, Version: gvk.Version, Kind: gvk.Kind, Namespace: obj.GetNamespace(), Name: cmp.Or(obj.GetName(), obj.GetGenerateName()+"*")}
}

// hookPhases reports whether Argo CD leaves the object out of its comparison, and in which phases
// of a sync that succeeds it creates it. There are none for a skipped object, or a hook of a test, a failure or a deletion.
func hookPhases(obj *kube.Object) (phases []string, isHook bool) {
	annotations := obj.GetAnnotations()
	named := func(annotation string, meaning map[string]string) (found []string) {
		for word := range strings.SplitSeq(annotations[annotation], ",") {
			if phase := meaning[strings.TrimSpace(word)]; phase != "" && !slices.Contains(found, phase) {
				found = append(found, phase)
			}
		}
		return found
	}
	phases = named("argocd.argoproj.io/hook", map[string]string{"PreSync": "PreSync", "Sync": "Sync", "PostSync": "PostSync", "SyncFail": "other", "Skip": "other"})
	if len(phases) == 0 {
		phases = named("helm.sh/hook", map[string]string{"pre-install": "PreSync", "pre-upgrade": "PreSync", "post-install": "PostSync", "post-upgrade": "PostSync"})
	}
	_, ofArgoCD := annotations["argocd.argoproj.io/hook"]
	word, ofHelm := annotations["helm.sh/hook"]
	return slices.DeleteFunc(phases, func(phase string) bool { return phase == "other" }), ofArgoCD || (ofHelm && word != "crd-install")
}
