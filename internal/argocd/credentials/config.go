package credentials

import (
	"maps"
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Config is a Secret as a configuration describes it.
type Config struct {
	Kind *Kind
	// Plain has the values that a Record may keep, and WriteOnly the secrets that it may not.
	Plain, WriteOnly Values
	// Version, if set, is for write-only values that differ on each run. They
	// are then written only when it changes, or to repair the Secret.
	Version Value
	// Verify, if set, is shown the Secret as it is about to be stored. If it fails, nothing is written.
	Verify func(secret *kube.Object) error
}

// IsWriteOnly reports whether an argument's value is, or may turn out to be, a write-only one.
func (c Config) IsWriteOnly(argument string) bool {
	return !c.WriteOnly.lacks(argument) && !c.Plain.has(argument)
}

// Values returns all fields, however they are given.
func (c Config) Values() Values {
	values := Values{}
	for _, f := range c.Kind.Fields {
		if values[f.Argument] = c.Plain[f.Argument]; c.IsWriteOnly(f.Argument) {
			values[f.Argument] = c.WriteOnly[f.Argument]
		}
	}
	return values
}

func (c Config) versioned() bool { return c.Version.Unknown || !c.Version.IsZero() }

// SecretsPlan is what writing a Config does to the secrets that a Record does not store.
type SecretsPlan struct {
	// Unstored is the record's after the write.
	Unstored map[string]SecretState
	// Undecided says that unknown values may yet change Unstored.
	Undecided bool
	// Compare lists the write-only arguments of which only the live Secret can tell whether they change.
	Compare []string

	// keep lists the arguments whose live value the write leaves as it is.
	keep []string
}

// PlanSecrets plans a write of the configuration over what r records.
func (c Config) PlanSecrets(r Record) SecretsPlan {
	plan, values := SecretsPlan{Unstored: map[string]SecretState{}}, c.Values()
	anyImported := slices.Contains(slices.Collect(maps.Values(r.Unstored)), Imported)
	for _, f := range c.Kind.Fields {
		name, before := f.Argument, r.Unstored[f.Argument]
		pinned := before == WriteOnly && c.versioned() && c.Version.Equal(r.Version)
		// Whether an imported secret stays depends on all the other arguments.
		plan.Undecided = plan.Undecided || (c.WriteOnly[name].Unknown && !pinned) || (c.Plain[name].Unknown && anyImported)
		switch {
		case c.IsWriteOnly(name):
			plan.Unstored[name] = WriteOnly
			if pinned {
				plan.keep = append(plan.keep, name)
			} else if before == WriteOnly && !c.versioned() {
				plan.Compare = append(plan.Compare, name)
			}
		case before == Imported && c.Kind.stillApplies(f, values):
			plan.Unstored[name], plan.keep = Imported, append(plan.keep, name)
		}
	}
	return plan
}

// stillApplies reports whether an imported secret has a place beside values:
// they do not set it, choose no other way to log in, and have all that it needs.
func (k *Kind) stillApplies(secret Field, values Values) bool {
	otherLogin := slices.ContainsFunc(k.Fields, func(f Field) bool { return f.Login && !values.lacks(f.Argument) })
	return values.lacks(secret.Argument) && (!secret.Login || !otherLogin) && !slices.ContainsFunc(secret.Needs, values.lacks)
}

// Differing returns those of the arguments whose value live does not have. live may be nil.
func (c Config) Differing(live *kube.Object, arguments []string) []string {
	var found Values
	if live != nil {
		found, _ = c.Kind.Read(live)
	}
	values := c.Kind.WithDefaults("", c.Values()) // No secret has a default that needs the name.
	return slices.DeleteFunc(slices.Clone(arguments), func(name string) bool { return values[name].Equal(found[name]) })
}
