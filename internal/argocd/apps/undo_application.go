package apps

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// hookPause spaces the looks at a hook's pods, whose changes the Application does not show.
const hookPause = time.Second

// restoreApplication takes an application back with its automated sync paused. That way Argo CD tells what the
// old spec resolves to, and what it would prune, before it deploys anything. The write that resumes automated
// sync also starts the sync back, so automation gets no chance to run the old hooks.
func (r *restoration) restoreApplication(ctx context.Context) (err error) {
	defer func() {
		if err != nil {
			err = errors.Join(err, r.abandon(ctx))
		}
	}()
	// A running sync deploys to whatever destination the spec has, so it has to end before the spec changes.
	if err := r.write(ctx, pauseAutomation); err != nil {
		return err
	}
	failed, err := readiness.ReadApp(Resumed(r.seen))
	if err == nil && failed.Busy() {
		err = r.bringToRest(ctx, r.Key)
	}
	if err != nil {
		return err
	}
	// What automation has deployed, nobody else is going to take back.
	if failed.Automated() && r.goal.Sync != readiness.SyncNever {
		r.goal.Sync = readiness.SyncAlways
	}
	root, err := r.survey(ctx)
	if err != nil {
		return err
	}
	// A parent or a set may end the pause at any moment.
	_, exposed := graph.ParentOf(r.seen, r.Namespace)
	if err := r.guard(ctx, root, exposed); err != nil {
		return err
	}

	app, err := r.try(ctx, undo.Resolves(r.spec, r.record.Revisions(), root.App))
	var resolved []string
	if err == nil {
		resolved = app.Revisions()
	}
	// What does not render says nothing of its revision, and may be a bad commit.
	if ctx.Err() == nil && r.Restored && r.wouldPin(resolved) {
		app, err = r.try(ctx, resolved)
	}
	if err != nil {
		return err
	}
	return r.release(ctx, app)
}

// try puts the old spec back, still paused, and returns the application as Argo CD then compares it.
func (r *restoration) try(ctx context.Context, resolved []string) (*readiness.App, error) {
	before, err := readiness.ReadApp(r.seen)
	if err == nil {
		err = r.putBack(ctx, resolved, func(live *kube.Object) {
			pauseAutomation(live)
			kube.SetAnnotation(live, markRollingBack, strings.Join(r.record.Revisions(), " "))
			kube.SetAnnotation(live, readiness.RefreshAnnotation, "normal")
		})
	}
	if err != nil {
		return nil, err
	}
	r.memory = readiness.AfterWrite(before, time.Now())
	return r.compare(ctx)
}

// compare returns the application after a comparison without errors that no sync has overlapped.
func (r *restoration) compare(ctx context.Context) (*readiness.App, error) {
	goal := readiness.Goal{Sync: readiness.SyncNever, Purpose: readiness.Comparison, Criteria: readiness.Criteria{SkipChildren: true}}
	for {
		waited, err := r.quietly().Wait(ctx, WaitRequest{Targets: []Target{r.target(goal)}})
		if r.memory = (readiness.Memory{}); err != nil {
			return nil, err
		}
		app, err := readiness.ReadApp(waited.Objects[0])
		if err != nil || !app.Busy() {
			return app, err
		}
		// A comparison that was under way at the pause has started one more sync.
		if err := r.bringToRest(ctx, r.Key); err != nil {
			return nil, err
		}
	}
}

// bringToRest ends an application's sync, but first lets any hook that is at work finish.
func (r *restoration) bringToRest(ctx context.Context, key kube.Key) error {
	hook := ""
	for ctx.Err() == nil {
		limited, cancel := context.WithTimeout(ctx, hookPause)
		_, err := r.awaitApp(limited, key, func(app *readiness.App) (_ bool, err error) {
			if app.Status.Operation.Running() {
				if hook = r.hookAtWork(ctx, app); hook == "" {
					_, err = r.endOperation(ctx, app)
				} else {
					r.Progress.Report(r.Key.String(), "rolling back once the hook "+hook+" has finished")
				}
			}
			return !app.Busy(), err
		})
		again := limited.Err() != nil
		if cancel(); err == nil || !again {
			return err
		}
	}
	if hook != "" {
		return fmt.Errorf("the hook %s is still running, and Slipway ends no hook that is at work: %w", hook, ctx.Err())
	}
	return fmt.Errorf("the sync of %s did not end; check that Argo CD's controller is running: %w", key, ctx.Err())
}

// release resumes automated sync and, in the same write, starts the sync of what was compared.
func (r *restoration) release(ctx context.Context, compared *readiness.App) error {
	policy, err := readiness.ReadApp(Resumed(r.seen))
	if err != nil {
		return err
	}
	compared, prune, err := r.spare(ctx, compared, r.prune || policy.Prunes())
	if err != nil {
		return err
	}
	maySync := r.goal.Sync == readiness.SyncAlways || (r.goal.Sync != readiness.SyncNever && policy.Automated())
	r.memory = readiness.AfterWrite(compared, time.Now())
	return r.write(ctx, func(live *kube.Object) {
		resumeAutomation(live)
		kube.SetAnnotation(live, markRollingBack, "")
		if !prune && policy.Prunes() {
			stopPruning(live)
		}
		if maySync && compared.NeedsSync(prune) && live.Object["operation"] == nil {
			compared.Spec.SyncPolicy = policy.Spec.SyncPolicy
			live.Object["operation"] = compared.RollbackOperation(prune, !r.goal.Manual)
			unstructured.RemoveNestedField(live.Object, "status", "operationState")
		}
	})
}

// abandon resumes automated sync after a failure or an interrupt. If the old spec is back, Argo CD has not
// told what it would do with it, so it is left unable to prune or to follow a branch.
func (r *restoration) abandon(ctx context.Context) error {
	ctx, cancel := kube.Cleanup(ctx)
	defer cancel()
	stopped := false
	resume := func(live *kube.Object) {
		resumeAutomation(live)
		kube.SetAnnotation(live, markRollingBack, "")
		stopped = r.Restored && stopPruning(live)
	}
	err := errForeign
	if r.Restored {
		err = r.putBack(ctx, nil, resume)
	}
	if errors.Is(err, errForeign) {
		// Whoever has changed the spec, the pause is still this rollback's unless Slipway has written the object since.
		err = r.edit(ctx, r.Key, r.seen, func(live *kube.Object) {
			if RefOf(r.Key.Kind, live) == RefOf(r.Key.Kind, r.seen) && live.GetAnnotations()[ownership.PausedMark] != "" {
				resume(live)
			}
		})
	}
	if err != nil {
		return fmt.Errorf("its automated sync may still be paused. Run again to resume it: %w", err)
	}
	if stopped {
		r.Notes = append(r.Notes, "Its automated.prune is switched off until its spec is next written, because Argo CD has not said what it would prune")
	}
	return nil
}

// stopPruning reports whether the application had automated.prune.
func stopPruning(app *kube.Object) bool {
	path := []string{"spec", "syncPolicy", "automated", "prune"}
	pruned, _, _ := unstructured.NestedBool(app.Object, path...)
	unstructured.RemoveNestedField(app.Object, path...)
	return pruned
}
