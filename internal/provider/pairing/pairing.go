// Package pairing matches the destroy and the create that are two halves of one refactor.
//
// Terraform plans a changed address as an unrelated destroy and create, in either order, and tells neither about the
// other. Within one provider process they meet in memory. Each provider alias and the apply are processes of their own, so
// they meet through notes in Terraform's data directory: a plan must not write to the cluster. A claim's note that is
// missing can only cause a refusal. What aliases tell each other goes to the temporary directory if that one is read-only.
package pairing

import (
	"slices"
	"strings"
	"sync"

	"github.com/slipway-cd/slipway/internal/model/changes"
)

// Halves collects the destroys and the creates that one process plans. The zero value is ready.
type Halves[Gone, New any] struct {
	mu    sync.Mutex
	gone  []Gone
	fresh []New
}

// Destroy records one half, and returns the creates so far that match.
func (h *Halves[Gone, New]) Destroy(gone Gone, match func(Gone, New) bool) []New {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.gone = append(h.gone, gone)
	return slices.DeleteFunc(slices.Clone(h.fresh), func(fresh New) bool { return !match(gone, fresh) })
}

// Create records the other, and returns the destroys so far that match.
func (h *Halves[Gone, New]) Create(fresh New, match func(Gone, New) bool) []Gone {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.fresh = append(h.fresh, fresh)
	return slices.DeleteFunc(slices.Clone(h.gone), func(gone Gone) bool { return !match(gone, fresh) })
}

// Held is what a resource's state says about its object. Its tags are a stored format.
type Held struct {
	ID        string `json:"id"`
	Claim     string `json:"claim"`
	OnDestroy string `json:"onDestroy,omitempty"`
}

// Plan is what one process knows of the plan that it is part of, or is applying. The zero value is ready.
type Plan struct {
	names     Halves[Held, newName]
	deployers Halves[changes.Deployer, changes.Deployer]
	notes     notes

	readClaims         sync.Once
	replaced, vacating []string
}

type newName struct{ namespace, name changes.Pattern }

func takesName(held Held, fresh newName) bool {
	namespace, name, _ := strings.Cut(held.ID, "/")
	return fresh.namespace.MayEqual(changes.Exactly(namespace)) && fresh.name.MayEqual(changes.Exactly(name))
}

// GiveUpName records a destroy. If a create of this plan may have the same name, it can take the object over.
func (p *Plan) GiveUpName(held Held) {
	if len(p.names.Destroy(held, takesName)) > 0 {
		p.notes.put(replacedNotes, held)
	}
}

// TakeName records a create, as the other half of GiveUpName.
func (p *Plan) TakeName(namespace, name changes.Pattern) {
	for _, held := range p.names.Create(newName{namespace, name}, takesName) {
		p.notes.put(replacedNotes, held)
	}
}

// Keep drops what an earlier plan said about a claim that this plan keeps, and notes whether its name changes.
func (p *Plan) Keep(held Held, renamed bool) {
	forget(held, replacedNotes, leavingNotes)
	if renamed {
		p.notes.put(renamedNotes, held)
	} else {
		forget(held, renamedNotes)
	}
}

// Leave records that the plan destroys an application or a set.
func (p *Plan) Leave(held Held) { p.notes.put(leavingNotes, held) }

// Leaving returns what Leave has recorded so far, in any process.
func (p *Plan) Leaving() []Held { return p.notes.all(leavingNotes) }

// Claims returns the claim IDs that an apply's creates may take, and those whose names it will free. They are read once.
func (p *Plan) Claims() (replaced, vacating []string) {
	p.readClaims.Do(func() {
		for _, held := range p.notes.all(replacedNotes) {
			p.replaced = append(p.replaced, held.Claim)
		}
		for _, held := range slices.Concat(p.Leaving(), p.notes.all(renamedNotes)) {
			p.vacating = append(p.vacating, held.Claim)
		}
	})
	return p.replaced, p.vacating
}
