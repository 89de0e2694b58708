package harness

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic"
	sigsyaml "sigs.k8s.io/yaml"
)

// The resources that tests look at most.
var (
	Applications    = schema.GroupVersionResource{Group: "argoproj.io", Version: "v1alpha1", Resource: "applications"}
	ApplicationSets = schema.GroupVersionResource{Group: "argoproj.io", Version: "v1alpha1", Resource: "applicationsets"}
	Projects        = schema.GroupVersionResource{Group: "argoproj.io", Version: "v1alpha1", Resource: "appprojects"}
	Deployments     = schema.GroupVersionResource{Group: "apps", Version: "v1", Resource: "deployments"}
	Jobs            = schema.GroupVersionResource{Group: "batch", Version: "v1", Resource: "jobs"}
	ConfigMaps      = schema.GroupVersionResource{Version: "v1", Resource: "configmaps"}
	Secrets         = schema.GroupVersionResource{Version: "v1", Resource: "secrets"}
	Pods            = schema.GroupVersionResource{Version: "v1", Resource: "pods"}
	Namespaces      = schema.GroupVersionResource{Version: "v1", Resource: "namespaces"}
)

// Namespace creates a namespace with a unique name. Argo CD watches those whose prefix is "tenant".
func (e *Env) Namespace(t testing.TB, prefix string) string {
	t.Helper()
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: Name(prefix)}}
	_, err := e.Kube.CoreV1().Namespaces().Create(t.Context(), namespace, metav1.CreateOptions{})
	Check(t, err)
	return namespace.Name
}

// Apply writes each YAML document by server-side apply, as another tool would. Objects that name no namespace go
// into the given one, which is "" for cluster-scoped objects.
func (e *Env) Apply(t testing.TB, namespace, manifests string) {
	t.Helper()
	decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifests))
	for {
		var object unstructured.Unstructured
		err := decoder.Decode(&object.Object)
		if errors.Is(err, io.EOF) {
			return
		}
		Check(t, err)
		if len(object.Object) == 0 {
			continue
		}
		_, err = e.clientFor(t, &object, namespace).Apply(testContext(t), object.GetName(), &object,
			metav1.ApplyOptions{FieldManager: "harness", Force: true})
		Check(t, err)
	}
}

func (e *Env) clientFor(t testing.TB, object *unstructured.Unstructured, namespace string) dynamic.ResourceInterface {
	t.Helper()
	if object.GetNamespace() != "" {
		namespace = object.GetNamespace()
	}
	resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
	Eventually(t, "the API server to serve "+object.GetAPIVersion()+" "+object.GetKind(), func() bool {
		served, err := e.Kube.Discovery().ServerResourcesForGroupVersion(object.GetAPIVersion())
		if err != nil {
			return false
		}
		for _, candidate := range served.APIResources {
			if candidate.Kind == object.GetKind() && !strings.Contains(candidate.Name, "/") {
				resource.Resource = candidate.Name
				if !candidate.Namespaced {
					namespace = ""
				}
				return true
			}
		}
		return false
	})
	return e.Dynamic.Resource(resource).Namespace(namespace)
}

// Find returns an object, or nil if it does not exist.
func (e *Env) Find(t testing.TB, resource schema.GroupVersionResource, namespace, name string) *unstructured.Unstructured {
	t.Helper()
	object, err := e.Dynamic.Resource(resource).Namespace(namespace).Get(testContext(t), name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	}
	Check(t, err)
	return object
}

// Get returns an object that must exist.
func (e *Env) Get(t testing.TB, resource schema.GroupVersionResource, namespace, name string) *unstructured.Unstructured {
	t.Helper()
	object := e.Find(t, resource, namespace, name)
	if object == nil {
		t.Fatalf("%s %s/%s does not exist", resource.Resource, namespace, name)
	}
	return object
}

// Patch applies a JSON merge patch, which may be written in YAML.
func (e *Env) Patch(t testing.TB, resource schema.GroupVersionResource, namespace, name, patch string) {
	t.Helper()
	body, err := sigsyaml.YAMLToJSON([]byte(patch))
	Check(t, err)
	_, err = e.Dynamic.Resource(resource).Namespace(namespace).Patch(testContext(t), name, types.MergePatchType, body, metav1.PatchOptions{})
	Check(t, err)
}

// Delete asks for an object's deletion and does not wait for it.
func (e *Env) Delete(t testing.TB, resource schema.GroupVersionResource, namespace, name string) {
	t.Helper()
	Check(t, e.Dynamic.Resource(resource).Namespace(namespace).Delete(testContext(t), name, metav1.DeleteOptions{}))
}

// Field returns the value at a path of keys as text, or "" if the object is nil or has no such field.
func Field(object *unstructured.Unstructured, path ...string) string {
	if object == nil {
		return ""
	}
	value, found, err := unstructured.NestedFieldNoCopy(object.Object, path...)
	if err != nil || !found || value == nil {
		return ""
	}
	return fmt.Sprint(value)
}

// testContext outlives the test's own, so that the helpers also work in cleanup functions.
func testContext(t testing.TB) context.Context { return context.WithoutCancel(t.Context()) }
