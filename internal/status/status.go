// Package status describes sets and applications as a tree, with the cause under
// each one that is not ready. It only reads.
package status

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/gitops"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/readiness"
)

// Query chooses what to describe. The zero value is all that Argo CD serves.
type Query struct {
	Keys []kube.Key
	// Selector, unless nil, adds the sets and applications that match it.
	Selector labels.Selector
}

// Node is one set or application.
type Node struct {
	Key kube.Key
	// Sync, Health and Revisions are as Argo CD last wrote them. A set has none.
	Sync, Health string
	Revisions    []string
	// State and Cause are about this object alone.
	State readiness.State
	Cause string
	// Details name the resources and pods behind the cause, a line each.
	Details  []string
	Children []*Node

	app     *readiness.App
	verdict readiness.Verdict
}

// Ready reports whether the object and everything below it are ready.
func (n *Node) Ready() bool {
	return n.State == readiness.Ready && !slices.ContainsFunc(n.Children, func(child *Node) bool { return !child.Ready() })
}

// Tree is the answer to a query. Each object is in it once.
type Tree struct {
	Roots []*Node
	// Missing lists the named objects that do not exist.
	Missing []kube.Key
	// Stale, unless nil, is why a followed tree may be out of date.
	Stale error
}

// Read describes the cluster as it stands.
func Read(ctx context.Context, argo gitops.Argo, query Query) (Tree, error) {
	if err := argo.CheckInstalled(ctx); err != nil {
		return Tree{}, err
	}
	f, err := argo.Graph(ctx)
	if err != nil {
		return Tree{}, err
	}
	tree := Build(f, query, time.Now())
	tree.explain(ctx, argo)
	return tree, nil
}

// Build arranges a fleet as a tree, without Details.
func Build(f *graph.Graph, query Query, now time.Time) Tree {
	var tree Tree
	for _, key := range query.Keys {
		if f.Get(key) == nil {
			tree.Missing = append(tree.Missing, key)
		}
	}
	nodes := map[*graph.Member]*Node{}
	graph.Walk(f.Where(query.chooses), func(m, parent *graph.Member) bool {
		if nodes[m] = describe(m, now); parent == nil {
			tree.Roots = append(tree.Roots, nodes[m])
		} else {
			nodes[parent].Children = append(nodes[parent].Children, nodes[m])
		}
		return true
	})
	return tree
}

func (q Query) chooses(m *graph.Member) bool {
	switch {
	case slices.Contains(q.Keys, m.Key):
		return true
	case q.Selector != nil:
		return m.Served && q.Selector.Matches(labels.Set(m.Object.GetLabels()))
	}
	return m.Served && len(q.Keys) == 0
}

func describe(m *graph.Member, now time.Time) *Node {
	n := &Node{Key: m.Key, app: m.App}
	criteria := gitops.RecordedWait(m.Object).Criteria
	switch {
	case m.App != nil:
		n.Sync, n.Health, n.Revisions = m.App.Status.Sync.Status, m.App.Status.Health.Status, m.App.Revisions()
		n.verdict = readiness.Glance(m.App, criteria, now)
	case m.Object.GetDeletionTimestamp() != nil:
		n.verdict = readiness.Verdict{State: readiness.Failed, Cause: "it is being deleted"}
	case m.Set.Problem() != "":
		n.verdict = readiness.Verdict{State: readiness.Failed, Cause: "it cannot generate its applications: " + m.Set.Problem()}
	case len(m.Children) > 0:
		n.verdict = readiness.Verdict{State: readiness.Ready}
	case len(m.Set.Status.Conditions) == 0:
		n.verdict = readiness.Verdict{Cause: "waiting for the ApplicationSet controller"}
	default:
		n.verdict = readiness.EmptySet(criteria)
	}
	n.State, n.Cause = n.verdict.State, n.verdict.Cause
	return n
}

// Nodes returns every node, parents first.
func (t Tree) Nodes() []*Node {
	var all []*Node
	var add func([]*Node)
	add = func(nodes []*Node) {
		for _, n := range nodes {
			all = append(all, n)
			add(n.Children)
		}
	}
	add(t.Roots)
	return all
}

// Counts says how many objects are in each state.
type Counts struct{ Ready, Waiting, Failed int }

// Count counts the objects of one kind.
func (t Tree) Count(kind kube.Kind) Counts {
	var counts Counts
	for _, n := range t.Nodes() {
		switch {
		case n.Key.Kind != kind:
		case n.State == readiness.Ready:
			counts.Ready++
		case n.State == readiness.Failed:
			counts.Failed++
		default:
			counts.Waiting++
		}
	}
	return counts
}

// Unready returns the tree without the branches that are ready throughout.
func (t Tree) Unready() Tree {
	t.Roots = unready(t.Roots)
	return t
}

func unready(nodes []*Node) []*Node {
	var kept []*Node
	for _, n := range nodes {
		if !n.Ready() {
			pruned := *n
			pruned.Children = unready(n.Children)
			kept = append(kept, &pruned)
		}
	}
	return kept
}
