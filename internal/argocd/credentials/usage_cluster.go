package credentials

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// clusterUsage sorts the applications that deploy to a cluster by what its removal means for them.
//
// Two rules of Argo CD decide that. An application whose destination has gone is
// deleted without its workloads. And a set deletes what it made for a cluster that
// it no longer selects, with the workloads if the destination can still be reached.
func (s surroundings) clusterUsage(onDestroy ownership.Disposal) Usage {
	labels := unhiddenLabels(s.secret)
	usage := Usage{drainLabels: labelsWhileDraining(labels, s.sets)}
	cascade := onDestroy == ownership.Cascade

	for _, app := range s.deployedHere() {
		add := func(list *[]User, reason string) { *list = append(*list, User{Key: app.Key, Reason: reason}) }
		set, generated := s.setOf(app)
		reachable := s.reachableWithoutSecret(app)
		switch {
		case app.Deleting(), generated && set == nil:
			if !reachable {
				add(&usage.Leaving, "")
			}
		case reachable && (set == nil || !set.selects(labels) || s.listedWithoutSecret(set) || app.Disposal() != ownership.Cascade):
			// It keeps its destination, and no set deletes its workloads.
		case reachable && (!cascade || len(s.sameServer()) > 0):
			add(&usage.Blocking, "the cluster stays reachable without this Secret, so Argo CD would delete its workloads")
		case !cascade:
			add(&usage.Stranded, "")
		case app.Marks.Leftover(ownership.MarksOf(s.secret).Claim.Owner, s.now) && app.Marks.OnDestroy != ownership.Keep:
			add(&usage.Leftover, "")
		case set == nil:
			add(&usage.Blocking, "")
		default:
			if obstacle := set.obstacle(labels, usage.drainLabels); obstacle != "" {
				add(&usage.Blocking, "from "+kube.ApplicationSet.KeyOf(set.obj).String()+", "+obstacle)
			} else {
				add(&usage.Drained, "")
			}
		}
	}

	for _, set := range s.sets {
		if set.selects(labels) && !set.followsCluster() && !s.listedWithoutSecret(set) {
			usage.Elsewhere = append(usage.Elsewhere, kube.ApplicationSet.KeyOf(set.obj).ID())
		}
	}
	return usage
}

// deselected is the decision of Deselected.
func (s surroundings) deselected(labels map[string]string, name string) (users []User) {
	before := unhiddenLabels(s.secret)
	after := kube.ReplaceKeys(before, ownership.MarksOf(s.secret).Keys.Labels, labels)
	renamed := name != s.values.text(ClusterName)
	for _, app := range s.deployedHere() {
		if set, _ := s.setOf(app); set != nil && app.Disposal() == ownership.Cascade && set.selects(before) && (renamed || !set.selects(after)) {
			users = append(users, User{Key: app.Key})
		}
	}
	return users
}

// deployedHere returns the applications whose destination is the cluster.
func (s surroundings) deployedHere() []*graph.Member {
	return slices.DeleteFunc(slices.Clone(s.apps), func(app *graph.Member) bool {
		destination := app.App.Spec.Destination
		if destination.Name != "" {
			return destination.Name != s.values.text(ClusterName)
		}
		return !s.values.has("server") || Cluster.NormalAddress(destination.Server) != Cluster.address(s.values)
	})
}

// setOf returns the set that generated app, or nil. generated is true even if that
// set is gone. It compares UIDs, because a new set of the same name does not own app.
func (s surroundings) setOf(app *graph.Member) (set *appSet, generated bool) {
	owner := metav1.GetControllerOf(app.Object)
	if owner == nil || owner.Kind != kube.ApplicationSet.Name {
		return nil, false
	}
	if i := slices.IndexFunc(s.sets, func(set *appSet) bool { return set.obj.GetUID() == owner.UID }); i >= 0 {
		set = s.sets[i]
	}
	return set, true
}

// sameServer returns the other Secrets for the cluster's API server.
func (s surroundings) sameServer() []stored {
	return slices.DeleteFunc(slices.Clone(s.others), func(other stored) bool { return !Cluster.competes(other.values, s.values) })
}

// reachableWithoutSecret reports whether Argo CD still finds app's destination once the Secret is gone.
func (s surroundings) reachableWithoutSecret(app *graph.Member) bool {
	name, others := app.App.Spec.Destination.Name, s.sameServer()
	if len(others) == 0 {
		return Cluster.address(s.values) == localServer && (name == "" || name == localName)
	}
	return name == "" || slices.ContainsFunc(others, func(other stored) bool { return other.values.text(ClusterName) == name })
}

// listedWithoutSecret reports whether the set still lists a cluster of this name and address once the Secret is gone.
func (s surroundings) listedWithoutSecret(set *appSet) bool {
	name, others := s.values.text(ClusterName), s.sameServer()
	if len(others) == 0 {
		return Cluster.address(s.values) == localServer && name == localName && set.listsLocal()
	}
	return slices.ContainsFunc(others, func(other stored) bool {
		return other.values.text(ClusterName) == name && set.selects(other.secret.GetLabels())
	})
}
