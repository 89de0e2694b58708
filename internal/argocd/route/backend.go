package route

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/server"
)

// backend is where a route's traffic goes.
type backend struct {
	service string
	port    int64
}

// backendFor picks the server's port. A route that disagrees with the server
// about TLS would be stored without complaint and serve only errors or endless
// redirects, so that is an error here.
func (r Route) backendFor(found server.Server) (backend, error) {
	because := r.expectsTLS()
	switch {
	case found.PlainHTTP && because == "":
		return backend{found.Service, int64(found.HTTPPort)}, nil
	case found.PlainHTTP:
		return backend{}, fmt.Errorf("argocd-server speaks plain HTTP, but %s makes the route speak TLS to it. Remove that, or turn plain_http off on slipway_argocd", because)
	case because != "":
		return backend{found.Service, int64(found.HTTPSPort)}, nil
	}
	return backend{}, fmt.Errorf("argocd-server speaks TLS, and would answer the route's plain requests with endless redirects. "+
		`Set plain_http = true on slipway_argocd (the chart's configs.params."server.insecure"), or keep TLS up to the server: %s`, tlsAdvice[r.Form()])
}

var tlsAdvice = map[Form]string{
	ViaIngress: `add your controller's annotation for that, such as "nginx.ingress.kubernetes.io/backend-protocol" = "HTTPS", or configure it otherwise and set backend_tls = true`,
	ViaGateway: "give the server's Service a BackendTLSPolicy and set backend_tls = true",
	ViaIstio:   "set istio.tls_passthrough = true, or give the server's Service a DestinationRule and set backend_tls = true",
}

// expectsTLS names the setting that makes the proxy speak TLS to the server, or is empty.
func (r Route) expectsTLS() string {
	switch {
	case r.BackendTLS:
		return "backend_tls"
	case r.Istio != nil && r.Istio.TLSPassthrough:
		return "istio.tls_passthrough"
	case r.Ingress == nil:
		return ""
	}
	for _, key := range slices.Sorted(maps.Keys(r.Annotations)) {
		// Controllers differ in the prefix, and largely agree on the rest.
		_, name, _ := strings.Cut(key, "/")
		switch name + "=" + strings.ToLower(r.Annotations[key]) {
		case "backend-protocol=https", "backend-protocol=grpcs", "ssl-passthrough=true", "server-ssl=true", "secure-backends=true":
			return "the annotation " + key
		}
	}
	return ""
}
