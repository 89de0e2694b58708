package teardown

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// order decides which steps Slipway carries out itself, and when. A tree that
// needs no care is left to Argo CD, which keeps its sync waves and hooks in order.
func (p *planner) order() {
	for _, s := range p.Steps {
		switch {
		case s.carried:
			s.parent.after = append(s.parent.after, s)
		case s.parent != nil:
			s.after = append(s.after, s.parent) // Or the parent would make it again.
		}
		if !s.carried || s.NeedsCare() {
			s.makeDirect()
		}
	}
	for _, s := range p.Steps {
		p.orderDependencies(s)
	}
	for _, s := range p.Steps {
		childGoesFirst := slices.ContainsFunc(s.children, func(child *Step) bool { return child.carried && child.Direct })
		s.Pause = s.Direct && ((s.Set != nil && s.Workloads != ownership.Keep) || (s.Cascades() && (childGoesFirst || len(s.Spare) > 0)))
		if s.Set != nil && s.Pause {
			s.InReverse = s.wantsReverse() && !childGoesFirst && s.Workloads == ownership.Cascade
			for _, app := range s.children {
				app.Direct = true
			}
		}
		if s.Direct && s.entry.NeedsApproval {
			p.Blockers = append(p.Blockers, fmt.Errorf("%s must be taken down with care ahead of %s, but its deletion needs confirmation. Nothing was changed. "+
				"Remove it first with `slipway down`, or give it the sync option Delete=false", s.Key, s.parent.Key))
		}
	}
	p.groupIntoStages()
}

func (s *Step) wantsReverse() bool {
	return s.Set != nil && strings.EqualFold(s.Set.Spec.Strategy.DeletionOrder, "Reverse")
}

// makeDirect makes a step direct, and also each ancestor whose cascade would delete it, which must then wait for it.
func (s *Step) makeDirect() {
	if s.Direct = true; s.carried {
		s.parent.makeDirect()
	}
}

// orderDependencies holds back a cascade that deletes a project or credential, until
// the applications that need it have gone. Argo CD cannot delete an application
// whose project is missing, and abandons the workloads of one whose cluster is.
func (p *planner) orderDependencies(s *Step) {
	for _, r := range slices.Clone(s.Goes) {
		project := r.Is(kube.AppProject)
		if (!project && !r.Is(kube.Secret)) || r.Namespace != s.Home || !p.isHere(s.Member, r) {
			continue
		}
		for _, m := range p.Graph.Apps() {
			leaving := &Step{Member: m, Workloads: ownership.Cascade, Hooks: true}
			if p.steps[m] == nil && p.fates[m] == takesWorkloads && leaving.needs(r) && !slices.Contains(s.Parents, m) {
				s.Await = append(s.Await, m)
				s.makeDirect()
			}
		}
		users := slices.DeleteFunc(slices.Clone(p.Steps), func(user *Step) bool { return !user.needs(r) })
		circular := func(user *Step) bool { return user.awaits(s, map[*Step]bool{}) }
		if project && slices.ContainsFunc(users, circular) {
			p.deleteLast(s, r)
			continue
		}
		for _, user := range slices.DeleteFunc(users, circular) {
			s.after = append(s.after, user)
			s.makeDirect()
			user.makeDirect()
		}
	}
}

// needs reports whether the step's deletion may depend on a project or Secret. Delete hooks need the repository.
func (s *Step) needs(r readiness.Resource) bool {
	hooks := s.Hooks && slices.ContainsFunc(s.Object.GetFinalizers(), func(f string) bool { return graph.IsArgoFinalizer(f) && !graph.IsResourcesFinalizer(f) })
	switch {
	case s.App == nil || (!s.Cascades() && !hooks):
		return false
	case r.Is(kube.AppProject):
		return s.Uses(kube.AppProject.Key(r.Namespace, r.Name))
	}
	return hooks || !s.App.Local()
}

// awaits reports whether s is other, or must come after it.
func (s *Step) awaits(other *Step, seen map[*Step]bool) bool {
	if s == other || seen[s] {
		return s == other
	}
	seen[s] = true
	return slices.ContainsFunc(s.after, func(earlier *Step) bool { return earlier.awaits(other, seen) })
}

// deleteLast spares a project that the cascade itself needs, as when an application deploys its own project, and deletes it afterwards.
func (p *planner) deleteLast(s *Step, r readiness.Resource) {
	live := p.lookUp(r)
	if live.Object == nil || !graph.Tracks(s.Instance(), live.Object) {
		p.Blockers = append(p.Blockers, fmt.Errorf("%s deploys %s, which its own deletion needs, and Slipway cannot reach that project to hold it back. Nothing was changed. "+
			"Grant the rights to get, patch and delete it, or give it the sync option Delete=false", s.Key, r))
		return
	}
	s.Spare = append(s.Spare, Handover{ID: r.ResourceID, To: NoApplication, Lookup: live})
	s.makeDirect()
	if !slices.ContainsFunc(p.Plan.Projects, func(step ProjectStep) bool { return step.Object.GetUID() == live.Object.GetUID() }) {
		p.addProject(live.Object)
	}
}

// groupIntoStages puts each direct step after those that it must follow. Of those that could go at once, later sync waves go first, as in Argo CD.
func (p *planner) groupIntoStages() {
	levels := map[*Step]int{}
	var level func(s *Step) int
	level = func(s *Step) int {
		if _, known := levels[s]; !known {
			levels[s] = 0
			for _, earlier := range s.after {
				if next := level(earlier); earlier.Direct {
					levels[s] = max(levels[s], next+1)
				} else {
					levels[s] = max(levels[s], next)
				}
			}
		}
		return levels[s]
	}
	compare := func(a, b *Step) int { return cmp.Or(level(a)-level(b), b.entry.SyncWave-a.entry.SyncWave) }
	direct := slices.DeleteFunc(slices.Clone(p.Steps), func(s *Step) bool { return !s.Direct })
	slices.SortStableFunc(direct, compare)
	for i, s := range direct {
		if i == 0 || compare(direct[i-1], s) != 0 {
			p.Stages = append(p.Stages, nil)
		}
		last := len(p.Stages) - 1
		p.Stages[last] = append(p.Stages[last], s)
	}
}
