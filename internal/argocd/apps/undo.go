package apps

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// parallelRollbacks bounds the objects that go back at once. Each spends most of its time waiting.
const parallelRollbacks = 200

// A Failure is a wait that did not succeed.
type Failure struct {
	Targets []Target
	Err     error
	// InState says that the writes have been saved in Terraform's state already, as those of a separate wait have.
	InState bool
}

// Undo takes those of a failed wait's targets that ask for it back to what was last ready, and waits for them, under a
// timeout of its own. It returns an *UndoneError, or the wait's own error if none asks or the wait was interrupted.
//
// The targets of one wait are one release, so one that has become ready goes back with the others.
func (a Argo) Undo(ctx context.Context, failure Failure) error {
	notReady, ok := errors.AsType[*NotReadyError](failure.Err)
	if !ok || errors.Is(notReady.Ended, context.Canceled) {
		return failure.Err
	}
	ctx, cancel := kube.Renew(ctx)
	defer cancel()
	outcomes := make([]Undone, len(failure.Targets))
	var group errgroup.Group
	group.SetLimit(parallelRollbacks)
	seen := map[kube.Key]bool{}
	for i, target := range failure.Targets {
		if target.Managed && notReady.trials[target.Key] && !seen[target.Key] {
			seen[target.Key] = true
			group.Go(func() error {
				outcomes[i] = a.undo(ctx, target, notReady, failure.InState)
				return nil
			})
		}
	}
	_ = group.Wait() // Each outcome has its own error.
	if outcomes = slices.DeleteFunc(outcomes, func(u Undone) bool { return u.Key == kube.Key{} }); len(outcomes) == 0 {
		return failure.Err
	}
	return &UndoneError{Cause: failure.Err, Outcomes: outcomes}
}

// Why a target is not rolled back.
var (
	errForeign   = errors.New("someone else has changed it meanwhile")
	errNoRecord  = errors.New("no earlier spec of it is known to have been ready")
	errCreated   = errors.New("it is new, and a create is never undone by deleting")
	errUnchanged = errors.New("it has the same spec and revisions as when it was last ready")
	errApproved  = errors.New("an earlier wait has found its last change ready")
)

// undo returns the zero value for a target of which there is nothing to say.
func (a Argo) undo(ctx context.Context, target Target, failed *NotReadyError, inState bool) Undone {
	own := slices.DeleteFunc(slices.Clone(failed.Problems), func(p Problem) bool { return p.Path[0] != target.Key })
	r := &restoration{Argo: a, Undone: Undone{Key: target.Key}}
	err := errForeign
	if !slices.ContainsFunc(own, func(p Problem) bool { return p.foreign }) {
		err = r.prepare(ctx, target, len(own) > 0, inState)
	}
	switch {
	case err == nil:
		err = r.run(ctx)
	case len(own) == 0 && (errors.Is(err, errUnchanged) || errors.Is(err, errApproved) || errors.Is(err, errCreated)):
		return Undone{}
	}
	r.Err = err
	return r.Undone
}

// prepare reads the target and its record, and says why it cannot go back, if so.
func (r *restoration) prepare(ctx context.Context, target Target, unready, inState bool) error {
	live, err := r.Client.Get(ctx, target.Key)
	if err != nil {
		return err
	}
	if live == nil || live.GetDeletionTimestamp() != nil || RefOf(target.Key.Kind, live) != target.Ref {
		return errForeign
	}
	r.seen, r.record, r.restoresMetadata = live, undo.On(live), true
	switch {
	case r.record == nil && ownership.MarksOf(live).Stateless():
		return errCreated
	case r.record == nil:
		return errNoRecord
	case inState && r.record.Write() == target.Write:
		return errApproved
	}
	failing, earlier := RecordedWait(live), &kube.Object{}
	earlier.SetAnnotations(r.record.Annotations)
	settings := RecordedWait(earlier)
	if r.ignore, err = fieldpath.ParseAll(slices.Concat(failing.Ignore, settings.Ignore)); err != nil {
		return err
	}
	r.goal = readiness.Goal{Criteria: settings.Criteria, Sync: failing.Sync}
	if settings.Sync == readiness.SyncAlways && failing.Sync != readiness.SyncNever {
		r.goal.Sync = readiness.SyncAlways
	}
	// A refresh does not see write-only values go back, so the mark has to tell the next plan.
	r.staysPending = inState && (HasWriteOnly(live) || HasWriteOnly(earlier))

	if len(schema.Drift(SchemaKind(target.Key.Kind), r.record.Spec, SpecOf(live), r.ignore)) > 0 {
		return nil
	}
	root, err := r.family(ctx, target.Key.Kind, live)
	if err == nil && (!unready || !slices.ContainsFunc(r.record.Moved(root), func(b undo.Branch) bool { return b.ID == "" || b.Generated })) {
		return errUnchanged
	}
	return err
}

// A Reversion is an earlier sync of an application, to go back to.
type Reversion struct {
	readiness.Deployment
	// Until is when the next sync began, or zero. Children's data that is younger is kept from being pruned.
	Until time.Time
	// Prune deletes what the newer release added, even without automated.prune.
	Prune bool
}

// Revert gives an application, whoever manages it, the sources and revisions of an earlier sync, and waits until it is ready.
// It changes nothing if the spec is no longer that of seen, or if a sync window stays closed to a person.
func (a Argo) Revert(ctx context.Context, seen *kube.Object, to Reversion) (Undone, error) {
	settings := RecordedWait(seen)
	r := &restoration{
		Argo: a, Undone: Undone{Key: kube.Application.KeyOf(seen)}, seen: seen, prune: to.Prune,
		goal:         readiness.Goal{Criteria: settings.Criteria, Sync: readiness.SyncAlways, Manual: true},
		staysPending: HasWriteOnly(seen) && ownership.MarksOf(seen).InState(),
	}
	root, err := a.family(ctx, kube.Application, seen)
	if err == nil {
		err = r.checkWindows(ctx, root.App)
	}
	if err == nil {
		r.record, err = a.recordAt(ctx, root, to.Until)
	}
	if err != nil {
		return r.Undone, err
	}
	own := r.record.Apps[""]
	own.Revisions = to.AllRevisions()
	r.record.Spec, r.record.Apps[""] = undo.WithSources(SpecOf(Resumed(seen)), to.Deployment), own
	err = r.run(ctx)
	return r.Undone, err
}

// RollingBack returns the revisions of a rollback that has given the application its old sources, and was killed before it started the sync.
func RollingBack(obj *kube.Object) []string {
	return strings.Fields(obj.GetAnnotations()[markRollingBack])
}

// Resumed returns a copy of an application with the automated sync that a killed run may have left paused.
func Resumed(app *kube.Object) *kube.Object {
	resumed := app.DeepCopy()
	resumeAutomation(resumed)
	return resumed
}

func (r *restoration) checkWindows(ctx context.Context, app *readiness.App) (err error) {
	goal := r.goal
	goal.Deadline, _ = ctx.Deadline()
	if goal.Windows, err = r.syncWindows(ctx, app); err != nil && !kube.HasFault(err, kube.Forbidden) {
		return err
	}
	if verdict, _ := readiness.WindowVerdict(app, goal, time.Now()); verdict.State == readiness.Failed {
		return &NotReadyError{
			Notes:    []string{"Nothing was changed."},
			Problems: []Problem{{Path: []kube.Key{r.Key}, State: verdict.State, Cause: verdict.Cause, Advice: verdict.Advice}},
		}
	}
	return nil
}
