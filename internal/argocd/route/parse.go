package route

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
)

// dig follows keys through maps, and through the first element of each list on the way.
func dig(value any, keys ...string) any {
	for {
		if items, ok := value.(list); ok && len(items) > 0 {
			value = items[0]
		}
		if len(keys) == 0 {
			return value
		}
		fields, _ := value.(object)
		value, keys = fields[keys[0]], keys[1:]
	}
}

func textAt(value any, keys ...string) string {
	s, _ := dig(value, keys...).(string)
	return s
}

func backendAt(reference any, nameKey string, portKeys ...string) backend {
	port, _ := dig(reference, portKeys...).(int64)
	return backend{textAt(reference, nameKey), port}
}

// readMain returns the route with the settings that its main object has, and that
// object's backend. It is the inverse of spec, for what settings can express.
func (r Route) readMain(live *kube.Object) (Route, backend) {
	spec := live.Object["spec"]
	switch r.Form() {
	case ViaIngress:
		r.Host = cmp.Or(textAt(spec, "rules", "host"), anyHost)
		r.Ingress = &Ingress{ClassName: textAt(spec, "ingressClassName"), TLS: dig(spec, "tls") != nil, TLSSecret: textAt(spec, "tls", "secretName")}
		return r, backendAt(dig(spec, "rules", "http", "paths", "backend", "service"), "name", "port", "number")
	case ViaGateway:
		parent := dig(spec, "parentRefs")
		r.Host = cmp.Or(textAt(spec, "hostnames"), anyHost)
		r.Gateway = &Gateway{Name: textAt(parent, "name"), Namespace: textAt(parent, "namespace"), SectionName: textAt(parent, "sectionName")}
		return r, backendAt(dig(spec, "rules", "backendRefs"), "name", "port")
	}
	istio, routes := *r.Istio, "http"
	if istio.TLSPassthrough = dig(spec, "tls") != nil; istio.TLSPassthrough {
		routes = "tls"
	}
	if istio.ExistingGateway != "" {
		istio.ExistingGateway = cmp.Or(textAt(spec, "gateways"), istio.ExistingGateway)
	}
	r.Host, r.Istio = textAt(spec, "hosts"), &istio
	return r, backendAt(dig(spec, routes, "route", "destination"), "host", "port", "number")
}

// readGateway returns the route with the settings that its own Istio Gateway has.
func (r Route) readGateway(live *kube.Object) Route {
	istio := *r.Istio
	selector, _, _ := unstructured.NestedStringMap(live.Object, "spec", "selector")
	if len(istio.Selector) > 0 || !maps.Equal(selector, defaultSelector()) {
		istio.Selector = selector
	}
	istio.TLSSecret = ""
	for _, server := range itemsAt(live, "servers") {
		istio.TLSSecret = cmp.Or(istio.TLSSecret, textAt(server, "tls", "credentialName"))
	}
	r.Istio = &istio
	return r
}

func itemsAt(obj *kube.Object, name string) list {
	items, _, _ := unstructured.NestedSlice(obj.Object, "spec", name)
	return items
}

// dedicated reports whether an Istio Gateway serves this one host and no other.
// Any wider one may carry other people's traffic, and is not the route's to own.
func dedicated(gateway *kube.Object, host string) bool {
	return !slices.ContainsFunc(itemsAt(gateway, "servers"), func(server any) bool {
		fields, _ := server.(object)
		hosts, _ := fields["hosts"].(list)
		return len(hosts) != 1 || hosts[0] != host
	})
}

// localGateway returns the name of the Gateway that ref means, if that is in namespace.
func localGateway(ref, namespace string) (string, bool) {
	name := strings.TrimPrefix(strings.TrimPrefix(ref, "./"), namespace+"/")
	return name, name != "" && !strings.Contains(name, "/")
}
