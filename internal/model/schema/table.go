// Package schema knows the specs of Argo CD's kinds: which fields exist, which
// specs and policies Argo CD would refuse, and which differences matter.
//
// A write calls, in order, [Validate], [WithHelmValues] if there are Helm values,
// [Drift] to learn whether the live spec must change, and [ToWrite] for the spec
// to send. A refresh calls [Reconcile]. The table may be older than the cluster's
// Argo CD, so [Installed.Check] judges the fields that it lacks.
//
// Specs are JSON-shaped, as in package values. A null means that the field is
// absent. No function changes its arguments or needs a cluster.
package schema

import (
	_ "embed"
	"encoding/json"
	"strings"
	"sync"
)

// Kind is one of Argo CD's kinds of object.
type Kind string

// The kinds that have a spec.
const (
	Application    Kind = "Application"
	AppProject     Kind = "AppProject"
	ApplicationSet Kind = "ApplicationSet"
)

// ArgoCDVersion is the release that the field table describes.
const ArgoCDVersion = "3.5.1"

// fieldType is a type as the table spells it: one of the constants below,
// "[]T" for a list, "{}T" for a map with any keys, or the name of a struct.
type fieldType string

const (
	typeString      fieldType = "string"
	typeBoolean     fieldType = "boolean"
	typeInteger     fieldType = "integer"
	typeIntOrString fieldType = "int-or-string"
	typeObject      fieldType = "object" // a map with any content
	typeAny         fieldType = "any"
)

// fieldsJSON is written by the program in the generate folder.
//
//go:embed fields.json
var fieldsJSON []byte

var table = sync.OnceValue(func() map[fieldType]map[string]fieldType {
	var structs map[fieldType]map[string]fieldType
	if err := json.Unmarshal(fieldsJSON, &structs); err != nil {
		panic("schema: the embedded field table is damaged: " + err.Error())
	}
	return structs
})

func (k Kind) spec() fieldType { return fieldType(k + "Spec") }

// fields returns the fields of a struct, and nil for any other type.
func (t fieldType) fields() map[string]fieldType { return table()[t] }

func (t fieldType) listOf() (fieldType, bool) {
	element, ok := strings.CutPrefix(string(t), "[]")
	return fieldType(element), ok
}

func (t fieldType) mapOf() (fieldType, bool) {
	element, ok := strings.CutPrefix(string(t), "{}")
	return fieldType(element), ok
}
