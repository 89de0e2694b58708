package apps

import (
	"context"
	"errors"
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/changes"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// restoreTemplate puts back a spec that Argo CD itself turns into what is deployed: a set's, or a hydrator's.
// Nothing can be held still meanwhile, so data is guarded first, and a pin may come after a first try.
func (r *restoration) restoreTemplate(ctx context.Context) error {
	root, err := r.survey(ctx)
	if err != nil {
		return err
	}
	if err := r.guard(ctx, root, true); err != nil {
		return err
	}
	good := r.record.Revisions()
	resolved := good
	if root.Set != nil && len(root.Children) > 0 {
		resolved = undo.Resolves(r.record.Spec, good, root.Children[0].App)
	}
	if err := r.putBackTemplate(ctx, resolved); err != nil || root.Set == nil || !r.wouldPin(nil) {
		return err
	}
	if resolved, err = r.generatedRevisions(ctx); err != nil || !r.wouldPin(resolved) {
		return err
	}
	return r.putBack(ctx, resolved, func(*kube.Object) {})
}

func (r *restoration) putBackTemplate(ctx context.Context, resolved []string) (err error) {
	if r.Key.Kind == kube.ApplicationSet && !changes.SameNames(SpecOf(r.seen), r.record.Spec) {
		d := Desired{Spec: r.record.Spec, AllowDeleteAll: true}
		d.Key, d.Claim = r.Key, ownership.MarksOf(r.seen).Claim
		old := r.seen.DeepCopy()
		old.Object["spec"] = r.record.Spec
		notes, revive, failed := r.makeWay(ctx, d, r.seen, old)
		defer func() {
			if err != nil {
				err = errors.Join(err, revive())
			}
		}()
		if failed != nil {
			return failed
		}
		r.Notes = append(r.Notes, notes...)
		// Making way may have stalled the set, by a change of its generators.
		if live, _ := r.Client.Get(ctx, r.Key); live != nil && RefOf(r.Key.Kind, live) == RefOf(r.Key.Kind, r.seen) {
			r.seen = live
		}
	}
	return r.putBack(ctx, resolved, func(*kube.Object) {})
}

// generatedRevisions returns what a set's sources resolve to, once it has generated its applications. One of them tells for all.
func (r *restoration) generatedRevisions(ctx context.Context) ([]string, error) {
	if _, err := r.quietly().Wait(ctx, WaitRequest{Targets: []Target{r.target(r.goal)}, GeneratedOnly: true}); err != nil {
		return nil, err
	}
	apps, err := r.Generated(ctx, r.Key)
	i := slices.IndexFunc(apps, func(app *kube.Object) bool {
		return app.GetDeletionTimestamp() == nil && r.record.Apps[kube.Application.KeyOf(app).ID()].Generated
	})
	if i < 0 {
		return r.record.Revisions(), err
	}
	key := kube.Application.KeyOf(apps[i])
	if _, err := r.Client.Annotate(ctx, key, readiness.RefreshAnnotation, "normal"); err != nil {
		return nil, err
	}
	app, err := r.awaitApp(ctx, key, func(app *readiness.App) (bool, error) {
		return app.Metadata.Annotations[readiness.RefreshAnnotation] == "" && !app.Uncompared(), nil
	})
	if app == nil {
		return r.record.Revisions(), err
	}
	return app.Revisions(), err
}
