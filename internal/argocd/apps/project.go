package apps

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// selectProject chooses a project, the deletions that have begun in it, and under a cascade its owner's failed creates.
func (a Argo) selectProject(r Removal) Selection {
	return func(ctx context.Context) (g *graph.Graph, request teardown.Request, err error) {
		live, err := a.Client.Get(ctx, r.Key)
		if err == nil {
			g, err = a.in(r.Key.Namespace).Graph(ctx)
		}
		if err != nil || live == nil {
			return g, request, err
		}
		if may, err := r.Claim.MayRemove(r.Key, live, r.Disposal, time.Now()); !may {
			return nil, request, cmp.Or(err, ErrPassedOn)
		}
		inside := g.Where(func(m *graph.Member) bool { return m.Uses(r.Key) })
		if r.Disposal == ownership.Cascade && !r.Replacing {
			request.ChooseLeftovers(inside, r.Claim.Owner, time.Now())
		}
		request.ChooseDeleting(inside)
		request.Projects = []*kube.Object{live}
		return g, request, nil
	}
}

// usersOf returns the applications in a project now.
func (a Argo) usersOf(ctx context.Context, project kube.Key) ([]*graph.Member, error) {
	g, err := a.in(project.Namespace).Graph(ctx)
	if err != nil {
		return nil, err
	}
	return g.Where(func(m *graph.Member) bool { return m.App != nil && m.Uses(project) }), nil
}

// project deletes a project without ever pulling it from under an application,
// whose own deletion would then hang.
//
// Terraform deletes a project before it updates the applications that are
// leaving it, so one that is in use cannot be waited for. Argo CD's finalizer
// holds it until they have moved.
func (r *run) project(ctx context.Context, planned *kube.Object) error {
	key := kube.AppProject.KeyOf(planned)
	users, err := r.usersOf(ctx, key)
	if err != nil {
		return err
	}
	doomed, err := r.Client.Delete(ctx, key, func(live *kube.Object) (bool, error) {
		switch {
		case live.GetUID() != planned.GetUID() || ownership.MarksOf(live).Claim != ownership.MarksOf(planned).Claim:
			return false, nil
		case len(users) == 0:
			kube.EditFinalizers(live, graph.IsResourcesFinalizer)
		case live.GetDeletionTimestamp() == nil:
			kube.EditFinalizers(live, nil, graph.ResourcesFinalizer)
		}
		return true, nil
	})
	switch {
	case doomed == nil:
		return err
	case len(users) > 0:
		r.note(fmt.Sprintf("%s is still used by %s. It is marked for deletion, and Argo CD removes it once nothing uses it", key, text.List(graph.Names(users), 10)))
		return nil
	case len(doomed.GetFinalizers()) > 0:
		err = r.Client.AwaitGone(ctx, key, doomed.GetUID())
	}
	if err == nil {
		r.Progress.Done(key.String(), "deleted")
	}
	return err
}

// releaseProject lets a deleted project go once its last application has left,
// which Argo CD takes minutes to notice. Failing to only delays that.
func (a Argo) releaseProject(ctx context.Context, name string) {
	key := kube.AppProject.Key(a.Namespace, name)
	project, _ := a.Client.Get(ctx, key)
	if project == nil || project.GetDeletionTimestamp() == nil {
		return
	}
	if users, err := a.usersOf(ctx, key); err == nil && len(users) == 0 {
		_ = a.dropFinalizers(ctx, key, project, graph.IsResourcesFinalizer)
	}
}

// putProject first lets go of a deleted project of that name. If its
// applications are staying, Argo CD never would; but then it still has its owner.
func (a Argo) putProject(ctx context.Context, w claimed.Write) (claimed.Written, error) {
	old, err := a.Client.Get(ctx, w.Key)
	if old != nil && old.GetDeletionTimestamp() != nil {
		if taken := w.Reuse(w.Key, old); taken != nil {
			if users, err := a.usersOf(ctx, w.Key); err != nil || len(users) > 0 {
				return claimed.Written{}, cmp.Or(err, taken)
			}
		}
		if !w.DryRun {
			err = a.dropFinalizers(ctx, w.Key, old, graph.IsResourcesFinalizer)
		}
	}
	if err != nil {
		return claimed.Written{}, err
	}
	return w.Do(ctx, a.Client)
}
