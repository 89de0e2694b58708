package export

import (
	"context"
	"fmt"
	"slices"
	"strings"

	k8slabels "k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
)

// A Query asks for the resources of one type. Each filter that is set narrows it.
type Query struct {
	// Type is one that an export writes, such as slipway_project.
	Type string
	// Names are given as [<namespace>/]<name>, and each must be found.
	Names []string
	// Selector is for applications, sets, projects and credentials. It may be nil.
	Selector k8slabels.Selector
	// Projects is for applications, sets and credentials.
	Projects []string
	// WithArguments asks for each resource's arguments, and so leaves out those that cannot do without a variable.
	WithArguments bool
}

// Listed is one resource that a query has found.
type Listed struct {
	// ID is what it is imported by, with no part left out.
	ID string
	// Key has the namespace and the name in that ID, and no kind.
	Key kube.Key
	// Arguments are JSON-shaped, and have none of the secrets that an export would hide.
	Arguments map[string]any
}

// A Listing answers a query.
type Listing struct {
	Found   []Listed
	Omitted []Omission
	Notes   []string
}

// List finds what an export would write of one type. It reads no more than that takes, so a query for applications needs no right to Secrets.
func List(ctx context.Context, argo apps.Argo, q Query) (*Listing, error) {
	if err := argo.CheckInstalled(ctx); err != nil {
		return nil, err
	}
	live := Live{Fleet: &graph.Graph{}}
	chosen, err := q.read(ctx, argo, &live)
	if err != nil {
		return nil, err
	}
	b := newBuilder(argo)
	b.addAll(live, chosen)
	return q.answer(b)
}

// read fills in the part of live that the type is made from, and returns the chosen members of its fleet.
func (q Query) read(ctx context.Context, argo apps.Argo, live *Live) (chosen []*graph.Member, err error) {
	var kind kube.Kind
	switch q.Type {
	case "slipway_argocd":
		live.ArgoCD, err = install.Observe(ctx, argo.Client, argo.Namespace, "")
		return nil, err
	case "slipway_account":
		live.Accounts, err = access.ListAccounts(ctx, argo.Client, argo.Namespace)
		return nil, err
	case "slipway_gpg_key":
		live.GPGKeys, err = readGPGKeys(ctx, argo)
		return nil, err
	case "slipway_route":
		err = live.readRoutes(ctx, argo)
	case "slipway_application":
		kind = kube.Application
	case "slipway_application_set":
		// The graph passes over sets that the user may not read, and this list must not look empty for that.
		kind = kube.ApplicationSet
		_, err = argo.Client.List(ctx, kind, argo.Namespace, "")
	case "slipway_project":
		live.Projects, err = argo.Client.List(ctx, kube.AppProject, argo.Namespace, "")
		live.Projects = slices.DeleteFunc(live.Projects, func(project *kube.Object) bool { return !q.admits(project, "") })
	default:
		live.Secrets, err = argo.Client.List(ctx, kube.Secret, argo.Namespace, credentials.Selector)
		live.Secrets = slices.DeleteFunc(live.Secrets, func(secret *kube.Object) bool {
			its := credentials.KindOf(secret)
			return its == nil || "slipway_"+its.Name != q.Type || !q.admits(secret, scopeOf(secret))
		})
	}
	// An application may deploy any of these.
	if err == nil {
		live.Fleet, err = argo.Graph(ctx)
	}
	if err != nil {
		return nil, err
	}
	var named graph.Selection
	for _, name := range q.Names {
		named.Keys = append(named.Keys, keyNamed(kind, name, argo.Namespace))
	}
	return live.Fleet.Where(func(m *graph.Member) bool {
		return m.Key.Kind == kind && named.Has(m) && q.admits(m.Object, m.Project())
	}), nil
}

// admits applies the filters other than Names to an object in a project.
func (q Query) admits(obj *kube.Object, project string) bool {
	return (q.Selector == nil || q.Selector.Matches(k8slabels.Set(obj.GetLabels()))) && (len(q.Projects) == 0 || slices.Contains(q.Projects, project))
}

func keyNamed(kind kube.Kind, id, namespace string) kube.Key {
	if before, name, found := strings.Cut(id, "/"); found {
		return kind.Key(before, name)
	}
	return kind.Key(namespace, id)
}

// answer applies Names only now, since whether a route is left out depends on the others.
func (q Query) answer(b *builder) (*Listing, error) {
	seen := map[string]bool{}
	for _, name := range q.Names {
		seen[keyNamed(kube.Kind{}, name, b.argo.Namespace).ID()] = false
	}
	wanted := func(key kube.Key) bool {
		_, named := seen[key.ID()]
		if named {
			seen[key.ID()] = true
		}
		return named || len(q.Names) == 0
	}
	listing := &Listing{Notes: b.Notes, Omitted: slices.DeleteFunc(b.Omitted, func(o Omission) bool { return !wanted(o.Key) })}
	for i, r := range b.Resources {
		// A route's ID begins with its form.
		found := Listed{ID: r.ID, Key: keyNamed(kube.Kind{}, r.ID[strings.Index(r.ID, ":")+1:], "")}
		if !wanted(found.Key) {
			continue
		}
		if q.WithArguments {
			found.Arguments = plainArguments(q.Type, b.blocks[i])
			if reason := whyNotGenerated(found.Arguments); reason != "" {
				listing.Omitted = append(listing.Omitted, Omission{kube.Kind{Name: q.Type}.Key(found.Key.Namespace, found.Key.Name), reason})
				continue
			}
		}
		listing.Found = append(listing.Found, found)
	}
	for _, name := range q.Names {
		if id := keyNamed(kube.Kind{}, name, b.argo.Namespace).ID(); !seen[id] {
			return nil, fmt.Errorf("found no %s named %s to import. Check the name, the namespace and the other filters", q.Type, id)
		}
	}
	return listing, nil
}
