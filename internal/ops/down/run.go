package down

import (
	"context"
	"fmt"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Run removes the very objects of the plan, and none that has appeared since.
// The notes say where the cluster had moved on, and count even with an error.
func (p *Plan) Run(ctx context.Context, report kube.Progress) (notes []string, err error) {
	argo := p.argo
	argo.Progress = report
	if notes, err = argo.RunTeardown(ctx, p.teardown); err == nil && p.request.everything() {
		err = checkEmptied(ctx, argo)
	}
	for _, obj := range p.released {
		if err == nil {
			err = claimed.Edit(ctx, argo.Client, keyOf(obj), ownership.MarksOf(obj).Claim, ownership.Unmark)
		}
	}
	for _, secret := range p.secrets {
		if err != nil {
			break
		}
		var more []string
		more, err = removeSecret(ctx, argo, secret)
		notes = append(notes, more...)
	}
	if err != nil || p.ArgoCD == nil {
		return notes, err
	}
	more, err := Uninstall(ctx, argo.Client, UninstallOptions{Namespace: argo.Namespace, Release: p.ArgoCD.Release, AnyClaim: true, Owner: p.request.Owner, Progress: report})
	return append(notes, more...), err
}

// checkEmptied fails if an application has appeared since the plan, as it may need the credentials and Argo CD.
func checkEmptied(ctx context.Context, argo apps.Argo) error {
	g, err := argo.Graph(ctx)
	if err == nil && len(g.Served()) > 0 {
		return fmt.Errorf("%s appeared after the list was made, so credentials and Argo CD were left in place. Run again", text.List(graph.Names(g.Served()), 10))
	}
	return err
}

// removeSecret never drains a cluster: that would delete applications that the plan did not show.
func removeSecret(ctx context.Context, argo apps.Argo, secret *kube.Object) ([]string, error) {
	// This claim holds the very Secret that the plan showed, whoever owns it.
	key, claim := kube.Secret.KeyOf(secret), ownership.Claim{ID: ownership.ProvisionalID(secret), Owner: ownership.MarksOf(secret).Claim.Owner}
	kind := credentials.KindOf(secret)
	if kind == nil { // Such as scm-creds, which no application needs.
		return nil, claimed.Remove(ctx, argo.Client, key, claim, ownership.Orphan)
	}
	return kind.Remove(ctx, argo.Client, credentials.Removal{Key: key, Claim: claim, OnDestroy: ownership.Orphan, Progress: argo.Progress})
}
