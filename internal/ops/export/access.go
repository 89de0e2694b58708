package export

import (
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/argocd/route"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// addAccount leaves an account of the chart's values to the installation, whether or not that is exported.
func (b *builder) addAccount(a access.ListedAccount) {
	key, reason := a.Key(), ""
	switch err := a.Check(); {
	case ownership.MarksOf(a.Marks).Claim.Manager == ownership.Terraform:
		reason = managedByTerraform
	case a.Renderer != "":
		reason = a.Renderer + " defines it"
	case err != nil:
		reason = "the provider would refuse it: " + err.Error()
	}
	if reason != "" {
		b.Omitted = append(b.Omitted, Omission{key, reason})
		return
	}
	var capabilities, enabled any
	if !slices.Equal(a.Capabilities, []string{access.APIKey}) {
		capabilities = list(a.Capabilities)
	}
	if !a.Enabled {
		enabled = false
	}
	h := b.secretHiderFor("slipway_account", key)
	b.add("slipway_account", h.label, key.ID(), argument{"name", a.Name}, argument{"namespace", b.namespace}, argument{"capabilities", capabilities},
		argument{"enabled", enabled}, argument{"roles", list(a.Roles)}, argument{"policy", h.walk(fieldpath.Keys("policy"), unlessZero(a.Policy), false)})
}

// addRoutes writes the routes that an apply would leave as they are.
func (b *builder) addRoutes(routes []*route.Live) {
	users := map[kube.Key]int{}
	for _, live := range routes {
		for key := range live.Objects {
			users[key]++
		}
	}
	for _, live := range routes {
		if reason := b.whyNotRoute(live, users); reason != "" {
			b.Omitted = append(b.Omitted, Omission{live.Route.Key(), reason})
			continue
		}
		r := live.Route
		h := b.secretHiderFor("slipway_route", r.Key())
		b.add("slipway_route", h.label, r.ID(), append(b.metadataArguments(h, live.Main),
			argument{"host", r.Host}, argument{"backend_tls", unlessZero(r.BackendTLS)}, argument{string(r.Form()), formSettings(r)})...)
	}
}

// whyNotRoute is empty for a route that can be exported. users counts the routes that each object is part of.
func (b *builder) whyNotRoute(live *route.Live, users map[kube.Key]int) string {
	main := live.Route.Key()
	if reason := b.otherManager(main.Kind, live.Main); reason != "" {
		return reason
	}
	for key, gateway := range live.Objects {
		if key == main {
			continue
		}
		if reason := b.otherManager(key.Kind, gateway); reason != "" {
			return "an import would take " + key.String() + " along, and " + reason
		}
		if users[key] > 1 {
			return "an import would take " + key.String() + " along, and another route uses it too"
		}
	}
	if err := route.CheckHost(live.Route.Host); err != nil {
		return "the provider would refuse it: " + err.Error()
	}
	if len(live.Drift) > 0 {
		return "slipway_route cannot express it, so an apply would change it: " + strings.Join(live.Drift, "; ")
	}
	return ""
}

// formSettings returns the value of ingress, gateway or istio.
func formSettings(r route.Route) map[string]any {
	switch {
	case r.Ingress != nil:
		i := r.Ingress
		return withoutNil(map[string]any{"class_name": unlessZero(i.ClassName), "tls": unlessZero(i.TLS && i.TLSSecret == ""), "tls_secret": unlessZero(i.TLSSecret)})
	case r.Gateway != nil:
		g := r.Gateway
		return withoutNil(map[string]any{"name": g.Name, "namespace": unlessZero(g.Namespace), "section_name": unlessZero(g.SectionName)})
	}
	i := r.Istio
	return withoutNil(map[string]any{
		"gateway_name": unlessZero(i.GatewayName), "existing_gateway": unlessZero(i.ExistingGateway), "selector": object(i.Selector),
		"tls_secret": unlessZero(i.TLSSecret), "tls_passthrough": unlessZero(i.TLSPassthrough),
	})
}
