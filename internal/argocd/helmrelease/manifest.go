package helmrelease

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"

	releaseutil "helm.sh/helm/v4/pkg/release/v1/util"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Entry is one object of a manifest.
type Entry struct {
	// Object lacks a CRD's spec until LoadSpec is called: Argo CD's three CRDs are
	// nine tenths of its manifest, and only applying them needs more than their metadata.
	Object *kube.Object
	// Text is the YAML document that the object came from.
	Text string
}

// ParseManifest returns a manifest's objects in order, with lists flattened and a
// Secret's stringData moved to its data. The error may quote the manifest, and so the release's values.
func ParseManifest(manifest string) ([]Entry, error) {
	documents := releaseutil.SplitManifests(manifest)
	names := slices.Collect(maps.Keys(documents))
	sort.Sort(releaseutil.BySplitManifestsOrder(names))
	var entries []Entry
	for _, name := range names {
		objects, err := decodeWithoutCRDSpec(documents[name])
		if err != nil {
			return nil, withSource(documents[name], err)
		}
		for _, obj := range objects {
			if obj.GetAPIVersion() == kube.Secret.APIVersion() && obj.GetKind() == kube.Secret.Name {
				foldStringData(obj)
			}
			entries = append(entries, Entry{obj, documents[name]})
		}
	}
	return entries, nil
}

// LoadSpec fills in the spec of a CRD. It does nothing to any other object.
func (e Entry) LoadSpec() error {
	if e.Object.GetKind() != kube.CRD.Name || e.Object.Object["spec"] != nil {
		return nil
	}
	objects, err := decode(e.Text)
	if err != nil {
		return withSource(e.Text, err)
	}
	e.Object.Object["spec"] = objects[0].Object["spec"]
	return nil
}

// withSource names the template that Helm rendered the document from.
func withSource(document string, err error) error {
	firstLine, _, _ := strings.Cut(document, "\n")
	if source, found := strings.CutPrefix(firstLine, "# Source: "); found {
		return fmt.Errorf("%s: %w", source, err)
	}
	return err
}

func decodeWithoutCRDSpec(document string) ([]*kube.Object, error) {
	if head, _, found := strings.Cut(document, "\nspec:"); found && strings.Contains(head, "\nkind: "+kube.CRD.Name) {
		if objects, err := decode(head); err == nil && len(objects) == 1 {
			return objects, nil
		}
	}
	return decode(document)
}

func decode(document string) ([]*kube.Object, error) {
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

// foldStringData does what the API server would. A key that is sent as stringData
// gets no field manager, so an edit of it could not be detected, nor could an upgrade remove it.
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
