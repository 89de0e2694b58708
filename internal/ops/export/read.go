package export

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/argocd/route"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
)

// Live is what an export is made from.
type Live struct {
	// ArgoCD is nil to leave the installation out.
	ArgoCD            *install.Installation
	Secrets, Projects []*kube.Object
	Accounts          []access.ListedAccount
	Routes            []*route.Live
	// GPGKeys is their ConfigMap, or nil.
	GPGKeys *kube.Object
	// Unread says what the user had no right to look for.
	Unread []string
	// Fleet is whole, since what is not Chosen may still deploy what is.
	Fleet  *graph.Graph
	Chosen graph.Selection
}

// Read exports the cluster as it stands. A selection leaves out whatever the chosen may share with others, because an object
// can be in only one configuration: always the installation, its accounts and its routes, and with names or labels
// every project and credential too.
func Read(ctx context.Context, argo apps.Argo, chosen graph.Selection, withInstallation bool) (*Configuration, error) {
	live := Live{Chosen: chosen}
	err := argo.CheckInstalled(ctx)
	if err == nil && withInstallation && chosen.All() {
		live.ArgoCD, err = install.Observe(ctx, argo.Client, argo.Namespace, "")
	}
	if err == nil && chosen.All() {
		err = live.readAccess(ctx, argo)
	}
	if err == nil && !chosen.Picks() {
		err = live.readProjects(ctx, argo)
	}
	if err == nil {
		live.Fleet, err = argo.Graph(ctx)
	}
	if err != nil {
		return nil, err
	}
	if missing := chosen.Missing(live.Fleet); len(missing) > 0 {
		return nil, fmt.Errorf("there is no %s", missing[0])
	}
	switch c := Build(argo, live); {
	case len(c.Resources)+len(c.Omitted) > 0:
		return c, nil
	case chosen.All():
		return nil, fmt.Errorf("found nothing of Argo CD's in namespace %s. Check the namespace and the cluster", argo.Namespace)
	}
	return nil, errors.New("found nothing that matches")
}

// readAccess reads accounts, GPG keys and routes. A user who may not can still export the rest.
func (l *Live) readAccess(ctx context.Context, argo apps.Argo) (err error) {
	if l.Accounts, err = access.ListAccounts(ctx, argo.Client, argo.Namespace); kube.HasFault(err, kube.Forbidden) {
		l.Unread = append(l.Unread, "Accounts are left out: "+err.Error())
	} else if err != nil {
		return err
	}
	if l.GPGKeys, err = readGPGKeys(ctx, argo); kube.HasFault(err, kube.Forbidden) {
		l.Unread = append(l.Unread, "GPG keys are left out: "+err.Error())
	} else if err != nil {
		return err
	}
	return l.readRoutes(ctx, argo)
}

func readGPGKeys(ctx context.Context, argo apps.Argo) (*kube.Object, error) {
	return argo.Client.Get(ctx, kube.ConfigMap.Key(argo.Namespace, trust.GPGKeys.ConfigMap))
}

func (l *Live) readRoutes(ctx context.Context, argo apps.Argo) (err error) {
	var refusals []error
	l.Routes, refusals, err = route.List(ctx, argo.Client, argo.Namespace)
	for _, refusal := range refusals {
		l.Unread = append(l.Unread, "Routes may be missing: "+refusal.Error())
	}
	return err
}

// readProjects reads the chosen projects with the credentials that are scoped to them, or else all of both.
func (l *Live) readProjects(ctx context.Context, argo apps.Argo) (err error) {
	if l.Secrets, err = argo.Client.List(ctx, kube.Secret, argo.Namespace, credentials.Selector); err != nil {
		return err
	}
	l.Projects, err = argo.Client.List(ctx, kube.AppProject, argo.Namespace, "")
	if names := l.Chosen.Projects; len(names) > 0 {
		l.Projects = slices.DeleteFunc(l.Projects, func(project *kube.Object) bool { return !slices.Contains(names, project.GetName()) })
		l.Secrets = slices.DeleteFunc(l.Secrets, func(secret *kube.Object) bool { return !slices.Contains(names, scopeOf(secret)) })
	}
	return err
}

// scopeOf returns the one project that may use a credential, or "".
func scopeOf(secret *kube.Object) string {
	kind := credentials.KindOf(secret)
	if kind == nil {
		return ""
	}
	found, _ := kind.Read(secret) // A malformed field stays unset, and addCredential reports it.
	return found["project"].Text
}
