// Package route exposes argocd-server under a host name, through an Ingress, a Gateway
// API HTTPRoute, or an Istio Gateway and VirtualService.
package route

import (
	"cmp"
	"fmt"
	"net"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-cd/slipway/internal/kube"
)

// The kinds of a route. Every Istio since 1.5 serves v1beta1.
var (
	ingressKind        = kube.Kind{Group: "networking.k8s.io", Version: "v1", Resource: "ingresses", Name: "Ingress"}
	httpRouteKind      = kube.Kind{Group: gatewayGroup, Version: "v1", Resource: "httproutes", Name: "HTTPRoute"}
	parentKind         = kube.Kind{Group: gatewayGroup, Version: "v1", Resource: "gateways", Name: "Gateway"}
	istioGatewayKind   = kube.Kind{Group: istioGroup, Version: "v1beta1", Resource: "gateways", Name: "Gateway"}
	virtualServiceKind = kube.Kind{Group: istioGroup, Version: "v1beta1", Resource: "virtualservices", Name: "VirtualService"}
)

const (
	gatewayGroup = "gateway.networking.k8s.io"
	istioGroup   = "networking.istio.io"
	anyHost      = "*"
)

// Route is one host that leads to the Argo CD in Namespace. Exactly one of
// Ingress, Gateway and Istio is set.
type Route struct {
	// Name is that of the Ingress, HTTPRoute or VirtualService.
	Namespace, Name     string
	Labels, Annotations map[string]string
	Host                string
	// BackendTLS says that the proxy has been set up to speak TLS to the server.
	BackendTLS bool

	Ingress *Ingress
	Gateway *Gateway
	Istio   *Istio
}

// Ingress is a route through an Ingress.
type Ingress struct {
	// ClassName is empty for the cluster's default.
	ClassName string
	// TLS ends TLS at the controller, with its default certificate unless TLSSecret is set.
	TLS       bool
	TLSSecret string
}

// Gateway is a route through an HTTPRoute, and names the Gateway that it attaches to.
type Gateway struct {
	Name, Namespace, SectionName string
}

// Istio is a route through a VirtualService.
type Istio struct {
	// ExistingGateway is "[namespace/]name" of someone else's Gateway. Without
	// it the route has one of its own, which the other fields describe.
	ExistingGateway string
	// GatewayName is empty for the route's own name.
	GatewayName string
	// Selector is nil for the pods of Istio's default ingress gateway.
	Selector  map[string]string
	TLSSecret string
	// TLSPassthrough leaves TLS to the server.
	TLSPassthrough bool
}

// Form is one of the three ways to route.
type Form string

// The forms.
const (
	ViaIngress Form = "ingress"
	ViaGateway Form = "gateway"
	ViaIstio   Form = "istio"
)

var mainKinds = map[Form]kube.Kind{ViaIngress: ingressKind, ViaGateway: httpRouteKind, ViaIstio: virtualServiceKind}

// FormOf returns the form whose main object has this apiVersion and kind.
func FormOf(apiVersion, kind string) (Form, bool) {
	for form, main := range mainKinds {
		if main.Name == kind && strings.HasPrefix(apiVersion, main.Group+"/") {
			return form, true
		}
	}
	return "", false
}

// Form returns the route's form.
func (r Route) Form() Form {
	switch {
	case r.Gateway != nil:
		return ViaGateway
	case r.Istio != nil:
		return ViaIstio
	}
	return ViaIngress
}

// Key names the route's main object: the Ingress, HTTPRoute or VirtualService.
func (r Route) Key() kube.Key { return mainKinds[r.Form()].Key(r.Namespace, r.Name) }

// ownGateway names the route's own Istio Gateway, if it has one.
func (r Route) ownGateway() (kube.Key, bool) {
	if r.Istio == nil || r.Istio.ExistingGateway != "" {
		return kube.Key{}, false
	}
	return istioGatewayKind.Key(r.Namespace, cmp.Or(r.Istio.GatewayName, r.Name)), true
}

// keys names the route's objects, in the order in which they are written.
func (r Route) keys() []kube.Key {
	if gateway, ok := r.ownGateway(); ok {
		return []kube.Key{gateway, r.Key()}
	}
	return []kube.Key{r.Key()}
}

// CheckHost reports why host cannot be routed.
func CheckHost(host string) error {
	if host != anyHost && (net.ParseIP(host) != nil || len(host) > validation.DNS1123SubdomainMaxLength ||
		len(validation.IsDNS1123Subdomain(strings.TrimPrefix(host, "*."))) > 0) {
		return fmt.Errorf(`%q is not a host name: write it in lower case without scheme, port or path, like "argocd.example.com" or "*.example.com", or "*" for any`, host)
	}
	return nil
}

// CheckGatewayRef reports why ref is not "name" or "namespace/name".
func CheckGatewayRef(ref string) error {
	_, err := kube.ParseKey(istioGatewayKind, ref, "")
	return err
}
