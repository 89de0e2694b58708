package provider

import (
	"sync"
	"sync/atomic"
)

// phase tells a plan from an apply, which the plugin protocol does not.
//
// Terraform plans each change twice: in the plan that the user reviews, and again
// in the apply, in a new process. Only the first follows a refresh, and only the second can follow a write.
type phase struct {
	refreshed, planned idSet
	written, upgrading atomic.Bool
}

// noteRefreshed takes an id, or a key as text where the kind matters.
func (p *phase) noteRefreshed(id string) { p.refreshed.Store(id, true) }

// hasRefreshed reports whether this process has refreshed the resource with that id, and so is making the plan that the user sees.
func (p *phase) hasRefreshed(id string) bool { return p.refreshed.has(id) }

// notePlanned takes the id of an object that is to be written, or the namespace of an installation.
func (p *phase) notePlanned(id string) { p.planned.Store(id, true) }

func (p *phase) hasPlanned(id string) bool { return p.planned.has(id) }

func (p *phase) noteArgoCDChange() { p.upgrading.Store(true) }

// changesArgoCD reports whether an installation or an update of Argo CD has been planned, after which the CRDs may be others.
func (p *phase) changesArgoCD() bool { return p.upgrading.Load() }

func (p *phase) noteWrite() { p.written.Store(true) }

// isApplying reports whether this process has begun to write, after which it is too late to warn or to refuse.
func (p *phase) isApplying() bool { return p.written.Load() }

type idSet struct{ sync.Map }

func (s *idSet) has(id string) bool {
	_, found := s.Load(id)
	return found
}
