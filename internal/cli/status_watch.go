package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/ops/status"
)

// watcher returns what shows each tree of status --watch.
func (s *session) watcher(view treeView) func(status.Tree) error {
	var (
		lastDocument string
		lastStates   map[string]string
		wasStale     bool
	)
	return func(tree status.Tree) error {
		switch {
		case s.json:
			if document := encodeJSON(view.json(tree), ""); document != lastDocument {
				lastDocument = document
				s.out.write(document)
			}
		case s.out.isTerminal():
			_, height := s.out.size()
			s.out.draw(view.fit(tree, height-1))
		default:
			if tree.Stale != nil && !wasStale {
				s.warn("what follows may be out of date: " + tree.Stale.Error())
			}
			states := statesOf(tree)
			if lastStates == nil {
				s.out.lines(view.render(tree))
			} else {
				s.out.lines(changesBetween(lastStates, states))
			}
			lastStates, wasStale = states, tree.Stale != nil
		}
		return s.out.err
	}
}

// fit renders a tree in at most height lines. What is ready gives way first.
func (v treeView) fit(tree status.Tree, height int) []string {
	lines := v.render(tree)
	var footer []string
	for _, key := range tree.Missing {
		footer = append(footer, "There is no "+key.String()+".")
	}
	if tree.Stale != nil {
		footer = append(footer, v.out.paint(red, "Out of date: "+oneLine(tree.Stale.Error())))
	}
	if len(lines)+len(footer) <= height {
		return append(lines, footer...)
	}
	lines = v.table(tree.Unready())
	footer = append([]string{v.out.paint(faint, "What is ready is not shown."), v.summary(tree)}, footer...)
	if room := max(height-len(footer), 0); len(lines) > room {
		footer[0] = v.out.paint(faint, fmt.Sprintf("%d more lines, and what is ready, are not shown.", len(lines)-room))
		lines = lines[:room]
	}
	lines = append(lines, footer...)
	return lines[max(len(lines)-height, 0):]
}

// statesOf describes each object in one line.
func statesOf(tree status.Tree) map[string]string {
	states := map[string]string{}
	for _, n := range tree.Nodes() {
		state := n.State.String()
		if facts := strings.Fields(n.Sync + " " + n.Health + " " + shortRevisions(n.Revisions)); n.Key.Kind == kube.Application && len(facts) > 0 {
			state += " (" + strings.Join(facts, ", ") + ")"
		}
		if n.Cause != "" {
			state += ": " + strings.Join(each(append([]string{n.Cause}, n.Details...), strings.TrimSpace), "; ")
		}
		states[n.Key.String()] = oneLine(state)
	}
	return states
}

func changesBetween(before, after map[string]string) []string {
	var lines []string
	for _, object := range slices.Sorted(maps.Keys(after)) {
		if before[object] != after[object] {
			lines = append(lines, object+": "+after[object])
		}
	}
	for _, object := range slices.Sorted(maps.Keys(before)) {
		if after[object] == "" {
			lines = append(lines, object+": gone")
		}
	}
	return lines
}
