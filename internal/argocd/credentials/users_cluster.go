package credentials

import (
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// clusterUsage sorts the applications that deploy to a cluster. Two habits of
// Argo CD decide it. An application whose destination has gone is deleted
// without its workloads. And a set deletes what it made for a cluster that it
// no longer selects, with the workloads if the destination can still be reached.
func (s scene) clusterUsage(onDestroy ownership.Disposal) Usage {
	labels := ownLabels(s.secret)
	usage := Usage{hidden: hide(labels, s.sets)}
	cascade := onDestroy == ownership.Cascade

	for _, app := range s.apps {
		if !s.isDestinationOf(app) {
			continue
		}
		set, owned := s.setOf(app)
		list, reason := &usage.Blocking, ""
		reachable := s.stillReaches(app)
		switch {
		case app.GetDeletionTimestamp() != nil, owned && set == nil:
			if list = &usage.Leaving; reachable {
				continue
			}
		case reachable && (set == nil || !set.selects(labels) || s.standsIn(set) || graph.DisposalOf(app) != ownership.Cascade):
			continue
		case reachable && (!cascade || len(s.twins()) > 0):
			reason = "the cluster stays reachable without this Secret, so Argo CD would delete its workloads"
		case !cascade:
			list = &usage.Stranded
		case s.isLeftover(app):
			list = &usage.Leftover
		case set == nil:
		default:
			if obstacle := set.obstacle(labels, usage.hidden); obstacle != "" {
				reason = "from " + kube.ApplicationSet.KeyOf(set.obj).String() + ", " + obstacle
			} else {
				list = &usage.Drained
			}
		}
		*list = append(*list, User{App: app, Reason: reason})
	}

	for _, set := range s.sets {
		if set.selects(labels) && !set.followsCluster() && !s.standsIn(set) {
			usage.Elsewhere = append(usage.Elsewhere, kube.ApplicationSet.KeyOf(set.obj).ID())
		}
	}
	return usage
}

// isLeftover reports whether app is in no state, because a create by the cluster's owner failed.
func (s scene) isLeftover(app *kube.Object) bool {
	marks := ownership.MarksOf(app)
	return marks.Leftover(ownership.MarksOf(s.secret).Claim.Owner, s.now) && marks.OnDestroy != ownership.Keep
}

func (s scene) isDestinationOf(app *kube.Object) bool {
	if name := field(app, "spec", "destination", "name"); name != "" {
		return name == s.values.text(ClusterName)
	}
	return s.values.has("server") && Cluster.NormalAddress(field(app, "spec", "destination", "server")) == Cluster.address(s.values)
}

// twins are the other Secrets for the same API server.
func (s scene) twins() []stored {
	return slices.DeleteFunc(slices.Clone(s.others), func(other stored) bool { return !Cluster.rivals(other.values, s.values) })
}

// stillReaches reports whether app's destination resolves without this Secret.
func (s scene) stillReaches(app *kube.Object) bool {
	name, twins := field(app, "spec", "destination", "name"), s.twins()
	if len(twins) == 0 {
		return Cluster.address(s.values) == localServer && (name == "" || name == localName)
	}
	return name == "" || slices.ContainsFunc(twins, func(twin stored) bool { return twin.values.text(ClusterName) == name })
}

// standsIn reports whether the set goes on listing a cluster of this name and address without this Secret.
func (s scene) standsIn(set *appSet) bool {
	name, twins := s.values.text(ClusterName), s.twins()
	if len(twins) == 0 {
		return Cluster.address(s.values) == localServer && name == localName && set.listsLocal()
	}
	return slices.ContainsFunc(twins, func(twin stored) bool {
		return twin.values.text(ClusterName) == name && set.selects(twin.secret.GetLabels())
	})
}
