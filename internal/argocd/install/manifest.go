package install

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/kube"
)

// chartObject is one object of a release's manifest, as this cluster would store it.
type chartObject struct {
	helmrelease.Entry
	// key has no resource name, and mapping is nil, if the cluster does not serve the kind.
	key     kube.Key
	mapping *meta.RESTMapping
	// live is the live object's metadata, once lookUp has found it.
	live *kube.Object
}

// identity drops the API version from a key, since an object stays the same when a chart changes that.
func identity(key kube.Key) kube.Key {
	key.Kind.Version = ""
	return key
}

func isKind(key kube.Key, kinds ...kube.Kind) bool {
	return slices.ContainsFunc(kinds, func(k kube.Kind) bool { return k.Group == key.Kind.Group && k.Name == key.Kind.Name })
}

// readManifest returns a manifest's objects in order. Those without a namespace get the one given, unless they are cluster-wide.
func (c *cluster) readManifest(ctx context.Context, manifest, namespace string) ([]*chartObject, error) {
	entries, err := helmrelease.ParseManifest(manifest)
	if err != nil {
		return nil, err
	}
	var objects []*chartObject
	for _, entry := range entries {
		gvk := entry.Object.GroupVersionKind()
		mapping, err := c.mapping(ctx, gvk)
		if err != nil {
			return nil, err
		}
		kind := kube.Kind{Group: gvk.Group, Version: gvk.Version, Name: gvk.Kind}
		entry.Object.SetNamespace(cmp.Or(entry.Object.GetNamespace(), namespace))
		if mapping != nil {
			kind.Resource = mapping.Resource.Resource
			if mapping.Scope.Name() == meta.RESTScopeNameRoot {
				entry.Object.SetNamespace("")
			}
		}
		objects = append(objects, &chartObject{Entry: entry, key: kind.KeyOf(entry.Object), mapping: mapping})
	}
	return objects, nil
}

func unserved(o *chartObject) bool { return o.mapping == nil }

// keysOf returns the keys of the objects of those kinds.
func keysOf(objects []*chartObject, kinds ...kube.Kind) []kube.Key {
	var keys []kube.Key
	for _, o := range objects {
		if isKind(o.key, kinds...) {
			keys = append(keys, o.key)
		}
	}
	return keys
}

// dropped returns the objects of before that after lacks, each once.
func dropped(before, after []*chartObject) []*chartObject {
	seen := map[kube.Key]bool{}
	for _, o := range after {
		seen[identity(o.key)] = true
	}
	var out []*chartObject
	for _, o := range before {
		if !seen[identity(o.key)] && !unserved(o) {
			seen[identity(o.key)] = true
			out = append(out, o)
		}
	}
	return out
}

// lookUp reads the metadata of those objects that exist.
func (c *cluster) lookUp(ctx context.Context, objects []*chartObject) error {
	return each(ctx, objects, func(ctx context.Context, o *chartObject) (err error) {
		if !unserved(o) {
			o.live, err = c.Head(ctx, o.key)
		}
		return err
	})
}

// The marks that Helm and Argo CD read on the objects they manage.
const (
	helmResourcePolicy = "helm.sh/resource-policy"
	argoTrackingID     = "argocd.argoproj.io/tracking-id"
	argoTrackingLabel  = "argocd.argoproj.io/instance"
)

// markInstalled is on the cluster-wide objects that Slipway installed, which can outlive their release.
const markInstalled = kube.MarkPrefix + "installed"

func inOtherRelease(obj metav1.Object, release kube.Key) bool {
	owner := helmrelease.Of(obj)
	return owner.Name != "" && owner != release
}

func trackedByArgoCD(obj metav1.Object) bool {
	return obj.GetAnnotations()[argoTrackingID] != "" || obj.GetLabels()[argoTrackingLabel] != ""
}
