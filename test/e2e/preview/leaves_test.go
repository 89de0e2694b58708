package preview_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/test/harness"
)

// A preview may name a whole block, and finds a list's element by an index that an edit may shift. So both it and the
// cluster are reduced to leaves: the scalars of an object, by paths in which an element that has a name goes by that.

// unwritten are the fields that no source holds: those of the API server, of controllers and of Slipway.
var unwritten = regexp.MustCompile(`^(status|operation|metadata\.(uid|resourceVersion|generation|creationTimestamp|managedFields))\b` +
	`|^metadata\.annotations\.(kubectl\.kubernetes\.io/last-applied|deployment\.kubernetes\.io/revision|argocd\.argoproj\.io/deletion-approved|slipway-cd\.io/)`)

// trackingMark is the path of the label or the annotation that Argo CD adds to what it applies.
var trackingMark = regexp.MustCompile(`^metadata\.(annotations\.argocd\.argoproj\.io/tracking-id|labels\.argocd\.argoproj\.io/instance)$`)

// leavesOf returns the text of each leaf of an object.
func leavesOf(obj *unstructured.Unstructured) map[string]string {
	leaves := map[string]string{}
	for at, value := range fieldpath.Scalars(obj.Object) {
		if leaf, _ := byName(at, obj); !unwritten.MatchString(leaf) {
			leaves[leaf] += pick(leaves[leaf] == "", "", " ") + fmt.Sprint(value)
		}
	}
	return leaves
}

// byName spells a path as the leaves are, and reports whether the object has it. A list of scalars is one leaf.
func byName(at fieldpath.Path, obj *unstructured.Unstructured) (spelt string, found bool) {
	for i, step := range at {
		values := at[:i+1].Get(obj.Object)
		if len(values) == 0 {
			return "", false
		}
		switch element, isMap := values[0].(map[string]any); {
		case step.Kind == fieldpath.KeyStep:
			spelt += pick(i == 0, "", ".") + step.Key
		case element["name"] != nil:
			spelt += fmt.Sprintf("[%s]", element["name"])
		case isMap:
			spelt += fmt.Sprintf("[%d]", step.Index)
		}
	}
	return spelt, true
}

// differingLeaves returns the leaves that are not the same in both objects.
func differingLeaves(before, after *unstructured.Unstructured) (differing []string) {
	was, is := leavesOf(before), leavesOf(after)
	for leaf, text := range was {
		if now, kept := is[leaf]; !kept || now != text {
			differing = append(differing, leaf)
		}
	}
	for leaf := range is {
		if _, had := was[leaf]; !had {
			differing = append(differing, leaf)
		}
	}
	return differing
}

// leavesNamedBy returns all leaves at or below a previewed field, so a field that is wider than the real change names too many.
// A field that is not where the preview says stands for itself, and so matches no real change.
func leavesNamedBy(t *testing.T, field previewedField, before, after *unstructured.Unstructured) (named []string) {
	t.Helper()
	at, err := fieldpath.Parse(field.Path)
	harness.Check(t, err)
	if before == nil || after == nil {
		return []string{field.Path}
	}
	block, found := byName(at, pick(field.Edit == "removed", before, after))
	if !found {
		return []string{field.Path + " (" + field.Edit + ", but not found)"}
	}
	was, is := leavesOf(before), leavesOf(after)
	for _, leaves := range []map[string]string{was, is} {
		for leaf := range leaves {
			if rest, below := strings.CutPrefix(leaf, block); below && (rest == "" || rest[0] == '.' || rest[0] == '[') {
				named = append(named, leaf)
			}
		}
	}
	if len(named) == 0 {
		return []string{field.Path + " (" + field.Edit + ", but empty)"}
	}
	// A value that is shown whole must be the real one. If that has not changed at all, the leaves tell.
	for shown, leaves := range map[*string]map[string]string{&field.Before: was, &field.After: is} {
		text, isLeaf := leaves[block]
		if value := strings.Trim(*shown, `"`); isLeaf && was[block] != is[block] && plainValue.MatchString(value) && value != text {
			t.Errorf("%s is previewed as %s, but is %q", field.Path, *shown, text)
		}
	}
	return named
}

// plainValue matches what is neither hidden, nor cut short, nor a list or a block.
var plainValue = regexp.MustCompile(`^[\w./:-]*\w$`)
