package diff

import (
	"context"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// observe reads what is deployed: the live objects where it may, and otherwise a render of the last sync.
func (a *application) observe(ctx context.Context) (err error) {
	if a.cluster.local {
		if a.in.Objects, err = a.read(ctx, a.in.Wanted()); err != nil {
			return err
		}
	}
	if a.next == nil {
		return nil
	}
	compared, lastRender := a.in.Needs()
	if compared {
		a.in.Compared = a.targets(ctx, a.comparedRequest())
	}
	if lastRender {
		a.in.LastRender = a.targets(ctx, a.lastSyncRequest())
	}
	return ctx.Err()
}

// comparedRequest asks for what Argo CD has last compared, which is an earlier spec just after a write.
func (a *application) comparedRequest() render.Request {
	live := a.in.Live
	if live.Status.Sync.ComparedTo == nil || schema.SameTarget(live.RawSpec(), live.Status.Sync.ComparedTo) {
		return render.Request{App: a.live, Revisions: live.Revisions()}
	}
	return render.Request{App: withSpec(a.live, values.Merge(live.Status.Sync.ComparedTo, map[string]any{"project": live.Project()})), Revisions: live.Revisions()}
}

// lastSyncRequest asks for the last whole sync or, if there was none, for what Argo CD has compared.
func (a *application) lastSyncRequest() render.Request {
	live := a.in.Live
	last := live.LastDeployment()
	if last == nil {
		return a.comparedRequest()
	}
	spec := last.Spec()
	spec["project"], spec["destination"] = live.Project(), live.RawSpec()["destination"]
	return render.Request{App: withSpec(a.live, spec), Revisions: last.AllRevisions()}
}

// deployedRevisions returns the revisions at which the live spec best stands for what runs.
func (a *application) deployedRevisions() []string {
	request := a.lastSyncRequest()
	if a.in.Live.Synced() {
		request = a.comparedRequest()
	}
	if len(request.Revisions) == len(render.Sources(apps.SpecOf(a.live))) {
		return request.Revisions
	}
	return nil
}
