package generate

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"dario.cat/mergo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// maxNesting is how many matrix and merge generators may enclose another generator.
const maxNesting = 2

// kindsOf returns the generators that an entry of a list of generators names.
func kindsOf(entry object) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(entry)), func(key string) bool { return key == "selector" || entry[key] == nil })
}

// generate returns the parameters from one generator that pass its selector.
// For the second generator of a matrix, outer holds those of the first.
func (r *run) generate(at fieldpath.Path, entry object, kind string, outer object, depth int) (all []object, err error) {
	settings, here := entry[kind], at.Key(kind)
	if len(outer) > 0 {
		if settings, err = r.fillAll(here, settings, outer, r.leftToGenerator); err != nil {
			return nil, err
		}
	}
	if err := r.spend(settings); err != nil {
		return nil, err
	}
	switch kind {
	case "list":
		all, err = r.list(here, settings)
	case "clusters":
		all, err = r.clusters(here, settings)
	case "git":
		all, err = r.git(here, settings)
	case "matrix":
		all, err = r.matrix(here, settings, depth)
	case "merge":
		all, err = r.merge(here, settings, depth)
	default:
		err = &UnsupportedError{at, fmt.Sprintf("the generator %q", kind)}
	}
	if err != nil {
		return nil, err
	}
	for _, params := range all {
		if err := r.spend(params); err != nil {
			return nil, err
		}
	}
	if entry["selector"] == nil || depth == maxNesting && !r.ApplyNestedSelectors && !r.since(3, 0) {
		return all, nil
	}
	return r.selected(at.Key("selector"), entry["selector"], all)
}

// leftToGenerator reports whether a path leads to a generator's values, which a matrix does not fill in on 3.4, and from 3.5 only where it can.
func (r *run) leftToGenerator(path fieldpath.Path) bool {
	owner := path[len(path)-2].Key
	return r.since(3, 4) && path[len(path)-1].Key == "values" && (owner == "clusters" || owner == "git") &&
		!slices.Contains(path, fieldpath.Step{Key: "elements"})
}

// selected applies a post selector. Unlike a label selector, it may compare with any text.
func (r *run) selected(at fieldpath.Path, raw any, all []object) ([]object, error) {
	var selector metav1.LabelSelector
	if err := decode(at, raw, &selector); err != nil {
		return nil, err
	}
	rules := selector.MatchExpressions
	for key, value := range selector.MatchLabels {
		rules = append(rules, metav1.LabelSelectorRequirement{Key: key, Operator: "In", Values: []string{value}})
	}
	for _, rule := range rules {
		compares, tests := rule.Operator == "In" || rule.Operator == "NotIn", rule.Operator == "Exists" || rule.Operator == "DoesNotExist"
		if len(validation.IsQualifiedName(rule.Key)) > 0 || !compares && !tests || compares != (len(rule.Values) > 0) {
			return nil, &InvalidError{at, "each key must be a valid label name, with In or NotIn and some values, or with Exists or DoesNotExist and none"}
		}
	}
	return slices.DeleteFunc(all, func(params object) bool {
		flat := flatten(object{}, "", params, r.since(3, 4))
		return slices.ContainsFunc(rules, func(rule metav1.LabelSelectorRequirement) bool {
			value, found := flat[rule.Key].(string)
			found = found && (len(rule.Values) == 0 || slices.Contains(rule.Values, value))
			return found != (rule.Operator == "In" || rule.Operator == "Exists")
		})
	}), nil
}

// flatten adds what is in v to flat as text, under dotted keys. It opens a cluster's labels and
// annotations and a generator's values, which are maps of strings, only if stringMaps is set.
func flatten(flat object, prefix string, v any, stringMaps bool) object {
	switch v := v.(type) {
	case object:
		for key, item := range v {
			flatten(flat, prefix+"."+key, item, stringMaps)
		}
		return flat
	case []any:
		for i, item := range v {
			flatten(flat, prefix+"."+strconv.Itoa(i), item, stringMaps)
		}
		return flat
	case map[string]string:
		if stringMaps {
			for key, item := range v {
				flatten(flat, prefix+"."+key, item, stringMaps)
			}
			return flat
		}
	}
	flat[prefix[1:]] = fmt.Sprint(v)
	return flat
}

// combination is a matrix or a merge.
type combination struct {
	Generators []object
	MergeKeys  []string
	Template   object
}

func (r *run) child(at fieldpath.Path, c combination, i int, outer object, depth int) ([]object, error) {
	if depth == maxNesting {
		return nil, &InvalidError{at, "matrix and merge generators nest only two deep"}
	}
	at, kinds := at.Key("generators").Index(i), kindsOf(c.Generators[i])
	if len(kinds) != 1 {
		return nil, &InvalidError{at, "must name exactly one generator"}
	}
	return r.generate(at, c.Generators[i], kinds[0], outer, depth+1)
}

func (r *run) matrix(at fieldpath.Path, settings any, depth int) (all []object, err error) {
	var matrix combination
	if err := decode(at, settings, &matrix); err != nil {
		return nil, err
	}
	if len(matrix.Generators) != 2 {
		return nil, &InvalidError{at, "a matrix takes exactly two generators"}
	}
	firsts, err := r.child(at, matrix, 0, nil, depth)
	if err != nil {
		return nil, err
	}
	for _, first := range firsts {
		seconds, err := r.child(at, matrix, 1, first, depth)
		if err != nil {
			return nil, err
		}
		for _, second := range seconds {
			both := object{}
			if err := r.override(at, both, second, first); err != nil {
				return nil, err
			}
			r.asText(both)
			for key, value := range second {
				if !r.GoTemplate && fmt.Sprint(value) != both[key] {
					return nil, &InvalidError{at, fmt.Sprintf("the two generators give the parameter %q different values; rename one, or set pathParamPrefix", key)}
				}
			}
			if err := r.spend(both); err != nil {
				return nil, err
			}
			all = append(all, both)
		}
		if len(all) > maxCombinations {
			return nil, &UnsupportedError{at, fmt.Sprintf("a matrix of more than %d combinations", maxCombinations)}
		}
	}
	return all, nil
}

func (r *run) merge(at fieldpath.Path, settings any, depth int) (base []object, err error) {
	var merge combination
	if err := decode(at, settings, &merge); err != nil {
		return nil, err
	}
	if len(merge.Generators) < 2 || len(merge.MergeKeys) == 0 {
		return nil, &InvalidError{at, "a merge takes at least two generators and one key"}
	}
	baseByKey := map[string]object{}
	for i := range merge.Generators {
		all, err := r.child(at, merge, i, nil, depth)
		if err != nil {
			return nil, err
		}
		seen := map[string]bool{}
		for _, params := range all {
			picked := object{}
			for _, name := range merge.MergeKeys {
				picked[name] = params[name]
			}
			encoded, err := json.Marshal(picked)
			key := string(encoded)
			if err != nil || seen[key] {
				return nil, &InvalidError{at.Key("generators").Index(i), "the mergeKeys do not tell its results apart"}
			}
			seen[key] = true
			if i == 0 {
				baseByKey[key] = object{}
				base = append(base, baseByKey[key])
				maps.Copy(baseByKey[key], params)
			} else if into := baseByKey[key]; into != nil {
				if err := r.override(at, into, params); err != nil {
					return nil, err
				}
				if !r.since(3, 1) {
					r.asText(into)
				}
			}
		}
	}
	return base, nil
}

// override lays parameters over others. For Go templates it merges maps with the library
// that the controller uses, which panics on some pairs of types.
func (r *run) override(at fieldpath.Path, into object, layers ...object) (err error) {
	mismatch := &InvalidError{at, "the generators give one parameter values of types that cannot be merged"}
	defer func() {
		if recover() != nil {
			err = mismatch
		}
	}()
	for _, layer := range layers {
		if !r.GoTemplate {
			maps.Copy(into, layer)
		} else if mergo.Merge(&into, layer, mergo.WithOverride) != nil {
			return mismatch
		}
	}
	return nil
}

// asText turns each parameter into text, unless they are for Go templates.
func (r *run) asText(params object) {
	if !r.GoTemplate {
		for key, value := range params {
			params[key] = fmt.Sprint(value)
		}
	}
}
