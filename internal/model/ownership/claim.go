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

// importedPrefix begins the ID of a claim that is not on its objects yet.
const importedPrefix = "uid:"

// ImportedID returns the claim ID for objects that were just imported or moved.
// It is a stored format: "uid:<uid>/<the claim found>" for each object, and
// then the ID that the first write will use, all joined by commas. State thus
// knows that ID even if the run is killed just after the write.
func ImportedID(objects ...*kube.Object) string {
	parts := make([]string, 0, len(objects)+1)
	for _, obj := range objects {
		parts = append(parts, asImported(obj))
	}
	slices.Sort(parts)
	return strings.Join(append(parts, kube.NewID()), ",")
}

func asImported(obj *kube.Object) string {
	return importedPrefix + string(obj.GetUID()) + "/" + obj.GetAnnotations()[markClaim]
}

// IsImported reports whether id stands for an import that has written nothing yet.
func IsImported(id string) bool { return strings.HasPrefix(id, importedPrefix) }

// IsOpenImport reports whether id is an import as version 0.1.0 stored it, which
// does not say whose the object was. A refresh replaces it by an ImportedID.
func IsOpenImport(id string) bool { return IsImported(id) && !strings.Contains(id, "/") }

// NextID returns the ID under which the holder of stored writes. stored is empty for a create.
func NextID(stored string) string {
	if stored == "" || IsOpenImport(stored) {
		return kube.NewID()
	}
	return stored[strings.LastIndex(stored, ",")+1:]
}

// Holds reports whether the claim is the one on obj. An import holds only until
// someone else claims the object, and never against another owner.
func (c Claim) Holds(obj *kube.Object) bool {
	annotations := obj.GetAnnotations()
	id, owner := annotations[markClaim], annotations[markOwner]
	if c.Manager == Command {
		return id == c.ID && owner == c.Owner
	}
	return c.ID != "" && slices.ContainsFunc(strings.Split(c.ID, ","), func(part string) bool {
		imported := part == asImported(obj) || part == importedPrefix+string(obj.GetUID())
		return part == id || (imported && (owner == "" || owner == c.Owner))
	})
}
