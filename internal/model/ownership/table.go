package ownership

import (
	"cmp"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Takeover describes a writer that may meet an existing object.
type Takeover struct {
	Claim Claim
	// Previous is the claim ID in the writer's state; empty for a create.
	Previous string
	// Adopt allows taking the object from anyone.
	Adopt bool
	// Replaces lists the claim IDs that the writer's own plan gives up in favour of a create.
	Replaces []string
	// Vacating lists the claim IDs whose objects that plan removes or renames, so that their names will be free.
	Vacating []string
	// Deadline is until when the writer will wait for what it creates, if it waits.
	Deadline time.Time
}

// Stored returns the claim that the writer has in state. It holds nothing for a create.
func (t Takeover) Stored() Claim {
	return Claim{ID: t.Previous, Owner: t.Claim.Owner, Manager: t.Claim.Manager}
}

// Decide is the ownership table. It returns the claim, the proof and the
// progress to record on the object, or a *TakenError. live is nil if there is
// none, and identical says that it already has the content to be written.
func (t Takeover) Decide(key kube.Key, live *kube.Object, identical bool, now time.Time) (Marks, error) {
	next := Marks{Claim: t.Claim, Progress: Progress{Unfinished: Updating}}
	var found Marks
	if live != nil {
		found = MarksOf(live)
	}
	// While no create has finished, the last holder with proof can still come back.
	displaced := found.Displaced
	if displaced == "" && !found.Unproven && !found.Stateless() {
		displaced = found.Claim.ID
	}
	named, sameOwner := t.Claim.Owner != "", found.Claim.ID != "" && found.Claim.Owner == t.Claim.Owner

	switch {
	case live == nil:
	case t.Claim.Holds(live):
		next.Unproven = found.Unproven && !t.Adopt
		if t.Previous == "" && found.Unfinished == Creating {
			next.Progress, next.Deadline = found.Progress, t.Deadline
		}
		return next, nil
	case t.Stored().Holds(live): // An import, which names its object as deliberately as adopt does.
	case t.Adopt, t.Claim.Manager == Command && found.Claim.ID == "": // Like kubectl, the command takes what nobody claims.
		displaced = ""
	case t.Claim.Manager == Command:
		return Marks{}, taken(key, found, now)
	case t.cameFirst(found):
	case t.heldByAny(t.Replaces, live):
		next.Unproven = found.Unproven
	case t.Vacates(live):
		return Marks{}, &TakenError{Key: key, Holder: found.Claim, Vacating: true}
	case sameOwner && found.Unfinished == Creating && !found.Waiting(now) && (named || !found.Adopted):
		next.Unproven = found.Unproven
	case sameOwner && identical && t.Previous == "":
		next.Unproven = found.Unproven || (!named && !found.Stateless())
	default:
		return Marks{}, taken(key, found, now)
	}
	if t.Previous == "" {
		next.Progress = Progress{Unfinished: Creating, Deadline: t.Deadline, Adopted: live != nil && !found.Stateless(), Displaced: displaced}
	}
	return next, nil
}

func (t Takeover) heldByAny(ids []string, live *kube.Object) bool {
	return slices.ContainsFunc(ids, func(id string) bool { return Claim{ID: id, Owner: t.Claim.Owner}.Holds(live) })
}

// Vacates reports whether the writer's own plan is going to free the name of live.
func (t Takeover) Vacates(live *kube.Object) bool { return t.heldByAny(t.Vacating, live) }

// cameFirst reports whether an unfinished create took the object from this very resource.
func (t Takeover) cameFirst(found Marks) bool {
	return found.Displaced != "" && (found.Displaced == t.Claim.ID || slices.Contains(t.Replaces, found.Displaced))
}

// Reuse decides whether the writer may cut short the deletion of live, to make
// it again for those who still use it. Until it has gone, it keeps its owner.
func (t Takeover) Reuse(key kube.Key, live *kube.Object) error {
	found := MarksOf(live)
	unclaimedForCommand := found.Claim.ID == "" && t.Claim.Manager == Command
	if t.Adopt || unclaimedForCommand || t.Stored().Holds(live) || (found.Claim.ID != "" && found.Claim.Owner == t.Claim.Owner) {
		return nil
	}
	return &TakenError{Key: key, Holder: found.Claim}
}

// MayRemove decides a destroy by the claim in a resource's state. It is false
// if the object has passed to someone else, and the error is an *UnprovenError.
// An object with no on_destroy of its own is removed as by Cascade.
func (c Claim) MayRemove(key kube.Key, live *kube.Object, disposal Disposal, now time.Time) (bool, error) {
	found := MarksOf(live)
	// Only these kinds have a deadline, by which a create that has failed can be told from one under way.
	timed := key.Kind == kube.Application || key.Kind == kube.ApplicationSet
	switch {
	case timed && c.ID != "" && found.Displaced == c.ID && !found.Waiting(now):
		return true, nil
	case !c.Holds(live):
		return false, nil
	case found.Unproven && !IsProvisional(c.ID) && cmp.Or(disposal, Cascade) == Cascade:
		return false, &UnprovenError{Key: key}
	}
	return true, nil
}
