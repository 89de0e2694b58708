package preview_test

import (
	"encoding/json"
	"fmt"
	"path"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"

	"github.com/slipway-cd/slipway/test/harness"
)

// An objectID is spelt "Deployment.apps namespace/name".
type objectID string

func idOf(group, kind, namespace, name string) objectID {
	return objectID(strings.TrimSuffix(kind+"."+group, ".") + " " + path.Join(namespace, name))
}

// A snapshot holds the objects of one scenario.
type snapshot map[objectID]*unstructured.Unstructured

// snapshot reads every kind that the cluster serves, and returns the objects of each scenario.
func (tr *trial) snapshot(t *testing.T) (snapshots []snapshot) {
	t.Helper()
	harness.Eventually(t, "all that is being deleted to go", func() bool {
		snapshots = tr.read(t)
		return snapshots != nil
	})
	return snapshots
}

// read returns nil while kinds or objects are coming or going.
func (tr *trial) read(t *testing.T) []snapshot {
	t.Helper()
	served, err := tr.env.Kube.Discovery().ServerPreferredResources()
	if err != nil {
		return nil
	}
	resources, err := discovery.GroupVersionResources(discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list", "watch"}}, served))
	harness.Check(t, err)
	snapshots := make([]snapshot, len(tr.ids))
	for i := range snapshots {
		snapshots[i] = snapshot{}
	}
	for resource := range resources {
		if resource.Resource == "events" {
			continue
		}
		list, err := tr.env.Dynamic.Resource(resource).List(t.Context(), metav1.ListOptions{})
		harness.Check(t, err)
		for _, obj := range list.Items {
			id := idOf(resource.Group, obj.GetKind(), obj.GetNamespace(), obj.GetName())
			switch i := tr.scenarioOf(string(id)); {
			case i < 0 || madeByKubernetes(&obj):
			case obj.GetDeletionTimestamp() != nil:
				return nil
			default:
				snapshots[i][id] = &obj
			}
		}
	}
	return snapshots
}

func madeByKubernetes(obj *unstructured.Unstructured) bool {
	switch obj.GetKind() {
	case "APIService":
		return true
	case "Application":
		return false
	case "ServiceAccount":
		return obj.GetName() == "default"
	}
	return len(obj.GetOwnerReferences()) > 0
}

// refreshes are the annotations that make a controller look again, and that it removes once it has acted.
var refreshes = map[schema.GroupVersionResource]string{
	harness.Applications:    "argocd.argoproj.io/refresh",
	harness.ApplicationSets: "argocd.argoproj.io/application-set-refresh",
}

// settle returns once Argo CD has nothing more to do: each application and set has been refreshed, and has neither
// changed nor begun a sync since. It confirms prunes as a person would, and returns the applications that asked for that.
func (tr *trial) settle(t *testing.T) (confirmed map[string]bool) {
	t.Helper()
	confirmed = map[string]bool{}
	refreshedAt := map[types.UID]string{}
	harness.Eventually(t, "Argo CD to come to rest", func() bool {
		atRest := true
		for _, resource := range []schema.GroupVersionResource{harness.ApplicationSets, harness.Applications} {
			list, err := tr.env.Dynamic.Resource(resource).Namespace(argocd).List(t.Context(), metav1.ListOptions{})
			harness.Check(t, err)
			for _, obj := range list.Items {
				annotate := func(key, value string) {
					patch := fmt.Appendf(nil, `{"metadata": {"annotations": {%q: %q}}}`, key, value)
					_, err := tr.env.Dynamic.Resource(resource).Namespace(argocd).Patch(t.Context(), obj.GetName(), types.MergePatchType, patch, metav1.PatchOptions{})
					if !apierrors.IsNotFound(err) {
						harness.Check(t, err)
					}
				}
				state := harness.Field(&obj, "spec") + harness.Field(&obj, "status", "operationState")
				busy := obj.Object["operation"] != nil || obj.GetDeletionTimestamp() != nil || obj.GetAnnotations()[refreshes[resource]] != ""
				// Argo CD gives a health script, such as a CRD's, one second, which a busy machine can use up.
				starved := strings.Contains(harness.Field(&obj, "status", "conditions"), "context deadline exceeded")
				switch {
				case tr.scenarioOf(obj.GetName()) < 0, !busy && !starved && refreshedAt[obj.GetUID()] == state:
					continue
				case !busy:
					refreshedAt[obj.GetUID()] = state
					annotate(refreshes[resource], pick(resource == harness.Applications, "normal", "true"))
				case strings.Contains(harness.Field(&obj, "status", "operationState", "message"), "pruning confirmation"):
					confirmed[obj.GetName()] = true
					annotate("argocd.argoproj.io/deletion-approved", time.Now().Add(time.Second).UTC().Format(time.RFC3339))
				}
				atRest = false
			}
		}
		return atRest
	})
	return confirmed
}

// appStatus is the part of an application's status that says what Argo CD has done.
type appStatus struct {
	Resources      []statusEntry
	Conditions     []struct{ Type, Message string }
	OperationState struct {
		Phase, Message, StartedAt string
		SyncResult                struct{ Resources []statusEntry }
	}
}

type statusEntry struct {
	Group, Kind, Namespace, Name, HookType, Message string
	Hook, RequiresPruning                           bool
}

func (e statusEntry) id() objectID { return idOf(e.Group, e.Kind, e.Namespace, e.Name) }

// statusOf is empty for nil and for other kinds.
func statusOf(t *testing.T, obj *unstructured.Unstructured) (status appStatus) {
	t.Helper()
	if obj != nil && obj.GetKind() == "Application" {
		text, err := json.Marshal(obj.Object["status"])
		harness.Check(t, err)
		harness.Check(t, json.Unmarshal(text, &status))
	}
	return status
}
