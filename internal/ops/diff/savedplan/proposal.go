package savedplan

import (
	"cmp"
	"fmt"
	"slices"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/ops/diff"
)

// A step is one write or deletion that gets a preview of its own.
type step struct {
	diff.Proposal
	resource resource
	// missing, unless empty, is why the plan does not tell enough for a preview.
	missing     string
	approximate []string
	// anew says that the same plan first deletes the object with its workloads.
	anew bool
}

// removalOf returns false if the destroy leaves the object in the cluster.
func removalOf(r resource, kind kube.Kind) (*step, bool) {
	disposal := ownership.Disposal(r.before.text("on_destroy"))
	return &step{resource: r, Proposal: diff.Proposal{
		Key: r.before.key(kind), Delete: true, Cascade: disposal == ownership.Cascade, Sync: readiness.SyncNever, Sensitive: r.before.sensitive(), Marked: true,
	}}, disposal != ownership.Keep
}

func writeOf(r resource, kind kube.Kind) *step {
	after := r.after
	s := &step{resource: r, Proposal: diff.Proposal{
		Key: after.key(kind), Annotations: after.textMap("annotations"), Sync: readiness.SyncMode(after.text("sync")),
		Sensitive: slices.Concat(r.before.sensitive(), after.sensitive()), Marked: true,
		KeepWriteOnly: after.attributes["helm_values_wo_version"] != nil || (r.config != nil && r.config.Expressions["helm_values_wo"] != nil),
	}}
	// Slipway only refreshes what a set generates.
	if kind == kube.ApplicationSet {
		s.Sync = readiness.SyncNever
	}
	if name := after.unknown("sync", "annotations"); name != "" {
		s.approximate = append(s.approximate, notKnown(name))
	}
	if name := after.unknown("name", "namespace"); name != "" {
		if !r.does(tfjson.ActionUpdate) {
			s.Key.Name, s.missing = cmp.Or(s.Key.Name, r.Address), notKnown(name)
			return s
		}
		s.Key = kind.Key(cmp.Or(s.Key.Namespace, r.before.text("namespace")), cmp.Or(s.Key.Name, r.before.text("name")))
		s.approximate = append(s.approximate, notKnown(name)+", and is taken to stay the same")
	}
	if from := r.before.key(kind); r.does(tfjson.ActionUpdate) && from != s.Key {
		s.From = from
	}

	var err error
	if name := after.unknown("helm_values", "helm_values_source", "ignore_fields"); name != "" {
		s.missing = notKnown(name)
	} else if after.spec() == nil {
		s.missing = notKnown("spec")
	} else if s.Ignore, err = fieldpath.ParseAll(after.texts("ignore_fields")); err != nil {
		s.missing = "its ignore_fields has a path that cannot be read"
	} else if s.Spec, err = after.specWithValues(); err != nil {
		s.missing = "its helm_values do not fit its spec; `terraform validate` says why" // The error could name a sensitive key.
	}
	return s
}

func notKnown(attribute string) string {
	return fmt.Sprintf("the value of %s is not known until the apply", attribute)
}

// specWithValues returns the spec as the provider writes it, but for write-only values.
func (s side) specWithValues() (map[string]any, error) {
	documents, err := values.List(s.attributes["helm_values"])
	merged := values.Merge(documents...)
	if err != nil || len(merged) == 0 {
		return s.spec(), err
	}
	source, err := s.valuesSource()
	if source == nil {
		return s.spec(), err // Without an error, the source is unknown, which the engine reports.
	}
	return schema.WithHelmValues(s.spec(), source, merged)
}

func (s side) valuesSource() (fieldpath.Path, error) {
	index, ok := s.attributes["helm_values_source"].(int64)
	if !ok {
		index = schema.NoSourceIndex
	}
	return schema.HelmSource(s.spec(), int(index))
}

// sensitive returns the marks of spec and helm_values as paths under the spec that is written.
func (s side) sensitive() []fieldpath.Path {
	paths := markedPaths(s.marksOf("spec"))
	inValues := sensitiveValues(s.attributes["helm_values"], s.marksOf("helm_values"))
	sources := []fieldpath.Path{fieldpath.Keys("source"), append(fieldpath.Keys("sources"), fieldpath.Step{Kind: fieldpath.AnyStep})}
	if source, _ := s.valuesSource(); source != nil {
		sources = []fieldpath.Path{source}
	}
	for _, source := range sources {
		for _, path := range inValues {
			paths = append(paths, source.Key("helm").Key("values").Join(path))
		}
	}
	return paths
}

// sensitiveValues returns the marks of a values list as paths in its merged values.
func sensitiveValues(list, marks any) []fieldpath.Path {
	var paths []fieldpath.Path
	if elements, isList := list.([]any); isList {
		elementMarks, each := marks.([]any)
		for i, element := range elements {
			if !each {
				paths = append(paths, sensitiveValues(element, marks)...)
			} else if i < len(elementMarks) {
				paths = append(paths, sensitiveValues(element, elementMarks[i])...)
			}
		}
		return paths
	}
	if marks != true {
		return markedPaths(marks)
	}
	// A mark on a whole document must not hide what other documents add to the same maps.
	documents, err := values.List(list)
	if err != nil {
		return []fieldpath.Path{{}}
	}
	return fieldpath.LeafPaths(values.Merge(documents...))
}
