package provider

import (
	"maps"

	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/route"
)

// routeModel holds a plan at apply time, or a state: its forms cannot be unknown.
type routeModel struct {
	envelope
	Host       types.String  `tfsdk:"host"`
	BackendTLS types.Bool    `tfsdk:"backend_tls"`
	Ingress    *ingressModel `tfsdk:"ingress"`
	Gateway    *gatewayModel `tfsdk:"gateway"`
	Istio      *istioModel   `tfsdk:"istio"`
	Drift      types.List    `tfsdk:"drift"`
}

type ingressModel struct {
	ClassName types.String `tfsdk:"class_name"`
	TLS       types.Bool   `tfsdk:"tls"`
	TLSSecret types.String `tfsdk:"tls_secret"`
}

type gatewayModel struct {
	Name        types.String `tfsdk:"name"`
	Namespace   types.String `tfsdk:"namespace"`
	SectionName types.String `tfsdk:"section_name"`
}

type istioModel struct {
	GatewayName     types.String `tfsdk:"gateway_name"`
	Selector        types.Map    `tfsdk:"selector"`
	TLSSecret       types.String `tfsdk:"tls_secret"`
	TLSPassthrough  types.Bool   `tfsdk:"tls_passthrough"`
	ExistingGateway types.String `tfsdk:"existing_gateway"`
}

func (m routeModel) route() route.Route {
	r := route.Route{
		Namespace: m.Namespace.ValueString(), Name: m.Name.ValueString(), Labels: stringMapOf(m.Labels), Annotations: stringMapOf(m.Annotations),
		Host: m.Host.ValueString(), BackendTLS: m.BackendTLS.ValueBool(),
	}
	if i := m.Ingress; i != nil {
		r.Ingress = &route.Ingress{ClassName: i.ClassName.ValueString(), TLS: i.TLS.ValueBool(), TLSSecret: i.TLSSecret.ValueString()}
	}
	if g := m.Gateway; g != nil {
		r.Gateway = &route.Gateway{Name: g.Name.ValueString(), Namespace: g.Namespace.ValueString(), SectionName: g.SectionName.ValueString()}
	}
	if i := m.Istio; i != nil {
		r.Istio = &route.Istio{
			GatewayName: i.GatewayName.ValueString(), Selector: stringMapOf(i.Selector), ExistingGateway: i.ExistingGateway.ValueString(),
			TLSSecret: i.TLSSecret.ValueString(), TLSPassthrough: i.TLSPassthrough.ValueBool(),
		}
	}
	return r
}

// form is empty between an import that names none and its refresh.
func (m routeModel) form() route.Form {
	if m.Ingress == nil && m.Gateway == nil && m.Istio == nil {
		return ""
	}
	return m.route().Form()
}

// blank gives the model a form with no settings, unless it has that form.
func (m *routeModel) blank(form route.Form) {
	switch {
	case form == m.form():
	case form == route.ViaIngress:
		m.Ingress = &ingressModel{}
	case form == route.ViaGateway:
		m.Gateway = &gatewayModel{}
	case form == route.ViaIstio:
		m.Istio = &istioModel{Selector: types.MapNull(types.StringType)}
	}
}

// show copies the settings of a live route into state. A setting that means the
// same as before stays as it is, so that null does not turn into false.
func (m *routeModel) show(r route.Route) {
	m.blank(r.Form())
	m.Host = textOrNull(r.Host)
	showFlag(&m.BackendTLS, r.BackendTLS)
	switch {
	case r.Ingress != nil:
		m.Ingress.ClassName = textOrNull(r.Ingress.ClassName)
		m.Ingress.TLSSecret = textOrNull(r.Ingress.TLSSecret)
		if r.Ingress.TLSSecret == "" {
			showFlag(&m.Ingress.TLS, r.Ingress.TLS)
		}
	case r.Gateway != nil:
		m.Gateway.Name = textOrNull(r.Gateway.Name)
		m.Gateway.Namespace = textOrNull(r.Gateway.Namespace)
		m.Gateway.SectionName = textOrNull(r.Gateway.SectionName)
	case r.Istio != nil:
		m.Istio.GatewayName = textOrNull(r.Istio.GatewayName)
		m.Istio.ExistingGateway = textOrNull(r.Istio.ExistingGateway)
		m.Istio.TLSSecret = textOrNull(r.Istio.TLSSecret)
		showFlag(&m.Istio.TLSPassthrough, r.Istio.TLSPassthrough)
		if !maps.Equal(stringMapOf(m.Istio.Selector), r.Istio.Selector) {
			m.Istio.Selector = stringMap(r.Istio.Selector)
		}
	}
}

func showFlag(stored *types.Bool, live bool) {
	if stored.ValueBool() != live {
		*stored = types.BoolValue(live)
	}
}
