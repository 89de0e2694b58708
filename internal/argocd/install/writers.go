package install

import (
	"regexp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	managed "sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/slipway-cd/slipway/internal/kube"
)

// helmManager is the Helm command's field manager. Sharing it lets that command upgrade the release without conflicts.
const helmManager = "helm"

var (
	helmManagers = regexp.MustCompile(`^(helm3?(\.exe)?|terraform-provider-helm.*)$`)
	allyManagers = regexp.MustCompile(`^(` + kube.FieldManager + `|argocd|kube-controller-manager)($|-)`)
)

// writers sorts an object's fields by who last wrote them, as the API server recorded it.
//
// The server makes that record before defaults and admission webhooks have their
// say. So a field that is still the release's has not been edited, whatever it holds.
type writers struct {
	// release is what Helm or an installation of Slipway wrote, and applied is the part that went by server-side apply.
	release, applied *managed.Set
	// allies is what Argo CD, Slipway's other resources and autoscalers wrote.
	allies *managed.Set
	// others is everyone else's. Of that, byHand is kubectl's, and declared is
	// what a tool keeps by server-side apply, and would put back.
	others, byHand, declared *managed.Set
}

func writersOf(obj metav1.Object) writers {
	none := managed.NewSet()
	w := writers{none, none, none, none, none, none}
	for _, entry := range obj.GetManagedFields() {
		fields, apply := fieldsOf(entry), entry.Operation == metav1.ManagedFieldsOperationApply
		switch {
		case helmManagers.MatchString(entry.Manager):
			if w.release = w.release.Union(fields); apply && entry.Manager == helmManager {
				w.applied = w.applied.Union(fields)
			}
		case strings.HasPrefix(entry.Manager, "kubectl"):
			w.others, w.byHand = w.others.Union(fields), w.byHand.Union(fields)
		case allyManagers.MatchString(entry.Manager), entry.Subresource != "":
			w.allies = w.allies.Union(fields)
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
