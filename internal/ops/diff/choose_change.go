package diff

import (
	"context"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/validate"
)

// A Batch is all that one change writes.
type Batch struct {
	Proposals []Proposal
	// Expected are its projects and Secrets, for Engine.Expect.
	Expected []*kube.Object
	// Remarks say what the change holds that the previews do not show.
	Remarks []string
}

// A Result is the previews of one change, with the Remarks of its Batch.
type Result struct {
	Previews []*Preview
	Remarks  []string
}

// OfManifests returns what writing the objects proposes. They have passed validate.Run.
func OfManifests(objects []validate.Object, ignore []fieldpath.Path, sync readiness.SyncMode) Batch {
	var batch Batch
	var names []string
	for _, o := range objects {
		p := Proposal{Key: o.Key, Spec: o.Spec(), Annotations: o.Content.GetAnnotations(), Ignore: ignore, Sync: sync}
		switch o.Key.Kind {
		case kube.ApplicationSet:
			p.Sync = readiness.SyncNever // Slipway only refreshes what a set generates.
			fallthrough
		case kube.Application:
			batch.Proposals = append(batch.Proposals, p)
		default:
			batch.Expected, names = append(batch.Expected, o.Content), append(names, o.Key.String())
		}
	}
	batch.RemarkOnExpected(names)
	return batch
}

// RemarkOnExpected says how far Expected counts. The names are those by which the user knows its objects.
func (b *Batch) RemarkOnExpected(names []string) {
	if len(names) > 0 {
		b.Remarks = append(b.Remarks, "Taken into account, but not compared: "+text.List(names, 10)+".")
	}
	for _, obj := range b.Expected {
		if credentials.KindOf(obj) == credentials.Cluster {
			b.Remarks = append(b.Remarks, "A cluster's name and labels decide what sets generate. Only the sets in this change are previewed.")
			return
		}
	}
}

// Preview returns a preview for each proposal, as Engine.PreviewAll does.
func (b Batch) Preview(ctx context.Context, argo apps.Argo, options Options) []*Preview {
	engine := New(argo, options)
	defer engine.Close()
	for _, obj := range b.Expected {
		engine.Expect(obj)
	}
	return engine.PreviewAll(ctx, b.Proposals)
}
