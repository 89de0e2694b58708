package install

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	managed "sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/kube"
)

// part is one object of a release's manifest, as this cluster would store it.
type part struct {
	helmrelease.Entry
	// key has no resource name, and mapping is nil, if the cluster does not serve the kind.
	key     kube.Key
	mapping *meta.RESTMapping
	// live is the live object's metadata, once lookUp has found it.
	live *kube.Object
}

// identity is the key without the version, under which an object is still the same.
func identity(key kube.Key) kube.Key {
	key.Kind.Version = ""
	return key
}

func isKind(key kube.Key, kinds ...kube.Kind) bool {
	return slices.ContainsFunc(kinds, func(k kube.Kind) bool { return k.Group == key.Kind.Group && k.Name == key.Kind.Name })
}

// parts takes a manifest apart, in its order.
func (c *cluster) parts(ctx context.Context, manifest, namespace string) ([]*part, error) {
	entries, err := helmrelease.ParseManifest(manifest)
	if err != nil {
		return nil, err
	}
	var parts []*part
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
		parts = append(parts, &part{Entry: entry, key: kind.KeyOf(entry.Object), mapping: mapping})
	}
	return parts, nil
}

// lookUp finds which of the parts exist.
func (c *cluster) lookUp(ctx context.Context, parts []*part) error {
	return each(ctx, parts, func(ctx context.Context, p *part) (err error) {
		if p.mapping != nil {
			p.live, err = c.Head(ctx, p.key)
		}
		return err
	})
}

// fetch returns a part's live object, or nil. A CRD comes without its spec unless
// a stranger has written there, and only then is the part completed.
func (c *cluster) fetch(ctx context.Context, p *part) (*kube.Object, error) {
	if unserved(p) {
		return nil, nil
	}
	if isKind(p.key, kube.CRD) && p.Object.Object["spec"] == nil {
		head, err := c.Head(ctx, p.key)
		if head == nil || writersOf(head).others.WithPrefix(managed.FieldNameElement("spec")).Empty() {
			return head, err
		}
		if err := p.LoadSpec(); err != nil {
			return nil, err
		}
	}
	return c.Get(ctx, p.key)
}

// The marks that Helm and Argo CD leave on the objects they manage.
const (
	helmResourcePolicy = "helm.sh/resource-policy"
	argoTrackingID     = "argocd.argoproj.io/tracking-id"
	argoTrackingLabel  = "argocd.argoproj.io/instance"
)

// markInstalled is on the cluster-wide objects that Slipway installed, which can outlive their release.
const markInstalled = kube.MarkPrefix + "installed"

func trackedByArgoCD(obj metav1.Object) bool {
	return obj.GetAnnotations()[argoTrackingID] != "" || obj.GetLabels()[argoTrackingLabel] != ""
}
