package teardown

import (
	"fmt"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Pruning is what becomes of the objects that "slipway up" wrote for an owner, and that its files no longer hold.
type Pruning struct {
	// Request has the sets, applications and projects.
	Request
	Secrets []*kube.Object
	// Released are the projects and Secrets that stay, and lose their claim. A set or an application is chosen with ownership.Keep for that.
	Released []*kube.Object
	Notes    []string
}

// Prune chooses from the graph, and from the projects and Secrets of its Argo CD. With no owner or no files it chooses
// nothing: all runs without an owner share one claim, so another folder would look exactly like removed files.
func Prune(g *graph.Graph, projects, secrets []*kube.Object, owner string, files map[kube.Key]bool, now time.Time) Pruning {
	if owner == "" || len(files) == 0 {
		return Pruning{}
	}
	p := &pruner{graph: g, claim: ownership.CommandClaim(owner), files: files, now: now, going: map[*graph.Member]bool{}}
	p.Held = map[kube.Key]string{}
	for key := range files {
		p.Held[key] = "the files hold it"
	}
	p.chooseMembers()
	p.Projects, p.Secrets = p.chooseObjects(kube.AppProject, projects), p.chooseObjects(kube.Secret, secrets)
	return p.Pruning
}

const markedKeep = "its on-destroy mark is keep"

type pruner struct {
	Pruning
	graph *graph.Graph
	claim ownership.Claim
	files map[kube.Key]bool
	now   time.Time
	// going has the sets and applications that are to be deleted.
	going map[*graph.Member]bool
}

// removed reports whether the object is the owner's to dispose of, and has left the files.
// Any other object that has a claim or is marked keep is held, so that no cascade takes it either.
func (p *pruner) removed(key kube.Key, obj *kube.Object, served bool) bool {
	switch marks := ownership.MarksOf(obj); {
	case marks.Claim.ID == "" && marks.OnDestroy == ownership.Keep:
		p.Held[key] = markedKeep
	case p.files[key], marks.Claim.ID == "":
	case marks.Claim != p.claim || !served:
		p.Held[key] = "someone else manages it too"
	case marks.Unproven:
		p.hold(key, "it was taken over without proof that it is this owner's")
	case marks.Waiting(p.now):
		p.hold(key, "a run that is creating it may be waiting for it until "+marks.Deadline.UTC().Format(time.RFC3339))
	default:
		return true
	}
	return false
}

func (p *pruner) hold(key kube.Key, reason string) {
	p.Held[key] = reason
	p.Notes = append(p.Notes, fmt.Sprintf("%s has left the files but is not deleted, because %s", key, reason))
}

// whyKept says why a removed object is to be released instead of deleted. It is empty if nothing on the object speaks for that.
func whyKept(obj *kube.Object) string {
	marks, release := ownership.MarksOf(obj), obj.GetAnnotations()["meta.helm.sh/release-name"]
	switch owners := obj.GetOwnerReferences(); {
	case marks.OnDestroy == ownership.Keep:
		return markedKeep
	case marks.Adopted:
		return "it existed before the run that took it over, and that run failed"
	case len(owners) > 0:
		return fmt.Sprintf("%s %s generates it", owners[0].Kind, owners[0].Name)
	case release != "":
		return "it is part of the Helm release " + release
	}
	return ""
}

func (p *pruner) chooseMembers() {
	// What a set generates is the set's, whatever marks it still carries.
	removed := p.graph.Where(func(m *graph.Member) bool {
		_, generated := graph.GeneratedBy(m.Object)
		return !generated && p.removed(m.Key, m.Object, m.Served)
	})
	release := func(m *graph.Member, reason string) {
		delete(p.going, m)
		p.hold(m.Key, reason)
		p.Choose(m, ownership.Keep)
	}
	for _, m := range removed {
		if reason := whyKept(m.Object); reason != "" {
			release(m, reason)
		} else {
			p.going[m] = true
		}
	}
	// One that has moved under a parent stays with it, and so do its own children.
	for again := true; again; {
		again = false
		for _, m := range removed {
			if i := slices.IndexFunc(m.Parents, func(parent *graph.Member) bool { return !p.going[parent] }); i >= 0 && p.going[m] {
				release(m, m.Parents[i].Key.String()+" deploys it")
				again = true
			}
		}
	}
	for m := range p.going {
		// The workloads go only if both the mark and the finalizers say so. An explicit orphan would also skip delete hooks.
		if m.Marks.OnDestroy == ownership.Orphan && (m.Set != nil || m.Disposal() == ownership.Cascade) {
			p.Choose(m, ownership.Orphan)
		} else {
			p.Choose(m, "")
		}
	}
}

// chooseObjects returns the projects or Secrets that are to be deleted.
func (p *pruner) chooseObjects(kind kube.Kind, objects []*kube.Object) (deleted []*kube.Object) {
	for _, obj := range objects {
		key := kind.KeyOf(obj)
		if !p.removed(key, obj, true) {
			continue
		}
		reason := whyKept(obj)
		if deployer := p.deployerOf(key, obj); deployer != nil {
			reason = deployer.Key.String() + " deploys it"
		} else if kind == kube.AppProject && key.Name == "default" {
			reason = "it is Argo CD's own"
		}
		if reason == "" {
			deleted = append(deleted, obj)
		} else {
			p.hold(key, reason)
			p.Released = append(p.Released, obj)
		}
	}
	return deleted
}

// deployerOf returns an application that is not being pruned and deploys the object, or nil.
func (p *pruner) deployerOf(key kube.Key, obj *kube.Object) *graph.Member {
	for _, m := range p.graph.Apps() {
		for _, r := range m.App.Status.Resources {
			if r.Is(key.Kind) && key.Kind.Key(r.Namespace, r.Name) == key && !p.going[m] && graph.DeploysHere(m.App, m.Home, obj) {
				return m
			}
		}
	}
	return nil
}

// CheckHeirs fails if the plan deletes workloads that may only have moved: to an application, among the files' objects
// and their descendants, whose resources Argo CD cannot list or that its parent has yet to make.
func (p *Plan) CheckHeirs(g *graph.Graph, files map[kube.Key]bool) (err error) {
	losing := slices.DeleteFunc(slices.Clone(p.Steps), func(s *Step) bool { return len(s.Goes) == 0 })
	if len(losing) == 0 {
		return nil
	}
	graph.Walk(g.Where(func(m *graph.Member) bool { return files[m.Key] }), func(m, _ *graph.Member) {
		if m.App == nil || err != nil || p.Step(m.Key) != nil && p.Step(m.Key).Workloads != ownership.Keep {
			return
		}
		refuse := func(s *Step, doubt string) {
			err = fmt.Errorf("the workloads of %s may have moved to another application, and that cannot be told while %s. Put that right, then run again", s.Key, doubt)
		}
		near := slices.IndexFunc(losing, func(s *Step) bool { return graph.SameCluster(s.App.Spec.Destination, m.App.Spec.Destination) })
		if status := m.App.Status.Sync.Status; near >= 0 && status != "Synced" && status != "OutOfSync" {
			refuse(losing[near], "Argo CD has no comparison for "+m.Key.String())
		}
		for _, child := range m.App.Children() {
			if key := graph.ChildKey(child); m.App.Local() && g.Get(key) == nil {
				refuse(losing[0], fmt.Sprintf("%s has not made %s", m.Key, key))
			}
		}
	})
	return err
}
