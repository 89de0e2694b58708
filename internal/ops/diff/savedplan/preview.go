package savedplan

import (
	"cmp"
	"context"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/ops/diff"
)

// Preview returns a preview for each write and deletion, in the plan's order.
// A plan does not say which cluster it is for, so a *MismatchError is all that guards against the wrong one.
func (p *Plan) Preview(ctx context.Context, argo apps.Argo, options diff.Options) ([]*diff.Preview, error) {
	if err := p.checkCluster(ctx, argo.Client.Head); err != nil {
		return nil, err
	}
	batch := p.batch
	for _, s := range p.steps {
		if s.missing == "" {
			batch.Proposals = append(batch.Proposals, s.Proposal)
		}
	}
	return p.complete(batch.Preview(ctx, argo, options)), nil
}

// complete takes a preview for each step that could be proposed, and adds what only the plan knows.
// The engine leaves none out, since each has a spec or is a deletion.
func (p *Plan) complete(proposed []*diff.Preview) []*diff.Preview {
	previews := make([]*diff.Preview, len(p.steps))
	for i, s := range p.steps {
		preview := &diff.Preview{Key: s.Key}
		if s.missing == "" {
			preview, proposed = proposed[0], proposed[1:]
		}
		if s.resource.hasSecretName() {
			withhold(preview)
			preview.Key.Name = s.resource.Address
			preview.Notes = []string{"its name or namespace is sensitive and can show in anything that it deploys, so only kinds are listed"}
		}
		// The cluster cannot tell that an equal spec is to be made anew, or written with other write-only values.
		if preview.Missing = cmp.Or(s.missing, preview.Missing); preview.Missing != "" || s.anew || s.KeepWriteOnly {
			preview.Outcome = s.outcome()
		}
		if s.anew {
			preview.Notes = append(preview.Notes, "it is deleted first, with its workloads, so all of them are created anew. Only the differences from today are listed here")
		}
		preview.Approximate = append(preview.Approximate, s.approximate...)
		previews[i] = preview
	}
	return previews
}

func (s *step) outcome() diff.Outcome {
	switch {
	case s.Delete:
		return diff.Deleted
	case s.resource.Change.Actions.Update():
		return diff.Updated
	}
	return diff.Created
}

// withhold leaves only kinds and counts in a preview. A name cannot be searched for: charts cut it, join it to others and encode it.
func withhold(top *diff.Preview) {
	const reason = "the reason could show a sensitive name"
	for p := range top.All() {
		p.Key = p.Key.Kind.Key("", secrecy.Hidden)
		p.Notes = nil
		for i, risk := range p.Risks {
			p.Risks[i].Message = "a risk of the kind " + string(risk.Kind) + ", whose details could show a sensitive name"
		}
		for i, o := range p.Objects {
			o.ID.Namespace, o.ID.Name = "", secrecy.Hidden
			p.Objects[i] = effect.Object{ID: o.ID, Action: o.Action}
		}
		if p.Missing != "" {
			p.Missing = reason
		}
		if len(p.Approximate) > 0 {
			p.Approximate = []string{reason}
		}
	}
}
