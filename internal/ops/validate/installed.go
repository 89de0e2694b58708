package validate

import (
	"slices"

	"github.com/slipway-cd/slipway/internal/model/schema"
)

// checkSpec checks a spec against the field table, and lets the cluster's CRD judge the fields that the table lacks.
func (r Request) checkSpec(o Object) []schema.Finding {
	kind := schema.Kind(o.Key.Kind.Name)
	findings := schema.Validate(kind, o.Key.Name, o.Spec(), r.AllowUnknown)
	isUnknown := func(f schema.Finding) bool { return f.Unknown }
	if !slices.ContainsFunc(findings, isUnknown) && !schema.MayBeIgnored(kind, o.Spec()) {
		return findings
	}
	var installed schema.Installed
	// A fault that no cluster can mend is reported without waiting for one.
	if r.Installed != nil && !slices.ContainsFunc(findings, func(f schema.Finding) bool { return !f.Warning && !f.Unknown }) {
		installed = r.Installed(o.Key.Kind)
	}
	if installed == nil {
		return undecided(findings)
	}
	refused := slices.DeleteFunc(installed.Check(kind, o.Spec(), r.AllowUnknown), func(f schema.Finding) bool { return !f.Unknown })
	for i, f := range refused {
		// The upgrade may bring the field. One that looks misspelt is not worth the chance, since nothing may change over a bad file.
		misspelt := slices.ContainsFunc(findings, func(own schema.Finding) bool {
			return own.Unknown && !own.Warning && own.Path.Covers(f.Path) && installed.Lacks(own.Path)
		})
		refused[i].Warning = r.MayUpgrade && !misspelt && installed.Lacks(f.Path)
	}
	return append(slices.DeleteFunc(findings, isUnknown), undecided(refused)...)
}

// undecided says of each unknown field that is let through what becomes of it.
func undecided(findings []schema.Finding) []schema.Finding {
	for i, f := range findings {
		if f.Unknown && f.Warning {
			findings[i].Message += ". It is written only if a newer Argo CD in the cluster has it"
		}
	}
	return findings
}
