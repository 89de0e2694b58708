package install

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/release/common"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// wayBack is the part of a plan that makes it a rollback.
type wayBack struct {
	target *revision
	// failedHosts holds the known hosts of the revisions that are being undone.
	failedHosts []string
}

// lastReady returns the newest revision that is known to have been ready, or 0. Helm's status does not
// tell: another tool's revision is deployed without a wait, and a failed one can become superseded.
func (in *Installation) lastReady() int {
	if in.release == nil || in.ChartVersion() != in.release.Chart.Metadata.Version {
		return 0 // Once Argo CD has upgraded itself, no revision holds what ran.
	}
	unready := func(obj *kube.Object) bool { return !readinessOf(workloadKey(obj), obj).ready }
	if in.release.Info.Status == common.StatusDeployed && (in.release.ours() || (in.controller != nil && !slices.ContainsFunc(in.workloads, unready))) {
		return in.release.Version
	}
	number, _ := strconv.Atoi(in.release.Labels[labelReady])
	return number
}

// rollBack undoes the upgrade that has failed with cause, and returns the error for [Apply]. failed still holds the Lease.
func (a *applier) rollBack(failed *run, cause error) error {
	ctx, cancel := kube.Renew(failed.ctx)
	defer cancel()
	switch {
	case ctx.Err() != nil, !failed.wroteRevision(): // It was interrupted, or there is nothing to undo.
		return &UnfinishedError{cause}
	case a.plan.in.lastReady() == 0:
		return &UnfinishedError{fmt.Errorf("%w\n\nNothing was rolled back, because no earlier revision is known to have been ready", cause)}
	}
	report := &RollbackError{Cause: cause, Revision: a.plan.in.lastReady()}
	a.options.Progress.Report(a.key.String(), fmt.Sprintf("the upgrade failed; going back to revision %d", report.Revision))
	if report.Err = a.goBack(ctx, failed.lease, report); report.Err != nil {
		return &UnfinishedError{report}
	}
	a.options.Progress.Done(a.key.String(), "rolled back to Argo CD "+report.AppVersion)
	return report
}

// goBack carries out the rollback, and fills in the report.
func (a *applier) goBack(ctx context.Context, held *lease, report *RollbackError) error {
	// Helm's reads end with the context that the cluster was made for.
	c, err := newCluster(ctx, a.Client)
	if err != nil {
		return err
	}
	c.redactor = a.redactor
	r := c.newRun(ctx, a.key, held, a.options.Progress)
	if r.plan, report.Left, err = c.planRollback(ctx, a.plan); err != nil {
		return err
	}
	if err := r.restore(); err != nil {
		return err
	}
	// No state has the claim of a create, so only its mark lets the next run take the installation again.
	if a.plan.marks.Unfinished != ownership.Creating {
		if err := claimed.Finish(ctx, a.Client, recordKey(a.key.Namespace), a.options.Claim); err != nil {
			return err
		}
	}
	after, err := c.observe(ctx, a.key.Namespace, a.key.Name)
	if err == nil {
		report.ChartVersion, report.AppVersion = after.ChartVersion(), after.AppVersion()
	}
	return err
}

// planRollback returns the plan that undoes an upgrade, and the objects that it leaves.
func (c *cluster) planRollback(ctx context.Context, upgrade *plan) (p *plan, left []kube.Key, err error) {
	in, number := upgrade.in, upgrade.in.lastReady()
	revisions, err := helmrelease.Since(ctx, c.Client, in.key, number)
	if err != nil {
		return nil, nil, err
	}
	if len(revisions) == 0 || revisions[0].Version != number {
		return nil, nil, errors.New("it is no longer in Helm's history")
	}
	target := &revision{revisions[0]}
	for _, stored := range revisions {
		hideValues(c.redactor, stored.Config)
	}
	p = &plan{spec: upgrade.spec, in: in, values: target.Config, fromHelm3: upgrade.fromHelm3, back: &wayBack{target: target}}
	if p.objects, err = c.readManifest(ctx, target.Manifest, in.key.Namespace); err != nil {
		return nil, nil, c.redactor.Error(err)
	}
	found, err := c.findLeftovers(ctx, in.key, revisions)
	if err != nil {
		return nil, nil, err
	}
	p.back.failedHosts = found.knownHosts
	p.leftovers, left = found.split(in.key, upgrade.objects)
	return p, left, nil
}

// restore writes the revision that repeats the plan's target, and waits until that is ready.
func (r *run) restore() error {
	cfg, err := r.configuration()
	if err != nil {
		return err
	}
	rollback := action.NewRollback(cfg)
	rollback.Version, rollback.MaxHistory, rollback.ServerSideApply = r.plan.back.target.Version, maxHistory, "true"
	err = r.firstOr(r.redactor.Error(rollback.Run(r.key.Name)))
	if err != nil && r.wroteRevision() && r.written.Info.Status.IsPending() {
		// Helm leaves its lock in place when a rollback's hook fails.
		_ = markFailed(cfg.Releases, r.key.Name, r.written.Version)
	}
	return err
}

// labels returns Slipway's labels for the revision of that number, which repeats the target.
func (w *wayBack) labels(number int) map[string]string {
	labels := map[string]string{
		labelRevision:    strconv.Itoa(number),
		labelReady:       strconv.Itoa(w.target.Version),
		labelChartDigest: w.target.label(labelChartDigest),
		labelChartURL:    w.target.label(labelChartURL),
	}
	if !w.target.hasOurValues() {
		labels[labelForeign] = strconv.Itoa(number)
	}
	return labels
}
