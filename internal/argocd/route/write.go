package route

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Change is a create or an update of a route.
type Change struct {
	Route Route
	// Before is the route that is being changed, or nil.
	Before *Route
	ownership.Takeover
	Progress kube.Progress
}

// missingKindError means that the cluster does not serve a kind of the route.
type missingKindError struct{ Kind kube.Kind }

func (e *missingKindError) Error() string {
	provider := "the Gateway API's CRDs"
	if e.Kind.Group == istioGroup {
		provider = "Istio"
	}
	return fmt.Sprintf("the cluster does not serve the kind %s of %s. Install %s, and if this configuration does that, make the route depend on it",
		e.Kind.Name, e.Kind.APIVersion(), provider)
}

// Write stores a route under a claim, once the server and the kinds exist. The
// objects of an earlier form go only when the new ones are in place. It returns
// warnings, and a *ownership.TakenError, with nothing changed, if an object is another's.
func Write(ctx context.Context, c *kube.Client, change Change) ([]string, error) {
	r := change.Route
	if err := CheckHost(r.Host); err != nil {
		return nil, err
	}
	to, err := await(ctx, c, r, change.Progress)
	if err != nil {
		return nil, err
	}
	var writes []claimed.Write
	for _, key := range r.keys() {
		writes = append(writes, change.writeOf(key, to))
	}
	written, err := claimed.WriteAll(ctx, c, writes)
	if err != nil {
		if len(written) > 0 && len(written) < len(writes) && change.Previous == "" {
			err = fmt.Errorf("%w.\n\n%s exists, but is unfinished. Run again to finish the route, or delete that object", err, writes[0].Key)
		}
		return nil, err
	}
	var warnings []string
	for i, w := range writes {
		warnings = append(warnings, w.Caveats(w.Key, ownership.MarksOf(written[i].After))...)
	}
	if change.Before != nil {
		if err := removeHeld(ctx, c, *change.Before, change.Stored(), &r); err != nil {
			return nil, err
		}
	}
	return append(warnings, r.gatewayWarnings(ctx, c)...), nil
}

// await waits for the server and the route's kinds, which the same apply may still be installing.
func await(ctx context.Context, c *kube.Client, r Route, report kube.Progress) (to backend, err error) {
	pending := func(err error) bool {
		_, missing := errors.AsType[*missingKindError](err)
		return missing || errors.Is(err, server.ErrNotFound)
	}
	err = kube.Poll(ctx, r.Key().String(), report, pending, func() error {
		if to.service == "" {
			found, err := server.Find(ctx, c, r.Namespace)
			if err != nil {
				return err
			}
			if to, err = r.backendFor(found); err != nil {
				return err
			}
		}
		for _, key := range r.keys() {
			if _, served, err := c.FindKind(ctx, key.Kind.Group, key.Kind.Version, key.Kind.Name); err != nil {
				return err
			} else if !served {
				return &missingKindError{key.Kind}
			}
		}
		return nil
	})
	return to, err
}

// writeOf returns the write of one of the route's objects.
func (change Change) writeOf(key kube.Key, to backend) claimed.Write {
	r := change.Route
	return claimed.Write{
		Key: key, Takeover: change.Takeover, Labels: r.Labels, Annotations: r.Annotations,
		Fill: func(obj *kube.Object) error {
			spec := r.spec(key.Kind, to)
			if key.Kind == ingressKind && r.Ingress.ClassName == "" && !change.hadClass() {
				setText(spec, "ingressClassName", textAt(obj.Object, "spec", "ingressClassName")) // The cluster's default.
			}
			obj.Object["spec"] = spec
			return nil
		},
	}
}

func (change Change) hadClass() bool {
	return change.Before != nil && change.Before.Ingress != nil && change.Before.Ingress.ClassName != ""
}

// Remove deletes the objects of a route that the claim holds.
func Remove(ctx context.Context, c *kube.Client, r Route, claim ownership.Claim) error {
	return removeHeld(ctx, c, r, claim, nil)
}

// removeHeld deletes what the claim holds, except what successor, which may be nil,
// still needs. It searches all kinds, because an update that failed half-way
// leaves objects that old does not name.
func removeHeld(ctx context.Context, c *kube.Client, old Route, claim ownership.Claim, successor *Route) error {
	for _, kind := range Kinds() {
		objects, err := c.List(ctx, kind, old.Namespace, "")
		if kube.HasFault(err, kube.Forbidden) {
			objects, err = old.getByName(ctx, c, kind)
		}
		if err != nil {
			return err
		}
		for _, obj := range objects {
			switch key := kind.KeyOf(obj); {
			case !claim.Holds(obj), successor != nil && slices.Contains(successor.keys(), key):
			case successor != nil && successor.attachesTo(key):
				err = claimed.Edit(ctx, c, key, claim, ownership.Unmark)
			case successor != nil:
				err = claimed.Remove(ctx, c, key, claim, ownership.Orphan) // A change of form is an update, and needs no proof.
			default:
				err = claimed.Remove(ctx, c, key, claim, ownership.Cascade)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// getByName gets the route's object of one kind, for a user who may not list them.
func (r Route) getByName(ctx context.Context, c *kube.Client, kind kube.Kind) ([]*kube.Object, error) {
	for _, key := range r.keys() {
		if key.Kind == kind {
			if obj, err := c.Get(ctx, key); err != nil || obj != nil {
				return []*kube.Object{obj}, err
			}
		}
	}
	return nil, nil
}

// attachesTo reports whether key is the existing Istio Gateway that the route uses.
func (r Route) attachesTo(key kube.Key) bool {
	if r.Istio == nil {
		return false
	}
	name, local := localGateway(r.Istio.ExistingGateway, r.Namespace)
	return local && key == istioGatewayKind.Key(r.Namespace, name)
}
