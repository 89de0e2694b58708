package savedplan

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// parallel bounds the objects that are read at once.
const parallel = 16

// held is an object that the plan updates or deletes.
type held struct {
	key      kube.Key
	resource resource
}

func (p *Plan) hold(r resource, kind kube.Kind) {
	// A resource that was moved here and not read since may lack a name.
	if key := r.before.key(kind); r.exists() && key.Name != "" {
		p.held = append(p.held, held{key, r})
	}
}

// MismatchError says that the cluster is not as the plan found it.
type MismatchError struct {
	// Faults name the resources by their addresses.
	Faults []string
}

func (e *MismatchError) Error() string {
	return "the plan was made for another cluster, or is out of date: " + text.List(e.Faults, 5)
}

// checkCluster returns a *MismatchError unless what the plan changes is there under the plan's claims.
// It drops the deletion of each deposed instance whose object has passed to its successor.
func (p *Plan) checkCluster(ctx context.Context, head func(context.Context, kube.Key) (*kube.Object, error)) error {
	faults := make([]string, len(p.held))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallel)
	for i, h := range p.held {
		group.Go(func() error {
			live, err := head(ctx, h.key)
			switch {
			case err == nil:
				faults[i] = h.mismatch(live)
			case h.key.Kind == kube.Secret && kube.HasFault(err, kube.Forbidden):
				return nil // A preview of public repositories needs no right to Secrets.
			case h.resource.hasSecretName():
				var redactor secrecy.Redactor
				redactor.HideSecrets(h.key.Namespace, h.key.Name)
				return fmt.Errorf("%s: %w", h.resource.Address, redactor.Error(err))
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	var mismatch MismatchError
	for i, h := range p.held {
		switch {
		case faults[i] == "":
		case h.resource.DeposedKey != "":
			p.steps = slices.DeleteFunc(p.steps, func(s *step) bool { return s.resource.ResourceChange == h.resource.ResourceChange })
		default:
			mismatch.Faults = append(mismatch.Faults, h.resource.Address+" "+faults[i])
		}
	}
	if len(mismatch.Faults) > 0 {
		return &mismatch
	}
	return nil
}

// mismatch says how the live object differs from the one in the plan, or is empty.
func (h held) mismatch(live *kube.Object) string {
	if live == nil {
		return "is not in this cluster"
	}
	before, after, marks := h.resource.before, h.resource.after, ownership.MarksOf(live)
	claim := ownership.Claim{ID: before.text("claim"), Owner: marks.Claim.Owner, Manager: ownership.Terraform}
	adopts := after.attributes["adopt"] == true && before.attributes["adopt"] != true
	// An update takes an object back from a create that displaced it and did not finish.
	takesBack := marks.Displaced == claim.ID && h.resource.writes()
	if claim.ID == "" || claim.Holds(live) || adopts || takesBack {
		return ""
	}
	return "has another claim in this cluster"
}
