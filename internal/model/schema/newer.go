package schema

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// This file is about the fields that the table lacks, which a newer Argo CD may have.

// eachField visits the fields of a spec that are set, down to the first that the table lacks.
func eachField(t fieldType, f field, visit func(owner fieldType, name string, f field)) {
	if element, ok := t.listOf(); ok {
		for _, item := range f.items() {
			eachField(element, item, visit)
		}
		return
	}
	if t.fields() == nil {
		return
	}
	for _, name := range f.keys() {
		if child := f.get(name); child.value != nil {
			visit(t, name, child)
			eachField(cmp.Or(t.nestedType(name), t.fields()[name]), child, visit)
		}
	}
}

// Unlisted returns the fields of a spec that the table lacks. Nothing is known of what they hold, so it may be secret.
func Unlisted(kind Kind, spec map[string]any) (paths []fieldpath.Path) {
	eachField(kind.spec(), field{value: spec}, func(owner fieldType, name string, f field) {
		if owner.fields()[name] == "" {
			paths = append(paths, f.path)
		}
	})
	return paths
}

// DependsOnRelease reports whether a spec has a field that some supported release lacks, or that the table does.
func DependsOnRelease(kind Kind, spec map[string]any) (depends bool) {
	eachField(kind.spec(), field{value: spec}, func(owner fieldType, name string, _ field) {
		depends = depends || owner.dependsOnRelease(name)
	})
	return depends
}

func (t fieldType) dependsOnRelease(name string) bool {
	return t.fields()[name] == "" || added[t][name] != ""
}

// zerosIn returns the places at or below f that hold a zero value, or a block of nothing else.
func zerosIn(f field) (zeros []field, wholly bool) {
	wholly = f.present() || isZero(f.value)
	for _, key := range f.keys() {
		inner, all := zerosIn(f.get(key))
		zeros, wholly = append(zeros, inner...), wholly && all
	}
	if wholly {
		return []field{f}, true
	}
	for _, item := range f.items() {
		// An element keeps its place in a list, however empty it is.
		for _, key := range item.keys() {
			inner, _ := zerosIn(item.get(key))
			zeros = append(zeros, inner...)
		}
	}
	return zeros, false
}

func unlistedZeros(kind Kind, spec map[string]any) (zeros []field) {
	eachField(kind.spec(), field{value: spec}, func(owner fieldType, name string, f field) {
		if owner.fields()[name] == "" {
			inner, _ := zerosIn(f)
			zeros = append(zeros, inner...)
		}
	})
	return zeros
}

// settled returns a spec without the zero values in fields that the table lacks. Argo CD drops or adds most such values
// whenever it rewrites or copies a spec, and there is no telling which. The result may be spec itself.
func settled(kind Kind, spec map[string]any) map[string]any {
	var paths []fieldpath.Path
	for _, zero := range unlistedZeros(kind, spec) {
		paths = append(paths, zero.path)
	}
	if paths == nil {
		return spec
	}
	return fieldpath.Without(spec, paths)
}

// Edits is [Drift] without the zero values of fields that the table lacks, which come and go as Argo CD rewrites a spec.
// Such a value may still mean something, so whoever decides on a write compares [ZerosDigest] as well.
func Edits(kind Kind, written, live map[string]any, ignore []fieldpath.Path) []fieldpath.Path {
	if len(Drift(kind, written, live, ignore)) == 0 {
		return nil
	}
	return Drift(kind, settled(kind, written), settled(kind, live), ignore)
}

// ZerosDigest stands for the values that [Edits] overlooks in a spec, and is empty if there are none. It is a stored format.
func ZerosDigest(kind Kind, spec map[string]any) string {
	zeros := unlistedZeros(kind, spec)
	if zeros == nil {
		return ""
	}
	sum := sha256.New()
	for _, zero := range zeros {
		fmt.Fprintln(sum, zero.path, zero.value)
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

// LeftOut returns the fields of an Application's sources and destination that its status.sync.comparedTo lacks, if they
// are all that differs and an older controller would not know them.
func LeftOut(spec, comparedTo map[string]any) []fieldpath.Path {
	echo := settled(Application, comparedTo)
	var missing []fieldpath.Path
	eachField(Application.spec(), field{value: Normalize(Application, settled(Application, spec))}, func(owner fieldType, name string, f field) {
		compared := slices.Contains([]string{"source", "sources", "destination", "ignoreDifferences"}, f.path[0].Key)
		if compared && owner.dependsOnRelease(name) && len(f.path.Get(echo)) == 0 {
			missing = append(missing, f.path)
		}
	})
	if missing == nil || !SameTarget(fieldpath.Without(spec, missing), comparedTo) {
		return nil
	}
	return missing
}
