package stored_test

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/test/harness"
)

const separator = "\n---\n"

// recorded lists the kinds that a fixture holds, in an order in which they can be created.
const recorded = "namespaces,crds,clusterroles,clusterrolebindings,roles,rolebindings,serviceaccounts,configmaps,secrets,services," +
	"deployments,statefulsets,ingresses,appprojects,applicationsets,applications"

func hasMarks(obj *unstructured.Unstructured) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(obj.GetAnnotations())), func(name string) bool { return strings.HasPrefix(name, "slipway-cd.io/") })
}

// listObjects returns what Slipway, its Helm release and its application sets have made.
func listObjects(t *testing.T, env *harness.Env) (objects []*unstructured.Unstructured) {
	t.Helper()
	output, err := env.Kubectl(t.Context(), "", "get", recorded, "--namespace", harness.ArgoCDNamespace, "--output=json")
	harness.Check(t, err)
	var list unstructured.UnstructuredList
	harness.Check(t, list.UnmarshalJSON([]byte(output)))
	for _, obj := range list.Items {
		ofHelm := obj.GetAnnotations()["meta.helm.sh/release-name"] != "" || obj.GetLabels()["owner"] == "helm"
		if hasMarks(&obj) || ofHelm || obj.GetAPIVersion() == "argoproj.io/v1alpha1" || (obj.GetKind() == "Namespace" && obj.GetName() == harness.ArgoCDNamespace) {
			objects = append(objects, &obj)
		}
	}
	return objects
}

// dump writes the objects as YAML that can be reviewed: Secrets in clear, and each bulky CRD on one line.
func dump(t *testing.T, env *harness.Env) string {
	t.Helper()
	var documents []string
	for _, obj := range listObjects(t, env) {
		obj.SetResourceVersion("")
		marshal := yaml.Marshal
		switch obj.GetKind() {
		case "CustomResourceDefinition":
			marshal = json.Marshal
			delete(obj.Object, "status")
		case "Secret":
			data, _, err := unstructured.NestedStringMap(obj.Object, "data")
			harness.Check(t, err)
			for key, encoded := range data {
				value, err := base64.StdEncoding.DecodeString(encoded)
				harness.Check(t, err)
				data[key] = string(value)
			}
			delete(obj.Object, "data")
			obj.Object["stringData"] = data
		}
		document, err := marshal(obj.Object)
		harness.Check(t, err)
		documents = append(documents, strings.TrimSuffix(string(document), "\n"))
	}
	return strings.Join(documents, separator) + "\n"
}

// restore creates the objects of a dump. They get new UIDs, which their owner references follow.
func restore(t *testing.T, env *harness.Env, dumped string) {
	t.Helper()
	uids := map[types.UID]types.UID{}
	for document := range strings.SplitSeq(dumped, separator) {
		var obj unstructured.Unstructured
		harness.Check(t, yaml.Unmarshal([]byte(document+"\n"), &obj))
		owners := obj.GetOwnerReferences()
		for i := range owners {
			owners[i].UID = uids[owners[i].UID]
		}
		obj.SetOwnerReferences(owners)

		client := env.Dynamic.Resource(resourceOf(&obj)).Namespace(obj.GetNamespace())
		var created *unstructured.Unstructured
		harness.Eventually(t, "the API server to serve "+obj.GetKind(), func() bool {
			var err error
			if created, err = client.Create(t.Context(), &obj, metav1.CreateOptions{}); !apierrors.IsNotFound(err) {
				harness.Check(t, err)
			}
			return err == nil
		})
		uids[obj.GetUID()] = created.GetUID()

		// A kind without the subresource has kept its status already.
		if created.Object["status"] = obj.Object["status"]; obj.Object["status"] != nil {
			if _, err := client.UpdateStatus(t.Context(), created, metav1.UpdateOptions{}); !apierrors.IsNotFound(err) {
				harness.Check(t, err)
			}
		}
	}
}

func resourceOf(obj *unstructured.Unstructured) schema.GroupVersionResource {
	resource, _ := meta.UnsafeGuessKindToResource(obj.GroupVersionKind())
	return resource
}
