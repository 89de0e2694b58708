// Package teardown decides, before anything is deleted, what a destroy removes,
// in which order, what it spares and what forbids it. The warning in a plan, the
// list of "slipway down" and the deletion itself all read the one Plan. It makes no request.
//
// A cascade is Argo CD's deletion of every object that carries an application's tracking mark. To spare an
// object is to take that mark off it first. A neighbour is an application in the same cluster whose workloads stay.
package teardown

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// Facts are what is known of the cluster.
type Facts struct {
	Graph *graph.Graph
	// Live holds what has been looked up in this cluster, by identity. See Plan.Unread.
	Live map[readiness.ResourceID]Lookup
	// Cascading has the applications whose workloads the same run is already deleting.
	Cascading map[types.UID]bool
	// Kept is what the same run has left running on purpose, although its applications may be gone by now.
	Kept []Kept
}

// Kept is an object that stays by request: through on_destroy, a sync option or an annotation.
type Kept struct {
	ID readiness.ResourceID
	// By is the application that had it, and Destination where that deployed.
	By          kube.Key
	Destination readiness.Destination
}

// A Lookup is the result of reading one deployed resource.
type Lookup struct {
	// Key is where the object can be patched. It is zero if the object may not be read.
	Key kube.Key
	// Object holds the metadata, and is nil if there is no such object.
	Object *kube.Object
}

// Request says what was asked for.
type Request struct {
	// Chosen says of each set or application what is to become of its workloads.
	// An empty disposal leaves that to its manifest's mark or, as kubectl delete does, to its finalizers.
	Chosen map[kube.Key]ownership.Disposal
	// Projects go last. One that is still in use is only marked for deletion.
	Projects []*kube.Object
	// Held names the sets, applications, projects and Secrets that no cascade may delete, each with the reason.
	Held map[kube.Key]string
	// ArgoCD says that Argo CD goes next, so the applications that deploy it go too, and leave it running.
	ArgoCD bool
	// Empty makes a blocker of anything that Argo CD would still serve afterwards.
	Empty bool
}

// Choose adds a set or an application.
func (r *Request) Choose(m *graph.Member, workloads ownership.Disposal) {
	if r.Chosen == nil {
		r.Chosen = map[kube.Key]ownership.Disposal{}
	}
	r.Chosen[m.Key] = workloads
}

// ChooseApps adds those of the Applications that the graph has.
func (r *Request) ChooseApps(g *graph.Graph, apps []*kube.Object, workloads ownership.Disposal) {
	for _, app := range apps {
		if m := g.Get(kube.Application.KeyOf(app)); m != nil {
			r.Choose(m, workloads)
		}
	}
}

// ChooseLeftovers adds, of the members, what the owner's failed creates left, each by the on_destroy recorded on it.
func (r *Request) ChooseLeftovers(members []*graph.Member, owner string, now time.Time) {
	for _, m := range members {
		if m.Marks.Leftover(owner, now) && !m.Deleting() {
			r.Choose(m, m.Marks.OnDestroy)
		}
	}
}

// ChooseDeleting adds, of the members, the applications whose deletion someone has begun.
func (r *Request) ChooseDeleting(members []*graph.Member) {
	for _, m := range members {
		if _, chosen := r.Chosen[m.Key]; !chosen && m.App != nil && m.Deleting() {
			r.Choose(m, "")
		}
	}
}

// Step is what happens to one set or application.
type Step struct {
	*graph.Member
	// Workloads go with ownership.Cascade. With ownership.Keep the object stays too, and only loses its claim.
	Workloads ownership.Disposal
	// Hooks says whether an application's delete hooks run.
	Hooks bool
	// OrphanReason says why the workloads stay although a cascade was asked for.
	OrphanReason string
	// Depth is the number of steps above it.
	Depth int

	// Goes is what the cascade deletes, and Stays what it leaves.
	Goes  []readiness.Resource
	Stays []Stay
	// Spare lists what must be seen to carry another tracking mark before the cascade begins.
	Spare []Handover
	// Confirm lists what Argo CD deletes only after a confirmation, each with the option that asks for it.
	Confirm []string

	// Direct says that Slipway deletes it. Otherwise its parent's cascade does.
	Direct bool
	// Await lists the applications that must be gone first: others are deleting them, and that needs a project or credential which this one deploys.
	Await []*graph.Member
	// Pause stops it from syncing or generating before the first stage, so that it undoes nothing.
	Pause bool
	// InReverse leaves the order of a set's applications to its controller, as the set asks.
	InReverse bool

	parent   *Step
	children []*Step
	// carried says that deleting the parent would delete it.
	carried bool
	// entry is how the parent lists it.
	entry readiness.Resource
	// after holds the steps that must be over first.
	after []*Step
}

// Stay is an object that outlives the step that it belongs to.
type Stay struct {
	ID readiness.ResourceID
	// Reason completes "it stays, because".
	Reason string
	// For is the neighbour that needs it, if that is the reason.
	For *graph.Member
	// requested says that the object or its application asks for it.
	requested bool
}

// Handover takes one object out of a cascade.
type Handover struct {
	ID readiness.ResourceID
	// To is the application whose tracking mark it gets.
	To string
	// Lookup is zero if the object is out of reach, and Argo CD says that the mark has passed on already.
	Lookup
}

// ProjectStep is the deletion of a project.
type ProjectStep struct {
	Object *kube.Object
	// Users are the sets and applications that stay in it.
	Users []*graph.Member
}

// Plan is a whole teardown. Nothing may be deleted while it has a blocker.
type Plan struct {
	// Steps has each step after its parent.
	Steps []*Step
	// Stages has the direct steps in their order, in groups that may run at once.
	Stages   [][]*Step
	Projects []ProjectStep
	Blockers []error

	// Unread lists the objects that the plan had to guess about. Add them to Facts.Live, and plan again.
	Unread []readiness.ResourceID
	// Uncompared are the neighbours that may deploy the same objects, but do not list theirs yet.
	Uncompared []*graph.Member

	byKey map[kube.Key]*Step
}

// Step returns the step for a set or an application, or nil if that is left alone.
func (p *Plan) Step(key kube.Key) *Step { return p.byKey[key] }

// Cascades reports whether the step deletes an application's own resources.
func (s *Step) Cascades() bool { return s.App != nil && s.Workloads == ownership.Cascade }

// NeedsCare reports whether simply deleting the object, as its parent's cascade would, deletes more than the step says.
func (s *Step) NeedsCare() bool {
	if s.App == nil {
		return !s.Set.MayDelete()
	}
	return len(s.Spare) > 0 || (s.Workloads != ownership.Cascade && s.Disposal() == ownership.Cascade)
}

// Keeps returns what the step leaves running because somebody asked for that.
func (s *Step) Keeps() (kept []Kept) {
	keep := func(id readiness.ResourceID) { kept = append(kept, Kept{id.Identity(), s.Key, s.App.Spec.Destination}) }
	for _, stay := range s.Stays {
		if stay.requested {
			keep(stay.ID)
		}
	}
	if s.App != nil && !s.Cascades() && len(s.Stays)+len(s.Spare) == 0 {
		for _, r := range s.App.Deployed() {
			keep(r.ResourceID)
		}
	}
	return kept
}

// Matches reports whether live, which may be nil, is still the object that was planned, with the same owner.
func (s *Step) Matches(live *kube.Object) bool {
	if live == nil || live.GetUID() != s.Object.GetUID() {
		return false
	}
	marks := ownership.MarksOf(live)
	// A failed create that was taken up again has a new deadline, or has finished.
	sameAttempt := marks.Stateless() == s.Marks.Stateless() && !marks.Deadline.After(s.Marks.Deadline)
	set, wasGenerated := graph.GeneratedBy(s.Object)
	now, generated := graph.GeneratedBy(live)
	return marks.Claim == s.Marks.Claim && sameAttempt && (!s.carried || !wasGenerated || (generated && now == set))
}

// Carried returns the step, followed by the descendants that its cascade deletes.
func (s *Step) Carried() []*Step {
	steps := []*Step{s}
	for _, child := range s.children {
		if child.carried && !child.Direct {
			steps = append(steps, child.Carried()...)
		}
	}
	return steps
}

// SparesForNeighbour reports whether anything stays for the sake of an application in a Terraform configuration's state.
func (s *Step) SparesForNeighbour() bool {
	return slices.ContainsFunc(s.Stays, func(stay Stay) bool { return stay.For != nil && stay.For.Marks.InState() })
}

// Root returns the topmost step above s, or s itself.
func (s *Step) Root() *Step {
	if s.parent == nil {
		return s
	}
	return s.parent.Root()
}
