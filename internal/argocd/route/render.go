package route

import (
	"cmp"

	"github.com/slipway-cd/slipway/internal/kube"
)

type (
	object = map[string]any
	list   = []any
)

func defaultSelector() map[string]string { return map[string]string{"istio": "ingressgateway"} }

// spec returns the spec of the route's object of that kind. It spells out what
// the API server would default, so that it equals what is stored.
func (r Route) spec(kind kube.Kind, to backend) object {
	switch kind {
	case ingressKind:
		return r.ingressSpec(to)
	case httpRouteKind:
		return r.httpRouteSpec(to)
	case istioGatewayKind:
		return r.istioGatewaySpec()
	}
	return r.virtualServiceSpec(to)
}

func setText(fields object, name, value string) {
	if value != "" {
		fields[name] = value
	}
}

func (r Route) ingressSpec(to backend) object {
	rule, tls := object{"http": object{"paths": list{object{
		"path": "/", "pathType": "Prefix",
		"backend": object{"service": object{"name": to.service, "port": object{"number": to.port}}},
	}}}}, object{}
	if r.Host != anyHost {
		rule["host"], tls["hosts"] = r.Host, list{r.Host}
	}
	spec := object{"rules": list{rule}}
	setText(spec, "ingressClassName", r.Ingress.ClassName)
	if r.Ingress.TLS || r.Ingress.TLSSecret != "" {
		setText(tls, "secretName", r.Ingress.TLSSecret)
		spec["tls"] = list{tls}
	}
	return spec
}

func (r Route) httpRouteSpec(to backend) object {
	parent := object{"group": gatewayGroup, "kind": parentKind.Name, "name": r.Gateway.Name}
	setText(parent, "namespace", r.Gateway.Namespace)
	setText(parent, "sectionName", r.Gateway.SectionName)
	spec := object{
		"parentRefs": list{parent},
		"rules": list{object{
			"matches":     list{object{"path": object{"type": "PathPrefix", "value": "/"}}},
			"backendRefs": list{object{"group": "", "kind": kube.Service.Name, "name": to.service, "port": to.port, "weight": int64(1)}},
		}},
	}
	if r.Host != anyHost {
		spec["hostnames"] = list{r.Host}
	}
	return spec
}

func (r Route) istioGatewaySpec() object {
	server := func(number int64, name, protocol string) object {
		return object{"hosts": list{r.Host}, "port": object{"number": number, "name": name, "protocol": protocol}}
	}
	plain, secure := server(80, "http", "HTTP"), server(443, "https", "HTTPS")
	servers := list{plain}
	switch {
	case r.Istio.TLSPassthrough:
		secure["tls"] = object{"mode": passthrough}
	case r.Istio.TLSSecret != "":
		secure["tls"] = object{"mode": "SIMPLE", "credentialName": r.Istio.TLSSecret}
	}
	if secure["tls"] != nil {
		plain["tls"] = object{"httpsRedirect": true}
		servers = append(servers, secure)
	}
	labels, selector := r.Istio.Selector, object{}
	if len(labels) == 0 {
		labels = defaultSelector()
	}
	for name, value := range labels {
		selector[name] = value
	}
	return object{"selector": selector, "servers": servers}
}

const passthrough = "PASSTHROUGH"

func (r Route) virtualServiceSpec(to backend) object {
	spec := object{"hosts": list{r.Host}, "gateways": list{cmp.Or(r.Istio.ExistingGateway, r.Istio.GatewayName, r.Name)}}
	route := list{object{"destination": object{"host": to.service, "port": object{"number": to.port}}}}
	if r.Istio.TLSPassthrough {
		spec["tls"] = list{object{"match": list{object{"sniHosts": list{r.Host}}}, "route": route}}
	} else {
		spec["http"] = list{object{"match": list{object{"uri": object{"prefix": "/"}}}, "route": route}}
	}
	return spec
}
