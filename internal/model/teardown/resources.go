package teardown

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// NoApplication is the tracking mark of a spared object that no other application lists.
const NoApplication = "slipway-spared"

// sortResources sorts the resources of a cascading application into what goes and what stays.
func (p *planner) sortResources(s *Step) {
	if p.deploysArgoCD(s.Member) {
		s.Workloads, s.Hooks, s.OrphanReason = ownership.Orphan, false, "deploys Argo CD itself, so it goes without its resources: a cascade would stop the controller halfway"
		return
	}
	// Argo CD can be set to track by any label. One object with a standard tracking mark shows that this one is not.
	tracks := graph.MayTrack
	if slices.ContainsFunc(s.App.Status.Resources, func(r readiness.Resource) bool {
		live := p.Live[r.Identity()].Object
		return live != nil && graph.Tracks(s.Instance(), live)
	}) {
		tracks = graph.Tracks
	}
	var atRisk []Stay
	for _, r := range s.App.Deployed() {
		if stay, unreachable := p.sortResource(s, r, tracks); unreachable {
			atRisk = append(atRisk, stay)
		}
	}
	switch {
	case len(atRisk) > 0:
		s.Hooks, s.OrphanReason = false, "goes without its resources. "+atRisk[0].ID.String()+" must stay, because "+atRisk[0].Reason+
			", and Slipway cannot reach it to take it out of a cascade"
	case len(s.Goes) == 0 && (s.App.SyncOption("Delete") == "false" || len(s.Spare) > 0):
		// There is nothing to cascade. Marks still move to a neighbour, so that its own cascade will delete the objects.
		s.Workloads, s.Spare = ownership.Orphan, slices.DeleteFunc(s.Spare, func(h Handover) bool { return h.Object == nil || h.To == NoApplication })
		s.Hooks = s.Hooks && s.App.SyncOption("Delete") == "false"
		return
	default:
		return
	}
	s.Workloads, s.Goes, s.Stays, s.Spare, s.Confirm = ownership.Orphan, nil, nil, nil, nil
}

// sortResource adds one resource to the step. It is unreachable if it must stay, but Slipway cannot take the tracking mark off it.
func (p *planner) sortResource(s *Step, r readiness.Resource, tracks func(string, *kube.Object) bool) (stay Stay, unreachable bool) {
	stay = p.mustStay(s, r)
	live, known := p.liveObject(s, r, stay.Reason != "")
	passedOn := len(s.App.Status.Conditions) > 0 && graph.HandedOver(s.App, graph.Namesakes(s.App, r.ResourceID)...)
	deletion := s.App.SyncOption("Delete")
	if live.Object != nil {
		passedOn = !tracks(s.Instance(), live.Object)
		deletion = cmp.Or(graph.SyncOption(live.Object, "Delete"), deletion)
	}

	switch {
	case known && live.Object == nil, !known && r.Health.Status == "Missing":
		return stay, false
	case r.Is(kube.CRD):
		stay = Stay{ID: r.ResourceID, Reason: "Argo CD deletes no CRD"}
	case live.Object != nil && graph.Outlives(live.Object):
		stay = Stay{ID: r.ResourceID, Reason: "its annotations keep it out of a cascade", requested: true}
	case stay.Reason != "":
		handover := Handover{ID: r.ResourceID, To: NoApplication}
		if stay.For != nil && slices.Contains(p.listedBy[r.Identity()], stay.For) {
			handover.To = stay.For.Instance()
		}
		if handover.Lookup = live; !passedOn && (live.Object == nil || !graph.Tracks(s.Instance(), live.Object)) {
			return stay, true
		}
		s.Spare = append(s.Spare, handover)
	case passedOn && slices.ContainsFunc(p.listedBy[r.Identity()], func(m *graph.Member) bool { return m != s.Member && p.fates[m] == takesWorkloads }):
		return stay, false // The other application's cascade deletes it.
	case passedOn:
		stay.Reason = "the application's tracking mark is not on it, and Argo CD deletes nothing else"
	case deletion == "false":
		stay.Reason, stay.requested = "the application has the sync option Delete=false", true
	default:
		if s.Goes = append(s.Goes, r); r.NeedsApproval {
			s.Confirm = append(s.Confirm, r.String()+" ("+confirmOption(s, live.Object, deletion)+")")
		}
		return stay, false
	}
	if stay.Reason != deletedByOwnStep {
		s.Stays = append(s.Stays, stay)
	}
	return stay, false
}

// deletedByOwnStep is the reason to spare an application that lists itself or one above
// it. Argo CD waits for ever for a resource whose own deletion waits for it.
const deletedByOwnStep = "it is deleted by itself"

// mustStay says why a cascade must not delete the resource. The reason is empty if it may.
func (p *planner) mustStay(s *Step, r readiness.Resource) Stay {
	neighbour := func(members []*graph.Member) *graph.Member {
		if i := slices.IndexFunc(members, func(m *graph.Member) bool { return p.isNeighbour(s, m) }); i >= 0 {
			return members[i]
		}
		return nil
	}
	because := func(m *graph.Member, what string) Stay {
		return Stay{ID: r.ResourceID, Reason: m.Key.String() + " " + what, For: m}
	}
	child := p.child(s, r)
	for above := s; above != nil; above = above.parent {
		if above.Member == child || (above == s && r.Is(kube.Application) && graph.ChildKey(r) == s.Key && (s.App.Local() || graph.Tracks(s.Instance(), s.Object))) {
			return Stay{ID: r.ResourceID, Reason: deletedByOwnStep}
		}
	}
	if m := neighbour(p.listedBy[r.Identity()]); m != nil && (child == nil || !p.chosen(child)) {
		return because(m, "deploys it too")
	}
	kept := func(namespace string, match func(Kept) bool) *Kept {
		i := slices.IndexFunc(p.kept[namespace], func(k Kept) bool { return match(k) && graph.SameCluster(s.App.Spec.Destination, k.Destination) })
		if i < 0 {
			return nil
		}
		return &p.kept[namespace][i]
	}
	if k := kept(r.Namespace, func(k Kept) bool { return k.ID == r.Identity() && k.By != s.Key }); k != nil && (child == nil || !p.chosen(child)) {
		return Stay{ID: r.ResourceID, Reason: k.By.String() + " was to leave it running"}
	}
	for _, kind := range []kube.Kind{kube.ApplicationSet, kube.Application, kube.AppProject, kube.Secret} {
		if reason := p.Held[kind.Key(r.Namespace, r.Name)]; reason != "" && r.Is(kind) && (child != nil || p.isHere(s.Member, r)) {
			return Stay{ID: r.ResourceID, Reason: reason}
		}
	}
	if child != nil && graph.Tracks(s.Instance(), child.Object) {
		// A parent that still has the manifest puts its mark back on an application that a set has taken over.
		if i := slices.IndexFunc(child.Parents, func(m *graph.Member) bool { return m.Set != nil && p.fates[m] == remains }); i >= 0 && !p.chosen(child) {
			return Stay{ID: r.ResourceID, Reason: child.Parents[i].Key.String() + " generates it"}
		}
	}
	switch {
	case child != nil && p.Chosen[child.Key] == ownership.Keep:
		return Stay{ID: r.ResourceID, Reason: "its on_destroy is keep"}
	case child != nil && child.Marks.Claim.Manager == ownership.Terraform && !p.chosen(child) && !child.Deleting():
		return Stay{ID: r.ResourceID, Reason: "Terraform manages it too"}
	case r.Is(kube.Namespace):
		if m := neighbour(p.deployingIn[r.Name]); m != nil {
			return because(m, "deploys in it")
		}
		if k := kept(r.Name, func(Kept) bool { return true }); k != nil {
			return Stay{ID: r.ResourceID, Reason: k.ID.String() + " is in it, and is to stay"}
		}
		if inside := p.Graph.Where(func(m *graph.Member) bool { return m.Key.Namespace == r.Name && p.fates[m] == remains }); len(inside) > 0 && s.App.Local() {
			return because(inside[0], "is in it")
		}
	case r.Is(kube.AppProject) && p.isHere(s.Member, r):
		if users := p.stayingIn(kube.AppProject.Key(r.Namespace, r.Name)); len(users) > 0 {
			return because(users[0], "uses it")
		}
	}
	return Stay{ID: r.ResourceID}
}

// isNeighbour reports whether m's workloads outlast the teardown, in the cluster where s deploys.
func (p *planner) isNeighbour(s *Step, m *graph.Member) bool {
	return m != s.Member && p.fates[m] != takesWorkloads && graph.SameCluster(s.App.Spec.Destination, m.App.Spec.Destination)
}

// liveObject returns the live object behind a resource, and whether it is known. This
// cluster may be registered under any name, so for an application that deploys
// elsewhere, a resource that must stay is looked for here too, and recognised by its mark.
func (p *planner) liveObject(s *Step, r readiness.Resource, mustStay bool) (live Lookup, known bool) {
	if child := p.child(s, r); child != nil {
		return Lookup{Key: child.Key, Object: child.Object}, true
	}
	if !s.App.Local() && (!mustStay || !p.isHere(s.Member, r)) {
		return Lookup{}, false
	}
	live = p.lookUp(r)
	return live, live.Key != kube.Key{}
}

func (p *planner) lookUp(r readiness.Resource) Lookup {
	live, asked := p.Live[r.Identity()]
	if !asked {
		p.Unread = append(p.Unread, r.ResourceID)
	}
	return live
}

// isHere reports whether the application's resource is in this cluster.
func (p *planner) isHere(m *graph.Member, r readiness.Resource) bool {
	if m.App.Local() {
		return true
	}
	live := p.lookUp(r).Object
	return live != nil && graph.Tracks(m.Instance(), live)
}

// deploysArgoCD reports whether deleting the application's resources would stop the Argo CD that is deleting them.
func (p *planner) deploysArgoCD(m *graph.Member) bool {
	return slices.ContainsFunc(argoCDParts(m), func(r readiness.Resource) bool { return p.isHere(m, r) })
}

// argoCDParts returns the application's resources that are named like those without which its Argo CD cannot work.
func argoCDParts(m *graph.Member) []readiness.Resource {
	return slices.DeleteFunc(m.App.Deployed(), func(r readiness.Resource) bool {
		controller := (r.Is(kube.StatefulSet) || r.Is(kube.Deployment)) && strings.HasSuffix(r.Name, "application-controller")
		settings := r.Is(kube.ConfigMap) && r.Name == "argocd-cm"
		return (!r.Is(kube.Namespace) || r.Name != m.Home) && (r.Namespace != m.Home || (!controller && !settings))
	})
}

// confirmOption names the option that makes Argo CD ask. Its status does not say which of the two it is.
func confirmOption(s *Step, live *kube.Object, deletion string) string {
	switch {
	case deletion == "confirm":
		return "Delete=confirm"
	case s.App.SyncOption("Prune") == "confirm", live != nil && graph.SyncOption(live, "Prune") == "confirm":
		return "Prune=confirm"
	}
	return "Delete=confirm or Prune=confirm"
}
