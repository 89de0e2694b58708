package credentials

import (
	"errors"

	"github.com/slipway-cd/slipway/internal/kube"
)

// SecretState stands in for a secret value that is in the cluster and not in a
// Record. No live secret is ever copied into one. The words are a stored format.
type SecretState string

// The states.
const (
	// WriteOnly was given by a write-only argument.
	WriteOnly SecretState = "write-only"
	// Imported was found by an import, and stays until the configuration replaces it.
	Imported SecretState = "imported"
	// Changed was written by Slipway, and has been edited by someone else.
	Changed SecretState = "changed"
	// Added was put there by someone else.
	Added SecretState = "added"
)

// Record is what a front end remembers of a Secret between runs. It is zero before a create.
type Record struct {
	// Values are the fields that were not write-only.
	Values Values
	// Unstored has the state of each other secret field that is set.
	Unstored map[string]SecretState
	// Version is the Config's, as of the last write.
	Version Value
	// Digests are those of the write-only values. They exist only under a
	// Version, when the configuration does not say what the Secret should hold.
	Digests map[string]string
	// JustImported is set until the first refresh after an import or a move.
	JustImported bool
	// Unwritten is set from then until the first write, which is what puts the defaults in place.
	Unwritten bool
}

// Drift is how a Record must change to describe the live Secret.
type Drift struct {
	// Values has the live value of each field that differs. For a secret field that is only ever the zero Value.
	Values Values
	// Blank lists the fields to record as set, but empty. That differs from the
	// configuration, so that the next plan writes them, and shows no secret.
	Blank []string
	// Unstored replaces the record's.
	Unstored map[string]SecretState
}

// Drift compares a record with the live Secret.
func (k *Kind) Drift(r Record, live *kube.Object) Drift {
	d := Drift{Values: Values{}, Unstored: map[string]SecretState{}}
	found, _ := k.Read(live) // Damage reports what cannot be read.
	// An import or a move by URL starts with any password of that URL in the record, and this takes it out.
	found[k.Address] = Value{Text: WithoutPassword(found.text(k.Address))}
	written := k.WithDefaults(live.GetName(), r.Values)
	for _, f := range k.Fields {
		name := f.Argument
		switch value := found[name]; {
		case value.Equal(written[name]):
		case value.IsZero() && hasDefault(name) && !r.JustImported && !r.Unwritten:
			d.Blank = append(d.Blank, name) // Unset would mean that the default is in place.
		case value.IsZero() || !f.Secret:
			d.Values[name] = value
		case r.Values.has(name):
			d.Blank, d.Unstored[name] = append(d.Blank, name), Changed
		default:
			d.Unstored[name] = r.stateOf(name, digest(live, name, value))
		}
	}
	return d
}

// stateOf judges a secret that is set in the cluster and not in the record.
func (r Record) stateOf(argument, liveDigest string) SecretState {
	switch recorded := r.Digests[argument]; {
	case r.JustImported:
		return Imported
	case recorded != "" && recorded != liveDigest:
		return Changed
	case recorded != "":
		return WriteOnly
	case r.Unstored[argument] != "":
		return r.Unstored[argument]
	}
	return Added
}

// Damage says what is wrong with a live Secret that no argument can show, or is nil. A write repairs it.
// labelsDrifted says that the caller has found its own labels changed, which leads to that write anyway.
func (k *Kind) Damage(live *kube.Object, labelsDrifted bool) error {
	_, err := k.Read(live)
	if err == nil && isHidden(live) && !labelsDrifted {
		return errors.New("an unfinished destroy has taken off labels that others had set")
	}
	return err
}
