package install

import (
	"context"
	"fmt"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/kube"
)

// run is one change of the release, made while holding the Lease. Helm decides the order
// of work and keeps the history. Its writes and waits go through the run, which retries,
// ends with the context, never deletes a CRD, and says why something is not ready.
type run struct {
	*cluster
	firstFailure
	ctx      context.Context
	key      kube.Key
	lease    *lease
	progress kube.Progress
	// plan is nil when removing.
	plan *plan
	// built maps the objects that Helm hands back to the entries that Build made them from.
	built map[runtime.Object]*chartObject
	// passwordSet is true once the admin password has been written.
	passwordSet bool
	// written is the revision that this run has stored, which Helm goes on changing.
	written *helmrelease.Revision
}

func (c *cluster) newRun(ctx context.Context, key kube.Key, held *lease, report kube.Progress) *run {
	return &run{cluster: c, ctx: ctx, key: key, lease: held, progress: report, built: map[runtime.Object]*chartObject{}}
}

func (r *run) wroteRevision() bool { return r.written != nil }

func (r *run) rollsBack() bool { return r.plan != nil && r.plan.back != nil }

// begin takes the Lease, waits while another tool is at work on the release, and returns the installation as it is then.
func (c *cluster) begin(ctx context.Context, key kube.Key, report kube.Progress) (*run, *Installation, error) {
	held, err := acquire(ctx, c.Client, key, report)
	if err != nil {
		return nil, nil, err
	}
	in, err := c.awaitOtherTools(ctx, key, report)
	if err != nil {
		held.release(ctx)
		return nil, nil, err
	}
	return c.newRun(ctx, key, held, report), in, nil
}

func (c *cluster) awaitOtherTools(ctx context.Context, key kube.Key, report kube.Progress) (*Installation, error) {
	var pending *revision
	for {
		in, err := c.observe(ctx, key.Namespace, key.Name)
		if err == nil && (in.managingApp != nil || !in.otherToolAtWork(time.Now())) {
			return in, nil
		}
		if err == nil {
			pending = in.release
			report.Report(key.String(), "waiting for another tool's "+pending.Info.Status.String())
			err = kube.Sleep(ctx, podInterval)
		}
		if pending != nil && ctx.Err() != nil {
			return nil, &timeoutError{fmt.Sprintf("%s has been %s since %s, in a run of another tool. Nothing was changed. Slipway takes such a run for dead after %.0f minutes; "+
				"if you know that it is, remove its revision and run again:\n  kubectl -n %s delete secret %s",
				key, pending.Info.Status, pending.Info.LastDeployed.UTC().Format(time.RFC3339), abandonedAfter.Minutes(),
				key.Namespace, helmrelease.SecretName(key.Name, pending.Version)), ctx.Err()}
		}
		if err != nil {
			return nil, err
		}
	}
}

// firstFailure remembers an error that Helm may drop, or flatten into text.
type firstFailure struct {
	mu  sync.Mutex
	err error
}

// remember keeps err if it is the first, and returns it.
func (f *firstFailure) remember(err error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.err == nil {
		f.err = err
	}
	return err
}

// firstOr returns the remembered error, or else the one that Helm returned.
func (f *firstFailure) firstOr(fromHelm error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.err != nil {
		return f.err
	}
	return fromHelm
}
