package provider

import (
	"reflect"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/route"
)

func TestARouteThatHasNotDriftedLeavesItsStateAsItIs(t *testing.T) {
	text, noSelector := types.StringValue, types.MapNull(types.StringType)
	for _, c := range []struct {
		model func() routeModel
		want  route.Route
	}{
		{func() routeModel { return routeModel{Ingress: &ingressModel{}} }, route.Route{Ingress: &route.Ingress{}}},
		{
			func() routeModel {
				return routeModel{Ingress: &ingressModel{TLS: types.BoolValue(true)}, BackendTLS: types.BoolValue(false)}
			},
			route.Route{Ingress: &route.Ingress{TLS: true}},
		},
		{
			func() routeModel {
				return routeModel{Ingress: &ingressModel{ClassName: text("edge"), TLSSecret: text("cd")}}
			},
			route.Route{Ingress: &route.Ingress{ClassName: "edge", TLSSecret: "cd"}},
		},
		{
			func() routeModel {
				return routeModel{Gateway: &gatewayModel{Name: text("public"), Namespace: text("edge"), SectionName: text("web")}}
			},
			route.Route{Gateway: &route.Gateway{Name: "public", Namespace: "edge", SectionName: "web"}},
		},
		{
			func() routeModel {
				return routeModel{Istio: &istioModel{TLSSecret: text("cd"), Selector: stringMap(map[string]string{"app": "edge"})}}
			},
			route.Route{Istio: &route.Istio{TLSSecret: "cd", Selector: map[string]string{"app": "edge"}}},
		},
		{
			func() routeModel {
				return routeModel{Istio: &istioModel{ExistingGateway: text("edge/shared"), TLSPassthrough: types.BoolValue(true), Selector: noSelector}}
			},
			route.Route{Istio: &route.Istio{ExistingGateway: "edge/shared", TLSPassthrough: true, Selector: map[string]string{}}},
		},
	} {
		m := c.model()
		live := m.route()
		if c.want.Labels, c.want.Annotations = live.Labels, live.Annotations; !reflect.DeepEqual(live, c.want) {
			t.Errorf("got %+v %+v %+v", live.Ingress, live.Gateway, live.Istio)
		}
		if live.Ingress != nil && live.Ingress.TLSSecret != "" {
			live.Ingress.TLS = true // As a read finds it.
		}
		if m.show(live); !reflect.DeepEqual(m, c.model()) {
			t.Errorf("%+v became %+v", c.model(), m)
		}
	}
}
