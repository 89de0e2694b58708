package kube

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestParseKey(t *testing.T) {
	for id, want := range map[string]string{"web": "argocd/web", "team/web.v2": "team/web.v2"} {
		if key, err := ParseKey(Application, id, namespace); err != nil || key.ID() != want {
			t.Errorf("%s: got %v and the error %v", id, key, err)
		}
	}
	for id, want := range map[string]string{"": "name", "Web": "name", "a/b/c": "name", "/web": "namespace", "a.b/web": "namespace"} {
		_, err := ParseKey(Application, id, namespace)
		wantError(t, err, "is not a valid "+want+":")
	}
}

func TestUsersCannotSetSlipwaysOwnKeys(t *testing.T) {
	check(t, CheckMetadataKey("example.com/team"))
	wantError(t, CheckMetadataKey(MarkPrefix+"owner"), "is reserved")
	wantError(t, CheckMetadataKey("a b"), "is not a valid key")
}

func TestEditFinalizersKeepsTheOrderOfThoseThatStay(t *testing.T) {
	obj := appKey("web").New()
	obj.SetFinalizers([]string{"ours/a", "theirs/z", "ours/b", "theirs/y"})
	EditFinalizers(obj, func(f string) bool { return strings.HasPrefix(f, "ours/") }, "ours/c", "ours/b")
	if got := obj.GetFinalizers(); !slices.Equal(got, []string{"theirs/z", "ours/b", "theirs/y", "ours/c"}) {
		t.Errorf("got %q", got)
	}
}

func TestReplaceKeysLeavesOtherWritersKeys(t *testing.T) {
	live := map[string]string{"theirs": "1", "dropped": "1", "changed": "1"}
	got := ReplaceKeys(live, []string{"dropped", "changed"}, map[string]string{"changed": "2"})
	if !maps.Equal(got, map[string]string{"theirs": "1", "changed": "2"}) || len(live) != 3 {
		t.Errorf("got %v, and the input is now %v", got, live)
	}
}

// Mutate compares whole objects, so an empty map that is left behind would cause a needless write.
func TestRemovingTheLastAnnotationLeavesNoEmptyMap(t *testing.T) {
	obj := appKey("web").New()
	SetAnnotation(obj, "a", "b")
	SetAnnotation(obj, "a", "")
	if got := obj.GetAnnotations(); got != nil {
		t.Errorf("got %#v", got)
	}
}
