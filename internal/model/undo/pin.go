package undo

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// AutomatedPath is the part of an application's spec that a rollback takes out while it prepares the sync back.
var AutomatedPath = fieldpath.Keys("syncPolicy", "automated")

// Revisions returns the good revision of each source. For a set, one is empty unless all of its applications had the same.
func (r *Record) Revisions() []string {
	if own, isApplication := r.Apps[""]; isApplication {
		return own.Revisions
	}
	var common []string
	first := true
	for _, deployed := range r.Apps {
		switch {
		case !deployed.Generated:
		case first:
			common, first = slices.Clone(deployed.Revisions), false
		case len(deployed.Revisions) != len(common):
			return nil
		default:
			for i, revision := range deployed.Revisions {
				if revision != common[i] {
					common[i] = ""
				}
			}
		}
	}
	return common
}

// sourcesOf returns the paths of the sources of an application's spec, or of a set's template.
// A hydrator has none: what it deploys is not the revision that its spec names.
func sourcesOf(spec map[string]any) (sources []fieldpath.Path) {
	var at fieldpath.Path
	if spec["template"] != nil {
		at = fieldpath.Keys("template", "spec")
	}
	if len(at.Key("sourceHydrator").Get(spec)) > 0 {
		return nil
	}
	for i := range at.Key("sources").Join(fieldpath.Path{{Kind: fieldpath.AnyStep}}).Get(spec) {
		sources = append(sources, at.Key("sources").Index(i))
	}
	if len(sources) == 0 && len(at.Key("source").Get(spec)) > 0 {
		return []fieldpath.Path{at.Key("source")}
	}
	return sources
}

// Pin returns a copy of spec in which each source that no longer resolves to its good revision names that
// revision instead, and a sentence for each. resolved is nil if nothing is known of the sources. A source whose
// revision another writer owns is left alone, because nothing would ever lift that pin.
func Pin(spec map[string]any, good, resolved []string, ignore []fieldpath.Path) (pinned map[string]any, said []string) {
	pinned = values.CloneMap(spec)
	sources := sourcesOf(spec)
	if len(sources) != len(good) {
		return pinned, nil
	}
	for i, source := range sources {
		at := source.Key("targetRevision")
		follows := at.Text(spec)
		if good[i] == "" || follows == good[i] || (len(resolved) == len(good) && resolved[i] == good[i]) || at.CoveredBy(ignore) {
			continue
		}
		if fields, ok := source.Get(pinned)[0].(map[string]any); ok {
			fields["targetRevision"] = good[i]
			said = append(said, fmt.Sprintf("spec.%s is pinned to %s in place of %q", at, text.Line(good[i], 80), text.Line(cmp.Or(follows, "HEAD"), 80)))
		}
	}
	return pinned, said
}

// Resolves returns what the sources of spec resolve to, as far as an application that follows the
// same branches tells. Each of the others is taken to be at its good revision still.
func Resolves(spec map[string]any, good []string, app *readiness.App) []string {
	resolved, theirs, revisions := slices.Clone(good), sourcesOf(app.RawSpec()), app.Revisions()
	if _, failed := app.Problem("ComparisonError"); failed || app.Uncompared() || len(theirs) != len(revisions) {
		return resolved
	}
	followed := func(spec map[string]any, source fieldpath.Path) [4]string {
		at := func(name string) string { return source.Key(name).Text(spec) }
		return [4]string{at("repoURL"), at("chart"), at("tagPrefix"), at("targetRevision")}
	}
	for i, source := range sourcesOf(spec) {
		same := slices.IndexFunc(theirs, func(their fieldpath.Path) bool { return followed(app.RawSpec(), their) == followed(spec, source) })
		if same >= 0 && i < len(resolved) {
			resolved[i] = revisions[same]
		}
	}
	return resolved
}

// WithSources returns a copy of an application's spec that has the sources of an earlier sync.
func WithSources(spec map[string]any, earlier readiness.Deployment) map[string]any {
	spec = values.CloneMap(spec)
	delete(spec, "source")
	delete(spec, "sources")
	if len(earlier.Sources) > 0 {
		spec["sources"] = values.Clone(earlier.Sources)
	} else {
		spec["source"] = values.CloneMap(earlier.Source)
	}
	return spec
}
