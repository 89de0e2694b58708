package schema

import (
	"errors"
	"fmt"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// NoSourceIndex stands for a helm_values_source that is not set.
const NoSourceIndex = -1

// HelmSource finds the source of an Application's spec that takes the Helm
// values. It fails if that source carries inline values of its own, since Argo
// CD would use one set and drop the other. The path is nil if the spec is not
// known well enough to tell.
func HelmSource(spec map[string]any, index int) (fieldpath.Path, error) {
	sources, _ := spec["sources"].([]any)
	var path fieldpath.Path
	switch {
	case spec["sources"] == values.Unknown{}, spec["source"] == values.Unknown{}:
		return nil, nil
	case len(sources) == 0 && index != NoSourceIndex:
		return nil, errors.New("helm_values_source is an index into spec.sources, which is not set; remove it to use spec.source")
	case len(sources) == 0 && spec["source"] == nil:
		return nil, errors.New("the values need spec.source or spec.sources to go to")
	case len(sources) == 0:
		path = fieldpath.Keys("source")
	case index == NoSourceIndex && len(sources) > 1:
		return nil, fmt.Errorf("spec has %d sources: set helm_values_source to the index, from 0, of the one that takes the values", len(sources))
	case index >= len(sources):
		return nil, fmt.Errorf("helm_values_source is %d, but the last index of spec.sources is %d", index, len(sources)-1)
	default:
		path = fieldpath.Keys("sources").Index(max(index, 0))
	}
	for _, own := range []fieldpath.Path{path.Key("helm").Key("values"), path.Key("helm").Key("valuesObject"), path.Key("kustomize"), path.Key("plugin")} {
		for _, value := range own.Get(spec) {
			if value != nil && value != "" && !values.HasUnknown(value) {
				return nil, fmt.Errorf("helm_values cannot be combined with spec.%s; keep one of the two", own)
			}
		}
	}
	return path, nil
}

// WithHelmValues returns the spec with merged as the helm.values of the given
// source. They go as text, the only form in which nulls survive Argo CD.
func WithHelmValues(spec map[string]any, source fieldpath.Path, merged map[string]any) (map[string]any, error) {
	if len(merged) == 0 {
		return spec, nil
	}
	text, err := values.Encode(merged)
	if err != nil {
		return nil, err
	}
	spec = values.CloneMap(spec)
	for _, found := range source.Get(spec) {
		if found, ok := found.(map[string]any); ok {
			helm, _ := found["helm"].(map[string]any)
			helm = values.CloneMap(helm)
			helm["values"], found["helm"] = text, helm
		}
	}
	return spec, nil
}

// HelmValuesAt parses the helm.values of the given source.
func HelmValuesAt(spec map[string]any, source fieldpath.Path) (map[string]any, error) {
	return values.Parse(source.Key("helm").Key("values").Text(spec))
}
