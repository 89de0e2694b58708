package install

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Options say who applies a [Spec], and how.
type Options struct {
	ownership.Takeover
	// DryRun makes every check and works out the result, but writes nothing.
	DryRun bool
	// Rollback undoes an upgrade that fails, in the time that [kube.Renew] gives. An interrupt starts none.
	Rollback bool
	Progress kube.Progress
}

// Result says what [Apply] did, or in a dry run what it would do.
type Result struct {
	// Found is how the installation stood before.
	Found Verdict
	// Changes lists the objects that the new revision touches, or whose edits are undone.
	Changes  []Change
	Warnings []Warning
	// Notes tell of edits that an adoption has left in place.
	Notes []string
	// ChartVersion and AppVersion are those that run afterwards.
	ChartVersion, AppVersion string
	// Installation is what is there afterwards; in a dry run, what is there now.
	Installation *Installation
}

// Apply makes the installation what spec says, and returns when Argo CD's CRDs
// are established and its workloads are ready. The deadline is ctx's. An
// update that leaves the release and its objects alone does not wait.
//
// After an [*UnfinishedError] the claim is on the installation, and the same call
// carries on. After a [*RollbackError] alone the claim is there too, and an earlier
// revision runs. After any other error the release is as it was. The result is
// never nil, and has the warnings even then.
func Apply(ctx context.Context, client *kube.Client, spec Spec, options Options) (*Result, error) {
	spec.Release = cmp.Or(spec.Release, DefaultRelease)
	if err := kube.CheckNamespace(spec.Namespace); err != nil {
		return &Result{}, &InputError{FieldNamespace, err}
	}
	if err := spec.Validate(); err != nil {
		return &Result{}, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	c, err := newCluster(ctx, client)
	if err != nil {
		return &Result{}, err
	}
	a := &applier{cluster: c, spec: &spec, options: options, key: helmrelease.Kind.Key(spec.Namespace, spec.Release), plan: &plan{}}
	after, err := a.apply(ctx)
	p := a.plan
	result := &Result{Found: p.verdict, Changes: p.changes(), Warnings: p.warnings, Installation: after}
	if err != nil {
		return result, err
	}
	if p.keepsEdits && len(after.edits) > 0 {
		result.Notes = []string{strings.Join(after.Edits(), "; ") + ". An adoption leaves that, but the next run undoes it. Put what is to stay in the values first"}
	}
	result.ChartVersion, result.AppVersion = after.ChartVersion(), after.AppVersion()
	if options.DryRun && p.verdict.NeedsHelm() {
		result.ChartVersion, result.AppVersion = p.chart.Metadata.Version, p.chart.Metadata.AppVersion
	}
	return result, nil
}

// applier is one call of Apply.
type applier struct {
	*cluster
	spec    *Spec
	options Options
	key     kube.Key
	plan    *plan
}

// apply plans without the Lease, so that a refusal writes nothing, and plans again under it if anything has changed.
func (a *applier) apply(ctx context.Context) (*Installation, error) {
	in, err := a.observe(ctx, a.key.Namespace, a.key.Name)
	if err != nil {
		return nil, err
	}
	if a.plan, err = a.cluster.plan(ctx, a.spec, in, a.options); err != nil {
		return nil, err
	}
	if a.options.DryRun {
		return in, a.dryRunObjects(ctx, a.plan)
	}

	if err := a.ensureNamespace(ctx); err != nil {
		return nil, err
	}
	r, now, err := a.begin(ctx, a.key, a.options.Progress)
	if err != nil {
		return nil, err
	}
	defer r.lease.release(ctx)
	if now.fingerprint() != in.fingerprint() {
		a.mapper.Reset()
		if a.plan, err = a.cluster.plan(ctx, a.spec, now, a.options); err != nil {
			return nil, err
		}
	}
	if err := a.dryRunObjects(ctx, a.plan); err != nil {
		return nil, err
	}
	fill := func(record *kube.Object) { record.Object["data"] = a.plan.in.recordData(a.spec) }
	if err := claimed.Begin(ctx, a.Client, recordKey(a.key.Namespace), a.plan.marks, fill); err != nil {
		return nil, err
	}
	r.plan = a.plan
	if err := a.change(r); err != nil {
		if a.options.Rollback {
			return nil, a.rollBack(r, err)
		}
		return nil, &UnfinishedError{err}
	}
	after, err := a.finish(ctx, r)
	if err != nil {
		return nil, &UnfinishedError{err}
	}
	return after, nil
}

// change writes the revision, or undoes the edits, that the plan asks for.
func (a *applier) change(r *run) error {
	p := a.plan
	if len(p.edits) > 0 {
		r.progress.Report(a.key.String(), "undoing edits: "+strings.Join(p.in.Edits(), "; "))
	}
	switch {
	case p.verdict.NeedsHelm():
		r.progress.Report(a.key.String(), fmt.Sprintf("%s; applying the chart %s %s", p.verdict.State, p.chart.Name(), p.chart.Metadata.Version))
		return r.deploy(p)
	case p.verdict.State == Drifted:
		return r.undoEdits()
	}
	return nil
}

// finish does the rest of the plan, and returns the installation as it is afterwards.
func (a *applier) finish(ctx context.Context, r *run) (*Installation, error) {
	p := a.plan
	var err error
	if !p.verdict.NeedsHelm() && (a.options.Previous != a.options.Claim.ID || p.in.unfinished()) {
		// Adopting a release, or finishing an undo, promises a ready Argo CD just as installing does.
		var keys []kube.Key
		for _, obj := range p.in.workloads {
			keys = append(keys, workloadKey(obj))
		}
		err = r.await(keys)
	}
	if err == nil {
		err = r.ensurePassword(ctx)
	}
	if err == nil {
		err = claimed.Finish(ctx, a.Client, recordKey(a.key.Namespace), a.options.Claim)
	}
	if err != nil {
		return nil, err
	}
	after, err := a.observe(ctx, a.key.Namespace, a.key.Name)
	if err == nil {
		r.progress.Done(a.key.String(), "Argo CD "+after.AppVersion()+" is installed")
	}
	return after, err
}

// fingerprint changes when a plan made from the installation is out of date.
func (in *Installation) fingerprint() string {
	return fmt.Sprint(in.Claimed().GetResourceVersion(), in.Revision(), in.runningRelease(), in.Health(false), in.Edits(), in.controller == nil, server.Data(in.secret, server.AdminPassword))
}

func (a *applier) ensureNamespace(ctx context.Context) error {
	key := kube.Namespace.Key("", a.key.Namespace)
	live, err := a.Get(ctx, key)
	if kube.HasFault(err, kube.Forbidden) {
		return nil // A user confined to the namespace cannot see it.
	}
	if err == nil && live != nil && live.GetDeletionTimestamp() != nil {
		a.options.Progress.Report(key.String(), "waiting for it to finish terminating")
		err = a.AwaitGone(ctx, key, live.GetUID())
	}
	if err != nil {
		return err
	}
	_, err = a.Mutate(ctx, key, func(live *kube.Object) (*kube.Object, error) {
		if live != nil {
			return nil, nil
		}
		return key.New(), nil
	})
	return err
}
