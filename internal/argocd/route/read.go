package route

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Live is a route as the cluster has it.
type Live struct {
	// Route has the settings that the objects show.
	Route Route
	// Main is the Ingress, HTTPRoute or VirtualService, or nil if only the Istio Gateway is left.
	Main *kube.Object
	// Objects holds those of the route's objects that exist.
	Objects map[kube.Key]*kube.Object
	// Drift describes the differences that no setting expresses.
	Drift []string
}

// ClaimID returns the claim ID to keep in state. That is the claim's own, unless it
// has none yet after an import, or has an import's in an outdated format.
func (l *Live) ClaimID(claim ownership.Claim) string {
	if claim.ID != "" && !ownership.IsOutdatedID(claim.ID) {
		return claim.ID
	}
	var held []*kube.Object
	for _, obj := range l.Objects {
		if claim.ID == "" || claim.Holds(obj) {
			held = append(held, obj)
		}
	}
	return ownership.ProvisionalID(held...)
}

// Read returns a route as the cluster has it, or nil if none of its objects exists.
func Read(ctx context.Context, c *kube.Client, r Route) (*Live, error) {
	live := Live{Route: r, Objects: map[kube.Key]*kube.Object{}}
	for _, key := range r.keys() {
		obj, err := c.Get(ctx, key)
		if err != nil {
			return nil, err
		}
		if obj != nil {
			live.Objects[key] = obj
		}
	}
	if len(live.Objects) == 0 {
		return nil, nil
	}
	var to backend
	if live.Main = live.Objects[r.Key()]; live.Main != nil {
		live.Route, to = r.readMain(live.Main)
	}
	if key, ok := r.ownGateway(); ok && live.Objects[key] != nil {
		live.Route = live.Route.readGateway(live.Objects[key])
	}

	switch found, err := server.Find(ctx, c, r.Namespace); {
	case errors.Is(err, server.ErrNotFound):
		// Writing the route again would not bring a server back.
	case err != nil:
		return nil, err
	default:
		if wanted, err := live.Route.backendFor(found); err != nil {
			live.Drift = append(live.Drift, "the route and argocd-server disagree about TLS")
		} else {
			to = wanted
		}
	}
	for _, key := range r.keys() {
		live.Drift = append(live.Drift, live.Route.drift(key, live.Objects[key], to)...)
	}
	// The cluster fills in its default class.
	if r.Ingress != nil && r.Ingress.ClassName == "" && r.Host != "" {
		live.Route.Ingress.ClassName = ""
	}
	return &live, nil
}

func (r Route) drift(key kube.Key, live *kube.Object, to backend) []string {
	if live == nil {
		return []string{key.String() + " is missing"}
	}
	var drift []string
	want := r.spec(key.Kind, to)
	have, _ := live.Object["spec"].(object)
	fields := maps.Clone(want)
	maps.Copy(fields, have)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !reflect.DeepEqual(want[name], have[name]) {
			drift = append(drift, fmt.Sprintf("%s: spec.%s differs", key, name))
		}
	}
	// The caller compares the main object's metadata itself.
	if key != r.Key() && (!contains(live.GetLabels(), r.Labels) || !contains(live.GetAnnotations(), r.Annotations)) {
		drift = append(drift, key.String()+": labels or annotations differ")
	}
	return drift
}

func contains(all, some map[string]string) bool {
	return labels.SelectorFromValidatedSet(some).Matches(labels.Set(all))
}

// blankRoutes returns a route of each form, with no settings.
func blankRoutes() []Route {
	return []Route{{Ingress: &Ingress{}}, {Gateway: &Gateway{}}, {Istio: &Istio{}}}
}

// Discover reads a route by its name, for an import. An empty form means
// any. The result is nil if there is none.
func Discover(ctx context.Context, c *kube.Client, namespace, name string, form Form) (*Live, error) {
	var found []Route
	var main *kube.Object
	for _, r := range blankRoutes() {
		if r.Namespace, r.Name = namespace, name; form != "" && form != r.Form() {
			continue
		}
		obj, err := c.Get(ctx, r.Key())
		if err != nil {
			return nil, err
		}
		if obj != nil {
			found, main = append(found, r), obj
		}
	}
	switch {
	case len(found) == 0:
		return nil, nil
	case len(found) > 1:
		return nil, fmt.Errorf("both %s and %s exist. Say which is meant, as in %q", found[0].Key(), found[1].Key(), string(found[1].Form())+":"+namespace+"/"+name)
	}

	r, to := found[0].readMain(main)
	if r.Istio != nil {
		if err := r.discoverGateway(ctx, c, main); err != nil {
			return nil, err
		}
	}
	if r.Ingress != nil {
		r.Annotations = main.GetAnnotations()
	}
	target, err := server.Find(ctx, c, namespace)
	if err != nil && !errors.Is(err, server.ErrNotFound) {
		return nil, err
	}
	r.BackendTLS = err == nil && !target.PlainHTTP && to.port == int64(target.HTTPSPort) && r.expectsTLS() == ""
	return Read(ctx, c, r)
}

// discoverGateway decides whether a VirtualService's Gateway is part of the route.
func (r Route) discoverGateway(ctx context.Context, c *kube.Client, virtualService *kube.Object) error {
	ref := textAt(virtualService.Object, "spec", "gateways")
	name, local := localGateway(ref, r.Namespace)
	if !local {
		r.Istio.ExistingGateway = ref
		return nil
	}
	gateway, err := c.Get(ctx, istioGatewayKind.Key(r.Namespace, name))
	switch {
	case gateway != nil && !dedicated(gateway, r.Host):
		r.Istio.ExistingGateway = ref
	case name != r.Name:
		r.Istio.GatewayName = name
	}
	return err
}

// ParseID reads "[form:][namespace/]name". The form is empty if it is not given.
func ParseID(id, namespace string) (kube.Key, Form, error) {
	var form Form
	if before, after, found := strings.Cut(id, ":"); found {
		if err := CheckForm(before); err != nil {
			return kube.Key{}, "", err
		}
		form, id = Form(before), after
	}
	key, err := kube.ParseKey(mainKinds[form], id, namespace)
	return key, form, err
}

// CheckForm refuses text that names no Form.
func CheckForm(form string) error {
	if mainKinds[Form(form)] == (kube.Kind{}) {
		return fmt.Errorf("%q is not a form of route: use %s, %s or %s", form, ViaIngress, ViaGateway, ViaIstio)
	}
	return nil
}
