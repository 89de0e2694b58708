package teardown

import (
	"cmp"
	"maps"
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// A fate is what the teardown does to a member. The constants go from mild to drastic.
type fate int

const (
	remains fate = iota
	// leavesWorkloads goes, but what it deployed stays.
	leavesWorkloads
	takesWorkloads
)

type planner struct {
	Facts
	Request
	*Plan
	fates map[*graph.Member]fate
	// listedBy maps an object to the applications whose source has it, and deployingIn a namespace to those that deploy there.
	listedBy    map[readiness.ResourceID][]*graph.Member
	deployingIn map[string][]*graph.Member

	// kept maps a namespace to what is kept in it, or for a cluster-scoped object the empty one.
	kept map[string][]Kept
	// known holds the entries of kept, for look-up.
	known map[Kept]bool

	steps map[*graph.Member]*Step
	roots []*Step
}

// New plans a teardown.
//
// What a cascade must spare depends on which applications stay, and sparing a child application makes one more
// stay. So New first assumes that everything goes, and plans again until the plan agrees with its assumptions.
// That ends, because a fate only ever gets milder and the kept objects only grow in number.
func New(facts Facts, request Request) *Plan {
	request.Chosen = maps.Clone(request.Chosen)
	p := &planner{Facts: facts, Request: request, fates: map[*graph.Member]fate{}, kept: map[string][]Kept{}, known: map[Kept]bool{}}
	p.index()
	p.keep(facts.Kept)
	members := p.Graph.Where(func(*graph.Member) bool { return true })
	for _, m := range members {
		p.fates[m] = takesWorkloads
	}
	for {
		p.planSteps()
		assumed := maps.Clone(p.fates)
		for _, m := range members {
			p.fates[m] = min(p.fates[m], p.fateOf(m))
		}
		grew := false
		for _, m := range members {
			grew = (p.steps[m] != nil && p.keep(p.steps[m].Keeps())) || grew
		}
		if !grew && maps.Equal(assumed, p.fates) {
			break
		}
	}
	for _, root := range p.roots {
		p.list(root, 0)
	}
	for _, project := range p.Request.Projects {
		p.addProject(project)
	}
	p.order()
	p.findUncompared()
	p.findRemaining()
	return p.Plan
}

func (p *planner) index() {
	p.listedBy, p.deployingIn = map[readiness.ResourceID][]*graph.Member{}, map[string][]*graph.Member{}
	for _, m := range p.Graph.Apps() {
		deploysIn := func(namespace string) {
			if list := p.deployingIn[namespace]; len(list) == 0 || list[len(list)-1] != m {
				p.deployingIn[namespace] = append(list, m)
			}
		}
		deploysIn(m.App.Spec.Destination.Namespace)
		for _, r := range m.App.Status.Resources {
			if deploysIn(r.Namespace); !r.Hook && !r.RequiresPruning {
				p.listedBy[r.Identity()] = append(p.listedBy[r.Identity()], m)
			}
		}
	}
}

// keep notes kept objects, and reports whether any was new.
func (p *planner) keep(objects []Kept) (grew bool) {
	for _, kept := range objects {
		if !p.known[kept] {
			p.kept[kept.ID.Namespace], p.known[kept], grew = append(p.kept[kept.ID.Namespace], kept), true, true
		}
	}
	return grew
}

func (p *planner) fateOf(m *graph.Member) fate {
	switch s := p.steps[m]; {
	case s != nil && s.Workloads == ownership.Cascade:
		return takesWorkloads
	case s != nil && s.Workloads == ownership.Orphan:
		return leavesWorkloads
	case s != nil:
		return remains
	case p.Cascading[m.Object.GetUID()], m.Deleting() && m.Disposal() == ownership.Cascade:
		return takesWorkloads
	}
	return remains
}

// planSteps works out the steps anew, assuming the present fates.
func (p *planner) planSteps() {
	p.Plan, p.steps, p.roots = &Plan{byKey: map[kube.Key]*Step{}}, map[*graph.Member]*Step{}, nil
	for _, m := range p.Graph.Apps() {
		if p.ArgoCD && m.Served && !p.chosen(m) && p.deploysArgoCD(m) {
			p.Choose(m, ownership.Orphan)
		}
	}
	graph.Walk(p.Graph.Where(p.chosen), func(m, parent *graph.Member) {
		if p.chosen(m) && p.steps[m] == nil {
			workloads := p.askedFor(m)
			p.add(&Step{Member: m, parent: p.steps[parent], Workloads: cmp.Or(workloads, m.Disposal()), Hooks: workloads != ownership.Orphan})
		}
	})
}

func (p *planner) chosen(m *graph.Member) bool {
	_, chosen := p.Chosen[m.Key]
	return chosen
}

// askedFor returns what the request, or else m's manifest, wants for its workloads. It is empty if the finalizers decide,
// as they do where they leave the workloads anyway: an explicit orphan would also skip delete hooks.
func (p *planner) askedFor(m *graph.Member) ownership.Disposal {
	if p.Chosen[m.Key] == "" && m.Marks.SparesWorkloads() && (m.Set != nil || m.Disposal() == ownership.Cascade) {
		return ownership.Orphan
	}
	return p.Chosen[m.Key]
}

// add plans a step, and the steps for the children that its cascade deletes.
func (p *planner) add(s *Step) {
	if p.steps[s.Member] = s; s.parent == nil {
		p.roots = append(p.roots, s)
	} else {
		s.parent.children = append(s.parent.children, s)
	}
	switch {
	case s.Workloads == ownership.Keep:
	case s.Set != nil:
		p.addGenerated(s)
	case s.Deleting() && s.Disposal() != ownership.Cascade:
		s.Workloads = ownership.Orphan // A deleted object takes no new finalizer.
	case s.Workloads == ownership.Cascade:
		p.sortResources(s)
		for _, r := range s.Goes {
			if child := p.child(s, r); child != nil {
				p.carry(s, child, r, "")
			}
		}
	}
}

// child returns the set or application that a resource of s is, or nil.
func (p *planner) child(s *Step, r readiness.Resource) *graph.Member {
	if !r.Is(kube.Application) && !r.Is(kube.ApplicationSet) {
		return nil
	}
	m := p.Graph.Get(graph.ChildKey(r))
	if m == nil || !slices.Contains(m.Parents, s.Member) {
		return nil
	}
	return m
}

// carry adds a child that goes with its parent. Argo CD deletes it as any other
// resource, so unless workloads says otherwise, its own finalizer decides.
func (p *planner) carry(parent *Step, m *graph.Member, entry readiness.Resource, workloads ownership.Disposal) {
	if p.steps[m] != nil {
		return
	}
	if workloads == "" && p.askedFor(m) == ownership.Orphan || p.Chosen[m.Key] == ownership.Orphan {
		workloads = ownership.Orphan
	}
	p.add(&Step{Member: m, parent: parent, carried: true, entry: entry, Workloads: cmp.Or(workloads, m.Disposal()), Hooks: workloads != ownership.Orphan})
}

func (p *planner) addGenerated(s *Step) {
	if graph.PreservesResources(s.Object) {
		s.Workloads = ownership.Orphan
	}
	workloads := s.Workloads
	if s.Hooks && (s.carried || p.Chosen[s.Key] == "") {
		workloads = ""
	}
	for _, app := range s.Children {
		if s.Set.MayDelete() {
			p.carry(s, app, readiness.Resource{}, workloads)
		} else if !p.chosen(app) {
			id := readiness.ResourceID{Group: kube.Application.Group, Kind: kube.Application.Name, Namespace: app.Key.Namespace, Name: app.Key.Name}
			s.Stays = append(s.Stays, Stay{ID: id, Reason: "its applicationsSync policy forbids it to delete applications"})
		}
	}
}

func (p *planner) list(s *Step, depth int) {
	s.Depth, p.Steps, p.byKey[s.Key] = depth, append(p.Steps, s), s
	for _, child := range s.children {
		p.list(child, depth+1)
	}
}

func (p *planner) addProject(project *kube.Object) {
	p.Plan.Projects = append(p.Plan.Projects, ProjectStep{Object: project, Users: p.stayingIn(kube.AppProject.KeyOf(project))})
}

func (p *planner) stayingIn(project kube.Key) []*graph.Member {
	return p.Graph.Where(func(m *graph.Member) bool { return p.fates[m] == remains && m.Uses(project) })
}

// findUncompared lists the neighbours that Argo CD has not compared yet. One may have been written a moment ago to take the resources over.
func (p *planner) findUncompared() {
	for _, s := range p.Steps {
		if !s.Cascades() || len(s.Goes) == 0 {
			continue
		}
		for _, m := range p.deployingIn[s.App.Spec.Destination.Namespace] {
			// Most are ruled out without the cost of comparing specs.
			_, asked := m.App.Metadata.Annotations[readiness.RefreshAnnotation]
			if (asked || m.App.Status.ReconciledAt.IsZero()) && p.isNeighbour(s, m) && !m.Deleting() && m.App.Uncompared() && !slices.Contains(p.Uncompared, m) {
				p.Uncompared = append(p.Uncompared, m)
			}
		}
	}
}

func (p *planner) findRemaining() {
	if !p.Empty {
		return
	}
	if remaining := p.Graph.Where(func(m *graph.Member) bool { return m.Served && p.fates[m] == remains }); len(remaining) > 0 {
		p.Blockers = append(p.Blockers, &RemainingError{Members: remaining})
	}
}
