// Package syncing syncs applications because a person asks, whoever manages them, and waits until they are ready.
//
// It only chooses the applications. The sync itself is a readiness.Order, which the wait carries out.
package syncing

import (
	"context"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// Request says what to sync, and how.
type Request struct {
	// Selection must pick. A set's name stands for its applications, and labels are those of applications.
	Selection graph.Selection
	Order     readiness.Order
	Criteria  readiness.Criteria
}

// ChoiceError says why the selection cannot be synced. Nothing was.
type ChoiceError struct{ error }

func refuse(format string, args ...any) error { return &ChoiceError{fmt.Errorf(format, args...)} }

// Run syncs the applications that are chosen now, side by side. Their children are waited for, but not synced.
func Run(ctx context.Context, argo apps.Argo, req Request) (apps.Waited, error) {
	if err := argo.CheckInstalled(ctx); err != nil {
		return apps.Waited{}, err
	}
	g, err := argo.Graph(ctx)
	if err != nil {
		return apps.Waited{}, err
	}
	chosen, err := choose(g, req.Selection)
	if err != nil {
		return apps.Waited{}, err
	}
	notes, err := checkRollouts(g, chosen)
	if err != nil {
		return apps.Waited{}, err
	}
	wait := apps.WaitRequest{Criteria: &req.Criteria}
	for _, m := range chosen {
		wait.Targets = append(wait.Targets, apps.Target{Ref: apps.Ref{Key: m.Key}, Order: &req.Order})
	}
	waited, err := argo.Wait(ctx, wait)
	waited.Notes = append(notes, waited.Notes...)
	return waited, err
}

// choose fails if a name or the selector leads to no application, since a typo would otherwise pass for a success.
func choose(g *graph.Graph, selection graph.Selection) ([]*graph.Member, error) {
	var chosen []*graph.Member
	add := func(match func(*graph.Member) bool) bool {
		found := g.Where(func(m *graph.Member) bool { return m.App != nil && !m.Deleting() && match(m) })
		chosen = append(chosen, found...)
		return len(found) > 0
	}
	for _, key := range selection.Keys {
		switch m := g.Get(key); {
		case m == nil:
			return nil, refuse("there is no %s", key)
		case m.Deleting():
			return nil, refuse("%s is being deleted", key)
		case m.App != nil:
			chosen = append(chosen, m)
		case !add(func(app *graph.Member) bool { return setOf(app) == key }):
			return nil, refuse("%s has no application", key)
		}
	}
	if selection.Selector != nil && !add(graph.Selection{Selector: selection.Selector}.Has) {
		return nil, refuse("no application has the labels %s", selection.Selector)
	}
	seen := map[*graph.Member]bool{}
	return slices.DeleteFunc(chosen, func(m *graph.Member) bool {
		repeated := seen[m]
		seen[m] = true
		return repeated
	}), nil
}

func setOf(app *graph.Member) kube.Key {
	set, _ := graph.GeneratedBy(app.Object)
	return set
}

// checkRollouts refuses to sync several steps of a RollingSync at once, and warns of a step that goes ahead of its turn.
func checkRollouts(g *graph.Graph, chosen []*graph.Member) (notes []string, err error) {
	first := map[kube.Key]*graph.Member{}
	var early []string
	for _, m := range chosen {
		key, generated := graph.GeneratedBy(m.Object)
		// A RollingSync turns the automated sync of its applications off.
		if !generated || m.App.Automated() {
			continue
		}
		set, other := g.Get(key), first[key]
		if set == nil {
			if first[key] = m; other != nil {
				return nil, refuse("%s and %s may be in different steps of a RollingSync, and their %s cannot be read. Sync one at a time, or grant the right to list ApplicationSets", other.Key.ID(), m.Key.ID(), key)
			}
			continue
		}
		step := set.Set.StepOf(m.Object)
		switch {
		case step.Number == 0:
			continue
		case other == nil:
			first[key] = m
		case set.Set.StepOf(other.Object).Number != step.Number:
			return nil, refuse("%s rolls out in steps, which one sync would skip: %s is in %s, and %s in %s. Sync one step at a time, by its labels or by names",
				key, other.Key.ID(), set.Set.StepOf(other.Object), m.Key.ID(), step)
		}
		if step.Behind > 0 {
			early = append(early, fmt.Sprintf("%s (%s)", m.Key.ID(), step))
		}
	}
	if len(early) > 0 {
		notes = append(notes, "the rollout had not finished the steps before "+text.List(early, 10)+".")
	}
	return notes, nil
}
