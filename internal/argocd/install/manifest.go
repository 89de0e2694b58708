package install

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"sort"
	"strings"

	releaseutil "helm.sh/helm/v4/pkg/release/v1/util"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"
	managed "sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/slipway-cd/slipway/internal/kube"
)

// part is one object of a release's manifest.
type part struct {
	// key has no resource name if the cluster does not serve the kind.
	key     kube.Key
	mapping *meta.RESTMapping
	// object lacks a CRD's spec until complete is called.
	object *kube.Object
	// text is the YAML document that it came from.
	text string
	// live is filled in by lookUp.
	live *metav1.ObjectMeta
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
	documents := releaseutil.SplitManifests(manifest)
	names := slices.Collect(maps.Keys(documents))
	sort.Sort(releaseutil.BySplitManifestsOrder(names))
	var parts []*part
	for _, name := range names {
		objects, err := decodeHead(documents[name])
		if err != nil {
			return nil, err
		}
		for _, obj := range objects {
			gvk := obj.GroupVersionKind()
			p := &part{object: obj, text: documents[name]}
			if p.mapping, err = c.mapping(ctx, gvk); err != nil {
				return nil, err
			}
			kind := kube.Kind{Group: gvk.Group, Version: gvk.Version, Name: gvk.Kind}
			if p.mapping != nil {
				kind.Resource = p.mapping.Resource.Resource
			}
			if p.mapping != nil && p.mapping.Scope.Name() == meta.RESTScopeNameRoot {
				obj.SetNamespace("")
			} else {
				obj.SetNamespace(cmp.Or(obj.GetNamespace(), namespace))
			}
			if p.key = kind.KeyOf(obj); isKind(p.key, kube.Secret) {
				foldStringData(obj)
			}
			parts = append(parts, p)
		}
	}
	return parts, nil
}

// foldStringData does what the API server would. Sent as stringData, a key would
// be nobody's, so that neither an edit of it could be told nor an upgrade remove it.
func foldStringData(secret *kube.Object) {
	texts, _ := secret.Object["stringData"].(map[string]any)
	data, _ := secret.Object["data"].(map[string]any)
	for key, value := range texts {
		if text, ok := value.(string); ok {
			if data == nil {
				data = map[string]any{}
			}
			data[key], secret.Object["data"] = base64.StdEncoding.EncodeToString([]byte(text)), data
			delete(texts, key)
		}
	}
}

// decodeHead leaves out the spec of a CRD. Argo CD's three are nine tenths of
// the manifest, and only applying them needs more than their metadata.
func decodeHead(document string) ([]*kube.Object, error) {
	if head, _, found := strings.Cut(document, "\nspec:"); found && strings.Contains(head, "\nkind: "+kube.CRD.Name) {
		if objects, err := decode(head); err == nil && len(objects) == 1 {
			return objects, nil
		}
	}
	return decode(document)
}

// complete fills in what decodeHead left out.
func (p *part) complete() error {
	if !isKind(p.key, kube.CRD) || p.object.Object["spec"] != nil {
		return nil
	}
	objects, err := decode(p.text)
	if err == nil {
		p.object.Object["spec"] = objects[0].Object["spec"]
	}
	return err
}

func decode(document string) ([]*kube.Object, error) {
	source, _, _ := strings.Cut(document, "\n")
	if source, found := strings.CutPrefix(source, "# Source: "); found {
		objects, err := decode(strings.TrimPrefix(document, "# Source: "+source))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", source, err)
		}
		return objects, nil
	}
	obj := &kube.Object{}
	if err := yaml.Unmarshal([]byte(document), &obj.Object); err != nil || obj.Object == nil {
		return nil, err
	}
	objects := []*kube.Object{obj}
	if obj.IsList() {
		objects = nil
		if err := obj.EachListItem(func(item runtime.Object) error {
			objects = append(objects, item.(*kube.Object))
			return nil
		}); err != nil {
			return nil, err
		}
	}
	for _, obj := range objects {
		if obj.GetAPIVersion() == "" || obj.GetKind() == "" || obj.GetName() == "" {
			return nil, fmt.Errorf("an object lacks its apiVersion, kind or name (it has %q, %q and %q)", obj.GetAPIVersion(), obj.GetKind(), obj.GetName())
		}
	}
	return objects, nil
}

// lookUp finds which of the parts exist.
func (c *cluster) lookUp(ctx context.Context, parts []*part) error {
	return each(ctx, parts, func(ctx context.Context, p *part) (err error) {
		if p.mapping != nil {
			p.live, err = c.head(ctx, p.key)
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
	if isKind(p.key, kube.CRD) && p.object.Object["spec"] == nil {
		head, err := c.Head(ctx, p.key)
		if head == nil || writersOf(head).others.WithPrefix(managed.FieldNameElement("spec")).Empty() {
			return head, err
		}
		if err := p.complete(); err != nil {
			return nil, err
		}
	}
	return c.Get(ctx, p.key)
}

// The marks that Helm and Argo CD leave on the objects they manage.
const (
	helmReleaseName      = "meta.helm.sh/release-name"
	helmReleaseNamespace = "meta.helm.sh/release-namespace"
	helmResourcePolicy   = "helm.sh/resource-policy"
	argoTrackingID       = "argocd.argoproj.io/tracking-id"
	argoTrackingLabel    = "argocd.argoproj.io/instance"
)

// markInstalled is on the cluster-wide objects that Slipway installed, which can outlive their release.
const markInstalled = kube.MarkPrefix + "installed"

// ReleaseKind lets a release be named like an object.
var ReleaseKind = kube.Kind{Name: "Helm release"}

// releaseOf returns the release that an object belongs to. Its name is empty if there is none.
func releaseOf(obj metav1.Object) kube.Key {
	return ReleaseKind.Key(obj.GetAnnotations()[helmReleaseNamespace], obj.GetAnnotations()[helmReleaseName])
}

func trackedByArgoCD(obj metav1.Object) bool {
	return obj.GetAnnotations()[argoTrackingID] != "" || obj.GetLabels()[argoTrackingLabel] != ""
}

// releaseNameOf also knows an object that Argo CD rendered from the chart, which lacks Helm's marks.
func releaseNameOf(obj metav1.Object) string {
	if name := releaseOf(obj).Name; name != "" || obj.GetLabels()[labelChart] == "" {
		return name
	}
	return obj.GetLabels()[labelInstance]
}

// chartOf reads the label in which a chart gives its name and version.
func chartOf(obj metav1.Object) (name, version string) {
	match := regexp.MustCompile(`^(.+?)-(v?\d+\.\d+\.\d+.*)$`).FindStringSubmatch(obj.GetLabels()[labelChart])
	if match == nil {
		return "", ""
	}
	return match[1], strings.ReplaceAll(match[2], "_", "+")
}
