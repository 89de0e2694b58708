package graph

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/kube"
)

// A Selection chooses sets and applications. The zero value is all that Argo CD serves.
type Selection struct {
	// Keys and Selector add up. Selector may be nil.
	Keys     []kube.Key
	Selector labels.Selector
	// Projects, unless empty, narrows the choice to those in one of these projects.
	Projects []string
}

// Picks reports whether the selection goes by names or labels.
func (s Selection) Picks() bool { return len(s.Keys) > 0 || s.Selector != nil }

// All reports whether the selection leaves nothing out.
func (s Selection) All() bool { return !s.Picks() && len(s.Projects) == 0 }

// Has reports whether the member is chosen. Only a name reaches one that another Argo CD serves.
func (s Selection) Has(m *Member) bool {
	switch {
	case len(s.Projects) > 0 && !slices.Contains(s.Projects, m.Project()):
		return false
	case slices.Contains(s.Keys, m.Key):
		return true
	case s.Selector != nil:
		return m.Served && s.Selector.Matches(labels.Set(m.Object.GetLabels()))
	}
	return m.Served && len(s.Keys) == 0
}

// Missing returns the names that the graph lacks.
func (s Selection) Missing(g *Graph) []kube.Key {
	return slices.DeleteFunc(slices.Clone(s.Keys), func(key kube.Key) bool { return g.Get(key) != nil })
}
