package ownership

import (
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Standing is how a resource in state stands to its live object.
type Standing int

// The standings.
const (
	// Held needs nothing.
	Held Standing = iota
	// OwnerChanged is held, under another owner's name than the configuration has now.
	OwnerChanged
	// Interrupted has passed to a create that did not finish. An update takes it back.
	Interrupted
	// Lost belongs to someone else.
	Lost
)

// Standing judges the claim in a resource's state.
func (c Claim) Standing(live *kube.Object, now time.Time) Standing {
	found := MarksOf(live)
	switch {
	case c.Holds(live) && !IsProvisional(c.ID) && found.Claim.Owner != c.Owner:
		return OwnerChanged
	case c.Holds(live):
		return Held
	}
	if _, err := (Takeover{Claim: c, Previous: c.ID}).Decide(kube.Key{}, live, false, now); err != nil {
		return Lost
	}
	return Interrupted
}

// Reasons for an update although no argument has changed. Private state stores them.
const (
	PendingWait  = "the last apply did not see it become ready"
	PendingOwner = "the provider's owner has changed"
	pendingClaim = "it has lost this resource's claim to a create that did not finish"
)

// A Review is what a refresh makes of the claim in a resource's state.
type Review struct {
	// ID is the claim ID to keep in state.
	ID string
	// Pending, unless empty, says why the claim has to be written again.
	Pending string
	// Lost is set if the object is someone else's now.
	Lost bool
	// Undeletable, unless nil, is why a destroy would be refused.
	Undeletable error
}

// Review compares the claim in state with the live object. Just after an import, the claim has no ID.
func (c Claim) Review(key kube.Key, live *kube.Object, now time.Time) Review {
	if c.ID == "" || (IsOutdatedID(c.ID) && c.Holds(live)) {
		c.ID = ProvisionalID(live)
	}
	review := Review{ID: c.ID}
	switch c.Standing(live, now) {
	case Held:
	case OwnerChanged:
		review.Pending = PendingOwner
	case Interrupted:
		review.Pending = pendingClaim
	case Lost:
		review.Lost = true
	}
	_, review.Undeletable = c.MayRemove(key, live, MarksOf(live).OnDestroy, now)
	return review
}
