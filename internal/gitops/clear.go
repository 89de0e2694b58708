package gitops

import (
	"context"
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/progress"
	"github.com/slipway-cd/slipway/internal/readiness"
	"github.com/slipway-cd/slipway/internal/text"
)

// Refuse is the policy that removes no application that the caller does not know.
const Refuse kube.Disposal = "refuse"

// CredentialSelector selects the Secrets that hold repositories and clusters.
const CredentialSelector = "argocd.argoproj.io/secret-type in (repository, repo-creds, repository-write, repo-write-creds, cluster)"

// ClearOptions says how to empty an Argo CD that is about to be removed.
type ClearOptions struct {
	Namespace string
	// Remaining is what becomes of the sets and applications that are still
	// there. It is Refuse if empty.
	Remaining kube.Disposal
	// Owner is whose failed creates are cleaned up whatever Remaining says.
	Owner    string
	Progress progress.Func
}

// RemainingError is Clear's refusal.
type RemainingError struct {
	// Names are the sets and applications that are still there.
	Names []string
}

func (e *RemainingError) Error() string {
	return "Argo CD was not removed, because it still serves " + text.List(e.Names, 20)
}

// Clear prepares the removal of Argo CD while its controller still runs: sets,
// applications, projects, then credentials. Afterwards nothing would put Argo CD
// back. The notes are as for Delete. What is kept needs DropFinalizers later.
//
// Projects and credentials that others made go only under Cascade or Orphan.
func Clear(ctx context.Context, client *kube.Client, options ClearOptions) (notes []string, err error) {
	t := &teardown{Argo: Argo{Client: client, Namespace: options.Namespace, Progress: options.Progress}}
	if err = t.clearApplications(ctx, options); err == nil {
		err = t.clearSupport(ctx, options)
	}
	return t.notes, err
}

func (t *teardown) clearApplications(ctx context.Context, options ClearOptions) error {
	// Deleting one can uncover others, so each round starts from the cluster.
	for first := true; ; first = false {
		inventory, err := t.Inventory(ctx)
		if err != nil {
			return err
		}
		removals := inventory.going(options.Owner, first)
		switch options.Remaining {
		case kube.Cascade:
			inventory.each(func(kind kube.Kind, obj *kube.Object) { t.doomed.Store(kind.KeyOf(obj), true) })
		case kube.Orphan:
			// This is the way out of a deletion that cannot finish, so none is waited for.
			removals = slices.DeleteFunc(removals, func(r Removal) bool { return r.Disposal == asBegun })
		case kube.Keep:
		default:
			// A failed create may be another configuration's, so it stays for as long as Argo CD does.
			if err := t.refuseRemaining(ctx, inventory, removals); err != nil {
				return err
			}
		}
		switch {
		case len(removals) > 0:
		case options.Remaining == kube.Cascade, options.Remaining == kube.Orphan:
			if removals, err = inventory.roots(options.Remaining); len(removals) == 0 {
				return err
			}
		default:
			return t.leaveApplications(ctx, inventory)
		}
		if err := t.all(ctx, removals); err != nil {
			return err
		}
	}
}

// refuseRemaining fails if anything but Argo CD's own applications would outlast the removals.
func (t *teardown) refuseRemaining(ctx context.Context, inventory Inventory, removals []Removal) error {
	left, err := inventory.without(removals)
	if err != nil {
		return err
	}
	_, others, err := t.partArgoCD(ctx, left.Applications)
	if remaining := slices.Concat(left.Sets, others); len(remaining) > 0 && err == nil {
		return &RemainingError{Names: names(remaining)}
	}
	return err
}

// partArgoCD returns the removals that release the applications that deploy Argo CD, and the other applications.
func (t *teardown) partArgoCD(ctx context.Context, apps []*kube.Object) (released []Removal, others []*kube.Object, err error) {
	for _, obj := range apps {
		app, err := readiness.ReadApp(obj)
		if err != nil {
			return nil, nil, err
		}
		itself, err := t.DeploysArgoCD(ctx, app)
		if err != nil {
			return nil, nil, err
		}
		if itself {
			released = append(released, RemovalOf(kube.Application, obj, kube.Orphan))
		} else {
			others = append(others, obj)
		}
	}
	return released, others, nil
}

// leaveApplications releases those that deploy Argo CD, and keeps the rest.
func (t *teardown) leaveApplications(ctx context.Context, inventory Inventory) error {
	released, others, err := t.partArgoCD(ctx, inventory.Applications)
	if err != nil {
		return err
	}
	if len(others) > 0 {
		t.note(text.Count(len(others), "application") + " kept, without Argo CD's finalizers: with no controller to clear them, they would block the deletion of the namespace")
	}
	return t.all(ctx, released)
}

// DropFinalizers frees the sets and applications that outlive their Argo CD.
// Its controllers must have stopped, or they would put the finalizers back.
func (a Argo) DropFinalizers(ctx context.Context) error {
	inventory, err := a.Inventory(ctx)
	inventory.each(func(kind kube.Kind, obj *kube.Object) {
		if err == nil && slices.ContainsFunc(obj.GetFinalizers(), IsArgoFinalizer) {
			err = a.dropFinalizers(ctx, kind.KeyOf(obj), IsArgoFinalizer)
		}
	})
	return err
}

// clearSupport deals with projects and credentials, which no application needs any more.
func (t *teardown) clearSupport(ctx context.Context, options ClearOptions) error {
	everything := options.Remaining == kube.Cascade || options.Remaining == kube.Orphan
	for _, step := range []struct {
		kind     kube.Kind
		selector string
	}{{kube.AppProject, ""}, {kube.Secret, CredentialSelector}} {
		objects, err := t.Client.List(ctx, step.kind, t.Namespace, step.selector)
		if err != nil {
			return err
		}
		for _, obj := range objects {
			_, err := t.Client.Delete(ctx, step.kind.KeyOf(obj), func(live *kube.Object) (bool, error) {
				kube.EditFinalizers(live, IsResourcesFinalizer)
				marks := kube.MarksOf(live)
				return everything || (marks.Leftover() && marks.Claim.Owner == options.Owner), nil
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
