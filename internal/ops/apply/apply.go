// Package apply installs Argo CD, applies manifests in a working order and
// waits for them, under the claim of the slipway command.
package apply

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/validate"
)

const (
	// parallel bounds the objects that are worked on at once.
	parallel = 16
	// finishTimeout is the time for marking what is ready, on top of the run's own.
	finishTimeout = time.Minute
)

// Request says what to bring up.
type Request struct {
	// ArgoCD is nil to use the one that is there. Without a release name it means the release that is there.
	ArgoCD *install.Spec
	// Objects have passed validate.Run, and are in any order.
	Objects []validate.Object
	Owner   string
	// Adopt takes over an installation that the command did not make, and objects that have another's claim.
	Adopt bool
	// AllowDeleteAll lets a set's update leave none of its present applications.
	AllowDeleteAll bool
	// Wait is recorded on each application and set. With NoWait the run ends once they are written.
	Wait   apps.WaitSettings
	NoWait bool
	// DryRun makes every check and works out the changes, but writes nothing.
	DryRun bool
}

// Change is what became of one object, or would in a dry run.
type Change struct {
	Key     kube.Key
	Outcome claimed.Outcome
	// Fields are the differences of an update.
	Fields []Field
}

// Result holds what was done, also after an error.
type Result struct {
	// ArgoCD is nil unless the installation was seen through.
	ArgoCD *install.Result
	// Changes are in the order of writing.
	Changes []Change
	// Ready lists what was waited for, descendants included.
	Ready []*kube.Object
	Notes []string
}

type run struct {
	Request
	argo   apps.Argo
	result *Result
	items  []*item
}

// item is one manifest on its way into the cluster.
type item struct {
	validate.Object
	// planned is what the last check foresaw, and note its warning if it had one.
	planned Change
	note    string
	// losses are the notes of the last check or write on what it deletes.
	losses []string
	// These are set by the write.
	written              Change
	target               apps.Target
	unfinished, creating bool
}

// Run checks everything that it can, and only then changes the cluster. After
// any failure, the same call carries on. It deletes no object of the files.
func Run(ctx context.Context, argo apps.Argo, request Request) (*Result, error) {
	r := &run{Request: request, argo: argo, result: &Result{}}
	for _, o := range request.Objects {
		r.items = append(r.items, &item{Object: o})
	}
	slices.SortStableFunc(r.items, func(a, b *item) int { return stageOf(a.Key.Kind) - stageOf(b.Key.Kind) })

	err := r.prepare(ctx)
	if err == nil && !r.DryRun {
		err = r.write(ctx)
	}
	for _, it := range r.items {
		if r.DryRun && err == nil {
			it.written = it.planned
		}
		if it.written.Outcome != "" {
			r.result.Changes = append(r.result.Changes, it.written)
		}
		if it.note != "" {
			r.result.Notes = append(r.result.Notes, it.note)
		}
		r.result.Notes = append(r.result.Notes, it.losses...)
	}
	if err == nil && !r.DryRun && !r.NoWait {
		err = r.wait(ctx)
	}
	if err != nil {
		// Even after an interrupt, the creates that were being waited for are marked as failed.
		_ = forEach(context.WithoutCancel(ctx), r.where(func(it *item) bool { return it.creating }), func(it *item) error {
			return claimed.GiveUp(ctx, r.argo.Client, it.Key, r.takeover().Claim)
		})
	}
	return r.result, err
}

// stageOf orders the kinds so that nothing is written before what it needs.
func stageOf(kind kube.Kind) int {
	switch kind {
	case kube.Secret:
		return 0
	case kube.AppProject:
		return 1
	}
	return 2
}

func (r *run) takeover() ownership.Takeover {
	return ownership.Takeover{Claim: ownership.CommandClaim(r.Owner), Adopt: r.Adopt}
}

// prepare ends with an Argo CD that would accept every object. The API server is
// asked only after the installation, whose CRDs decide what it accepts.
func (r *run) prepare(ctx context.Context) error {
	if r.ArgoCD == nil {
		if err := r.argo.CheckInstalled(ctx); err != nil {
			return err
		}
		return r.check(ctx, true)
	}
	if err := r.check(ctx, false); err != nil {
		return err
	}
	if err := r.install(ctx); err != nil || (r.DryRun && r.result.ArgoCD.Found.NeedsHelm()) {
		return err
	}
	return r.check(ctx, true)
}

func (r *run) install(ctx context.Context) error {
	spec := *r.ArgoCD
	in, err := install.Observe(ctx, r.argo.Client, spec.Namespace, spec.Release)
	if err != nil {
		return err
	}
	spec.Release = in.Release()
	// The command takes any object that nobody claims, but other values in a release can lock everyone out.
	if in.Exists() && in.Marks().Claim.ID == "" && !r.Adopt {
		return &ownership.TakenError{Key: kube.Kind{Name: "Argo CD"}.Key(spec.Namespace, spec.Release)}
	}
	result, err := install.Apply(ctx, r.argo.Client, spec, install.Options{Takeover: r.takeover(), DryRun: r.DryRun, Progress: r.argo.Progress})
	for _, warning := range result.Warnings {
		r.result.Notes = append(r.result.Notes, warning.Text)
	}
	if err == nil {
		r.result.ArgoCD, r.result.Notes = result, append(r.result.Notes, result.Notes...)
	}
	return err
}

// forEach starts no more work after a failure, but lets what has begun come to its end.
func forEach(ctx context.Context, items []*item, work func(*item) error) error {
	group, stopped := errgroup.WithContext(ctx)
	group.SetLimit(parallel)
	for _, it := range items {
		group.Go(func() error {
			if stopped.Err() != nil {
				return ctx.Err()
			}
			return work(it)
		})
	}
	return group.Wait()
}

func (r *run) where(match func(*item) bool) []*item {
	return slices.DeleteFunc(slices.Clone(r.items), func(it *item) bool { return !match(it) })
}

func (r *run) write(ctx context.Context) error {
	for stage := range stageOf(kube.Application) + 1 {
		err := forEach(ctx, r.where(func(it *item) bool { return stageOf(it.Key.Kind) == stage }), func(it *item) error {
			result, err := r.put(ctx, it.Object, false)
			if err != nil {
				return err
			}
			it.written, it.target, it.losses = changeOf(it.Key, result.Written), result.Target, result.Notes
			stage := ownership.MarksOf(result.After).Unfinished
			it.unfinished, it.creating = stage != ownership.Finished, stage == ownership.Creating
			if r.awaits(it.Key.Kind) {
				r.argo.Progress.Report(it.Key.String(), string(result.Outcome))
			} else {
				r.argo.Progress.Done(it.Key.String(), string(result.Outcome))
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *run) awaits(kind kube.Kind) bool {
	return !r.NoWait && (kind == kube.Application || kind == kube.ApplicationSet)
}

func (r *run) wait(ctx context.Context) error {
	var request apps.WaitRequest
	for _, it := range r.where(func(it *item) bool { return r.awaits(it.Key.Kind) }) {
		request.Targets = append(request.Targets, it.target)
	}
	waited, err := r.argo.Wait(ctx, request)
	r.result.Ready, r.result.Notes = waited.Objects, append(r.result.Notes, waited.Notes...)

	// What did become ready is no leftover, whatever became of the others.
	unready := map[kube.Key]bool{}
	if notReady, ok := errors.AsType[*apps.NotReadyError](err); ok && len(notReady.Problems) > 0 {
		for _, problem := range notReady.Problems {
			unready[problem.Path[0]] = true
		}
	} else if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), finishTimeout+time.Duration(len(r.items))*100*time.Millisecond)
	defer cancel()
	finishErr := forEach(ctx, r.where(func(it *item) bool { return it.unfinished && !unready[it.Key] }), func(it *item) error {
		return claimed.Finish(ctx, r.argo.Client, it.Key, r.takeover().Claim)
	})
	if err == nil && finishErr != nil {
		return fmt.Errorf("everything is ready, but not yet marked so. Run again: %w", finishErr)
	}
	return err
}
