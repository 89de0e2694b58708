package ownership

import (
	"fmt"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
)

// TakenError means that an object exists and is not the writer's to change.
type TakenError struct {
	Key kube.Key
	// Holder is the claim on the object; zero if Slipway does not manage it.
	Holder Claim
	// WaitingUntil is set if the holder's create may still be running.
	WaitingUntil time.Time
	// Vacating says that the writer's own plan is going to free the name.
	Vacating bool
}

func taken(key kube.Key, found Marks, now time.Time) *TakenError {
	err := &TakenError{Key: key, Holder: found.Claim}
	if found.Waiting(now) {
		err.WaitingUntil = found.Deadline
	}
	return err
}

func (e *TakenError) Error() string {
	holder := "Slipway does not manage it"
	switch {
	case e.Vacating:
		holder = "this apply has not freed the name yet, so run it again"
	case !e.WaitingUntil.IsZero():
		holder = "another run that is creating it may be waiting for it until " + e.WaitingUntil.UTC().Format(time.RFC3339)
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

// UnprovenError refuses a destroy under a claim that was taken without proof.
type UnprovenError struct{ Key kube.Key }

func (e *UnprovenError) Error() string {
	return fmt.Sprintf("%s was not deleted. It already existed when this resource was created, and another configuration may still count on it", e.Key)
}

// PassedOn is the note on a destroy that found its object in other hands.
func PassedOn(key kube.Key) string {
	return key.String() + " was left in place: it has passed to another resource or configuration"
}

// Caveats returns the warning, if any, for a create that has written these marks.
func (t Takeover) Caveats(key kube.Key, written Marks) []string {
	if t.Previous != "" || !written.Unproven {
		return nil
	}
	return []string{key.String() + " already existed with the same content, and was taken over without proof that it is this configuration's. " +
		"Its previous holder can no longer change it, and this resource may change it, but its destroy stops unless on_destroy spares the workloads. If state was lost, apply once with adopt = true"}
}
