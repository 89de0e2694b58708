package schema

import (
	"slices"
	"strings"
)

var applicationsSyncPolicies = []string{"create-only", "create-update", "create-delete", "sync"}

// checkApplicationSet leaves the template to the field table: any string in it
// may be templated, and generators or templatePatch may supply what it lacks.
func (c *checker) checkApplicationSet(spec field) {
	policy := spec.get("syncPolicy").get("applicationsSync")
	if policy.text() != "" && !slices.Contains(applicationsSyncPolicies, policy.text()) {
		c.fail(policy, "must be one of %s", strings.Join(applicationsSyncPolicies, ", "))
	}
	for _, generator := range spec.get("generators").items() {
		c.checkGenerator(generator, false)
	}
}

func (c *checker) checkGenerator(generator field, nested bool) {
	if !generator.present() {
		return
	}
	if !slices.ContainsFunc(generator.keys(), func(key string) bool {
		return key != "selector" && generator.get(key).value != nil
	}) {
		c.fail(generator, "names no generator; one without settings is written like clusters: {}")
	}
	for _, element := range generator.get("list").get("elements").items() {
		c.checkType(typeObject, element)
	}

	matrix, merge := generator.get("matrix"), generator.get("merge")
	if nested {
		// The CRD takes anything here, and the controller skips what it does not know.
		c.lenient = true
		c.checkType("MatrixGenerator", matrix)
		c.checkType("MergeGenerator", merge)
		c.lenient = false
	}
	children := matrix.get("generators")
	if n := len(children.items()); matrix.present() && !children.unknown() &&
		(n < 2 || n > 2 && !slices.ContainsFunc(children.items(), field.unknown)) {
		c.fail(children, "a matrix takes exactly two generators")
	}
	if children := merge.get("generators"); merge.present() && !children.unknown() && len(children.items()) < 2 {
		c.fail(children, "a merge takes at least two generators")
	}
	if keys := merge.get("mergeKeys"); merge.present() && keys.noItems() {
		c.fail(keys, "a merge needs at least one key")
	}
	for _, child := range append(children.items(), merge.get("generators").items()...) {
		c.checkGenerator(child, true)
	}
}
