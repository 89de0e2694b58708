// Package rollback takes any Argo CD's application back to an entry of its history, on a person's request.
// It decides where to, and shows what that changes. Package apps does the writing and the waiting.
package rollback

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/model/history"
	"github.com/slipway-cd/slipway/internal/ops/apply"
	"github.com/slipway-cd/slipway/internal/ops/diff"
)

// previewPatience is short, because an Argo CD that does not answer must not hold up someone on call.
const previewPatience = 5 * time.Second

// Request says what to roll back.
type Request struct {
	// Key is an application's.
	Key kube.Key
	// To is the ID of an entry, or nil for the release before the present one.
	To *int64
	// Prune deletes what the newer release has added, even if the application's own syncs do not.
	Prune bool
}

// Plan is a rollback that has not begun.
type Plan struct {
	Request
	History history.History
	Target  history.Target
	// Fields are the changes to the spec.
	Fields []apply.Field
	// Writers will write the newer spec again, but none of them at once.
	Writers []history.Writer
	Notes   []string

	argo apps.Argo
	seen *kube.Object
}

// RewrittenError says that a rollback would be undone at once.
type RewrittenError struct {
	Key    kube.Key
	Writer history.Writer
}

func (e *RewrittenError) Error() string {
	switch w := e.Writer; {
	case w.Unread:
		return fmt.Sprintf("%s generates it, and may not be read to see whether it would write the newer spec again at once", w.Key)
	case w.Role == history.Set:
		return fmt.Sprintf("%s generates it, and would write the newer spec again at once", w.Key)
	case w.Key == e.Key:
		return "it deploys itself, so its own sync would write its spec again"
	case w.Behind:
		return fmt.Sprintf("%s deploys it and has not synced its own latest revision, so its automated sync would write the newer spec again at once", w.Key)
	}
	return fmt.Sprintf("%s deploys it with selfHeal, and would write the newer spec again at once", e.Writer.Key)
}

// Prepare changes nothing. It fails with a *RewrittenError or a *history.NoTargetError, among others.
func Prepare(ctx context.Context, argo apps.Argo, request Request) (p *Plan, err error) {
	p = &Plan{Request: request, argo: argo}
	if p.seen, p.History, err = read(ctx, argo, request.Key); err != nil {
		return nil, err
	}
	if err := p.decide(ctx); err != nil {
		return nil, fmt.Errorf("cannot roll back %s: %w", request.Key, err)
	}
	return p, nil
}

func (p *Plan) decide(ctx context.Context) (err error) {
	switch {
	case p.seen.GetDeletionTimestamp() != nil:
		return errors.New("it is being deleted")
	case p.History.Hydrated():
		return errors.New("it has a sourceHydrator, so its history holds the hydrated branch, which its spec cannot pin. Revert the commit in its dry source")
	case p.To != nil:
		p.Target, err = p.History.Find(*p.To)
	default:
		p.Target, err = p.History.Previous(apps.RollingBack(p.seen))
	}
	if err != nil {
		return err
	}
	var nulls []string
	if p.Target.Entry, nulls = p.History.WithNulls(p.Target.Entry); len(nulls) > 0 {
		p.Notes = []string{"Argo CD's history does not record nulls, so these stay null: " + text.List(nulls, 5)}
	}
	spec := p.History.Restored(p.Target.Entry)
	p.Fields = apply.Differences(kube.Application, p.seen, withSpec(p.seen, spec))
	around, err := readSurroundings(ctx, p.argo, p.seen)
	if err == nil {
		p.Writers, err = around.Writers(p.seen, spec)
	}
	if i := slices.IndexFunc(p.Writers, func(w history.Writer) bool { return w.AtOnce }); i >= 0 {
		return &RewrittenError{p.Key, p.Writers[i]}
	}
	return err
}

// Renew reads the application again after a question has waited for its answer, and fails if the answer may no longer hold.
// Health, and a sync's retries, do not count as a change.
func (p *Plan) Renew(ctx context.Context) error {
	now, err := Prepare(ctx, p.argo, p.Request)
	if err != nil {
		return err
	}
	if p.seen.GetUID() != now.seen.GetUID() || !values.Equal(apps.SpecOf(p.seen), apps.SpecOf(now.seen)) || p.Target.ID != now.Target.ID ||
		p.History.Live().ID != now.History.Live().ID || !slices.Equal(p.Fields, now.Fields) || !slices.Equal(p.Writers, now.Writers) {
		return fmt.Errorf("%s changed while the question waited for its answer, so nothing was done. Run again to see how it stands", p.Key)
	}
	*p = *now
	return nil
}

// Preview says what Argo CD will do to the workloads, with no value but images and replica counts. It fails only if it is interrupted.
func (p *Plan) Preview(ctx context.Context) (*diff.Preview, error) {
	proposal := diff.Proposal{Key: p.Key, Spec: history.Pinned(apps.SpecOf(apps.Resumed(p.seen)), p.Target.Deployment), Rollback: &effect.Rollback{Prune: p.Prune}}
	previews := diff.Batch{Proposals: []diff.Proposal{proposal}}.Preview(ctx, p.argo, diff.Options{Patience: previewPatience})
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil, ctx.Err()
	}
	return previews[0], nil
}

// Run goes back, and waits until the application is ready. It fails as a wait does.
func (p *Plan) Run(ctx context.Context, report kube.Progress) (apps.Undone, error) {
	argo := p.argo
	argo.Progress = report
	return argo.Revert(ctx, p.seen, apps.Reversion{Deployment: p.Target.Deployment, Until: p.History.Until(p.Target.Entry), Prune: p.Prune})
}
