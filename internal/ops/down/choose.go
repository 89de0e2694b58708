package down

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// disposalOf returns what becomes of a member's workloads: what the request says, or else the on_destroy of an
// object that Terraform wrote. For any other object it is empty, which leaves the choice to its manifest's mark and its finalizers.
func (p *Plan) disposalOf(m *graph.Member) ownership.Disposal {
	switch own := m.Marks.OnDestroy; {
	case p.request.Workloads == "" && own == ownership.Keep && p.request.Unfinished:
		return own
	case p.request.Workloads != "", m.Marks.Claim.Manager != ownership.Terraform:
		return p.request.Workloads
	case own == ownership.Cascade:
		return own
	}
	return ownership.Orphan
}

func (p *Plan) chooseLeftovers(g *graph.Graph, chosen *teardown.Request) {
	var owners []string
	now := time.Now()
	for _, m := range g.Where(func(m *graph.Member) bool { return m.Marks.Stateless() }) {
		// A create may have failed because no Argo CD watches its namespace. Nothing serves such a leftover.
		unreconciled := m.App != nil && m.App.Status.ControllerNamespace == "" && m.App.Status.ReconciledAt.IsZero()
		switch {
		case !m.Served && !unreconciled:
		case m.Marks.Leftover(p.request.Owner, now):
			chosen.Choose(m, p.disposalOf(m))
		case m.Marks.Claim.Owner != p.request.Owner:
			owners = append(owners, fmt.Sprintf("%q", m.Marks.Claim.Owner))
		default:
			p.note("%s stays: its create may be waiting for it until %s. If that run is dead, remove it by name", m.Key, m.Marks.Deadline.Format(time.RFC3339))
		}
	}
	if slices.Sort(owners); len(owners) > 0 {
		p.note("the unfinished objects of other owners stay: %s", text.List(slices.Compact(owners), 5))
	}
}

// chooseNamed passes over a name that does not exist, so that an interrupted run can be repeated.
func (p *Plan) chooseNamed(ctx context.Context, g *graph.Graph, chosen *teardown.Request) error {
	for i, key := range p.request.Keys {
		obj, err := p.argo.Client.Get(ctx, key)
		switch {
		case err != nil:
			return err
		case slices.Index(p.request.Keys, key) < i:
		case obj == nil:
			p.note("%s does not exist", key)
		case key.Kind == kube.AppProject:
			chosen.Projects = append(chosen.Projects, obj)
		case key.Kind == kube.Secret && obj.GetLabels()[credentials.TypeLabel] == "":
			return fmt.Errorf("%s is none of Argo CD's credentials. Nothing was changed", key)
		case key.Kind == kube.Secret:
			p.secrets = append(p.secrets, obj)
		case g.Get(key) == nil:
			return fmt.Errorf("cannot tell what goes with %s: this user may not list such objects everywhere. Give %s as the namespace", key, key.Namespace)
		default:
			chosen.Choose(g.Get(key), p.disposalOf(g.Get(key)))
		}
	}
	return nil
}

func (p *Plan) chooseEverything(ctx context.Context, g *graph.Graph, chosen *teardown.Request) error {
	for _, m := range g.Served() {
		chosen.Choose(m, p.disposalOf(m))
	}
	if !p.request.KeepArgoCD {
		if err := p.chooseArgoCD(ctx); err != nil {
			return err
		}
	}
	projects, err := p.argo.Client.List(ctx, kube.AppProject, p.argo.Namespace, "")
	secrets, secretsErr := p.argo.Client.List(ctx, kube.Secret, p.argo.Namespace, credentials.TypeLabel)
	partOfArgoCD := func(obj *kube.Object) bool {
		return p.ArgoCD == nil && (obj.GetAnnotations()["meta.helm.sh/release-name"] != "" || (obj.GetKind() == kube.AppProject.Name && obj.GetName() == "default"))
	}
	chosen.Projects = slices.DeleteFunc(projects, partOfArgoCD)
	// Secrets of other types, such as scm-creds, go only if Slipway wrote them.
	p.secrets = slices.DeleteFunc(secrets, func(secret *kube.Object) bool {
		return partOfArgoCD(secret) || (credentials.KindOf(secret) == nil && ownership.MarksOf(secret).Claim.ID == "")
	})
	return cmp.Or(err, secretsErr)
}

func (p *Plan) chooseArgoCD(ctx context.Context) error {
	in, err := install.Observe(ctx, p.argo.Client, p.argo.Namespace, "")
	switch {
	case err != nil:
		return err
	case in.Exists() && in.ChartVersion() == "":
		p.note("Argo CD itself stays: it was not installed from a Helm chart")
	case in.Exists() || in.Marks().Claim.ID != "":
		p.ArgoCD = &Installation{Release: in.Release(), Version: in.AppVersion(), Terraform: in.Marks().InState()}
	}
	return nil
}
