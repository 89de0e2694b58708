package drift

import (
	"regexp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/csaupgrade"
	managed "sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/slipway-cd/slipway/internal/kube"
)

// HelmManager is the Helm command's field manager. Sharing it lets that command upgrade the release without conflicts.
const HelmManager = "helm"

var (
	helmManagers     = regexp.MustCompile(`^(helm3?(\.exe)?|terraform-provider-helm.*)$`)
	expectedManagers = regexp.MustCompile(`^(` + kube.FieldManager + `|argocd|kube-controller-manager)($|-)`)
)

// writers sorts an object's fields by who last wrote them, as the API server recorded it.
//
// The server makes that record before it applies defaults and calls admission webhooks.
// So a field that is still the release's has not been edited, whatever it holds.
type writers struct {
	// release is what Helm or an installation of Slipway wrote, and applied is the part that went by server-side apply.
	release, applied *managed.Set
	// expected is what Argo CD, Slipway's other resources and autoscalers wrote.
	expected *managed.Set
	// others is what everyone else wrote. Of that, byHand is kubectl's, and declared
	// is what another tool maintains by server-side apply, and would put back.
	others, byHand, declared *managed.Set
}

func writersOf(obj metav1.Object) writers {
	none := managed.NewSet()
	w := writers{none, none, none, none, none, none}
	for _, entry := range obj.GetManagedFields() {
		fields, apply := fieldsOf(entry), entry.Operation == metav1.ManagedFieldsOperationApply
		switch {
		case helmManagers.MatchString(entry.Manager):
			if w.release = w.release.Union(fields); apply && entry.Manager == HelmManager {
				w.applied = w.applied.Union(fields)
			}
		case strings.HasPrefix(entry.Manager, "kubectl"):
			w.others, w.byHand = w.others.Union(fields), w.byHand.Union(fields)
		case expectedManagers.MatchString(entry.Manager), entry.Subresource != "":
			w.expected = w.expected.Union(fields)
		case apply:
			w.others, w.declared = w.others.Union(fields), w.declared.Union(fields)
		default:
			w.others = w.others.Union(fields)
		}
	}
	return w
}

func fieldsOf(entry metav1.ManagedFieldsEntry) *managed.Set {
	fields := managed.NewSet()
	if entry.FieldsV1 != nil {
		_ = fields.FromJSON(entry.FieldsV1.GetRawReader()) // The API server wrote it.
	}
	return fields
}

// patchingManagers returns the managers under which Helm 3 or the Helm provider wrote the object.
func patchingManagers(obj metav1.Object) sets.Set[string] {
	managers := sets.New[string]()
	for _, entry := range obj.GetManagedFields() {
		if entry.Operation == metav1.ManagedFieldsOperationUpdate && entry.Subresource == "" && helmManagers.MatchString(entry.Manager) {
			managers.Insert(entry.Manager)
		}
	}
	return managers
}

// WrittenByHelm3 reports whether Helm 3 or the Helm provider owns fields of the object.
func WrittenByHelm3(live *kube.Object) bool { return len(patchingManagers(live)) > 0 }

// OthersWroteSpec reports whether an unexpected writer owns a field of the spec. It needs only the object's metadata.
func OthersWroteSpec(live *kube.Object) bool {
	return !writersOf(live).others.WithPrefix(managed.FieldNameElement("spec")).Empty()
}

// Deployed reports whether a key of a ConfigMap came with a Helm release or a sync, the next of which would write it again.
func Deployed(live *kube.Object, key string) bool {
	return slices.ContainsFunc(live.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		return (helmManagers.MatchString(entry.Manager) || entry.Manager == "argocd-controller") && fieldsOf(entry).Has(managed.MakePathOrDie("data", key))
	})
}

// TakeFields rewrites live's managed fields so that the release owns what Helm 3 wrote, and is
// the only owner of what the edit added. Server-side apply removes no field that has another owner. e may be nil.
func TakeFields(live *kube.Object, e *Edit) error {
	added := managed.NewSet()
	if e != nil {
		added = e.addedFields
	}
	entries, merged, taken := live.GetManagedFields(), patchingManagers(live), managed.NewSet()
	for i, entry := range entries {
		fields := fieldsOf(entry)
		if kept := fields.RecursiveDifference(added); !kept.Equals(fields) && !helmManagers.MatchString(entry.Manager) {
			entries[i].FieldsV1, taken = encodeFields(kept), taken.Union(fields.Difference(kept))
		}
	}
	if !taken.Empty() {
		const carrier = "surplus" // A temporary manager, which the call below merges into the release's.
		merged.Insert(carrier)
		live.SetManagedFields(append(entries, metav1.ManagedFieldsEntry{
			Manager: carrier, Operation: metav1.ManagedFieldsOperationUpdate, APIVersion: live.GetAPIVersion(), FieldsType: "FieldsV1", FieldsV1: encodeFields(taken),
		}))
	}
	return csaupgrade.UpgradeManagedFields(live, merged, HelmManager)
}

func encodeFields(fields *managed.Set) *metav1.FieldsV1 {
	encoded, _ := fields.ToJSON() // They were read from JSON.
	return metav1.NewFieldsV1(string(encoded))
}
