package credentials

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// appSet is the part of an ApplicationSet that says how it depends on clusters.
type appSet struct {
	obj  *kube.Object
	Spec struct {
		Generators []generator `json:"generators"`
		SyncPolicy struct {
			ApplicationsSync string `json:"applicationsSync"`
		} `json:"syncPolicy"`
		Template struct {
			Spec struct {
				Destination struct{ Server, Name string } `json:"destination"`
			} `json:"spec"`
		} `json:"template"`
	} `json:"spec"`
}

type generator struct {
	Clusters *clusterGenerator `json:"clusters"`
	Matrix   combination       `json:"matrix"`
	Merge    combination       `json:"merge"`
}

type combination struct {
	Generators []generator `json:"generators"`
}

type clusterGenerator struct {
	Selector metav1.LabelSelector `json:"selector"`
	FlatList bool                 `json:"flatList"`
}

func readSet(obj *kube.Object) (*appSet, error) {
	document, err := obj.MarshalJSON()
	if err != nil {
		return nil, err
	}
	set := &appSet{obj: obj}
	return set, json.Unmarshal(document, set)
}

// selects reports whether the generator may list a cluster with these labels.
// A selector that cannot be evaluated, such as a templated one, always may.
func (g *clusterGenerator) selects(clusterLabels map[string]string) bool {
	selector, err := metav1.LabelSelectorAsSelector(&g.Selector)
	return err != nil || selector.Matches(labels.Set(clusterLabels))
}

func (g *clusterGenerator) labelKeys() []string {
	keys := slices.Collect(maps.Keys(g.Selector.MatchLabels))
	for _, expression := range g.Selector.MatchExpressions {
		keys = append(keys, expression.Key)
	}
	return keys
}

func clusterGenerators(generators []generator) []*clusterGenerator {
	var found []*clusterGenerator
	for _, g := range generators {
		if g.Clusters != nil {
			found = append(found, g.Clusters)
		}
		found = slices.Concat(found, clusterGenerators(g.Matrix.Generators), clusterGenerators(g.Merge.Generators))
	}
	return found
}

// selects reports whether any of the set's generators may list a cluster with these labels.
func (s *appSet) selects(clusterLabels map[string]string) bool {
	return slices.ContainsFunc(clusterGenerators(s.Spec.Generators), func(g *clusterGenerator) bool { return g.selects(clusterLabels) })
}

// listsLocal reports whether the set lists Argo CD's own cluster even when that has no Secret.
func (s *appSet) listsLocal() bool {
	return slices.ContainsFunc(clusterGenerators(s.Spec.Generators), func(g *clusterGenerator) bool { return len(g.labelKeys()) == 0 })
}

// followsCluster reports whether the destination of the set's applications can vary with the cluster.
func (s *appSet) followsCluster() bool {
	destination := s.Spec.Template.Spec.Destination
	return strings.Contains(destination.Server+destination.Name, "{{")
}

// perCluster reports whether each result of the generator comes from one cluster, and disappears when that does.
func (g generator) perCluster() bool {
	switch {
	case g.Clusters != nil:
		return !g.Clusters.FlatList
	case len(g.Merge.Generators) > 0:
		return g.Merge.Generators[0].perCluster() // The others only override its results.
	}
	return slices.ContainsFunc(g.Matrix.Generators, generator.perCluster)
}

// obstacle says why changing a cluster's labels from before to after would not
// make the set delete all of its applications there. It is empty if it would.
func (s *appSet) obstacle(before, after map[string]string) string {
	policy := s.Spec.SyncPolicy.ApplicationsSync
	switch onDestroy := ownership.MarksOf(s.obj).OnDestroy; {
	case !s.selects(before), !s.followsCluster(),
		slices.ContainsFunc(s.Spec.Generators, func(g generator) bool { return !g.perCluster() }):
		return "whose applications do not all come from a cluster generator"
	case onDestroy == ownership.Orphan || onDestroy == ownership.Keep:
		return "whose on_destroy is " + string(onDestroy)
	case policy == "create-only" || policy == "create-update":
		return "which may not delete applications"
	case s.selects(after):
		return "whose generator would select the cluster even without its labels"
	}
	return ""
}

// labelsWhileDraining returns a cluster's labels without those by which generators select it.
// A label stays if another generator would select the cluster without it, as NotIn
// and DoesNotExist can: nothing must be deployed to a cluster that is being removed.
func labelsWhileDraining(clusterLabels map[string]string, sets []*appSet) map[string]string {
	var selecting, ignoring []*clusterGenerator
	for _, set := range sets {
		for _, g := range clusterGenerators(set.Spec.Generators) {
			if g.selects(clusterLabels) {
				selecting = append(selecting, g)
			} else {
				ignoring = append(ignoring, g)
			}
		}
	}
	rest := maps.Clone(clusterLabels)
	for _, key := range slices.Sorted(maps.Keys(clusterLabels)) {
		without := maps.Clone(rest)
		delete(without, key)
		used := slices.ContainsFunc(selecting, func(g *clusterGenerator) bool { return slices.Contains(g.labelKeys(), key) })
		attracts := slices.ContainsFunc(ignoring, func(g *clusterGenerator) bool { return g.selects(without) })
		if key != TypeLabel && used && !attracts {
			rest = without
		}
	}
	return rest
}
