package core

import (
	"context"
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-cd/slipway/internal/argocd/route"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

var routeKinds = []schema.GroupVersionResource{harness.IstioGateways, harness.VirtualServices, harness.Gateways, harness.HTTPRoutes}

// A routeSite is a namespace with a server that speaks plain HTTP, and what a Terraform resource would know of its route "cd".
type routeSite struct {
	cluster
	t        *testing.T
	stored   *route.Route
	claim    ownership.Claim
	adopt    bool
	progress kube.Progress
}

func newRouteSite(t *testing.T) *routeSite {
	t.Helper()
	c := newCluster(t)
	c.env.InstallCRDs(t, routeKinds...)
	return routeSiteIn(t, c)
}

func routeSiteIn(t *testing.T, c cluster) *routeSite {
	t.Helper()
	c.env.Apply(t, c.namespace, `
apiVersion: v1
kind: Service
metadata:
  name: cd-server
  labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: server}
spec: {ports: [{name: http, port: 8080}, {name: https, port: 8443}]}`)
	s := &routeSite{cluster: c, t: t, claim: ownership.Claim{Manager: ownership.Terraform}}
	s.serverSpeaksPlainHTTP(true)
	return s
}

func (s *routeSite) serverSpeaksPlainHTTP(plain bool) {
	s.env.Apply(s.t, s.namespace, fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cmd-params-cm}, data: {server.insecure: "%t"}}`, plain))
}

func (s *routeSite) try(ctx context.Context, r route.Route) (warnings harness.Result, err error) {
	r.Namespace, r.Name = s.namespace, "cd"
	takeover := ownership.Takeover{Claim: s.claim, Previous: s.claim.ID, Adopt: s.adopt}
	takeover.Claim.ID = ownership.NextID(s.claim.ID)
	notes, err := route.Write(ctx, s.client, route.Change{Route: r, Before: s.stored, Takeover: takeover, Progress: s.progress})
	if err == nil {
		s.stored, s.claim = &r, takeover.Claim
	}
	return harness.Result{Output: strings.Join(notes, "\n")}, err
}

// write also checks that the route reads back as it was written, which makes the next plan empty.
func (s *routeSite) write(r route.Route) (warnings harness.Result) {
	s.t.Helper()
	warnings, err := s.try(s.t.Context(), r)
	harness.Check(s.t, err)
	s.wantNoDrift()
	return warnings
}

func (s *routeSite) writeFails(ctx context.Context, r route.Route, texts ...string) {
	s.t.Helper()
	_, err := s.try(ctx, r)
	harness.Says(s.t, harness.Result{Output: fmt.Sprint(err)}, texts...)
}

func (s *routeSite) read() *route.Live {
	s.t.Helper()
	live, err := route.Read(s.t.Context(), s.client, *s.stored)
	harness.Check(s.t, err)
	return live
}

func (s *routeSite) wantNoDrift() {
	s.t.Helper()
	if live := s.read(); len(live.Drift) > 0 || !reflect.DeepEqual(live.Route, *s.stored) {
		s.t.Fatalf("the route reads back as %+v, with the drift %q", live.Route, live.Drift)
	}
}

func (s *routeSite) remove() error { return route.Remove(s.t.Context(), s.client, *s.stored, s.claim) }

func (s *routeSite) wantObjects(want string) {
	s.t.Helper()
	harness.Equal(s.t, "the route's objects", s.env.RouteObjects(s.t, s.namespace, "cd"), want)
}

func (s *routeSite) get(resource schema.GroupVersionResource) *kube.Object {
	s.t.Helper()
	return s.env.Get(s.t, resource, s.namespace, "cd")
}

func viaIstio(host string) route.Route { return route.Route{Host: host, Istio: &route.Istio{}} }

func virtualServiceTo(gateway string) string {
	return `{hosts: [cd.example.com], gateways: [` + gateway + `], http: [{match: [{uri: {prefix: /}}], route: [{destination: {host: cd-server, port: {number: 8080}}}]}]}`
}

func (s *routeSite) applyIstio(kind, name, spec string) {
	s.env.Apply(s.t, s.namespace, fmt.Sprintf("{apiVersion: networking.istio.io/v1alpha3, kind: %s, metadata: {name: %s}, spec: %s}", kind, name, spec))
}

// A routeDeadline is a context whose deadline passes when it is cancelled.
type routeDeadline struct{ context.Context }

func (c routeDeadline) Err() error {
	if c.Context.Err() != nil {
		return context.DeadlineExceeded
	}
	return nil
}

// Not parallel, so that it runs before any other test installs the kinds.
func TestARouteWaitsForItsKindsAndSaysIfTheyNeverCome(t *testing.T) {
	env := harness.Shared(t)
	s := routeSiteIn(t, cluster{env: env, client: connect(t, env.Admin.Kubeconfig), namespace: env.Namespace(t, "core")})
	ctx, expire := context.WithCancel(t.Context())
	defer expire()
	s.progress = func(kube.ProgressEvent) { expire() }
	s.writeFails(routeDeadline{ctx}, viaIstio("cd.example.com"), "timed out: the cluster does not serve the kind Gateway of networking.istio.io", "Install Istio")

	s.progress = func(kube.ProgressEvent) { env.InstallCRDs(t, routeKinds...) }
	s.write(viaIstio("cd.example.com"))
	s.wantObjects("[gateways virtualservices]")
}

func TestARouteSwitchesBetweenItsForms(t *testing.T) {
	s := newRouteSite(t)
	s.write(route.Route{Host: "*.example.com", Ingress: &route.Ingress{ClassName: "edge", TLS: true, TLSSecret: "cd"}})
	harness.HasSpec(t, s.get(harness.Ingresses), `
ingressClassName: edge
tls: [{hosts: ["*.example.com"], secretName: cd}]
rules:
  - host: "*.example.com"
    http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: cd-server, port: {number: 8080}}}}]}`)

	edge := s.env.Namespace(t, "edge")
	s.env.Apply(t, edge, `
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: public}
spec: {gatewayClassName: edge, listeners: [{name: web, port: 80, protocol: HTTP}]}`)
	warnings := s.write(route.Route{Host: "*.example.com", Gateway: &route.Gateway{Name: "public", Namespace: edge, SectionName: "web"}})
	harness.Says(t, warnings, "takes routes only from its own namespace")
	s.wantObjects("[httproutes]")
	harness.HasSpec(t, s.get(harness.HTTPRoutes), `
hostnames: ["*.example.com"]
parentRefs: [{group: gateway.networking.k8s.io, kind: Gateway, name: public, namespace: `+edge+`, sectionName: web}]
rules:
  - matches: [{path: {type: PathPrefix, value: /}}]
    backendRefs: [{group: "", kind: Service, name: cd-server, port: 8080, weight: 1}]`)

	s.write(route.Route{Host: "*.example.com", Istio: &route.Istio{TLSSecret: "cd", Selector: map[string]string{"app": "edge"}}})
	s.wantObjects("[gateways virtualservices]")
	harness.HasSpec(t, s.get(harness.IstioGateways), `
selector: {app: edge}
servers:
  - {hosts: ["*.example.com"], port: {number: 80, name: http, protocol: HTTP}, tls: {httpsRedirect: true}}
  - {hosts: ["*.example.com"], port: {number: 443, name: https, protocol: HTTPS}, tls: {mode: SIMPLE, credentialName: cd}}`)

	harness.Says(t, s.write(route.Route{Host: "*", Istio: &route.Istio{ExistingGateway: "istio-system/shared"}}), "Gateway istio-system/shared does not exist")
	s.wantObjects("[virtualservices]")
	harness.Check(t, s.remove())
	s.wantObjects("[]")
}

func TestARouteFollowsTheServer(t *testing.T) {
	s := newRouteSite(t)
	s.serverSpeaksPlainHTTP(false)
	s.writeFails(t.Context(), viaIstio("cd.example.com"), "argocd-server speaks TLS", "plain_http = true", "istio.tls_passthrough = true")

	passthrough := route.Route{Host: "cd.example.com", Istio: &route.Istio{TLSPassthrough: true}}
	s.write(passthrough)
	harness.HasSpec(t, s.get(harness.VirtualServices), `
hosts: [cd.example.com]
gateways: [cd]
tls: [{match: [{sniHosts: [cd.example.com]}], route: [{destination: {host: cd-server, port: {number: 8443}}}]}]`)

	s.serverSpeaksPlainHTTP(true)
	harness.Says(t, harness.Result{Output: fmt.Sprint(s.read().Drift)}, "disagree about TLS")
	s.writeFails(t.Context(), passthrough, "argocd-server speaks plain HTTP, but istio.tls_passthrough")
	s.write(viaIstio("cd.example.com"))
	harness.HasSpec(t, s.get(harness.VirtualServices), virtualServiceTo("cd"))
}

func TestAnIngressKeepsTheClustersDefaultClass(t *testing.T) {
	s := newRouteSite(t)
	s.write(route.Route{Host: "cd.example.com", Ingress: &route.Ingress{}})
	// Set as admission sets it. A real default class would reach into the other tests.
	s.env.Patch(t, harness.Ingresses, s.namespace, "cd", `spec: {ingressClassName: standard}`)
	s.wantNoDrift()
	s.write(route.Route{Host: "*", Ingress: &route.Ingress{TLS: true}})
	harness.HasSpec(t, s.get(harness.Ingresses), `
ingressClassName: standard
tls: [{}]
rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: cd-server, port: {number: 8080}}}}]}}]`)
}

func TestARouteRefusesAnothersObjectsUnlessItAdoptsThem(t *testing.T) {
	first := newRouteSite(t)
	copied := *first
	first.applyIstio("VirtualService", "cd", virtualServiceTo("elsewhere"))
	first.writeFails(t.Context(), viaIstio("cd.example.com"), "VirtualService "+first.namespace+"/cd already exists")
	first.wantObjects("[virtualservices]")

	first.adopt = true
	first.write(viaIstio("cd.example.com"))
	harness.HasSpec(t, first.get(harness.VirtualServices), virtualServiceTo("cd"))

	harness.Says(t, copied.write(viaIstio("cd.example.com")), "without proof")
	wantSiteError[*ownership.UnprovenError](t, copied.remove())
	harness.Equal(t, "the first claim", first.claim.Standing(first.read().Main, time.Now()), ownership.Lost)
	harness.Check(t, first.remove())
	first.wantObjects("[gateways virtualservices]")
}

func TestAHalfWrittenRouteIsFinishedOrRemovedLater(t *testing.T) {
	s := newRouteSite(t)
	proxy := s.env.Proxy(t)
	s.client = connect(t, proxy.Kubeconfig)
	forbid := func(verb, resource string) {
		proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
			if r.Verb == verb && r.Resource == resource {
				return sandbox.Fault{Status: http.StatusForbidden}
			}
			return sandbox.Fault{}
		})
	}
	forbid("create", "virtualservices")
	s.writeFails(t.Context(), viaIstio("old.example.com"), "the right to create virtualservices.networking.istio.io", "Gateway "+s.namespace+"/cd exists, but is unfinished")
	uid := s.get(harness.IstioGateways).GetUID()

	forbid("delete", "virtualservices")
	s.write(viaIstio("cd.example.com"))
	harness.Equal(t, "the Gateway's UID", s.get(harness.IstioGateways).GetUID(), uid)
	harness.Equal(t, "the Gateway's mark", ownership.MarksOf(s.get(harness.IstioGateways)).Unfinished, ownership.Finished)

	s.writeFails(t.Context(), route.Route{Host: "cd.example.com", Ingress: &route.Ingress{}}, "the right to delete virtualservices.networking.istio.io")
	s.wantObjects("[ingresses gateways virtualservices]")
	forbid("list", "gateways")
	harness.Check(t, s.remove())
	s.wantObjects("[]")
}
