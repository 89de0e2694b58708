package harness

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"
)

// The resources of a route.
var (
	Ingresses       = schema.GroupVersionResource{Group: "networking.k8s.io", Version: "v1", Resource: "ingresses"}
	HTTPRoutes      = schema.GroupVersionResource{Group: "gateway.networking.k8s.io", Version: "v1", Resource: "httproutes"}
	Gateways        = schema.GroupVersionResource{Group: "gateway.networking.k8s.io", Version: "v1", Resource: "gateways"}
	IstioGateways   = schema.GroupVersionResource{Group: "networking.istio.io", Version: "v1alpha3", Resource: "gateways"}
	VirtualServices = schema.GroupVersionResource{Group: "networking.istio.io", Version: "v1alpha3", Resource: "virtualservices"}
)

// upstreamCRDs gives the Go module that ships a resource's CRD, and the file in it.
var upstreamCRDs = map[schema.GroupVersionResource][2]string{
	IstioGateways:   {"istio.io/api@v1.32.2", "kubernetes/customresourcedefinitions.gen.yaml"},
	VirtualServices: {"istio.io/api@v1.32.2", "kubernetes/customresourcedefinitions.gen.yaml"},
	Gateways:        {"sigs.k8s.io/gateway-api@v1.6.3", "config/crd/standard/gateway.networking.k8s.io_gateways.yaml"},
	HTTPRoutes:      {"sigs.k8s.io/gateway-api@v1.6.3", "config/crd/standard/gateway.networking.k8s.io_httproutes.yaml"},
}

var installingCRDs sync.Mutex

// InstallCRDs makes the cluster serve resources of Istio or the Gateway API, unless it does already.
func (e *Env) InstallCRDs(t testing.TB, resources ...schema.GroupVersionResource) {
	t.Helper()
	installingCRDs.Lock()
	defer installingCRDs.Unlock()
	for _, resource := range resources {
		served := func() bool {
			_, err := e.Dynamic.Resource(resource).List(t.Context(), metav1.ListOptions{Limit: 1})
			return err == nil
		}
		if served() {
			continue
		}
		source := upstreamCRDs[resource]
		text, err := os.ReadFile(filepath.Join(moduleDir(t, source[0]), source[1]))
		Check(t, err)
		for document := range strings.SplitSeq(string(text), "\n---\n") {
			if strings.Contains(document, "\n  name: "+resource.GroupResource().String()+"\n") {
				e.Apply(t, "", document)
			}
		}
		Eventually(t, "the API server to serve "+resource.String(), served)
	}
}

func moduleDir(t testing.TB, module string) string {
	t.Helper()
	download := exec.CommandContext(t.Context(), "go", "mod", "download", "-json", module)
	download.Dir = t.TempDir() // Outside the module, whose go.sum is to stay as it is.
	output, err := download.Output()
	var info struct{ Dir string }
	if err != nil || json.Unmarshal(output, &info) != nil {
		t.Fatalf("cannot download %s: %v\n%s", module, err, output)
	}
	return info.Dir
}

// RouteObjects lists those resources of a route that have an object of that name, as in "[gateways virtualservices]".
func (e *Env) RouteObjects(t testing.TB, namespace, name string) string {
	t.Helper()
	var found []string
	for _, resource := range []schema.GroupVersionResource{Ingresses, HTTPRoutes, IstioGateways, VirtualServices} {
		if e.Find(t, resource, namespace, name) != nil {
			found = append(found, resource.Resource)
		}
	}
	return fmt.Sprint(found)
}

// HasSpec marks the test as failed unless the object's spec is what the YAML says.
func HasSpec(t testing.TB, live *unstructured.Unstructured, want string) {
	t.Helper()
	var got, wanted any
	text, err := yaml.Marshal(live.Object["spec"])
	Check(t, err)
	Check(t, yaml.Unmarshal(text, &got))
	Check(t, yaml.Unmarshal([]byte(want), &wanted))
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("%s %s has the spec\n%s\nwant\n%s", live.GetKind(), live.GetName(), text, want)
	}
}
