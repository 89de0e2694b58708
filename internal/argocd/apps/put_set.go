package apps

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/changes"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// putSet writes a set once it is known what that does to applications: the
// controller overwrites any of a generated name, and deletes those that are no longer generated.
func (a Argo) putSet(ctx context.Context, d Desired, w claimed.Write) (result Result, err error) {
	old, err := a.Client.Get(ctx, d.Key)
	if err != nil {
		return result, err
	}
	halfGone := old != nil && old.GetDeletionTimestamp() != nil && slices.Contains(old.GetFinalizers(), teardownFinalizer)
	if halfGone {
		if err := w.Reuse(d.Key, old); err != nil {
			return result, err
		}
	}
	trial := w
	trial.DryRun = true
	if result.Written, err = trial.Do(ctx, a.Client); err != nil {
		return result, err
	}
	if result.Before == nil || len(d.aliases) > 0 || !changes.SameNames(SpecOf(result.Before), SpecOf(result.After)) {
		var undo func() error
		result.Notes, undo, err = a.makeWay(ctx, d, result.Before, result.After)
		defer func() {
			if err != nil {
				err = errors.Join(err, undo())
			}
		}()
	}
	if err != nil || d.DryRun {
		return result, err
	}

	// Nothing else would ever let go of a set whose teardown was cut short. Its applications
	// are without an owner meanwhile, so that the garbage collector spares them.
	var freed []*kube.Object
	if halfGone {
		if freed, err = a.Generated(ctx, d.Key); err == nil {
			err = a.setOwner(ctx, freed, nil)
		}
		if err == nil {
			err = a.dropFinalizers(ctx, d.Key, old, holdsSet)
		}
		if err != nil {
			return result, err
		}
	}
	if result.Written, err = w.Do(ctx, a.Client); err != nil {
		return result, err
	}
	// The controller would take only those that it still generates, and never delete the others.
	return result, a.setOwner(ctx, freed, result.After)
}

// makeWay is checkSet and drop, for a set that may generate other names than before.
func (a Argo) makeWay(ctx context.Context, d Desired, before, after *kube.Object) (notes []string, undo func() error, err error) {
	dropped, err := a.checkSet(ctx, d, after)
	if err != nil || len(dropped) == 0 {
		return nil, func() error { return nil }, err
	}
	return a.drop(ctx, d, before, dropped)
}

// checkSet refuses a set that would take or wipe out applications, and returns those that it no longer generates.
// A dry run judges only what can be told without the controller.
func (a Argo) checkSet(ctx context.Context, d Desired, set *kube.Object) ([]*kube.Object, error) {
	var names []string
	known := false
	for began := time.Now(); ; {
		apps, err := a.skim(ctx, kube.Application, d.Key.Namespace)
		if err != nil {
			return nil, err
		}
		effect := changes.SetEffect{Own: append([]kube.Key{d.Key}, d.aliases...), Apps: apps, Adopt: d.Adopt, AllowDeleteAll: d.AllowDeleteAll}
		if !known {
			if names, known = changes.GeneratedNames(SpecOf(set)); !known && (d.DryRun || !effect.AtRisk(SpecOf(set))) {
				return nil, nil
			}
		}
		if !known {
			if names, err = a.probe(ctx, d, set); err != nil {
				return nil, err
			}
			known = true
			continue // The applications may have changed meanwhile.
		}
		dropped, err := effect.Judge(names)
		// The same apply may be removing the application whose name the set takes.
		taken, _ := errors.AsType[*changes.OverwriteError](err)
		staying := func(app *kube.Object) bool { return app.GetDeletionTimestamp() == nil && !d.Vacates(app) }
		if taken == nil || d.DryRun || !claimed.Await(ctx, began, !slices.ContainsFunc(taken.Applications, staying)) {
			return dropped, err
		}
	}
}

// drop names the applications that a set's write deletes. Its controller deletes
// them with a bare cascade, so any that need more care are taken down here first.
// undo is never nil, and lets the set generate again after a failure.
func (a Argo) drop(ctx context.Context, d Desired, set *kube.Object, apps []*kube.Object) (notes []string, undo func() error, err error) {
	undo = func() error { return nil }
	var names []string
	for _, app := range apps {
		names = append(names, app.GetName())
	}
	selection := a.Choosing(func(g *graph.Graph, request *teardown.Request) { request.ChooseApps(g, apps, "") })
	plan, err := a.ForeseeTeardown(ctx, selection)
	if err != nil {
		return nil, undo, err
	}
	note := fmt.Sprintf("%s no longer generates %s", d.Key, text.List(names, 50))
	if typed, err := readiness.ReadSet(&kube.Object{Object: map[string]any{"spec": d.Spec}}); err == nil && !typed.MayDelete() {
		return []string{note + ". Its applicationsSync policy leaves them in place, if the controller allows a set its own policy"}, undo, nil
	}
	if losses := teardown.Summarize(plan.Losses()); losses != "" {
		note += ". Argo CD deletes what it no longer generates, and with that " + losses
	} else {
		note += ". Argo CD deletes what it no longer generates, and leaves the workloads"
	}
	notes = append([]string{note}, plan.Notes()...)
	if d.DryRun || !slices.ContainsFunc(plan.Steps, func(s *teardown.Step) bool { return s.NeedsCare() || s.Pause }) {
		return notes, undo, nil
	}
	if set == nil || len(d.aliases) > 0 {
		return nil, undo, fmt.Errorf("%s cannot be made anew and lose %s at once, because something that these deploy must stay. Nothing was changed. Make the two changes one after the other", d.Key, text.List(names, 10))
	}
	if plan, err = a.PrepareTeardown(ctx, selection); err != nil {
		return nil, undo, err
	}
	if undo, err = a.stall(ctx, d.Key, set); err != nil {
		return nil, undo, err
	}
	more, err := a.RunTeardown(ctx, plan)
	return append(notes, more...), undo, err
}

// stall stops a set's controller from touching its applications, until the next write of the spec.
// Argo CD has no switch for that, but it does nothing for a set whose generator fails.
func (a Argo) stall(ctx context.Context, key kube.Key, set *kube.Object) (undo func() error, err error) {
	setGenerators := func(ctx context.Context, generators []any) error {
		return a.edit(ctx, key, set, func(live *kube.Object) {
			_ = unstructured.SetNestedSlice(live.Object, generators, "spec", "generators")
		})
	}
	generators, _, _ := unstructured.NestedSlice(set.Object, "spec", "generators")
	undo = func() error {
		ctx, cancel := kube.Cleanup(ctx)
		defer cancel()
		return setGenerators(ctx, generators)
	}
	failing := map[string]any{"list": map[string]any{"elements": []any{}, "elementsYaml": "[paused by Slipway while applications are removed"}}
	if err := setGenerators(ctx, append(slices.Clone(generators), failing)); err != nil {
		return undo, err
	}
	return undo, a.Client.Await(ctx, key, func(obj *kube.Object) (bool, error) {
		if obj == nil {
			return true, nil
		}
		stalled, err := readiness.ReadSet(obj)
		return err == nil && stalled.Problem() != "", err
	})
}
