package history

import (
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// specWith returns a copy of the spec with the sources of d, each pinned unless resolved has its revision.
func specWith(spec map[string]any, d readiness.Deployment, resolved []string) map[string]any {
	pinned, _ := undo.Pin(undo.WithSources(spec, d), d.AllRevisions(), resolved, nil)
	return pinned
}

// Pinned returns a copy of the spec that renders exactly what d did, wherever its branches are now.
func Pinned(spec map[string]any, d readiness.Deployment) map[string]any {
	return specWith(spec, d, nil)
}

// sameRelease reports whether two syncs deploy the same, whether by a branch or by a pin.
func sameRelease(a, b readiness.Deployment) bool {
	return schema.SameSources(Pinned(nil, a), Pinned(nil, b))
}

// Restored returns the spec as a rollback to the entry leaves it, as far as can be told beforehand: a source
// is pinned if the last comparison shows that its branch has moved. The rollback itself may find that others have too.
func (h History) Restored(entry Entry) map[string]any {
	return specWith(h.App.RawSpec(), entry.Deployment, undo.Resolves(entry.Spec(), entry.AllRevisions(), h.App))
}

// names reports whether the spec has the sources of d, with or without pins.
func (h History) names(d readiness.Deployment) bool {
	spec, resolved := h.App.RawSpec(), slices.Clone(d.AllRevisions())
	for i, revision := range resolved {
		source := fieldpath.Keys("source")
		if len(d.Sources) > 0 {
			source = fieldpath.Keys("sources").Index(i)
		}
		if source.Key("targetRevision").Text(spec) == revision {
			resolved[i] = "" // The spec has this pin, so d gets it too.
		}
	}
	return schema.SameSources(spec, specWith(nil, d, resolved))
}

// asks reports whether the spec asks for the release d now. Until Argo CD has compared the spec, its sources alone decide.
func (h History) asks(d readiness.Deployment) bool {
	spec, status := h.App.RawSpec(), h.App.Status.Sync
	if !schema.SameSources(status.ComparedTo, spec) || len(h.App.Revisions()) == 0 {
		return h.names(d)
	}
	now, _ := undo.Pin(spec, h.App.Revisions(), nil, nil)
	return schema.SameSources(now, Pinned(nil, d))
}
