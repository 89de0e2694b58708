package graph

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
)

// app deploys the children to the cluster of that name.
func app(name, cluster string, children ...string) *kube.Object {
	obj := kube.Application.Key("argocd", name).New()
	var resources []any
	for _, child := range children {
		resources = append(resources, map[string]any{"group": "argoproj.io", "kind": "Application", "namespace": "argocd", "name": child})
	}
	obj.Object["spec"] = map[string]any{"destination": map[string]any{"name": cluster}}
	obj.Object["status"] = map[string]any{"resources": resources}
	return obj
}

func TestWalkVisitsEachOnce(t *testing.T) {
	const here = "in-cluster"
	for name, c := range map[string]struct {
		apps []*kube.Object
		want string
	}{
		"parents first":                 {[]*kube.Object{app("a", here), app("b", here, "a"), app("c", here, "b")}, "c c>b b>a"},
		"one that lists itself":         {[]*kube.Object{app("a", here, "a", "b"), app("b", here)}, "a a>b"},
		"a cycle with a leaf":           {[]*kube.Object{app("a", here), app("b", here, "c"), app("c", here, "b", "a")}, "b b>c c>a"},
		"two parents":                   {[]*kube.Object{app("a", here, "c"), app("b", here, "c"), app("c", here)}, "a a>c b"},
		"a namesake in another cluster": {[]*kube.Object{app("a", "far", "b"), app("b", here)}, "a b"},
	} {
		f, err := New("argocd", nil, c.apps, nil)
		if err != nil {
			t.Fatal(err)
		}
		var visits []string
		Walk(f.Served(), func(m, parent *Member) {
			visit := m.Key.Name
			if parent != nil {
				visit = parent.Key.Name + ">" + visit
			}
			visits = append(visits, visit)
		})
		if got := strings.Join(visits, " "); got != c.want {
			t.Errorf("%s: visited %q, want %q", name, got, c.want)
		}
	}
}

func TestReachTakesTheShortestPathAndEndsInACycle(t *testing.T) {
	keys := func(names string) (keys []kube.Key) {
		for name := range strings.FieldsSeq(names) {
			keys = append(keys, kube.Application.Key("argocd", name))
		}
		return keys
	}
	children := map[string]string{"a": "b c", "b": "c d", "d": "a e", "e": "f"}
	var visits []string
	err := Reach(keys("a e a"), func(key, parent kube.Key) ([]kube.Key, error) {
		visits = append(visits, parent.Name+">"+key.Name)
		return keys(children[key.Name]), nil
	})
	if got, want := strings.Join(visits, " "), ">a >e a>b a>c e>f b>d"; err != nil || got != want {
		t.Errorf("visited %q (%v), want %q", got, err, want)
	}
}
