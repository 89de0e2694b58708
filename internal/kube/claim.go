package kube

import (
	"crypto/rand"
	"fmt"
	"strings"
)

// Claim ties an object to the one resource instance that may change or delete
// it. Names are not enough: under create_before_destroy or a renamed for_each
// key, two instances have the same name for a while.
type Claim struct {
	// ID is random for each create, and is kept both on the object and in state.
	ID string
	// Owner is the provider's owner setting.
	Owner   string
	Manager Manager
}

// importedPrefix begins the ID of a claim that is not on the object yet.
const importedPrefix = "uid:"

// NewID returns a random identifier for a claim or a write.
func NewID() string { return strings.ToLower(rand.Text()[:16]) }

// CommandClaim returns the claim of the slipway command. It has no state, so
// all of its runs share one.
func CommandClaim(owner string) Claim {
	return Claim{ID: string(Command), Owner: owner, Manager: Command}
}

// ImportedID returns the claim ID for an object that was just imported or
// moved. It holds that very object until the first write gives it a real one.
func ImportedID(obj *Object) string { return importedPrefix + string(obj.GetUID()) }

// IsImported reports whether id came from ImportedID.
func IsImported(id string) bool { return strings.HasPrefix(id, importedPrefix) }

// Holds reports whether the claim with this ID is the one on obj.
func Holds(id string, obj *Object) bool {
	return id != "" && (id == obj.GetAnnotations()[markClaim] || id == ImportedID(obj))
}

// TakenError means that an object exists and is not the writer's to change.
type TakenError struct {
	Key Key
	// Holder is the claim on the object; zero if Slipway does not manage it.
	Holder Claim
}

func (e *TakenError) Error() string {
	holder := "Slipway does not manage it"
	switch {
	case e.Holder.Manager == Command:
		holder = "the slipway command manages it"
	case e.Holder.ID != "":
		holder = "another Terraform resource or configuration manages it"
	}
	if e.Holder.Owner != "" {
		holder += fmt.Sprintf(" (owner %q)", e.Holder.Owner)
	}
	return fmt.Sprintf("%s already exists, and %s. Nothing was changed", e.Key, holder)
}

// Takeover describes a writer that meets an existing object.
type Takeover struct {
	Claim Claim
	// Previous is the claim ID in the writer's state; empty for a create.
	Previous string
	// Adopt allows taking the object from anyone.
	Adopt bool
}

// Check decides whether the writer may have live, and returns a *TakenError if
// not. identical says that live already has the content to be written.
func (t Takeover) Check(key Key, live *Object, identical bool) error {
	marks := MarksOf(live)
	holder := marks.Claim
	switch {
	case t.Adopt, Holds(t.Previous, live):
		return nil
	case t.Claim.Manager == Command:
		// Like kubectl, the command takes what nobody claims.
		if holder.ID == "" || holder == t.Claim {
			return nil
		}
	case Holds(t.Claim.ID, live):
		return nil
	case holder.ID == "", holder.Owner != t.Claim.Owner:
	case marks.Unfinished == Creating, identical && t.Previous == "":
		return nil
	}
	return &TakenError{Key: key, Holder: holder}
}
