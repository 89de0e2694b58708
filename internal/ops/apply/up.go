package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/diff"
	"github.com/slipway-cd/slipway/internal/ops/validate"
)

// previewPatience keeps an Argo CD that does not answer from holding up a dry run.
const previewPatience = 15 * time.Second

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
	// Preview adds to a dry run what Argo CD would do to the workloads.
	Preview bool
}

// Report holds what Up did, or would in a dry run, also after an error.
type Report struct {
	// ArgoCD is nil unless the installation was seen through.
	ArgoCD *install.Result
	// Changes are in the order of writing.
	Changes []Change
	// Ready lists what was waited for, descendants included.
	Ready []*kube.Object
	Notes []string
	// Previews show no value but images and replica counts. What has no preview is no error.
	Previews []*diff.Preview
}

// Up installs Argo CD and applies manifests, under the claim of the slipway command. It checks everything that it can, and
// only then changes the cluster. It deletes no object of the files.
func Up(ctx context.Context, argo apps.Argo, request Request) (*Report, error) {
	report, objects := &Report{}, request.objects()
	planned, err := request.prepare(ctx, argo, objects, report)
	var result Result
	if err == nil && request.DryRun {
		report.Changes = planned
		report.Previews, err = request.preview(ctx, argo)
	} else if err == nil {
		result, err = Apply(ctx, argo, objects, nil)
	}
	if _, unmarked := errors.AsType[*UnmarkedError](err); unmarked {
		err = fmt.Errorf("everything is ready, but not yet marked so. Run again: %w", err)
	}

	if err != nil && len(result.Withheld) > 0 {
		names := make([]string, len(result.Withheld))
		for i, key := range result.Withheld {
			names[i] = key.ID()
		}
		err = fmt.Errorf("%w\n\nThe later waves were not written: %s", err, text.List(names, 50))
	}

	// What a write says about itself replaces what was foreseen.
	written := map[kube.Key]*Written{}
	for _, w := range result.Written {
		written[w.Key], report.Changes = w, append(report.Changes, w.Change)
	}
	for _, change := range planned {
		if change.Warning != "" {
			report.Notes = append(report.Notes, change.Warning)
		}
		if w := written[change.Key]; w != nil {
			change = w.Change
		}
		report.Notes = append(report.Notes, change.Notes...)
	}
	report.Ready, report.Notes = result.Ready, append(report.Notes, result.Caveats...)
	return report, err
}

// preview fails only if it is interrupted.
func (r Request) preview(ctx context.Context, argo apps.Argo) ([]*diff.Preview, error) {
	if !r.Preview {
		return nil, nil
	}
	ignore, _ := fieldpath.ParseAll(r.Wait.Ignore) // Plan has refused a bad one.
	sync := r.Wait.Sync
	if r.NoWait {
		sync = readiness.SyncNever
	}
	previews := diff.OfManifests(r.Objects, ignore, sync).Preview(ctx, argo, diff.Options{Patience: previewPatience})
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil, ctx.Err()
	}
	return previews, nil
}

func (r Request) takeover() ownership.Takeover {
	return ownership.Takeover{Claim: ownership.CommandClaim(r.Owner), Adopt: r.Adopt}
}

func (r Request) objects() []Object {
	objects := make([]Object, len(r.Objects))
	for i, m := range r.Objects {
		o := &objects[i]
		o.Origin = fmt.Sprintf("%s:%d", m.File, m.Line(nil))
		o.Write = claimed.Write{
			Key: m.Key, Takeover: r.takeover(), OnDestroy: m.OnDestroy, Declared: m.OnDestroy != "",
			Labels: m.Content.GetLabels(), Annotations: m.Content.GetAnnotations(), Finalizers: m.Content.GetFinalizers(),
		}
		switch m.Key.Kind {
		case kube.Secret:
			o.Secret = m.Content
		case kube.AppProject:
			o.Spec, o.Wait.Ignore = m.Spec(), r.Wait.Ignore
		default:
			o.Spec, o.Wait, o.AllowDeleteAll = m.Spec(), r.Wait, r.AllowDeleteAll
			// A set's own finalizer says nothing about workloads, so those of its applications decide.
			if o.Unfinished = !r.NoWait; m.Key.Kind == kube.Application {
				o.OnDestroy = cmp.Or(m.OnDestroy, graph.DisposalOf(m.Content))
			}
		}
	}
	return objects
}

// prepare ends with an Argo CD that would accept every object, and returns the plan. The API server is
// asked only after the installation, whose CRDs decide what it accepts.
func (r Request) prepare(ctx context.Context, argo apps.Argo, objects []Object, report *Report) ([]Change, error) {
	if r.ArgoCD == nil {
		if err := argo.CheckInstalled(ctx); err != nil {
			return nil, err
		}
		return Plan(ctx, argo, objects, PlanOptions{AskServer: true})
	}
	planned, err := Plan(ctx, argo, objects, PlanOptions{NewNamespace: r.ArgoCD.Namespace})
	if err == nil {
		err = r.install(ctx, argo, report)
	}
	if err != nil || (r.DryRun && report.ArgoCD.Found.NeedsHelm()) {
		return planned, err
	}
	return Plan(ctx, argo, objects, PlanOptions{AskServer: true, NewNamespace: r.ArgoCD.Namespace})
}

func (r Request) install(ctx context.Context, argo apps.Argo, report *Report) error {
	spec := *r.ArgoCD
	in, err := install.Observe(ctx, argo.Client, spec.Namespace, spec.Release)
	if err != nil {
		return err
	}
	spec.Release = in.Release()
	// The command takes any object that nobody claims, but other values in a release can lock everyone out.
	if in.Exists() && in.Marks().Claim.ID == "" && !r.Adopt {
		return &ownership.TakenError{Key: kube.Kind{Name: "Argo CD"}.Key(spec.Namespace, spec.Release)}
	}
	result, err := install.Apply(ctx, argo.Client, spec, install.Options{Takeover: r.takeover(), DryRun: r.DryRun, Rollback: r.Wait.Rollback, Progress: argo.Progress})
	for _, warning := range result.Warnings {
		report.Notes = append(report.Notes, warning.Text)
	}
	if err == nil {
		report.ArgoCD, report.Notes = result, append(report.Notes, result.Notes...)
	}
	return err
}
