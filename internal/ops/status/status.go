// Package status describes sets and applications as a tree, with the cause under
// each one that is not ready. It only reads.
package status

import (
	"context"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// Node is one set or application.
type Node struct {
	Key kube.Key
	// Sync, Health and Revisions are as Argo CD last wrote them, and DeployedRevision
	// is that of the last sync that succeeded. A set has none.
	Sync, Health     string
	Revisions        []string
	DeployedRevision string
	// State is what a wait would make of it, and so covers what it deploys or generates.
	State readiness.State
	Cause string
	// Details name the resources and pods behind the cause, a line each.
	Details  []string
	Children []*Node
	// App is nil for a set.
	App *readiness.App

	goal readiness.Goal
	// verdict is about this object alone.
	verdict readiness.Verdict
	// awaited are the children that a wait for it would follow.
	awaited []kube.Key
}

// Tree is what a selection leads to. Each object is in it once.
type Tree struct {
	Roots []*Node
	// Missing lists the named objects that do not exist.
	Missing []kube.Key
	// Stale, unless nil, is why a followed tree may be out of date.
	Stale error
}

// Read describes the cluster as it stands.
func Read(ctx context.Context, argo apps.Argo, chosen graph.Selection) (Tree, error) {
	if err := argo.CheckInstalled(ctx); err != nil {
		return Tree{}, err
	}
	g, err := argo.Graph(ctx)
	if err != nil {
		return Tree{}, err
	}
	tree := Build(g, chosen, time.Now())
	tree.explain(ctx, argo)
	return tree, nil
}

// Build arranges the objects that are chosen, and all below them, as a tree, without Details.
func Build(g *graph.Graph, chosen graph.Selection, now time.Time) Tree {
	tree := Tree{Missing: chosen.Missing(g)}
	nodes := map[kube.Key]*Node{}
	graph.Walk(g.Where(chosen.Has), func(m, parent *graph.Member) {
		if parent == nil {
			nodes[m.Key] = describe(m, ownGoal(m), now)
			tree.Roots = append(tree.Roots, nodes[m.Key])
			return
		}
		above, goal := nodes[parent.Key], ownGoal(m)
		if parent.Set != nil || slices.Contains(above.awaited, m.Key) {
			goal = above.goal.ForChild(parent.Set, m.Object)
		}
		nodes[m.Key] = describe(m, goal, now)
		above.Children = append(above.Children, nodes[m.Key])
	})
	for _, n := range nodes {
		n.rollUp(nodes)
	}
	return tree
}

// Alone describes an application as if its children could not be seen, and without Details.
func Alone(argo apps.Argo, obj *kube.Object) (*Node, error) {
	g, err := graph.New(argo.Namespace, nil, []*kube.Object{obj}, nil)
	if err != nil {
		return nil, err
	}
	return Build(g, graph.Selection{Keys: []kube.Key{kube.Application.KeyOf(obj)}}, time.Now()).Roots[0], nil
}

// Of is Alone, but reads the other applications if they decide whether this one is ready.
func Of(ctx context.Context, argo apps.Argo, obj *kube.Object) (*Node, error) {
	n, err := Alone(argo, obj)
	if err != nil || n.verdict.State != readiness.Ready || n.goal.SkipChildren || len(n.App.Children()) == 0 {
		return n, err
	}
	g, err := argo.GraphAround(ctx, n.Key)
	if err != nil && !kube.HasFault(err, kube.Forbidden) {
		return nil, err
	}
	if g.Get(n.Key) == nil {
		return n, nil
	}
	return Build(g, graph.Selection{Keys: []kube.Key{n.Key}}, time.Now()).Roots[0], nil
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

// Count counts the objects of one kind by state.
func (t Tree) Count(kind kube.Kind) map[readiness.State]int {
	counts := map[readiness.State]int{}
	for _, n := range t.Nodes() {
		if n.Key.Kind == kind {
			counts[n.State]++
		}
	}
	return counts
}

// Ready reports whether the tree is up to date, has all that was asked for and at least one object, and all are ready.
func (t Tree) Ready() bool {
	return t.Stale == nil && len(t.Missing) == 0 && len(t.Roots) > 0 && len(unready(t.Roots)) == 0
}

// Unready returns the tree without the branches in which everything is ready.
func (t Tree) Unready() Tree {
	t.Roots = unready(t.Roots)
	return t
}

func unready(nodes []*Node) []*Node {
	var kept []*Node
	for _, n := range nodes {
		pruned := *n
		if pruned.Children = unready(n.Children); n.State != readiness.Ready || len(pruned.Children) > 0 {
			kept = append(kept, &pruned)
		}
	}
	return kept
}
