package access

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"reflect"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

var (
	ingresses       = schema.GroupVersionResource{Group: "networking.k8s.io", Version: "v1", Resource: "ingresses"}
	httpRoutes      = schema.GroupVersionResource{Group: "gateway.networking.k8s.io", Version: "v1", Resource: "httproutes"}
	istioGateways   = schema.GroupVersionResource{Group: "networking.istio.io", Version: "v1alpha3", Resource: "gateways"}
	virtualServices = schema.GroupVersionResource{Group: "networking.istio.io", Version: "v1alpha3", Resource: "virtualservices"}
)

// crdFiles are the upstream CRDs, by the Go module that ships them.
var crdFiles = map[string][]string{
	"istio.io/api@v1.32.2":           {"kubernetes/customresourcedefinitions.gen.yaml"},
	"sigs.k8s.io/gateway-api@v1.6.3": {"config/crd/standard/gateway.networking.k8s.io_gateways.yaml", "config/crd/standard/gateway.networking.k8s.io_httproutes.yaml"},
}

var crds struct {
	sync.Mutex
	installed bool
}

// withCRDs returns the shared sandbox once it serves Istio's and the Gateway API's kinds.
func withCRDs(t *testing.T) *harness.Env {
	t.Helper()
	env := harness.Shared(t)
	crds.Lock()
	defer crds.Unlock()
	if crds.installed {
		return env
	}
	args := []string{"apply", "--server-side", "--validate=false"}
	for module, files := range crdFiles {
		download := exec.CommandContext(t.Context(), "go", "mod", "download", "-json", module)
		download.Dir = t.TempDir() // Outside the module, whose go.sum is to stay as it is.
		output, err := download.Output()
		var info struct{ Dir string }
		if err != nil || json.Unmarshal(output, &info) != nil {
			t.Fatalf("cannot download %s: %v\n%s", module, err, output)
		}
		for _, file := range files {
			args = append(args, "--filename", filepath.Join(info.Dir, file))
		}
	}
	for _, command := range [][]string{args, {"wait", "--for=condition=Established", "--timeout=3m", "crd", "--all"}} {
		_, err := env.Kubectl(t.Context(), "", command...)
		harness.Check(t, err)
	}
	crds.installed = true
	return env
}

func route(name, host, settings string) string {
	return fmt.Sprintf("resource \"slipway_route\" \"this\" {\n  name = %q\n  host = %q\n  %s\n}\n", name, host, settings)
}

func hasSpec(t *testing.T, live *unstructured.Unstructured, want string) {
	t.Helper()
	var got, wanted any
	text, err := yaml.Marshal(live.Object["spec"])
	harness.Check(t, err)
	harness.Check(t, yaml.Unmarshal(text, &got))
	harness.Check(t, yaml.Unmarshal([]byte(want), &wanted))
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("%s %s has the spec\n%s\nwant\n%s", live.GetKind(), live.GetName(), text, want)
	}
}

// objectsNamed lists the resources that have an object of that name beside Argo CD.
func objectsNamed(t *testing.T, env *harness.Env, name string) string {
	t.Helper()
	var found []string
	for _, resource := range []schema.GroupVersionResource{ingresses, httpRoutes, istioGateways, virtualServices} {
		if env.Find(t, resource, argocd, name) != nil {
			found = append(found, resource.Resource)
		}
	}
	return fmt.Sprint(found)
}

// Not parallel, so that it runs before any other test installs the kinds.
func TestRouteWaitsForItsKindsAndSaysIfTheyNeverCome(t *testing.T) {
	env, name := harness.Shared(t), harness.Name("cd")
	ws := env.Terraform(t, "")
	ws.ApplyTimesOut(2*time.Second, func(timeout string) {
		ws.Write(route(name, "cd.example.com", fmt.Sprintf("istio = {}\ntimeouts = { create = %q }", timeout)))
	}, "Timed out: the cluster does not serve the kind Gateway of networking.istio.io", "Install Istio")

	proxy := env.Proxy(t)
	ws.Write(route(name, "cd.example.com", "istio = {}"))
	ws.UseKubeconfig(proxy.Kubeconfig)
	apply := ws.StartApply()
	harness.Eventually(t, "the route to look for its kinds", func() bool { return len(proxy.Requests().Matching(sandbox.Request{Verb: "get"})) > 5 })
	withCRDs(t)
	apply.MustSucceed()
	harness.Equal(t, "the route", objectsNamed(t, env, name), "[gateways virtualservices]")
}

func TestRouteSwitchesBetweenItsFormsInPlace(t *testing.T) {
	t.Parallel()
	env, name := withCRDs(t), harness.Name("cd")
	ws := env.Workspace(t, tools.Tofu, route(name, "*.example.com", `ingress = { class_name = "edge", tls_secret = "cd" }`))
	ws.Apply()
	hasSpec(t, env.Get(t, ingresses, argocd, name), `
ingressClassName: edge
tls: [{hosts: ["*.example.com"], secretName: cd}]
rules:
  - host: "*.example.com"
    http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: argocd-server, port: {number: 80}}}}]}`)
	ws.AssertEmptyPlan()

	edge := env.Namespace(t, "edge")
	env.Apply(t, edge, `
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: public}
spec: {gatewayClassName: edge, listeners: [{name: web, port: 80, protocol: HTTP}]}`)
	ws.Write(route(name, "*.example.com", fmt.Sprintf(`gateway = { name = "public", namespace = %q, section_name = "web" }`, edge)))
	harness.Says(t, ws.Apply(), "0 added, 1 changed, 0 destroyed", "takes routes only from its own namespace")
	harness.Equal(t, "the route", objectsNamed(t, env, name), "[httproutes]")
	hasSpec(t, env.Get(t, httpRoutes, argocd, name), `
hostnames: ["*.example.com"]
parentRefs: [{group: gateway.networking.k8s.io, kind: Gateway, name: public, namespace: `+edge+`, sectionName: web}]
rules:
  - matches: [{path: {type: PathPrefix, value: /}}]
    backendRefs: [{group: "", kind: Service, name: argocd-server, port: 80, weight: 1}]`)
	ws.AssertEmptyPlan()

	ws.Write(route(name, "*.example.com", `istio = { tls_secret = "cd", selector = { app = "edge" } }`))
	ws.Apply()
	harness.Equal(t, "the route", objectsNamed(t, env, name), "[gateways virtualservices]")
	hasSpec(t, env.Get(t, istioGateways, argocd, name), `
selector: {app: edge}
servers:
  - {hosts: ["*.example.com"], port: {number: 80, name: http, protocol: HTTP}, tls: {httpsRedirect: true}}
  - {hosts: ["*.example.com"], port: {number: 443, name: https, protocol: HTTPS}, tls: {mode: SIMPLE, credentialName: cd}}`)
	ws.AssertEmptyPlan()

	ws.Write(route(name, "*", `istio = { existing_gateway = "istio-system/shared" }`))
	harness.Says(t, ws.Apply(), "Gateway istio-system/shared does not exist")
	harness.Equal(t, "the route", objectsNamed(t, env, name), "[virtualservices]")
	ws.Destroy()
	harness.Equal(t, "the route", objectsNamed(t, env, name), "[]")
}

func TestRouteShowsAndRepairsDrift(t *testing.T) {
	t.Parallel()
	env, name := withCRDs(t), harness.Name("cd")
	ws := env.Terraform(t, route(name, "cd.example.com", "istio = {}\nlabels = { team = \"platform\" }"))
	ws.Apply()
	spec := func() string { return harness.Field(env.Get(t, virtualServices, argocd, name), "spec") }
	want := spec()

	env.Patch(t, virtualServices, argocd, name, `{metadata: {labels: {added: elsewhere}}, spec: {hosts: [other.example.com], exportTo: ["."]}}`)
	env.Delete(t, istioGateways, argocd, name)
	harness.Says(t, ws.Apply(), `"other.example.com" -> "cd.example.com"`, "spec.exportTo differs", "Gateway argocd/"+name+" is missing")
	harness.Equal(t, "the spec", spec(), want)
	harness.Equal(t, "the Gateway's label", env.Get(t, istioGateways, argocd, name).GetLabels()["team"], "platform")
	harness.Equal(t, "the other writer's label", env.Get(t, virtualServices, argocd, name).GetLabels()["added"], "elsewhere")
	ws.AssertEmptyPlan()
}

func TestRouteFollowsTheServer(t *testing.T) {
	t.Parallel()
	env := withCRDs(t)
	namespace := env.Namespace(t, "other")
	env.Apply(t, namespace, `
apiVersion: v1
kind: Service
metadata:
  name: cd-argocd-server
  labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: server}
spec: {ports: [{name: http, port: 8080}, {name: https, port: 8443}]}`)
	config := func(settings string) string {
		return route("cd", "cd.example.com", fmt.Sprintf("namespace = %q\n%s", namespace, settings))
	}
	ws := env.Terraform(t, config("istio = {}"))
	ws.ApplyFails("argocd-server speaks TLS", "plain_http = true", "istio.tls_passthrough = true")

	ws.Write(config("istio = { tls_passthrough = true }"))
	ws.Apply()
	hasSpec(t, env.Get(t, virtualServices, namespace, "cd"), `
hosts: [cd.example.com]
gateways: [cd]
tls: [{match: [{sniHosts: [cd.example.com]}], route: [{destination: {host: cd-argocd-server, port: {number: 8443}}}]}]`)
	ws.AssertEmptyPlan()

	env.Apply(t, namespace, `{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cmd-params-cm}, data: {server.insecure: "true"}}`)
	harness.Says(t, ws.ApplyFails("argocd-server speaks plain HTTP, but istio.tls_passthrough"), "disagree about TLS")
	ws.Write(config("istio = {}"))
	ws.Apply()
	hasSpec(t, env.Get(t, virtualServices, namespace, "cd"), `
hosts: [cd.example.com]
gateways: [cd]
http: [{match: [{uri: {prefix: /}}], route: [{destination: {host: cd-argocd-server, port: {number: 8080}}}]}]`)
}

func TestIngressKeepsTheClustersDefaultClass(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("cd")
	ws := env.Terraform(t, route(name, "cd.example.com", "ingress = {}"))
	ws.Apply()
	// Set as admission sets it. A real default class would reach into the other tests.
	env.Patch(t, ingresses, argocd, name, `spec: {ingressClassName: standard}`)
	ws.AssertEmptyPlan()
	ws.Write(route(name, "*", "ingress = { tls = true }"))
	ws.Apply()
	hasSpec(t, env.Get(t, ingresses, argocd, name), `
ingressClassName: standard
tls: [{}]
rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: argocd-server, port: {number: 80}}}}]}}]`)
	ws.AssertEmptyPlan()
}
