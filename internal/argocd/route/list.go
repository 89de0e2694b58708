package route

import (
	"context"
	"errors"
	"maps"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
)

// Kinds returns every kind that a route can consist of, the main ones first.
func Kinds() []kube.Kind {
	return []kube.Kind{ingressKind, httpRouteKind, virtualServiceKind, istioGatewayKind}
}

// ID returns what ParseID reads as this route and no other.
func (r Route) ID() string { return string(r.Form()) + ":" + r.Key().ID() }

// List returns the routes that lead to the argocd-server in a namespace, each as it is once it has been imported.
// It passes over a form that the user may not read, and returns the refusal.
func List(ctx context.Context, c *kube.Client, namespace string) (routes []*Live, refusals []error, err error) {
	for _, blank := range blankRoutes() {
		found, err := listForm(ctx, c, namespace, blank)
		if kube.HasFault(err, kube.Forbidden) {
			refusals = append(refusals, err)
		} else if err != nil {
			return nil, nil, err
		}
		routes = append(routes, found...)
	}
	return routes, refusals, nil
}

func listForm(ctx context.Context, c *kube.Client, namespace string, blank Route) (routes []*Live, err error) {
	objects, err := c.List(ctx, blank.Key().Kind, namespace, "")
	if len(objects) == 0 {
		return nil, err
	}
	target, err := server.Find(ctx, c, namespace)
	if errors.Is(err, server.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	for _, obj := range objects {
		// Istio may spell the Service as a host name.
		if _, to := blank.readMain(obj); to.service != target.Service && !strings.HasPrefix(to.service+".", target.Service+"."+namespace+".") {
			continue
		}
		live, err := readImported(ctx, c, namespace, obj.GetName(), blank.Form())
		if err != nil {
			return nil, err
		}
		if live != nil && live.Main != nil {
			routes = append(routes, live)
		}
	}
	return routes, nil
}

// readImported is the refresh that follows an import. By then the route has the main object's labels and annotations,
// and expects them on its own Gateway too.
func readImported(ctx context.Context, c *kube.Client, namespace, name string, form Form) (*Live, error) {
	live, err := Discover(ctx, c, namespace, name, form)
	if live == nil || live.Main == nil {
		return nil, err
	}
	r := live.Route
	r.Labels, r.Annotations = live.Main.GetLabels(), live.Main.GetAnnotations()
	for _, entries := range []map[string]string{r.Labels, r.Annotations} {
		maps.DeleteFunc(entries, func(key, _ string) bool { return kube.IsBookkeeping(key) })
	}
	return Read(ctx, c, r)
}
