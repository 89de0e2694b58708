// Package takedown works out what a teardown would remove, so that it can be
// shown first, and then removes exactly that in a safe order.
package takedown

import (
	"context"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/fleet"
	"github.com/slipway-cd/slipway/internal/gitops"
	"github.com/slipway-cd/slipway/internal/install"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/text"
)

// Request says what to take down: the named objects, or the leftovers of failed
// creates, or with neither of these everything.
type Request struct {
	Keys []kube.Key
	// Unfinished chooses the leftovers of Owner.
	Unfinished bool
	Owner      string
	// Workloads is kube.Cascade or kube.Orphan to overrule what each object says of itself.
	Workloads kube.Disposal
	// KeepArgoCD leaves the installation out of everything.
	KeepArgoCD bool
}

// Item is one object that goes.
type Item struct {
	Key kube.Key
	// Workloads is what becomes of what a set or an application deploys: they go
	// with kube.Cascade. With kube.Keep the object stays too, and only loses its claim.
	Workloads kube.Disposal
	// Resources is how many objects an application deploys.
	Resources int
	// Depth is the number of items above it.
	Depth     int
	Terraform bool

	object *kube.Object
	// direct is set if it is removed by itself, and not just in the wake of its parent.
	direct bool
}

// Installation is the Argo CD that goes last.
type Installation struct {
	Release, Version string
	Terraform        bool
}

// Plan is everything that a teardown removes.
type Plan struct {
	// Items has sets and applications, each after its parent, then projects, then Secrets.
	Items []Item
	// ArgoCD is nil if it stays.
	ArgoCD *Installation
	Notes  []string

	argo       gitops.Argo
	request    Request
	everything bool
}

// Empty reports whether there is nothing to remove.
func (p *Plan) Empty() bool { return len(p.Items) == 0 && p.ArgoCD == nil }

// Prepare reads the cluster and changes nothing.
func Prepare(ctx context.Context, argo gitops.Argo, request Request) (*Plan, error) {
	f, err := fleet.Read(ctx, argo)
	if err != nil {
		return nil, err
	}
	p := &Plan{argo: argo, request: request}
	switch {
	case request.Unfinished:
		err = p.addLeftovers(ctx, f)
	case len(request.Keys) > 0:
		err = p.addNamed(ctx, f)
	default:
		err = p.addEverything(ctx, f)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Plan) note(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}

func (p *Plan) has(key kube.Key) bool {
	return slices.ContainsFunc(p.Items, func(item Item) bool { return item.Key == key })
}

func (p *Plan) addObject(kind kube.Kind, obj *kube.Object) {
	p.Items = append(p.Items, Item{Key: kind.KeyOf(obj), Terraform: inTerraformState(kube.MarksOf(obj)), object: obj, direct: true})
}

func inTerraformState(marks kube.Marks) bool {
	return marks.Claim.Manager == kube.Terraform && marks.Unfinished != kube.Creating
}

func (p *Plan) addLeftovers(ctx context.Context, f *fleet.Fleet) error {
	var owners []string
	chosen := f.Where(func(m *fleet.Member) bool {
		marks := kube.MarksOf(m.Object)
		// A create also fails because no Argo CD watches its namespace.
		unreconciled := m.App != nil && m.App.Status.ControllerNamespace == "" && m.App.Status.ReconciledAt.IsZero()
		if !marks.Leftover() || (!m.Served && !unreconciled) {
			return false
		}
		if marks.Claim.Owner != p.request.Owner {
			owners = append(owners, fmt.Sprintf("%q", marks.Claim.Owner))
		}
		return marks.Claim.Owner == p.request.Owner
	})
	if slices.Sort(owners); len(owners) > 0 {
		p.note("the unfinished objects of other owners stay: %s", text.List(slices.Compact(owners), 5))
	}
	return p.addMembers(ctx, chosen)
}

func (p *Plan) addEverything(ctx context.Context, f *fleet.Fleet) error {
	p.everything = true
	if err := p.addMembers(ctx, f.Served()); err != nil {
		return err
	}
	if !p.request.KeepArgoCD {
		if err := p.addArgoCD(ctx); err != nil {
			return err
		}
	}
	for _, step := range []struct {
		kind     kube.Kind
		selector string
	}{{kube.AppProject, ""}, {kube.Secret, gitops.CredentialSelector}} {
		objects, err := p.argo.Client.List(ctx, step.kind, p.argo.Namespace, step.selector)
		if err != nil {
			return err
		}
		for _, obj := range objects {
			partOfArgoCD := obj.GetAnnotations()["meta.helm.sh/release-name"] != "" || (step.kind == kube.AppProject && obj.GetName() == "default")
			if p.ArgoCD != nil || !partOfArgoCD {
				p.addObject(step.kind, obj)
			}
		}
	}
	return nil
}

func (p *Plan) addArgoCD(ctx context.Context) error {
	in, err := install.Observe(ctx, p.argo.Client, p.argo.Namespace, "")
	switch {
	case err != nil:
		return err
	case in.Exists() && in.ChartVersion() == "":
		p.note("Argo CD itself stays: it was not installed from a Helm chart")
	case in.Exists() || in.Marks().Claim.ID != "":
		p.ArgoCD = &Installation{Release: in.Release(), Version: in.AppVersion(), Terraform: inTerraformState(in.Marks())}
	case slices.ContainsFunc(p.Items, func(item Item) bool { return item.Workloads == kube.Cascade && item.Resources > 0 }):
		return &NoControllerError{p.argo.Namespace}
	}
	return nil
}

// NoControllerError means that workloads are to be deleted, and no Argo CD is there to do it.
type NoControllerError struct{ Namespace string }

func (e *NoControllerError) Error() string {
	return fmt.Sprintf("no Argo CD runs in namespace %s, so nothing would delete the workloads of its applications. Nothing was changed", e.Namespace)
}
