package credentials

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

const (
	// Terraform removes applications and the Secret at the same time unless one refers to the other,
	// so their deletion gets time to begin. strandGrace passes before a repository is removed
	// although applications use it, and refusalGrace before a cluster's removal is refused.
	strandGrace  = 5 * time.Second
	refusalGrace = 15 * time.Second
	// drainGrace is how long sets get to begin deleting once the cluster is hidden from them.
	drainGrace = time.Minute
	// roundPause is the least time between two readings of the usage, however often applications change.
	roundPause = 250 * time.Millisecond
)

// remover is a removal under way.
type remover struct {
	Removal
	kind *Kind
	argo apps.Argo

	graph *graph.Graph
	usage Usage
	notes []string
	// hidden is set once this run has hidden the cluster.
	hidden bool
	// changed is when the users last grew fewer, or the cluster was hidden.
	changed time.Time
}

var errNotDrained = errors.New("their sets did not delete them: check that the ApplicationSet controller runs and that its policy allows deletion")

// awaitUsers returns when the Secret may be deleted, or is no longer this claim's to delete.
func (r *remover) awaitUsers(ctx context.Context) error {
	if secret, err := r.held(ctx); secret == nil {
		return err
	}
	watch, err := kube.Widest(r.Key.Namespace, func(namespace string) (*kube.Watch, error) {
		return r.argo.Client.Watch(ctx, kube.Application, namespace)
	})
	if err != nil {
		return err
	}
	signal := kube.NewSignal()
	defer signal.Close()
	watch.Notify(signal, "")

	for r.changed = time.Now(); ; {
		secret, err := r.held(ctx)
		if err != nil {
			return err // r.usage stays, because giveUp needs it.
		}
		if secret == nil {
			r.usage = Usage{}
			return nil
		}
		if err := r.readUsage(ctx, secret, watch); err != nil {
			return err
		}
		if done, err := r.step(ctx, time.Since(r.changed)); done || err != nil {
			return err
		}
		if err := errors.Join(kube.Sleep(ctx, roundPause), signal.Wait(ctx, time.Now().Add(time.Second))); err != nil {
			return ctx.Err()
		}
	}
}

// readUsage brings r.usage up to date. After an error it is as it was.
func (r *remover) readUsage(ctx context.Context, secret *kube.Object, watch *kube.Watch) (err error) {
	if fatal, err := watch.Failure(); fatal {
		return err
	}
	if r.graph, err = graph.New(r.Key.Namespace, nil, watch.List(), r.graph); err != nil {
		return err
	}
	s, err := r.kind.readSurroundings(ctx, r.argo.Client, secret, r.graph)
	if err != nil {
		return err
	}
	usage := r.kind.usage(s, r.OnDestroy)
	if !r.hidden {
		if err := usage.blockRiskyDrains(ctx, r.argo); err != nil {
			return err
		}
	}
	if usage.staying() < r.usage.staying() {
		r.changed = time.Now()
	}
	r.usage = usage
	return nil
}

// staying counts the users whose deletion has not begun, leftovers aside.
func (u Usage) staying() int { return len(u.Blocking) + len(u.Stranded) + len(u.Drained) }

// held returns the Secret, or nil if it is gone or another's.
func (r *remover) held(ctx context.Context) (*kube.Object, error) {
	secret, err := r.argo.Client.Get(ctx, r.Key)
	if secret == nil {
		return nil, err
	}
	may, err := r.Claim.MayRemove(r.Key, secret, r.OnDestroy, time.Now())
	if may {
		return secret, nil
	}
	if err == nil {
		r.notes = append(r.notes, ownership.PassedOn(r.Key))
	}
	return nil, err
}

// step acts on the latest usage, which has not improved for the time quiet, and reports whether the Secret may go now.
func (r *remover) step(ctx context.Context, quiet time.Duration) (bool, error) {
	u := r.usage
	switch {
	case len(u.Blocking) > 0:
		if quiet > refusalGrace {
			return false, r.refusal()
		}
		return false, nil
	case r.kind == Cluster && r.OnDestroy != ownership.Cascade:
		return true, nil
	case len(u.Leftover) > 0:
		return false, r.deleteLeftovers(ctx)
	case len(u.Drained) > 0 && !r.hidden:
		r.hidden, r.changed = true, time.Now()
		r.Progress.Report(r.Key.String(), "hiding the cluster from generators, to drain "+Names(u.Drained))
		return false, claimed.Edit(ctx, r.argo.Client, r.Key, r.Claim, func(secret *kube.Object) { hideLabels(secret, u.drainLabels) })
	case len(u.Drained) > 0 && len(u.Leaving) == 0 && quiet > drainGrace:
		return false, errNotDrained
	case len(u.Drained)+len(u.Leaving) > 0:
		r.Progress.Report(r.Key.String(), "waiting for the deletion of "+Names(slices.Concat(u.Leaving, u.Drained)))
		return false, nil
	}
	return len(u.Stranded) == 0 || quiet > strandGrace, nil
}

func (r *remover) deleteLeftovers(ctx context.Context) error {
	notes, err := r.argo.TakeDown(ctx, func(g *graph.Graph, request *teardown.Request) {
		for _, user := range r.usage.Leftover {
			if m := g.Get(user.Key); m != nil {
				request.ChooseLeftovers([]*graph.Member{m}, m.Marks.Claim.Owner, time.Now())
			}
		}
	})
	r.notes = append(r.notes, notes...)
	return err
}

func (r *remover) refusal() error {
	return &InUseError{Key: r.Key, Users: r.usage.Blocking, OnDestroy: r.OnDestroy}
}

// giveUp explains a failure and gives a hidden cluster its labels back, unless a
// drain is under way: the sets would then deploy again what is being deleted.
func (r *remover) giveUp(ctx context.Context, cause error) error {
	u := r.usage
	pending := slices.Concat(u.Leaving, u.Drained)
	_, unproven := errors.AsType[*ownership.UnprovenError](cause)
	switch {
	case len(u.Blocking) > 0:
		return errors.Join(r.refusal(), r.unhide(ctx))
	case unproven:
		return cause
	case len(pending) == 0:
		return fmt.Errorf("%s was not removed: %w", r.Key, cause)
	case r.kind != Cluster:
		return fmt.Errorf("%s was not removed, because the deletion of %s may need it and has not finished (%w). Run again once it has", r.Key, Names(pending), cause)
	case !r.drainBegun(ctx):
		return errors.Join(fmt.Errorf("the cluster in %s was not removed and keeps its labels, because it still has %s (%w)", r.Key, Names(pending), cause), r.unhide(ctx))
	}
	return fmt.Errorf("the cluster in %s was not removed, because the deletion of %s has not finished (%w). It stays hidden from the generators that were drained until it is applied again. "+
		"Run again to go on waiting or, if the cluster is dead, apply on_destroy = \"orphan\" first", r.Key, Names(pending), cause)
}

func (r *remover) unhide(ctx context.Context) error {
	ctx, cancel := kube.Cleanup(ctx)
	defer cancel()
	return claimed.Edit(ctx, r.argo.Client, r.Key, r.Claim, unhideLabels)
}

// drainBegun reports whether an application is being deleted. The last
// usage may be too old to say, so it reads them again, even after an interrupt.
func (r *remover) drainBegun(ctx context.Context) bool {
	if len(r.usage.Leaving) > 0 {
		return true
	}
	ctx, cancel := kube.Cleanup(ctx)
	defer cancel()
	return slices.ContainsFunc(r.usage.Drained, func(user User) bool {
		app, err := r.argo.Client.Get(ctx, user.Key)
		return err == nil && (app == nil || app.GetDeletionTimestamp() != nil)
	})
}
