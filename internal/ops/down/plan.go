// Package down removes things in a safe order: whatever "slipway down" or "slipway up --prune" chooses, as a plan that
// can be shown before it is run, and for both front ends Argo CD with all that it serves.
package down

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// Request says what to take down: the named objects, the leftovers of failed
// creates, what has left an owner's files, or with none of these everything.
type Request struct {
	Keys []kube.Key
	// Unfinished chooses the leftovers of Owner.
	Unfinished bool
	Owner      string
	// Workloads is ownership.Cascade or ownership.Orphan to overrule what each object says of itself.
	Workloads ownership.Disposal
	// KeepArgoCD leaves the installation out of everything.
	KeepArgoCD bool
	// Prune comes from ForeseePrune.
	Prune *Prune
}

func (r Request) everything() bool { return !r.Unfinished && len(r.Keys) == 0 && r.Prune == nil }

// Item is one object that goes.
type Item struct {
	Key kube.Key
	// Workloads is what becomes of what a set or an application deploys: they go
	// with ownership.Cascade. With ownership.Keep the object stays too, and only loses its claim.
	Workloads ownership.Disposal
	// Resources is how many objects an application deletes or, without a cascade, leaves. Losses describes the former.
	Resources int
	Losses    string
	// Depth is the number of items above it.
	Depth     int
	Terraform bool
}

// Installation is the Argo CD that goes last.
type Installation struct {
	Release, Version string
	Terraform        bool
}

// Plan is everything that a teardown removes.
type Plan struct {
	// Items has sets and applications, each after its parent, then projects and Secrets.
	Items []Item
	// ArgoCD is nil if it stays.
	ArgoCD *Installation
	Notes  []string

	argo     apps.Argo
	request  Request
	teardown *teardown.Plan
	secrets  []*kube.Object
	// released are the projects and Secrets that only lose their claim.
	released []*kube.Object
	pruned   pruned
	// losses has what the cascades delete, which Items mostly counts.
	losses []readiness.ResourceID
}

// Empty reports whether there is nothing to remove.
func (p *Plan) Empty() bool { return len(p.Items) == 0 && p.ArgoCD == nil }

// Equal reports whether two plans show the same, so that a confirmation of one holds for the other.
func (p *Plan) Equal(other *Plan) bool {
	return slices.Equal(p.Items, other.Items) && slices.Equal(p.losses, other.losses) && reflect.DeepEqual(p.ArgoCD, other.ArgoCD) && slices.Equal(p.Notes, other.Notes)
}

// Count returns how many objects of a kind are deleted, and how many of those with their workloads.
func (p *Plan) Count(kind kube.Kind) (deleted, cascading int) {
	for _, item := range p.Items {
		if item.Key.Kind == kind && item.Workloads != ownership.Keep {
			deleted++
		}
		if item.Key.Kind == kind && item.Workloads == ownership.Cascade {
			cascading++
		}
	}
	return deleted, cascading
}

// Prepare reads the cluster and changes nothing. It fails if the teardown could not be finished.
func Prepare(ctx context.Context, argo apps.Argo, request Request) (*Plan, error) {
	return newPlan(ctx, argo, request, argo.PrepareTeardown)
}

func newPlan(ctx context.Context, argo apps.Argo, request Request, planner func(context.Context, apps.Selection) (*teardown.Plan, error)) (p *Plan, err error) {
	steps, err := planner(ctx, func(ctx context.Context) (g *graph.Graph, chosen teardown.Request, err error) {
		p = &Plan{argo: argo, request: request}
		if g, err = argo.Graph(ctx); err != nil {
			return nil, chosen, err
		}
		switch {
		case request.Prune != nil:
			g, err = p.choosePruned(ctx, g, &chosen)
		case request.Unfinished:
			p.chooseLeftovers(g, &chosen)
		case request.everything():
			err = p.chooseEverything(ctx, g, &chosen)
		default:
			err = p.chooseNamed(ctx, g, &chosen)
		}
		return g, chosen, err
	})
	if err != nil {
		return nil, err
	}
	p.teardown, p.Notes = steps, slices.Concat(p.Notes, steps.Notes(), steps.Confirmations())
	if err := errors.Join(p.listSteps(), p.listProjects(), p.listSecrets(ctx)); err != nil {
		return nil, err
	}
	if request.Prune != nil {
		if err := p.checkPrune(); err != nil {
			return nil, err
		}
	}
	for _, obj := range p.released {
		p.Items = append(p.Items, Item{Key: keyOf(obj), Workloads: ownership.Keep})
	}
	return p, nil
}

// keyOf names a project or a Secret.
func keyOf(obj *kube.Object) kube.Key {
	if obj.GetKind() == kube.Secret.Name {
		return kube.Secret.KeyOf(obj)
	}
	return kube.AppProject.KeyOf(obj)
}

func (p *Plan) note(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}

func (p *Plan) listSteps() error {
	for _, s := range p.teardown.Steps {
		item := Item{Key: s.Key, Workloads: s.Workloads, Depth: s.Depth, Terraform: s.Marks.InState()}
		if s.Cascades() {
			item.Resources, item.Losses = len(s.Goes), teardown.Summarize(s.Goes)
		} else if s.App != nil {
			item.Resources = len(s.App.Deployed())
		}
		p.Items = append(p.Items, item)
		for _, r := range s.Goes {
			p.losses = append(p.losses, r.ResourceID)
		}
		for _, parent := range s.Parents {
			switch {
			case p.teardown.Step(parent.Key) != nil, s.Workloads == ownership.Keep:
			case parent.Set != nil:
				return fmt.Errorf("%s is generated by %s, which would make it again. Nothing was changed: remove that set, or change its generators", s.Key, parent.Key)
			default:
				p.note("%s is deployed by %s, whose next sync makes it again", s.Key, parent.Key)
			}
		}
	}
	return nil
}

func (p *Plan) listProjects() error {
	for _, step := range p.teardown.Projects {
		key := kube.AppProject.KeyOf(step.Object)
		if len(step.Users) > 0 && p.request.Prune == nil {
			return fmt.Errorf("%s is used by %s. Nothing was changed: name those too, or move them to another project", key, text.List(graph.Names(step.Users), 10))
		}
		p.Items = append(p.Items, Item{Key: key, Terraform: ownership.MarksOf(step.Object).InState()})
	}
	return nil
}

// listSecrets refuses a cluster whose removal would cost workloads that the list does not show.
func (p *Plan) listSecrets(ctx context.Context) error {
	for _, secret := range p.secrets {
		key := kube.Secret.KeyOf(secret)
		p.Items = append(p.Items, Item{Key: key, Terraform: ownership.MarksOf(secret).InState()})
		p.Notes = append(p.Notes, credentials.AccountLeft(secret)...)
		if credentials.KindOf(secret) != credentials.Cluster || p.request.everything() || p.request.Prune != nil {
			continue
		}
		usage, err := credentials.Cluster.Usage(ctx, p.argo.Client, secret, ownership.Orphan)
		if err != nil {
			return err
		}
		if staying := slices.DeleteFunc(usage.Blocking, func(u credentials.User) bool { return p.teardown.Step(u.Key) != nil }); len(staying) > 0 {
			return fmt.Errorf("the cluster in %s is the destination of %s. Nothing was changed: name those too", key, credentials.Names(staying))
		}
	}
	return nil
}
