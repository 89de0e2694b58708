package route

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
)

// gatewayWarnings says why someone else's Gateway will not serve the route. That is
// no error, since the Gateway may come later. One that cannot be read gives no warning.
func (r Route) gatewayWarnings(ctx context.Context, c *kube.Client) []string {
	var key kube.Key
	switch {
	case r.Gateway != nil:
		key = parentKind.Key(cmp.Or(r.Gateway.Namespace, r.Namespace), r.Gateway.Name)
	case r.Istio != nil && r.Istio.ExistingGateway != "":
		key, _ = kube.ParseKey(istioGatewayKind, r.Istio.ExistingGateway, r.Namespace)
	default:
		return nil
	}
	gateway, err := c.Get(ctx, key)
	switch {
	case err != nil:
		return nil
	case gateway == nil:
		return []string{fmt.Sprintf("%s does not exist, so nothing serves %s until it does", key, r.Host)}
	case r.Gateway == nil:
		return nil
	}
	listeners := slices.DeleteFunc(itemsAt(gateway, "listeners"), func(listener any) bool {
		return r.Gateway.SectionName != "" && textAt(listener, "name") != r.Gateway.SectionName
	})
	open := func(listener any) bool {
		return cmp.Or(textAt(listener, "allowedRoutes", "namespaces", "from"), "Same") != "Same"
	}
	switch {
	case len(listeners) == 0:
		return []string{fmt.Sprintf("%s has no listener named %q", key, r.Gateway.SectionName)}
	case key.Namespace != r.Namespace && !slices.ContainsFunc(listeners, open):
		return []string{fmt.Sprintf("%s takes routes only from its own namespace. Let its listener's allowedRoutes admit namespace %s", key, r.Namespace)}
	}
	return nil
}
