package drift

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	managed "sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
)

// OthersData returns the entries of a ConfigMap or Secret that the release did not write
// and that are no edit, such as accounts, tokens and generated keys. live may be nil.
func OthersData(object kube.Key, manifest, live *kube.Object) map[string]string {
	others := map[string]string{}
	if live == nil {
		return others
	}
	edit, release := Find(object, manifest, live, false), writersOf(live).release
	edited := slices.Concat(edit.Changed, edit.Added)
	data, _, _ := unstructured.NestedStringMap(live.Object, "data")
	for key, value := range data {
		if !release.Has(dataField(key)) && !slices.Contains(edited, fieldpath.Keys("data", key).String()) {
			others[key] = value
		}
	}
	return others
}

// ReleaseOwns reports whether the release has written that key of a ConfigMap or Secret, and nobody has changed it since.
func ReleaseOwns(live *kube.Object, key string) bool {
	return writersOf(live).release.Has(dataField(key))
}

func dataField(key string) managed.Path { return managed.MakePathOrDie("data", key) }
