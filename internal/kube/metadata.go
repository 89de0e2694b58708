package kube

import (
	"crypto/rand"
	"maps"
	"slices"
	"strings"
)

// MarkPrefix begins every annotation that Slipway keeps on objects. Those annotations
// are a stored format: later releases must go on reading them.
const MarkPrefix = "slipway-cd.io/"

// NewID returns a random identifier for a claim or a write.
func NewID() string { return strings.ToLower(rand.Text()[:16]) }

// SetAnnotation sets an annotation, or removes it if value is empty.
func SetAnnotation(obj *Object, name, value string) {
	wanted := map[string]string{}
	if value != "" {
		wanted[name] = value
	}
	obj.SetAnnotations(ReplaceKeys(obj.GetAnnotations(), []string{name}, wanted))
}

// EditFinalizers removes the finalizers that drop selects, then adds those
// that are missing. The rest keep their order.
func EditFinalizers(obj *Object, drop func(string) bool, add ...string) {
	var finalizers []string
	for _, f := range obj.GetFinalizers() {
		if slices.Contains(add, f) || drop == nil || !drop(f) {
			finalizers = append(finalizers, f)
		}
	}
	for _, f := range add {
		if !slices.Contains(finalizers, f) {
			finalizers = append(finalizers, f)
		}
	}
	obj.SetFinalizers(finalizers)
}

// ReplaceKeys returns live without the previous keys and with the wanted entries, or nil if that leaves none.
func ReplaceKeys(live map[string]string, previous []string, wanted map[string]string) map[string]string {
	result := map[string]string{}
	maps.Copy(result, live)
	for _, name := range previous {
		delete(result, name)
	}
	if maps.Copy(result, wanted); len(result) == 0 {
		return nil
	}
	return result
}
