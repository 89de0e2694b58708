package apps

import (
	"context"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// Refuse is the policy that removes no application that the caller does not know.
const Refuse ownership.Disposal = "refuse"

// CredentialSelector selects the Secrets that hold repositories and clusters.
const CredentialSelector = "argocd.argoproj.io/secret-type in (repository, repo-creds, repository-write, repo-write-creds, cluster)"

// ClearOptions says how to empty an Argo CD that is about to be removed.
type ClearOptions struct {
	Namespace string
	// Remaining is what becomes of the sets and applications that are still
	// there. It is Refuse if empty.
	Remaining ownership.Disposal
	// Owner is whose failed creates are cleaned up under Refuse.
	Owner    string
	Progress kube.Progress
}

func (o ClearOptions) everything() bool {
	return o.Remaining == ownership.Cascade || o.Remaining == ownership.Orphan
}

// Choose adds to a request what the removal of Argo CD takes down first.
func (o ClearOptions) Choose(g *graph.Graph, request *teardown.Request) {
	served := slices.DeleteFunc(g.Served(), func(m *graph.Member) bool { _, chosen := request.Chosen[m.Key]; return chosen })
	switch request.ArgoCD = true; {
	case o.everything():
		for _, m := range served {
			request.Choose(m, o.Remaining)
		}
	case o.Remaining != ownership.Keep:
		request.Empty = true
		request.Sweep(served, o.Owner, time.Now())
	}
	request.SeeThrough(served)
}

// Clear prepares the removal of Argo CD while its controller still runs: sets,
// applications, projects, then credentials. Afterwards nothing would put Argo CD
// back. The notes are as for Remove. What is kept needs DropFinalizers later.
//
// Projects and credentials go only under Cascade or Orphan.
func Clear(ctx context.Context, client *kube.Client, options ClearOptions) (notes []string, err error) {
	a := Argo{Client: client, Namespace: options.Namespace, Progress: options.Progress}
	// A set or a parent may make another application before it is stopped, so it ends with a round that finds none.
	for busy := true; busy; {
		plan, err := a.Prepare(ctx, a.Choosing(options.Choose))
		if err != nil {
			return notes, err
		}
		more, err := a.Run(ctx, plan)
		if notes = slices.Concat(notes, plan.Notes(), more); err != nil {
			return notes, err
		}
		busy = len(plan.Steps) > 0 && options.Remaining != ownership.Keep
	}
	for _, step := range []struct {
		kind     kube.Kind
		selector string
	}{{kube.AppProject, ""}, {kube.Secret, CredentialSelector}} {
		objects, err := client.List(ctx, step.kind, a.Namespace, step.selector)
		for _, obj := range objects {
			if err == nil {
				_, err = client.Delete(ctx, step.kind.KeyOf(obj), func(live *kube.Object) (bool, error) {
					kube.EditFinalizers(live, graph.IsResourcesFinalizer)
					return options.everything(), nil
				})
			}
		}
		if err != nil {
			return notes, err
		}
	}
	return notes, nil
}

// DropFinalizers frees the sets and applications that outlive their Argo CD, and returns how many applications there are.
// Its controllers must have stopped, or they would put the finalizers back.
func (a Argo) DropFinalizers(ctx context.Context) (kept int, err error) {
	g, err := a.Graph(ctx)
	if err != nil {
		return 0, err
	}
	for _, m := range g.Served() {
		if err == nil && slices.ContainsFunc(m.Object.GetFinalizers(), graph.IsArgoFinalizer) {
			err = a.dropFinalizers(ctx, m.Key, m.Object, graph.IsArgoFinalizer)
		}
	}
	return len(g.Where(func(m *graph.Member) bool { return m.Served && m.App != nil })), err
}
