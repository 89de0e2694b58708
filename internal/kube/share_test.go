package kube

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/test/valuestest"
)

func TestSharingChangesNoObject(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parts, originals := newSharer(), rapid.SliceOfN(valuestest.Map(3), 1, 5).Draw(t, "objects")
		originals = append(originals, originals...)
		objects := make([]*Object, len(originals))
		for i, original := range originals {
			objects[i] = &Object{Object: values.CloneMap(original)}
			parts.share(objects[i])
		}
		for i, obj := range objects {
			if !reflect.DeepEqual(obj.Object, values.CloneMap(originals[i])) {
				t.Fatalf("got %v, want %v", obj.Object, originals[i])
			}
		}
	})
}

func TestEqualPartsAreHeldOnceAndNotForEver(t *testing.T) {
	parts := newSharer()
	app := func(name int64) *Object {
		obj := &Object{Object: map[string]any{"name": name, "spec": map[string]any{"paths": []any{"a", "b"}, "prune": true}}}
		parts.share(obj)
		return obj
	}
	if first, second := app(0), app(1); reflect.ValueOf(first.Object["spec"]).Pointer() != reflect.ValueOf(second.Object["spec"]).Pointer() {
		t.Error("the same spec is held twice")
	}
	for name := range int64(3 * maxShared) {
		app(name)
	}
	if len(parts.seen) > 2*maxShared {
		t.Errorf("%d parts are remembered", len(parts.seen))
	}
}
