package route

import (
	"reflect"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/server"
)

func TestBackendAgreesWithTheServerAboutTLS(t *testing.T) {
	annotated := func(key, value string) Route {
		return Route{Ingress: &Ingress{}, Annotations: map[string]string{key: value}}
	}
	for name, c := range map[string]struct {
		route Route
		plain bool
		port  int64
		fault string
	}{
		"plain throughout":         {Route{Gateway: &Gateway{}}, true, 80, ""},
		"TLS ends at the edge":     {Route{Istio: &Istio{TLSSecret: "cd"}}, true, 80, ""},
		"declared TLS backend":     {Route{Gateway: &Gateway{}, BackendTLS: true}, false, 443, ""},
		"annotated TLS backend":    {annotated("alb.ingress.kubernetes.io/backend-protocol", "HTTPS"), false, 443, ""},
		"annotated passthrough":    {annotated("nginx.ingress.kubernetes.io/ssl-passthrough", "true"), false, 443, ""},
		"annotated plain backend":  {annotated("nginx.ingress.kubernetes.io/backend-protocol", "HTTP"), false, 0, "plain_http = true"},
		"plain to a TLS server":    {Route{Gateway: &Gateway{}}, false, 0, "BackendTLSPolicy"},
		"TLS to a plain server":    {Route{Istio: &Istio{}, BackendTLS: true}, true, 0, "but backend_tls"},
		"annotation, plain server": {annotated("nginx.ingress.kubernetes.io/backend-protocol", "HTTPS"), true, 0, "the annotation nginx"},
	} {
		to, err := c.route.backendFor(server.Server{Service: "cd", HTTPPort: 80, HTTPSPort: 443, PlainHTTP: c.plain})
		if to.port != c.port || (err == nil) != (c.fault == "") || (err != nil && !strings.Contains(err.Error(), c.fault)) {
			t.Errorf("%s: got %v, %v", name, to, err)
		}
	}
}

func TestSettingsReadBackFromTheirObjects(t *testing.T) {
	to := backend{"cd-argocd-server", 8080}
	for _, host := range []string{"cd.example.com", "*.example.com", "*"} {
		for _, c := range []struct{ route, blank Route }{
			{Route{Ingress: &Ingress{}}, Route{Ingress: &Ingress{TLS: true}}},
			{Route{Ingress: &Ingress{ClassName: "edge", TLS: true, TLSSecret: "cd"}}, Route{Ingress: &Ingress{}}},
			{Route{Gateway: &Gateway{Name: "public", Namespace: "edge", SectionName: "https"}}, Route{Gateway: &Gateway{}}},
			{Route{Istio: &Istio{}}, Route{Istio: &Istio{TLSSecret: "old"}}},
			{Route{Istio: &Istio{TLSSecret: "cd", Selector: map[string]string{"app": "edge"}}}, Route{Istio: &Istio{}}},
			{Route{Istio: &Istio{TLSPassthrough: true}}, Route{Istio: &Istio{}}},
			{Route{Istio: &Istio{ExistingGateway: "edge/shared"}}, Route{Istio: &Istio{ExistingGateway: "old"}}},
		} {
			want := c.route
			want.Host = host
			main := want.Key().New()
			main.Object["spec"] = want.spec(want.Key().Kind, to)
			got, leadsTo := c.blank.readMain(main)
			if key, ok := want.ownGateway(); ok {
				gateway := key.New()
				gateway.Object["spec"] = want.spec(key.Kind, to)
				got = got.readGateway(gateway)
			}
			if !reflect.DeepEqual(got, want) || leadsTo != to {
				t.Errorf("%v reads back as %+v %+v %+v for %s, leading to %v", main.Object, got.Ingress, got.Gateway, got.Istio, got.Host, leadsTo)
			}
		}
	}
}

func TestCheckHost(t *testing.T) {
	for host, valid := range map[string]bool{
		"cd.example.com": true, "*.example.com": true, "*": true, "localhost": true,
		"": false, "*.": false, "cd.*.com": false, "*cd.example.com": false, "CD.example.com": false,
		"cd.example.com:443": false, "cd.example.com/argo": false, "192.0.2.1": false, "cd.example.com\n": false,
	} {
		if err := CheckHost(host); (err == nil) != valid {
			t.Errorf("%q: got %v", host, err)
		}
	}
}
