// Package ownership decides who may change and who may delete an object, for
// every kind and both front ends. It makes no request.
//
// A configuration that has lost its state looks exactly like a copy of it,
// unless it has an owner's name. So taking an object up is easy, and deleting
// it needs proof.
package ownership

import (
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Manager is the front end that manages an object.
type Manager string

// The front ends.
const (
	Terraform Manager = "terraform"
	Command   Manager = "command"
)

// Claim ties an object to the one resource instance that may change or delete
// it. Names are not enough: under create_before_destroy, two instances have the
// same name for a while.
type Claim struct {
	// ID is random for each create, and is kept both on the object and in state.
	ID string
	// Owner is the provider's owner setting, or the command's --owner.
	Owner   string
	Manager Manager
}

// CommandClaim returns the claim of the slipway command. It has no state, so
// all of its runs share one.
func CommandClaim(owner string) Claim {
	return Claim{ID: string(Command), Owner: owner, Manager: Command}
}

// provisionalPrefix begins the ID of a claim that is not on its objects yet.
const provisionalPrefix = "uid:"

// ProvisionalID returns a claim ID that holds objects by their UIDs, without a write: after an import or a move, or to remove
// what is someone else's.
//
// It is a stored format: "uid:<uid>/<the claim found>" for each object, and then the ID that the first write
// will use, all joined by commas. State thus knows that ID even if the run is killed just after the write.
func ProvisionalID(objects ...*kube.Object) string {
	parts := make([]string, 0, len(objects)+1)
	for _, obj := range objects {
		parts = append(parts, provisionalPart(obj))
	}
	slices.Sort(parts)
	return strings.Join(append(parts, kube.NewID()), ",")
}

func provisionalPart(obj *kube.Object) string {
	return provisionalPrefix + string(obj.GetUID()) + "/" + obj.GetAnnotations()[markClaim]
}

// IsProvisional reports whether id is a ProvisionalID, under which nothing has been written yet.
func IsProvisional(id string) bool { return strings.HasPrefix(id, provisionalPrefix) }

// IsOutdatedID reports whether id is a provisional one as version 0.1.0 stored it, which
// does not say whose the object was. A refresh replaces it.
func IsOutdatedID(id string) bool { return IsProvisional(id) && !strings.Contains(id, "/") }

// NextID returns the ID under which the holder of stored writes. stored is empty for a create.
func NextID(stored string) string {
	if stored == "" || IsOutdatedID(stored) {
		return kube.NewID()
	}
	return stored[strings.LastIndex(stored, ",")+1:]
}

// Holds reports whether the claim is the one on obj. A provisional one holds only until
// someone else claims the object, and never against another owner.
func (c Claim) Holds(obj *kube.Object) bool {
	annotations := obj.GetAnnotations()
	id, owner := annotations[markClaim], annotations[markOwner]
	if c.Manager == Command {
		return id == c.ID && owner == c.Owner
	}
	return c.ID != "" && slices.ContainsFunc(strings.Split(c.ID, ","), func(part string) bool {
		provisional := part == provisionalPart(obj) || part == provisionalPrefix+string(obj.GetUID())
		return part == id || (provisional && (owner == "" || owner == c.Owner))
	})
}

// Finish returns the marks for live once the claim's write has been seen through.
// The error is a *TakenError if the object has changed hands since that began.
func (c Claim) Finish(key kube.Key, live *kube.Object) (Marks, error) {
	if !c.Holds(live) {
		return Marks{}, &TakenError{Key: key, Holder: MarksOf(live).Claim}
	}
	return MarksOf(live).Finish(), nil
}
