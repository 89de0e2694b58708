package install

import (
	"fmt"
	"slices"

	chart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// Warnings checks the spec against its chart if that is local or cached, and otherwise finds nothing.
func (s *Spec) Warnings() []Warning { return s.offlineWarnings(s.Chart) }

func (s *Spec) offlineWarnings(source charts.Source) []Warning {
	if c, err := charts.LoadOffline(source); err == nil {
		return s.warnings(c)
	}
	return nil
}

func (s *Spec) warnings(c *chart.Chart) []Warning {
	var warnings []Warning
	assigned, _ := (&Spec{Set: s.Set}).overlay(nil, nil)
	for _, given := range []derived{{FieldValues, s.Values}, {FieldSecretValues, s.SecretValues}, {FieldSet, assigned}} {
		for _, text := range charts.UnusedValues(c, given.values) {
			warnings = append(warnings, Warning{given.field, text})
		}
	}

	var typed []map[string]any
	all := s.derive(c)
	for _, d := range all {
		typed = append(typed, d.values)
	}
	merged, err := s.overlay(values.Merge(typed...), s.SecretValues)
	if err != nil {
		return warnings
	}
	final := leavesOf(merged)
	for _, d := range all {
		own := leavesOf(d.values)
		if lost := slices.DeleteFunc(own.names(), func(name string) bool { return own.agree(final, name) }); len(lost) > 0 {
			warnings = append(warnings, Warning{d.field, fmt.Sprintf("%s becomes the value %s, but your own values set that too, and they win.", d.field, shortList(lost))})
		}
	}
	return warnings
}
