// Package apply is the road that every write of a project, an application or a set takes, from either front end.
//
// A front end checks its input and turns it into Objects. Plan says what writing them would change, and Apply
// writes them, waits for them and marks them finished. Up is the whole of that for the command, with Argo CD's installation first.
package apply

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

const (
	// parallel bounds the objects that are worked on at once.
	parallel = 16
	// finishGrace, and finishGraceEach for each object, is the least time for the steps after the wait.
	finishGrace     = time.Minute
	finishGraceEach = 100 * time.Millisecond
)

// Written is one object that Apply has stored.
type Written struct {
	Change
	// Live is the object as it was last seen. It has no status if that would describe an earlier spec.
	Live *kube.Object
	// Ready is set if the wait has succeeded.
	Ready bool
	// RolledBack is set if the wait has failed, and the object has its old spec again. It is then not observed.
	RolledBack bool

	claim  ownership.Claim
	target apps.Target
	// stage is the unfinished mark that the write left, and awaited whether a wait is owed.
	stage   ownership.Stage
	awaited bool
	// approve makes the write the way back from the next one. It is nil unless that is asked for and the wait has succeeded.
	approve func(*kube.Object)
}

// Result holds what Apply did, also after an error.
type Result struct {
	// Written is in the order of writing.
	Written []*Written
	// Ready lists what was waited for, descendants included.
	Ready []*kube.Object
	// Caveats say what is ready, but not quite as a user may think.
	Caveats []string
	// Withheld lists the applications and sets that were not written, because an earlier wave failed.
	Withheld []kube.Key
}

// Observe lets a caller read what it needs to record about a written object. If that fails, the object stays
// unfinished, so that the next run takes it up.
type Observe func(ctx context.Context, written *Written) error

// Apply writes the objects, waits for those that ask for it, and takes the unfinished mark off each that became ready.
// It goes wave by wave, and undoes a wave that fails where its objects ask for that. observe may be nil.
// After any failure, the same call carries on.
func Apply(ctx context.Context, argo apps.Argo, objects []Object, observe Observe) (Result, error) {
	var result Result
	ready, err := result.run(ctx, argo, objects)

	after, cancel := afterWait(ctx, finishGrace+time.Duration(len(objects))*finishGraceEach, err == nil)
	defer cancel()
	if observe != nil {
		// An interrupt ends the observer's requests at once, but it is still called.
		observing := after
		if errors.Is(ctx.Err(), context.Canceled) {
			observing = ctx
		}
		if unobserved := forEach(after, where(result.Written, func(w *Written) bool { return !w.RolledBack }), func(w *Written) error { return observe(observing, w) }); unobserved != nil {
			ready, err = nil, cmp.Or(err, unobserved)
		}
	}
	if unmarked := finish(after, argo.Client, ready); err == nil && unmarked != nil {
		err = &UnmarkedError{unmarked}
	}
	if err != nil {
		giveUp(ctx, argo.Client, result.Written)
	}
	return result, err
}

// UnmarkedError says that everything became ready, but an unfinished mark could not be taken off.
type UnmarkedError struct{ error }

func (e *UnmarkedError) Unwrap() error { return e.error }

// run returns the awaited objects that are ready, which some may be although others have failed.
func (r *Result) run(ctx context.Context, argo apps.Argo, objects []Object) (ready []*Written, err error) {
	groups := inOrder(objects)
	for g, group := range groups {
		written := make([]*Written, len(group))
		err := forIndex(ctx, len(group), func(i int) (err error) {
			written[i], err = group[i].write(ctx, argo)
			return err
		})
		written = where(written, func(w *Written) bool { return w != nil })
		if r.Written = append(r.Written, written...); err != nil {
			return ready, err
		}
		passed, err := r.wait(ctx, argo, where(written, func(w *Written) bool { return w.awaited }))
		if ready = append(ready, passed...); err != nil {
			for _, o := range slices.Concat(groups[g+1:]...) {
				r.Withheld = append(r.Withheld, o.Key)
			}
			return ready, err
		}
		// A kill during a later wave must not make this one look unproven.
		if g < len(groups)-1 && finish(ctx, argo.Client, passed) == nil {
			ready = ready[:len(ready)-len(passed)]
		}
	}
	return ready, nil
}

// write returns nil if nothing was stored. A rename can fail after it has stored the new object, and then returns both.
func (o Object) write(ctx context.Context, argo apps.Argo) (*Written, error) {
	put, err := o.put(ctx, argo)
	if err != nil && put.Target.Key != o.Key {
		return nil, err
	}
	marks := ownership.MarksOf(put.After)
	w := &Written{Change: changeOf(o.Key, put.Written), Live: put.After.DeepCopy(), claim: o.Claim, target: put.Target, stage: marks.Unfinished}
	w.Notes = slices.Concat(put.Notes, o.Caveats(o.Key, marks))
	// A write that changes only how Slipway treats the object has to work while the application is down, too.
	w.awaited = o.Unfinished && (!o.OnlyIfChanged || w.stage != ownership.Finished)
	if w.awaited || !o.OnlyIfChanged || put.SpecChanged() {
		delete(w.Live.Object, "status")
	}
	switch {
	case err != nil:
	case w.awaited:
		argo.Progress.Report(o.Key.String(), string(put.Outcome))
	default:
		argo.Progress.Done(o.Key.String(), string(put.Outcome))
		argo.Session.Remember(put.Target)
	}
	return w, err
}

// wait returns those of the objects that are ready.
func (r *Result) wait(ctx context.Context, argo apps.Argo, awaited []*Written) ([]*Written, error) {
	if len(awaited) == 0 {
		return nil, nil
	}
	var request apps.WaitRequest
	for _, w := range awaited {
		request.Targets = append(request.Targets, w.target)
	}
	waited, err := argo.Wait(ctx, request)
	if err == nil {
		r.Ready, r.Caveats = append(r.Ready, waited.Objects...), append(r.Caveats, waited.Notes...)
		approvals, err := argo.Approvals(request.Targets, waited)
		for i, w := range awaited {
			w.Live, w.Ready, w.approve = waited.Objects[i], true, approvals[w.Key]
		}
		return awaited, err
	}
	err = argo.Undo(ctx, apps.Failure{Targets: request.Targets, Err: err})
	undone, _ := errors.AsType[*apps.UndoneError](err)
	for _, w := range awaited {
		w.RolledBack = undone.Restored(w.Key)
	}
	notReady, ok := errors.AsType[*apps.NotReadyError](err)
	if !ok || len(notReady.Problems) == 0 {
		return nil, err
	}
	unready := map[kube.Key]bool{}
	for _, problem := range notReady.Problems {
		unready[problem.Path[0]] = true
	}
	return where(awaited, func(w *Written) bool { return !unready[w.Key] && !w.RolledBack }), err
}

func finish(ctx context.Context, client *kube.Client, ready []*Written) error {
	marked := where(ready, func(w *Written) bool { return w.stage != ownership.Finished || w.approve != nil })
	return forEach(ctx, marked, func(w *Written) error {
		if !w.Ready {
			return claimed.Finish(ctx, client, w.Key, w.claim) // Another object has failed the wait, which then returns none.
		}
		return claimed.FinishSeen(ctx, client, w.Key, w.claim, w.Live, w.approve)
	})
}

// giveUp marks the creates that were being waited for as failed, also after an interrupt.
func giveUp(ctx context.Context, client *kube.Client, written []*Written) {
	creating := where(written, func(w *Written) bool { return w.stage == ownership.Creating })
	_ = forEach(context.WithoutCancel(ctx), creating, func(w *Written) error { return claimed.GiveUp(ctx, client, w.Key, w.claim) })
}

// afterWait returns the context for the steps after a wait. They must not fail because the wait used up its time or
// was interrupted, so they get at least grace. After a success, they sit out an outage for as long as ctx would have.
func afterWait(ctx context.Context, grace time.Duration, succeeded bool) (context.Context, context.CancelFunc) {
	limit := grace
	if deadline, _ := ctx.Deadline(); succeeded {
		limit = max(grace, time.Until(deadline))
	}
	after, cancel := context.WithTimeout(context.WithoutCancel(ctx), limit)
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })
	return after, func() { stop(); cancel() }
}

// forIndex works on several objects at once. It starts no more work after a failure, but lets what has begun come to its end.
func forIndex(ctx context.Context, count int, work func(i int) error) error {
	group, stopped := errgroup.WithContext(ctx)
	group.SetLimit(parallel)
	for i := range count {
		group.Go(func() error {
			if stopped.Err() != nil {
				return ctx.Err()
			}
			return work(i)
		})
	}
	return group.Wait()
}

func forEach(ctx context.Context, written []*Written, work func(*Written) error) error {
	return forIndex(ctx, len(written), func(i int) error { return work(written[i]) })
}

func where(written []*Written, match func(*Written) bool) []*Written {
	return slices.DeleteFunc(slices.Clone(written), func(w *Written) bool { return !match(w) })
}
